import assert from 'node:assert/strict';
import { test } from 'node:test';
import { contents, device, irOf } from './support.js';

const { limits } = device.gpuDevice;
const program = await device.program(
  irOf(`
  kernel void reverse(global uint *out, local uint *tile) {
    uint i = get_local_id(2), n = get_local_size(2);
    tile[i] = get_global_id(2);
    barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(2)] = tile[n - 1 - i];
  }
  kernel void identify(global int *out, global int *a, global int *b) { *out = (a == 0) + 2 * (a == b); }
  kernel void big_private(global uint *out, uint step) {
    uint table[20000], id = get_global_id(0);
    for (uint i = 0; i < 20000; i += step) table[i] = id + i;
    out[id] = table[id % 4 * step];
  }
  __attribute__((reqd_work_group_size(4, 1, 1)))
  kernel void fixed(global uint *out) { *out = get_local_size(0); }`),
);

test('a group deeper than the device allows still runs', async () => {
  const depth = 2 * limits.maxComputeWorkgroupSizeZ;
  const out = device.buffer('u32', depth + 3);
  const range = { global: [1, 1, depth + 3], local: [1, 1, depth] };
  await program.launch('reverse', { ...range, args: [out, { local: 4 * depth }] });
  const reversed = Array.from({ length: depth }, (_, index) => depth - 1 - index);
  assert.deepEqual(await contents(out), [...reversed, depth + 2, depth + 1, depth]);
});

test('null and aliased buffers are told from distinct ones', async () => {
  const [out, a, b] = [1, 1, 1].map((length) => device.buffer('i32', length));
  const identify = (...rest) =>
    program.launch('identify', { global: [1], args: [out, ...rest] }).then(() => contents(out));
  const results = [
    await identify(a, b),
    await identify(a, a),
    await identify(null, b),
    await identify(null, null),
  ];
  assert.deepEqual(results.flat(), [0, 2, 1, 3]);
});

test('private arrays that outgrow one dispatch run as several', async () => {
  const out = device.buffer('u32', 2000);
  await program.launch('big_private', { global: [2000], local: [50], args: [out, 5000] });
  assert.deepEqual(
    await contents(out),
    Array.from({ length: 2000 }, (_, id) => id + (id % 4) * 5000),
  );
});

test('more buffers than bindings, with two of them the same', async () => {
  const count = limits.maxStorageBuffersPerShaderStage + 3;
  const names = Array.from({ length: count }, (_, index) => `p${index}`);
  const source = `kernel void k(${names.map((name) => `global int *${name}`)}) {
    ${names.map((name, index) => `${name}[0] += ${index};`).join(' ')} }`;
  const buffers = names.slice(1).map(() => device.buffer(Int32Array.of(100)));
  await (await device.program(irOf(source))).launch('k', { global: [1], args: [buffers[1], ...buffers] });
  assert.deepEqual(
    (await Promise.all(buffers.map(contents))).flat(),
    buffers.map((_, index) => 101 + index),
  );
});

test('a required group size is the default, and no other is taken', async () => {
  const out = device.buffer('u32', 1);
  await program.launch('fixed', { global: [8], args: [out] });
  assert.deepEqual(await contents(out), [4]);
  const wrong = program.launch('fixed', { global: [8], local: [2], args: [out] });
  await assert.rejects(wrong, /`fixed`: it requires groups of 4×1×1, not 2×1×1/);
});

test('what the device cannot do is refused with the number asked for and the number allowed', async () => {
  const out = device.buffer('u32', 1);
  const refusal = (asked, unit, allowed) => new RegExp(`${asked} ${unit}, but the device allows ${allowed}`);
  const items = device.limits.maxWorkGroupSize;
  await assert.rejects(
    program.launch('reverse', { global: [2 * items], local: [2 * items], args: [out, { local: 4 }] }),
    refusal(2 * items, 'work-items', items),
  );
  const bytes = limits.maxComputeWorkgroupStorageSize;
  await assert.rejects(
    program.launch('reverse', { global: [1], args: [out, { local: 2 * bytes }] }),
    refusal(2 * bytes, 'bytes of local memory', bytes),
  );
  const { maxBufferSize } = limits;
  assert.throws(
    () => device.buffer('u32', maxBufferSize),
    refusal(4 * maxBufferSize, 'bytes', maxBufferSize),
  );
});
