// `npm run bench -- [--only=SECTION] [FOLDER...]` prints each figure beside its peer's from the same run.

import { cpus } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { buildPackage } from './support/package.js';
import { fail, root } from './support/shell.js';
import { clang, llvm, requireSystemPackages } from './support/system.js';

/** Each is a module in bench/ whose `measure(folders)` prints a section. */
const sections = [
  'source',
  'compile-time',
  'growth',
  'size',
  'download',
  'kernel-time',
  'gpu-compiler',
  'first-result',
  'launch',
  'cuda',
  'cpu',
];

const { values, positionals } = parseArgs({ options: { only: { type: 'string' } }, allowPositionals: true });
if (values.only && !sections.includes(values.only)) fail(`the sections are ${sections.join(', ')}`);
const folders = positionals.map((path) => resolve(process.env.INIT_CWD ?? '.', path));

requireSystemPackages([llvm, clang(22)]);
buildPackage();
console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}`);
for (const section of values.only ? [values.only] : sections) {
  const { measure } = await import(`./bench/${section}.js`);
  await measure(folders.length ? folders : [join(root, 'e2e/cases/apps')]);
}
