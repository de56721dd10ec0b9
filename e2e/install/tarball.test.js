import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { tool } from '../../scripts/support/shell.js';
import { spawn, succeed, writeFiles } from '../support/process.js';
import { installTarball, pack } from './install.js';

const cwd = installTarball();
const installed = join(cwd, 'node_modules/kernport');
const files = readdirSync(installed, { recursive: true });
const ir = 'target triple = "spir"\ndefine spir_kernel void @k() {\n  ret void\n}\n';

test('it compiles by `import`, by `require` and in a worker, without `init`, clang or WebGPU', () => {
  const use = `console.log(compile(${JSON.stringify(ir)}).descriptorMap.kernels[0].name);`;
  writeFiles(cwd, {
    'import.js': `import { compile } from 'kernport'; ${use}`,
    'require.cjs': `const { compile } = require('kernport'); require('kernport/webgpu'); require('kernport/cpu'); ${use}`,
    'worker.js': "import { Worker } from 'node:worker_threads'; new Worker('./import.js');",
  });
  for (const script of ['import.js', 'require.cjs', 'worker.js']) {
    const { stdout, stderr } = spawn('node', ['--disallow-code-generation-from-strings', script], { cwd });
    assert.deepEqual([stdout, stderr], ['k\n', ''], script);
  }
});

test('the command compiles IR, and names the package that source needs', () => {
  writeFiles(cwd, { 'k.ll': ir, 'k.cl': 'kernel void k() {}' });
  const kernport = join(cwd, 'node_modules/.bin/kernport');
  succeed(kernport, ['k.ll', '-o', 'k.spv'], { cwd });
  succeed('spirv-val', ['--target-env', 'vulkan1.0', 'k.spv'], { cwd });
  assert.match(spawn(kernport, ['k.cl'], { cwd }).stderr, /npm install @yowasp\/clang/);
});

test('it has one wasm, no install script, and no `any` in its types', () => {
  assert.equal(files.filter((path) => path.endsWith('.wasm')).length, 1);
  const { scripts } = JSON.parse(readFileSync(join(installed, 'package.json')));
  assert.deepEqual(
    Object.keys(scripts).filter((name) => name.endsWith('install')),
    [],
  );
  const code = (path) => readFileSync(join(installed, path), 'utf8').replace(/\/\*.*?\*\/|\/\/.*?\n/gs, '');
  assert.deepEqual(
    files.filter((path) => path.endsWith('.d.ts') && /\bany\b/.test(code(path))),
    [],
  );
});

test('publint and Are the Types Wrong find nothing', () => {
  const tarball = pack();
  succeed(tool('publint'), ['run', '--strict', tarball]);
  // The second declares modules of its own, which that tool then looks for as files.
  const notModules = ['kernport.wasm', 'client'];
  succeed(tool('attw'), [tarball, '--no-definitely-typed', '--exclude-entrypoints', ...notModules]);
});

test('its types check from both kinds of module', () => {
  const source = `
    import { compile, type Options } from 'kernport';
    import { clang } from 'kernport/clang';
    import * as cpu from 'kernport/cpu';
    import { connect } from 'kernport/webgpu';
    const options: Options = { features: { int8: false } };
    export const words: Uint32Array = compile('', options).spirv;
    export const bitcode: Promise<Uint8Array> = clang('', { output: 'bitcode' });
    export const values: Promise<Float32Array> = connect().then((device) => device.buffer('f32', 1).read());
    export const devices: Promise<cpu.AnyDevice>[] = [connect(), cpu.connect({ sanitize: true })];
    // @ts-expect-error
    compile('', { spirvVersion: '2.0' });`;
  writeFiles(cwd, { 'types.mts': source, 'types.cts': source });
  succeed(tool('tsc'), ['--strict', '--noEmit', '--module', 'node16', 'types.mts', 'types.cts'], { cwd });
});
