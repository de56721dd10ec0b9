// Builds dist/, which is the npm package.

import { createHash } from 'node:crypto';
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, posix, sep } from 'node:path';
import { root, run, runTool } from './shell.js';
import { targetFolder, wasmEnvironment, wasmTarget } from './toolchain.js';

const generated = join(root, 'pkg-template/generated');
const dist = join(root, 'dist');

// LLVM inlines large generic functions wherever they are marked `#[inline]`. Holding it back takes 4% off the
// gzipped wasm, which its budget needs, and adds about as much to a compile's time.
const lessInlining = ['--', '-Cllvm-args=-inlinehint-threshold=100'];

// Gzip finds more repeats when the instances of a generic function stay whole and stand side by side.
const easyToGzip = ['--one-caller-inline-max-function-size=0', '--reorder-functions-by-name'];

/** With `quick`, the wasm is barely optimized and checks its IR after each pass. */
export function buildPackage({ quick = false } = {}) {
  buildWasm(quick);
  writeSharedFacts();
  write(join(generated, 'release.ts'), `export const release: string = '${manifest().version}';\n`);
  writeWorker('cpu/worker/main.ts', 'worker.ts');
  writeWorker('cuda/host/main.ts', 'host-worker.ts');
  writeCudaFiles();
  rmSync(dist, { recursive: true, force: true });
  runTool('tsc', ['--project', 'pkg-template']);
  cpSync(join(generated, 'wasm'), join(dist, 'generated/wasm'), { recursive: true });
  writeCommonJs();
  bundleRuntime();
  for (const command of Object.values(manifest().bin ?? {})) chmodSync(join(root, command), 0o755);
}

/** @param {boolean} quick */
function buildWasm(quick) {
  const profile = quick ? 'wasm-quick' : 'wasm';
  const env = wasmEnvironment();
  const build = `rustc --locked --package kernport --lib --no-default-features --features js --crate-type cdylib --target ${wasmTarget}`;
  run('cargo', [...build.split(' '), '--profile', profile, ...(quick ? [] : lessInlining)], { env });

  const input = join(targetFolder(), wasmTarget, profile, 'kernport.wasm');
  const hash = createHash('sha256');
  for (const path of [input, new URL(import.meta.url), join(root, 'xtask/src/main.rs')]) {
    hash.update(readFileSync(path));
  }
  const digest = hash.digest('hex');
  const stamp = join(generated, 'wasm.sha256');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;

  const folder = join(generated, 'wasm');
  rmSync(generated, { recursive: true, force: true });
  run('cargo', ['run', '--locked', '--example', 'xtask', '--', input, folder]);
  rmSync(join(folder, 'kernport_bg.wasm.d.ts'));
  splitDeclarations(folder);
  const wasm = join(folder, 'kernport_bg.wasm');
  if (!quick) runTool('wasm-opt', ['-O2', ...easyToGzip, '--strip-debug', wasm, '-o', wasm]);
  writeFileSync(stamp, digest);
}

/** Moves the data types to a file that can be exported whole, and drops the untyped loader. @param {string} folder */
function splitDeclarations(folder) {
  const path = join(folder, 'kernport.d.ts');
  const [declarations = ''] = readFileSync(path, 'utf8').split('export type InitInput');
  const functions = /^export function .*\n/gm;
  const documented = /(?:^\/\*\*\n(?: \*.*\n)+)?^export function .*\n/gm;
  const types = declarations.replace(documented, '').replace(/^\/\* \w+:?.disable \*\/\n/gm, '');
  const names = [...types.matchAll(/^export (?:interface|type) (\w+)/gm)].map((match) => match[1]);
  writeFileSync(join(folder, 'types.d.ts'), types);
  writeFileSync(
    path,
    `import type { ${names.join(', ')} } from './types.js';\n${declarations.match(functions)?.join('')}` +
      'export function initSync(options: { module: WebAssembly.Module }): void;\n',
  );
}

/** What Rust and TypeScript both know is stated in `crate/src/wasm/facts.rs`. The languages are too large for the runtime. */
function writeSharedFacts() {
  const wasm = createRequire(import.meta.url)(join(generated, 'wasm/kernport.js'));
  wasm.initSync({ module: readFileSync(join(generated, 'wasm/kernport_bg.wasm')) });
  const { languages, ...facts } = wasm.sharedFacts();
  /** @param {[string, unknown]} entry */
  const declare = ([name, value]) => `export const ${name} = ${JSON.stringify(value, null, 2)};\n`;
  write(join(generated, 'facts.ts'), Object.entries(facts).map(declare).join(''));
  write(join(generated, 'languages.ts'), declare(['languages', languages]));
}

/** CUDA's headers, and what a whole program is built with besides, as a module that is imported on need. */
function writeCudaFiles() {
  /** @param {string} folder */
  const textsIn = (folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => statSync(join(root, folder, name)).isFile())
      .sort()
      .map((name) => [name.replaceAll(sep, '/'), readFileSync(join(root, folder, name), 'utf8')]);
  const lists = { headers: textsIn('crate/clang/cuda'), support: textsIn('pkg-template/cuda/support') };
  const declarations = Object.entries(lists).map(
    ([name, files]) => `export const ${name}: [string, string][] = ${JSON.stringify(files)};\n`,
  );
  write(join(generated, 'cuda-files.ts'), declarations.join(''));
}

/**
 * Workers start from text, so that no bundler or server has to know of them.
 * @param {string} entry @param {string} output
 */
function writeWorker(entry, output) {
  const entryPoints = [join(root, 'pkg-template', entry)];
  const { buildSync } = /** @type {typeof import('esbuild')} */ (createRequire(import.meta.url)('esbuild'));
  const { outputFiles } = buildSync({
    entryPoints,
    bundle: true,
    minify: true,
    target: 'es2022',
    write: false,
  });
  write(
    join(generated, output),
    `export const workerCode: string = ${JSON.stringify(outputFiles[0]?.text)};\n`,
  );
}

/** The runtime as one small file, for a page with no bundler. What it imports later stays apart. */
function bundleRuntime() {
  const shared = ['index', 'error', 'webgpu/probe', 'webgpu/script', 'webgpu/printf/records'].map(
    (name) => `--external:./dist/${name}.js`,
  );
  const settings = ['--bundle', '--minify', '--format=esm', '--target=es2022', '--log-level=warning'];
  runTool('esbuild', ['dist/webgpu/index.js', ...settings, ...shared, '--outfile=dist/webgpu.min.js']);
}

/**
 * Node can `require` an ES module, so CommonJS gets the same instance through a one-line file. TypeScript
 * wants that file's declarations to be CommonJS too.
 */
function writeCommonJs() {
  const commonJs = join(dist, 'commonjs');
  for (const path of readdirSync(dist, { recursive: true, encoding: 'utf8' })) {
    if (path.endsWith('.d.ts')) cpSync(join(dist, path), join(commonJs, path));
  }
  write(join(commonJs, 'package.json'), '{ "type": "commonjs" }\n');
  for (const { require: from, default: to } of Object.values(manifest().exports)) {
    if (!from) continue;
    write(join(root, from), `module.exports = require('${posix.relative(posix.dirname(from), to)}');\n`);
  }
}

/** @returns {{ version: string, bin?: Record<string, string>, exports: Record<string, { require?: string, default: string }> }} */
function manifest() {
  return JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
}

/** @param {string} path @param {string} text */
function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
