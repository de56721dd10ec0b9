import assert from 'node:assert/strict';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { kernport } from 'kernport/plugin';
import { root } from '../../scripts/support/shell.js';
import { contents, device, saxpy } from '../runtime/support.js';
import { awkwardIr, awkwardNames } from '../support/names.js';
import { scratchFolder, succeed, writeFiles } from '../support/process.js';

async function imported(ir) {
  const cwd = scratchFolder({ 'k.ll': ir });
  const settings = { absWorkingDir: cwd, bundle: true, format: 'esm', plugins: [kernport.esbuild()] };
  await build({ ...settings, entryPoints: ['k.ll'], outfile: 'k.mjs' });
  return { cwd, ...(await import(pathToFileURL(join(cwd, 'k.mjs')))).default };
}

function checkTypes(cwd) {
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(root, join(cwd, 'node_modules/kernport'));
  succeed(join(root, 'node_modules/.bin/tsc'), ['--strict', '--noEmit', '--module', 'preserve', 'main.ts'], {
    cwd,
  });
}

test('any name is safe in the generated module and its declarations', async () => {
  const text = `; \`\${x}\` */ </script> \u2028 größe\n${awkwardIr}`;
  const { cwd, ir } = await imported(text);
  assert.equal(ir, text);

  const names = awkwardNames.map((name) => JSON.stringify(name));
  const launches = names.map(
    (kernel) =>
      `program.launch(${kernel}, { global: [1], args: { out: null, ${names.map((it) => `[${it}]: 1`)} } });`,
  );
  const lines = [
    "import { connect } from 'kernport/webgpu';",
    "import source from './k.ll';",
    'const program = await (await connect()).program(source);',
    ...launches,
    '// @ts-expect-error',
    "program.launch('__proto__', { global: [1], args: { out: null } });",
  ];
  writeFiles(cwd, { 'main.ts': lines.join('\n') });
  checkTypes(cwd);
});

test("a script's functions and reductions have types, and the shipped IR keeps what they need", async () => {
  const script = `
    float3 tint;
    void setTint(float3 color, rs_allocation cells, rs_sampler sampler, long n) { tint = color; }
    #pragma rs reduce(sum) accumulator(add)
    static void add(uint *sum, uint in) { *sum += in; }`;
  const lines = [
    "import { connect, type Program } from 'kernport/webgpu';",
    "import source from './k.rs';",
    'const device = await connect();',
    'const program = await device.program(source);',
    "const cells = { buffer: device.buffer('u32', 4), dims: [4] };",
    "program.invoke('setTint', [[1, 2, 3], cells, { sampler: { wrapS: 'CLAMP' } }, 1n]);",
    "program.invoke('setTint', { color: [1, 2, 3], cells, sampler: { sampler: {} }, n: 1 });",
    "const sum: Uint32Array = await program.reduce('sum', { inputs: [cells] });",
    'const any: Program<unknown, unknown> = program;',
    'device.runJob(source, { launches: [] });',
    '// @ts-expect-error',
    "program.invoke('setTint', [1, cells, { sampler: {} }, 1]);",
    '// @ts-expect-error',
    "program.reduce('total', { inputs: [cells] });",
  ];
  const cwd = scratchFolder({ 'k.rs': script, 'main.ts': lines.join('\n') });
  const settings = { absWorkingDir: cwd, bundle: true, format: 'esm', plugins: [kernport.esbuild()] };
  await build({ ...settings, entryPoints: ['k.rs'], outfile: 'k.mjs' });
  checkTypes(cwd);
  const program = await device.program((await import(pathToFileURL(join(cwd, 'k.mjs')))).default);
  const inputs = [{ buffer: device.buffer('u32', [3, 4]), dims: [2] }];
  assert.deepEqual(await program.reduce('sum', { inputs }), Uint32Array.of(7));
});

test('an ending may be in capitals, and declarations that cannot be written do not fail the build', async () => {
  // A folder in their place stops even root.
  const cwd = scratchFolder({ 'K.LL': awkwardIr, 'K.LL.d.ts/file': '' });
  const settings = { absWorkingDir: cwd, bundle: true, write: false, logLevel: 'silent' };
  const { warnings, outputFiles } = await build({
    ...settings,
    plugins: [kernport.esbuild()],
    entryPoints: ['K.LL'],
  });
  assert.match(outputFiles[0].text, /spir_kernel/);
  assert.match(warnings[0].text, /types were not written/);
});

test('a launch that waits for the compiler fails alone if that does not load, and can be tried again', async (t) => {
  const cwd = scratchFolder({ 'k.ll': saxpy });
  const settings = {
    absWorkingDir: cwd,
    bundle: true,
    format: 'esm',
    entryPoints: ['k.ll'],
    outfile: 'k.mjs',
  };
  await build({ ...settings, plugins: [kernport.esbuild({ precompile: true })] });
  const { default: source } = await import(pathToFileURL(join(cwd, 'k.mjs')));
  t.mock
    .method(source.precompiled, 'loadIr')
    .mock.mockImplementationOnce(() => Promise.reject(new Error('offline')));

  const program = await device.program(source);
  const y = device.buffer('f32', [1]);
  const options = { global: 1, args: [y, y, 1, 1] };
  const [launch, read] = [program.launch('saxpy', options), contents(y)];
  await assert.rejects(launch, /needs the compiler, which did not load: offline/);
  assert.deepEqual(await read, [1]);
  const encoder = device.gpuDevice.createCommandEncoder();
  assert.throws(() => program.record(encoder, 'saxpy', options), /Await `prepare`/);
  await program.prepare('saxpy', options);
  program.record(encoder, 'saxpy', options);
  device.gpuDevice.queue.submit([encoder.finish()]);
  assert.deepEqual(await contents(y), [2]);
});

test("a CUDA kernel's struct takes buffers, and its shared memory is no argument", async () => {
  const source = `struct View { int length; float *values; };
    __global__ void last(View view) {
      extern __shared__ float staged[];
      staged[threadIdx.x] = view.values[threadIdx.x];
      __syncthreads();
      view.values[threadIdx.x] = staged[view.length - 1];
    }`;
  const launch = (values) =>
    `program.launch('last', { global: 2, shared: 8, args: { view: { length: 2, values: ${values} } } });`;
  const lines = [
    "import { connect } from 'kernport/webgpu';",
    "import source from './k.cu';",
    'const device = await connect();',
    'const program = await device.program(source);',
    launch("device.buffer('f32', 2)"),
    '// @ts-expect-error',
    launch(0),
  ];
  const cwd = scratchFolder({ 'k.cu': source, 'main.ts': lines.join('\n') });
  const settings = { absWorkingDir: cwd, bundle: true, format: 'esm', plugins: [kernport.esbuild()] };
  await build({ ...settings, entryPoints: ['k.cu'], outfile: 'k.mjs' });
  checkTypes(cwd);

  const program = await device.program((await import(pathToFileURL(join(cwd, 'k.mjs')))).default);
  const values = device.buffer(Float32Array.of(1, 2));
  await program.launch('last', { global: 2, local: 2, shared: 8, args: { view: { length: 2, values } } });
  assert.deepEqual(await contents(values), [2, 2]);
});
