// Source to IR: the package's clang beside a process of the native one, with the same flags and as text.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { clangOnDisk } from '../../dist/clang/disk.js';
import { clang } from '../../dist/clang/index.js';
import { languageOf } from '../../dist/clang/languages.js';
import { findKernelFiles, flagsFor } from '../../dist/cli/corpus.js';
import { ask, root } from '../support/shell.js';
import { geometricMean, printTable } from './measure.js';

const rounds = 5;

/** @param {string[]} folders */
export async function measure(folders) {
  const scratch = mkdtempSync(join(tmpdir(), 'kernport-bench-'));
  const paths = findKernelFiles(folders).filter((path) => languageOf(path));
  const sources = {
    '200-statements.cl': longKernel(200),
    '800-statements.cl': longKernel(800),
    // This gets debug information from us, and none from the peer.
    '800-and-a-struct.cl': `struct Unused { int field; };\n${longKernel(800)}`,
  };
  for (const [name, source] of Object.entries(sources)) writeFileSync(join(scratch, name), source);
  const generated = Object.keys(sources).map((name) => join(scratch, name));
  const rows = [];
  for (const path of [...paths, ...generated]) {
    const times = await leastTimes(path);
    if (times) rows.push({ name: basename(path), ...times });
    else console.log(`${path} is left out: clang refuses it.`);
  }
  const ratios = rows.slice(0, -generated.length).map(({ ours, native }) => ours / native);
  printTable(
    `Source to IR in milliseconds, the least of ${rounds} interleaved runs`,
    ['file', 'warm clang()', 'clang-22', 'ratio'],
    [
      ...rows.map(({ name, ours, native }) => [name, ours, native, ours / native]),
      ['geometric mean of the files', undefined, undefined, geometricMean(ratios)],
    ],
  );
  if (paths[0]) await measureCommand(paths[0], join(scratch, 'out.spv'));
  rmSync(scratch, { recursive: true });
}

/** @param {string} path */
async function leastTimes(path) {
  const source = readFileSync(path);
  const flags = flagsFor(path);
  const language = languageOf(path);
  // `clang()` sees no disk, so a file that needs one takes the plugin's way in.
  const needsDisk = flags.length > 0 || source.includes('#include');
  const compile = () =>
    needsDisk ? clangOnDisk(path, source, { flags }) : clang(source, { filename: path });
  const args = [...(language?.flags ?? []), `-I${join(root, 'crate/clang')}`, ...flags, '-emit-llvm', '-S'];
  const compileNatively = () =>
    execFileSync('clang-22', [...args, '-w', path, '-o', '-'], { maxBuffer: 1 << 28 });
  if (ask('clang-22', [...args, '-fsyntax-only', '-w', path]) === undefined) return undefined;
  const [ours = 0, native = 0] = await leastOf([compile, compileNatively]);
  return { ours, native };
}

/** @param {string} path @param {string} output */
async function measureCommand(path, output) {
  const node = (/** @type {string[]} */ args) => () =>
    execFileSync(process.execPath, args, { stdio: 'ignore' });
  const command = node([join(root, 'dist/cli/main.js'), path, '-o', output]);
  const [ours = 0, empty = 0] = await leastOf([command, node(['--eval', ''])]);
  printTable(
    'The npm command on one source file, in milliseconds',
    ['file', 'kernport', 'an empty Node', 'ratio'],
    [[basename(path), ours, empty, ours / empty]],
  );
}

/** @param {(() => unknown)[]} actions */
export async function leastOf(actions) {
  const least = actions.map(() => Number.POSITIVE_INFINITY);
  for (let round = 0; round < rounds; round++) {
    for (const [index, action] of actions.entries()) {
      const start = performance.now();
      await action();
      least[index] = Math.min(least[index] ?? 0, performance.now() - start);
    }
  }
  return least;
}

/** Clang's own time for this grows in step with its length. @param {number} statements */
function longKernel(statements) {
  const lines = Array.from({ length: statements }, (_, index) => `a = a * ${index}.5f + x[i + ${index}];`);
  return `kernel void k(global float *x) {
    int i = get_global_id(0);
    float a = 0;
    ${lines.join('\n')}
    x[i] = a;
  }`;
}
