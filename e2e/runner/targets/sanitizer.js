// The CPU device in Node, looking for bugs.

import { open as openCpu } from './cpu.js';

export const open = () => openCpu({ sanitize: true });
