import { join } from 'node:path';
import { root } from '../../scripts/support/shell.js';
import { targetFolder } from '../../scripts/support/toolchain.js';
import { succeed } from '../support/process.js';

succeed('cargo', ['build', '--locked', '--workspace', '--bins'], { cwd: root });

export const native = join(targetFolder(), 'debug/kernport');
export const npm = join(root, 'dist/cli/main.js');
