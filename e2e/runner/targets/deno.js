// WebGPU in Deno, through wgpu. The runner starts this target's worker with Deno.

import { lavapipeEnvironment } from '../../support/lavapipe.js';

export { open } from './in-process.js';

Object.assign(process.env, lavapipeEnvironment);
