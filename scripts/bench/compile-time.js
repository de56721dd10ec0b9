// Compile time beside a process of LLVM's own SPIR-V back end, on the same IR.

import { join } from 'node:path';
import { findKernelFiles } from '../../dist/cli/corpus.js';
import { compile, compileWgsl } from '../../dist/index.js';
import { fail, run } from '../support/shell.js';
import { targetFolder } from '../support/toolchain.js';
import { prepare } from './inputs.js';
import { geometricMean, median, medianTime, printTable, probe, processTime } from './measure.js';

/** @param {string[]} folders */
export function measure(folders) {
  run('cargo', ['build', '--locked', '--release', '--package', 'kernport']);
  const native = join(targetFolder(), 'release/kernport');
  const paths = findKernelFiles(folders);
  const kernels = paths.flatMap(prepare);
  if (kernels.length === 0) fail('no file compiles');

  // The engine optimizes a wasm function only after it has run for a while.
  medianTime(() => kernels.map(({ ir }) => [compile(ir), compileWgsl(ir)]), { runs: 1, budget: 3000 });
  const rows = kernels.map(({ name, path, ir }) => ({
    name,
    spirv: medianTime(() => compile(ir), { budget: 100 }),
    wgsl: medianTime(() => compileWgsl(ir), { budget: 100 }),
    llc: processTime('llc-22', ['-mtriple=spirv32', '-filetype=obj', path, '-o', '/dev/null']),
    native: processTime(native, [path, '-o', '/dev/null']) ?? fail(`the native command fails on ${name}`),
    first: median([1, 2, 3].map(() => probe(path, 1).firstTime)),
  }));
  printTable(
    'Compile time in milliseconds, as medians',
    ['file', 'compile', 'compileWgsl', 'native process', 'first in Node', 'llc-22 process', 'llc / compile'],
    rows.map(({ name, spirv, wgsl, native, first, llc }) => [
      name,
      spirv,
      wgsl,
      native,
      first,
      llc,
      llc && llc / spirv,
    ]),
  );

  const compared = rows.flatMap(({ llc, ...row }) => (llc ? [{ ...row, llc }] : []));
  const ratio = (/** @type {string} */ name, /** @type {number[]} */ ratios) => [
    name,
    geometricMean(ratios),
    Math.min(...ratios),
    Math.max(...ratios),
  ];
  printTable(
    `Ratios (${paths.length} files; ${rows.length} compile, and llc takes ${compared.length} of those)`,
    ['ratio', 'geometric mean', 'least', 'most'],
    [
      ratio(
        'llc process / warm compile',
        compared.map(({ llc, spirv }) => llc / spirv),
      ),
      ratio(
        'llc process / native process',
        compared.map(({ llc, native }) => llc / native),
      ),
      ratio(
        'llc process / first compile in Node, loading included',
        compared.map(({ llc, first }) => llc / first),
      ),
      ratio(
        'compileWgsl / compile',
        rows.map(({ wgsl, spirv }) => wgsl / spirv),
      ),
    ],
  );
}
