// What the CPU device has of its own. The cases, and the runtime's tests on WebGPU, cover what the two share.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { connect } from 'kernport/cpu';
import { root } from '../../scripts/support/shell.js';
import { succeed } from '../support/process.js';
import { contents, irOf } from './support.js';

const device = await connect();
after(() => device.destroy());

const ir = irOf(`
  #pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
  #pragma OPENCL EXTENSION cl_khr_int64_extended_atomics : enable
  kernel void count(global int *out) { out[get_global_id(0)] += get_global_id(0) + 1; }
  kernel void tally(global ulong *totals) {
    ulong id = get_global_id(0);
    atom_add(totals, id << 20);
    atom_max(totals + 1, id * 0x100000001);
    atomic_inc((global uint *)(totals + 2));
  }
  kernel void stray(global int *out, local int *shared, global const int *places) {
    int own[4] = {0}, at = places[get_global_id(0)];
    local int fixed[4];
    own[at] = shared[at] = fixed[at] = out[at] = -1;
    atomic_or(out + at, own[at + 1] | shared[at + 1] | fixed[at + 1] | out[at + 1]);
  }
  kernel void wide(global long *out) { *out = -1; }
  kernel void fused(global const float4 *in, global float *out) {
    float4 x = in[get_global_id(0)];
    out[get_global_id(0)] = fma(x.x, x.y, x.z);
  }
  kernel void divide(global int *x) { x[2] = x[0] / x[1], x[3] = x[0] % x[1], x[4] = x[0] / x[5]; }
  kernel void distance(global char *a, global char *b, global int *out) { out[0] = b - a, out[1] = a + 3 == b; }
  kernel void spin(volatile global int *out, int rounds) { for (int i = 0; i != rounds; i += 2) *out = 7; }
`);
const program = await device.program(ir);

test('calls take effect in their order, awaited or not', async () => {
  const out = device.buffer(Int32Array.of(10, 20, 30));
  const copy = device.buffer('i32', 3);
  program.launch('count', { global: 3, args: [out] });
  device.copy(out, copy);
  out.fill(5, { origin: 1 });
  const read = contents(out);
  out.destroy();
  // This takes the memory of the one that was destroyed.
  const fresh = device.buffer('i32', 3);
  assert.deepEqual(await Promise.all([read, contents(copy), contents(fresh)]), [
    [11, 5, 5],
    [11, 22, 33],
    [0, 0, 0],
  ]);
});

test('rectangles are written, filled, copied over themselves and read', async () => {
  const grid = device.buffer('u8', 16);
  grid.write([1, 2, 3, 4], { size: [2, 2], pitch: 4 });
  await grid.fill([8, 9], { origin: [2, 2], size: [2, 2], pitch: 4 });
  await device.copy(grid, grid, { size: [2, 2], from: { pitch: 4 }, to: { origin: [1, 1], pitch: 4 } });
  assert.deepEqual(await contents(grid), [1, 2, 0, 0, 3, 1, 2, 0, 0, 3, 4, 9, 0, 0, 8, 9]);
  assert.deepEqual([...(await grid.read({ origin: [1, 1], size: [1, 3], pitch: 4 }))], [1, 3, 0]);
});

test('atomics of 64 and 32 bits are exact on any number of threads, and in a sub-buffer at any place', async () => {
  const items = 1n << 20n;
  const expected = [((items * (items - 1n)) / 2n) << 20n, (items - 1n) * 0x100000001n, items];
  // The first launches start the other threads.
  for (const start of [0, 0, 0, 0, 3]) {
    const totals = device.buffer('u8', 32).subarray(start, start + 24);
    await program.launch('tally', { global: Number(items), args: [totals] });
    assert.deepEqual([...new BigUint64Array((await totals.read()).buffer)], expected);
  }
});

test('a stray access harms no other buffer', async () => {
  const places = [-(2 ** 31), -(2 ** 28), 2 ** 28, 2 ** 31 - 2];
  for (let at = -4096; at < 4096; at++) places.push(at);
  const [before, whole, after] = [64, 12, 64].map((length) => device.buffer('i32', length));
  const args = [whole.subarray(4, 8), { local: 16 }, device.buffer('i32', places)];
  await program.launch('stray', { global: places.length, local: 4, args });
  assert.deepEqual(await contents(whole), [0, 0, 0, 0, -1, -1, -1, -1, 0, 0, 0, 0]);
  assert.deepEqual([...(await contents(before)), ...(await contents(after))], Array(128).fill(0));
  assert.deepEqual(await contents(args[2]), places);
});

test('a write that ends outside gives a buffer its part, and spares what follows a sub-buffer', async () => {
  const [short, whole] = [device.buffer('u8', 3), device.buffer('u8', 8)];
  for (const out of [short, whole.subarray(0, 4)]) await program.launch('wide', { global: 1, args: [out] });
  assert.deepEqual(await contents(short), [255, 255, 255]);
  assert.deepEqual((await contents(whole)).slice(4), [0, 0, 0, 0]);
});

