// WebGPU in Node, through Dawn.

import '../../support/dawn.js';

export { open } from './in-process.js';
