// The CPU device in Chromium, with no WebGPU and no shared memory.

import { launchChromium } from '../../support/browser.js';
import { openIn } from './in-browser.js';

export const open = async () => openIn(await launchChromium({ webgpu: false }), './cpu/index.js');