test('fma rounds once, as the routine in integers does', async () => {
  // Many of these products lie halfway between two floats, where the least addend decides.
  const sizes = [
    0,
    2 ** -149,
    2 ** -126,
    2 ** -80,
    2 ** -25,
    1,
    1 + 2 ** -12,
    1 + 3 * 2 ** -12,
    1 / 3,
    2 ** 127,
  ];
  const numbers = [...sizes, Infinity, NaN].flatMap((size) => [size, -size]);
  const operands = numbers.flatMap((a) => numbers.flatMap((b) => numbers.flatMap((c) => [a, b, c, 0])));
  const run = async (options) => {
    const args = [device.buffer('f32', operands), device.buffer('f32', operands.length / 4)];
    await (await device.program(ir, options)).launch('fused', { global: operands.length / 4, args });
    return contents(args[1]);
  };
  const results = await run({});
  assert.deepEqual(results, await run({ doublesAsFloats: true }));
  const [factor, tiny] = [1 + 2 ** -12, 2 ** -80].map((number) => numbers.indexOf(number));
  assert.equal(results[(factor * numbers.length + factor) * numbers.length + tiny], 1 + 2 ** -11 + 2 ** -23);
});

test('no division traps', async () => {
  const x = device.buffer('i32', [-(2 ** 31), -1, 0, 5, 0, 0]);
  await program.launch('divide', { global: 1, args: [x] });
  assert.deepEqual((await contents(x)).slice(2, 4), [-(2 ** 31), 0]);
});

test('pointers into one buffer compare as they lie', async () => {
  const [bytes, out] = [device.buffer('u8', 16), device.buffer('i32', 2)];
  await program.launch('distance', { global: 1, args: [bytes.subarray(2), bytes.subarray(5), out] });
  assert.deepEqual(await contents(out), [3, 1]);
});

test('a long launch stops between groups, and buffers stay', async () => {
  const out = device.buffer('i32', 1);
  const launches = [1, 2].map(() => program.launch('spin', { global: 2 ** 31, local: 1, args: [out, 2000] }));
  const settled = Promise.allSettled(launches);
  await setTimeout(100);
  await device.stop();
  assert.deepEqual(
    (await settled).map(({ reason }) => reason.name),
    ['AbortError', 'AbortError'],
  );
  assert.deepEqual(await contents(out), [7]);
});

test('an endless loop stops with its thread, and the device goes on without the old buffers', async () => {
  const lost = device.buffer('i32', 1);
  const endless = assert.rejects(program.launch('spin', { global: 1, args: [lost, 1] }), {
    name: 'AbortError',
  });
  await setTimeout(100);
  await device.stop();
  await endless;
  await assert.rejects(lost.read(), /was lost when a launch that would not end was stopped/);
  const out = device.buffer('i32', 2);
  await program.launch('count', { global: 2, args: [out] });
  assert.deepEqual(await contents(out), [1, 2]);
});

test('destroying a device ends its launch, and one that is left idle lets the process end', () => {
  const script = `import { connect } from 'kernport/cpu';
    const [busy, idle] = [await connect(), await connect({ threads: 1 })];
    const program = await busy.program(${JSON.stringify(ir)});
    const launch = program.launch('spin', { global: 1, args: [busy.buffer('i32', 1), 1] });
    setTimeout(() => busy.destroy(), 100);
    console.log(await launch.catch((error) => error.message), (await idle.buffer('i32', [4]).read())[0]);`;
  const output = succeed('node', ['--input-type=module'], { cwd: root, input: script, timeout: 60_000 });
  assert.equal(output, 'The device was destroyed. 4\n');
});

test('what the CPU cannot do is refused by name', async () => {
  const out = device.buffer('i32', 1);
  const launch = (options) => program.launch('count', { global: 1, args: [out], ...options });
  assert.throws(() => out.gpuBuffer, /`gpuBuffer` is for WebGPU/);
  assert.throws(() => program.record({}, 'count', { global: 1 }), /`record` is for WebGPU/);
  assert.throws(() => device.buffer('f64', 2 ** 28), /2147483648 bytes, but the device allows/);
  await assert.rejects(launch({ global: 2048, local: 2048 }), /2048 work-items, but the device allows 1024/);
  const args = [out, { local: 2 << 20 }, out];
  await assert.rejects(program.launch('stray', { global: 1, args }), /bytes of local memory/);
  const other = await connect();
  await assert.rejects(launch({ args: [other.buffer('i32', 1)] }), /belongs to another device/);
  other.destroy();
  await assert.rejects(connect({ sanitise: true }), /sanitise/);
  await assert.rejects(connect({ threads: 0 }), /`threads`/);
});
