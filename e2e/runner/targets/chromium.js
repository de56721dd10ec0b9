// WebGPU in Chromium, through Dawn.

import { launchChromium } from '../../support/browser.js';
import { openIn } from './in-browser.js';

export const open = async () => openIn(await launchChromium());
