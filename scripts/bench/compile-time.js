// Compile time beside a process of LLVM's own SPIR-V back end, on the same IR.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { languageOf } from '../../dist/clang/languages.js';
import { findKernelFiles, flagsFor } from '../../dist/cli/corpus.js';
import { CompileError, compile, compileWgsl } from '../../dist/index.js';
import { ask, fail, root, run } from '../support/shell.js';
import { targetFolder } from '../support/toolchain.js';
import { geometricMean, median, medianTime, printTable, probe, processTime } from './measure.js';

const scratch = join(root, '.cache/bench');

/** @param {string[]} folders */
export function measure(folders) {
  run('cargo', ['build', '--locked', '--release', '--package', 'kernport']);
  const native = join(targetFolder(), 'release/kernport');
  mkdirSync(scratch, { recursive: true });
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

/**
 * A file's IR, if it compiles. The installed clang makes it: loading ours would grow this process, which
 * slows the start of every child and so flatters us.
 * @param {string} source @param {number} index
 */
function prepare(source, index) {
  const name = relative(process.cwd(), source);
  const language = languageOf(source);
  const path = language ? join(scratch, `${index}.ll`) : source;
  if (language) {
    for (const [header, text] of language.headers) writeFileSync(join(scratch, header), text);
    const flags = ['-isystem', scratch, ...language.flags, ...caseFlags(source), ...flagsFor(source)];
    if (ask('clang-22', ['-S', '-emit-llvm', ...flags, '-o', path, '--', source]) === undefined) {
      console.log(`Left out, because clang rejects it: ${name}`);
      return [];
    }
  }
  const ir = readFileSync(path);
  try {
    compile(ir);
    compileWgsl(ir);
    return [{ name, path, ir }];
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    console.log(`Left out: ${name}: ${error.diagnostics[0]?.message}`);
    return [];
  }
}

/** The flags of the job that stands beside a source. @param {string} source @returns {string[]} */
function caseFlags(source) {
  const job = source.replace(/\.\w+$/, '.json');
  return existsSync(job) ? (JSON.parse(readFileSync(job, 'utf8')).flags ?? []) : [];
}
