import assert from 'node:assert/strict';
import { test } from 'node:test';
import { contents, device, irOf, saxpy } from './support.js';

const program = await device.program(saxpy);
const ramp = (length) => Float32Array.from({ length }, (_, index) => index);

test('sub-buffers at any element are arguments, alone or beside others of their parent', async () => {
  const expected = ramp(300);
  const parent = device.buffer(expected);
  const starts = [
    [0, 64],
    [128, 64],
    [4, 200],
    [7, 12],
    [64, 1],
    [295, 290],
    [9, 9],
    [68, 68],
  ];
  for (const [y, x] of starts) {
    const args = [parent.subarray(y, y + 5), parent.subarray(x - 1).subarray(1, 6), 2, 5];
    await program.launch('saxpy', { global: 5, args });
    for (let index = 0; index < 5; index++) expected[y + index] += 2 * expected[x + index];
    assert.deepEqual(await parent.read(), expected, `from ${y} and ${x}`);
  }
});

test('overlapping sub-buffers see each other, and bytes beside one stay as they are', async () => {
  const bytes = await device.program(
    irOf('kernel void k(global uchar *a, global uchar *b) { a[16] = 7; b[1] = b[0] + (a + 16 == b); }'),
  );
  for (const start of [0, 32, 3]) {
    const parent = device.buffer('u8', 64);
    await parent.fill(1);
    const args = [parent.subarray(start, start + 17), parent.subarray(start + 16, start + 18)];
    await bytes.launch('k', { global: 1, args });
    assert.deepEqual(
      await contents(parent),
      Array(64)
        .fill(1)
        .with(start + 16, 7)
        .with(start + 17, 8),
    );
  }
});

test('sub-buffers are among more buffers than bindings', async () => {
  const count = device.gpuDevice.limits.maxStorageBuffersPerShaderStage + 3;
  const names = Array.from({ length: count }, (_, index) => `p${index}`);
  const source = `kernel void k(${names.map((name) => `global float *${name}`)}) {
    ${names.map((name) => `*${name} += 1000;`).join(' ')} }`;
  const parents = names.map(() => device.buffer(ramp(99)));
  const args = parents.map((parent, index) => parent.subarray(2 * index, 2 * index + 1 + index));
  await (await device.program(irOf(source))).launch('k', { global: 1, args });
  for (const [index, parent] of parents.entries()) {
    assert.deepEqual(await parent.read(), ramp(99).with(2 * index, 1000 + 2 * index));
  }
});

test('what cannot work is refused, and destroying a sub-buffer leaves its parent', async () => {
  const parent = device.buffer(ramp(8));
  const [head, tail] = [parent.subarray(0, 4), parent.subarray(1)];
  const launch = (...args) => program.launch('saxpy', { global: 1, args: [...args, 1, 1] });
  await assert.rejects(
    launch(head, tail),
    /`x` and `y` overlap, so they must start a multiple of 16 bytes apart/,
  );
  head.destroy();
  await assert.rejects(launch(head, parent), /argument `y`.*was destroyed/);
  assert.deepEqual(await tail.read(), ramp(8).subarray(1));
  parent.destroy();
  await assert.rejects(tail.read(), /was destroyed/);
});
