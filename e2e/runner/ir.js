// Compiles a case's source to IR, through a cache.

import { execFile } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { root } from '../../scripts/support/shell.js';

const cache = join(root, '.cache/ir');
const execute = promisify(execFile);
const making = new Map();

/** The path of the IR for a source file. */
export async function irFor(source, caseFlags, { clang, opt, arch, debug, bitcode, names }) {
  if (source.endsWith('.bc') || (source.endsWith('.ll') && !bitcode)) return source;
  if (source.endsWith('.ll')) {
    // Only a clang from before opaque pointers reads every old module, and keeps its types.
    const typed = !/\bptr\b/.test(readFileSync(source, 'utf8').replace(/;.*/g, ''));
    const assemble = ['-cc1', '-x', 'ir', '-emit-llvm-bc', '-disable-llvm-passes', ...tripleOf(source)];
    return typed ? fromTool('clang-14', assemble, source, 'bc') : fromTool('llvm-as-22', [], source, 'bc');
  }

  const extension = bitcode ? 'bc' : 'll';
  const flags = [`-${opt}`, ...(debug ? ['-g'] : []), ...caseFlags];
  if (/\.(cu|hip)$/.test(source) && clang !== 'npm') return cudaFromTool(clang, flags, source, extension);
  if (/\.(rs|rscript|cu|hip)$/.test(source)) return fromPackage(flags, source, extension);
  flags.unshift(`--target=${arch}`);
  if (clang === 'npm') return fromPackage(flags, source, extension);
  const naming = names ? ['-cl-kernel-arg-info', '-fno-discard-value-names'] : ['-fdiscard-value-names'];
  const inlining = caseFlags.some((flag) => /^-cl-std=clc\+\+/i.test(flag)) ? [] : ['-fgnu89-inline'];
  const output = ['-emit-llvm', bitcode ? '-c' : '-S'];
  return fromTool(
    `clang-${clang}`,
    ['-w', '-x', 'cl', ...inlining, ...naming, ...output, ...flags],
    source,
    extension,
  );
}

/** The installed clang gives `nvptx64`. Without our flag for `printf` it calls `vprintf`, as it does for others. */
async function cudaFromTool(version, caseFlags, source, extension) {
  const { languageOf } = await import('../../dist/clang/languages.js');
  const own = languageOf(source).flags.filter((flag) => flag !== '-fno-builtin-printf');
  const output = ['-emit-llvm', extension === 'bc' ? '-c' : '-S'];
  const args = ['-w', '-isystem', join(root, 'crate/clang/cuda'), ...own, ...output, ...caseFlags];
  return fromTool(`clang-${version}`, args, source, extension, ownFiles());
}

function ownFiles() {
  return ['languages', 'cuda-files'].map((name) =>
    readFileSync(join(root, `dist/generated/${name}.js`), 'utf8'),
  );
}

function tripleOf(source) {
  const [, triple] = /^target triple = "(.+)"/m.exec(readFileSync(source, 'utf8')) ?? [];
  return triple ? ['-triple', triple] : [];
}

function fromTool(tool, args, source, extension, dependencies = []) {
  return cached([tool, args, ...dependencies], source, extension, (output) =>
    execute(tool, [...args, basename(source), '-o', output], { cwd: dirname(source) }).catch((error) => {
      throw new Error(`${tool}: ${error.stderr || error.message}`);
    }),
  );
}

function fromPackage(flags, source, extension) {
  return cached([ownFiles(), flags], source, extension, async (path) => {
    const { clang } = await import('kernport/clang');
    const output = extension === 'bc' ? 'bitcode' : 'text';
    writeFileSync(path, await clang(readFileSync(source), { filename: basename(source), flags, output }));
  });
}

function cached(recipe, source, extension, make) {
  const hash = createHash('sha256').update(JSON.stringify(recipe)).update(readFileSync(source));
  const path = join(cache, `${basename(source)}.${hash.digest('hex').slice(0, 16)}.${extension}`);
  if (existsSync(path)) return path;
  if (!making.has(path)) {
    mkdirSync(cache, { recursive: true });
    // Another process may want the same file, so it appears whole or not at all.
    const partial = `${path}.${randomUUID()}`;
    making.set(
      path,
      make(partial).then(() => renameSync(partial, path)),
    );
  }
  return making.get(path).then(() => path);
}
