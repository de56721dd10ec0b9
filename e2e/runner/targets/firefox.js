// WebGPU in Firefox, through wgpu.

import { launchFirefox } from '../../support/browser.js';
import { openIn } from './in-browser.js';

export const open = async () => openIn(await launchFirefox());
