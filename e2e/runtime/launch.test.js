import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { CompileError } from 'kernport';
import { connect } from 'kernport/webgpu';
import { contents, device, irOf, saxpy } from './support.js';

const program = await device.program(saxpy);
const floats = (...values) => device.buffer(Float32Array.from(values));

test('arguments go by name or by position, and launches keep their order without being awaited', async () => {
  const [x, y] = [floats(1, 2, 3), device.buffer('f32', 3)];
  const launches = [
    program.launch('saxpy', { global: [3], args: { n: 3, a: 2.5, x, y } }),
    program.launch('saxpy', { global: [3], args: [x, y, Float32Array.of(2), 2] }),
  ];
  assert.deepEqual(await contents(x), [6, 12, 3]);
  await Promise.all(launches);
});

test('a buffer of any length reads back as its own type', async () => {
  assert.deepEqual(
    await device.buffer(Uint8Array.of(0, 1, 2, 3, 4, 5).subarray(1)).read(),
    Uint8Array.of(1, 2, 3, 4, 5),
  );
  assert.deepEqual(await device.buffer(Buffer.from('a')).read(), Uint8Array.of(97));
  assert.deepEqual(await device.buffer('i64', 0).read(), new BigInt64Array(0));
  assert.throws(() => floats(1).write(Float32Array.of(1, 2)), /has 4 bytes, but the data has 8/);
});

test('a wrong argument is named, with its kernel', async () => {
  const [x, y, gone] = [floats(1), floats(1), floats(1)];
  gone.destroy();
  const other = await connect();
  const refused = (args, message) => assert.rejects(program.launch('saxpy', { global: [1], args }), message);
  await refused([y, x, 1], /`saxpy` takes 4 arguments \(y, x, a, n\), but got 3/);
  await refused({ y, x, a: 1 }, /`saxpy`.*`n` is missing/);
  await refused({ y, x, a: 1, n: 1, m: 1 }, /`saxpy`.*none is named `m`/);
  await refused([y, new Float32Array(1), 1, 1], /`saxpy`, argument `x` \(float\*\): expected a buffer/);
  await refused([y, x, x, 1], /`saxpy`, argument `a`.*expected a number, but got a buffer/);
  await refused([y, x, Float64Array.of(1), 1], /`saxpy`, argument `a`.*expected 4 bytes, but got 8/);
  await refused([y, x, 1, 1.5], /`saxpy`, argument `n`.*1.5 does not fit i32/);
  await refused([y, gone, 1, 1], /argument `x`.*was destroyed/);
  await refused([y, other.buffer('f32', 1), 1, 1], /argument `x`.*belongs to another device/);
  await assert.rejects(program.launch('daxpy', { global: [1] }), /no kernel `daxpy`. It has: saxpy/);
  other.destroy();
  assert.deepEqual(await contents(y), [1]);
});

test('a wrong range is refused, and an empty one does nothing', async () => {
  const y = floats(1);
  const launch = (range) => program.launch('saxpy', { ...range, args: [y, floats(1), 1, 1] });
  await assert.rejects(launch({ global: '4' }), /`global` must list 1 to 3 sizes/);
  await assert.rejects(launch({ global: [4], local: [2, 2] }), /`local` must list 1 sizes/);
  await assert.rejects(launch({ global: [1.5] }), /whole numbers/);
  await assert.rejects(launch({ global: [2], offset: [2 ** 32 - 1] }), /must not pass 2\^32/);
  await assert.rejects(launch({ global: [4], locals: [2] }), /Unknown option `locals`/);
  await launch({ global: [0] });
  assert.deepEqual(await contents(y), [1]);
});

test('one size needs no list', async () => {
  const y = floats(0, 0, 0, 0);
  await program.launch('saxpy', { global: 2, local: 1, offset: 1, args: [y, floats(1, 2, 3, 4), 1, 4] });
  assert.deepEqual(await contents(y), [0, 2, 3, 0]);
});

test('a prepared launch builds nothing more', async (t) => {
  const fresh = await device.program([saxpy]);
  const options = { global: 3, local: 2, args: [floats(1, 1, 1), floats(1, 2, 3), 2, 3] };
  const blocking = t.mock.method(device.gpuDevice, 'createComputePipeline');
  await fresh.prepare('saxpy', options);
  assert.deepEqual(await contents(options.args[0]), [1, 1, 1]);
  const modules = t.mock.method(device.gpuDevice, 'createShaderModule');
  await fresh.launch('saxpy', options);
  assert.deepEqual([blocking.mock.callCount(), modules.mock.callCount()], [0, 0]);
  assert.deepEqual(await contents(options.args[0]), [3, 5, 7]);
});

test('vectors, 64-bit integers and structs pass by value', async () => {
  const values = await device.program(
    irOf(`typedef struct { int a; float b; } Pair;
      kernel void k(global long *out, float3 v, ulong big, Pair pair, char small) {
        out[0] = v.x + v.z; out[1] = big; out[2] = pair.a; out[3] = small;
      }`),
  );
  const out = device.buffer('i64', 4);
  await values.launch('k', { global: [1], args: [out, [1, 2, 4], 2n ** 60n + 1n, Int32Array.of(7, 0), -3] });
  assert.deepEqual(await contents(out), [5n, 2n ** 60n + 1n, 7n, -3n]);
});

test('program-scope variables last across launches, and each program has its own', async () => {
  const ir = irOf('global int count = 5; kernel void next(global int *out) { *out = ++count; }');
  const out = device.buffer('i32', 1);
  const next = (program) => program.launch('next', { global: [1], args: [out] }).then(() => contents(out));
  const [first, second] = [await device.program(ir), await device.program({ ir })];
  assert.deepEqual([await next(first), await next(first), await next(second)], [[6], [7], [6]]);
  first.destroy();
  await assert.rejects(next(first), /program was destroyed/);
});

test('a kernel that cannot be compiled does not stop the others', async () => {
  const mixed = await device.program(
    irOf(`int missing(void);
      kernel void bad(global int *out) { *out = missing(); }
      kernel void good(global int *out) { *out = 3; }`),
  );
  const out = device.buffer('i32', 1);
  const named = (error) => error instanceof CompileError && error.message.includes('missing');
  await assert.rejects(mixed.launch('bad', { global: [1], args: [out] }), named);
  await mixed.launch('good', { global: [1], args: [out] });
  assert.deepEqual(await contents(out), [3]);
});

test('a full printf buffer is reported, and keeps the records that fit', async () => {
  const ir = irOf('kernel void k(int n) { for (int i = 0; i < n; i++) printf("é %d\\n", i); }');
  const printer = await device.program(ir, { printfBufferSize: 32 });
  const full = await printer.launch('k', { global: [1], args: [5] });
  assert.equal(full.stdout, 'é 0\né 1\né 2\n');
  assert.match(full.warnings[0], /`k` printed 44 bytes of records, but the printf buffer holds 32/);
  assert.deepEqual(await printer.launch('k', { global: [1], args: [1] }), { stdout: 'é 0\n', warnings: [] });
});

test('Node exits by itself, and survives a collection, with a device still open', () => {
  const script = `import { connect } from 'kernport/webgpu';
    const buffer = (await connect()).buffer(Uint8Array.of(7));
    gc(); await new Promise((resolve) => setTimeout(resolve, 10));
    console.log(String(await buffer.read()));`;
  const args = ['--expose-gc', '--input-type=module', '--eval', script];
  assert.equal(execFileSync(process.execPath, args, { encoding: 'utf8', timeout: 60_000 }), '7\n');
});
