import { join } from 'node:path';
import { root } from '../../scripts/support/shell.js';
import { buildProgram } from '../support/cargo.js';

export const native = buildProgram('kernport');
export const npm = join(root, 'dist/cli/main.js');
