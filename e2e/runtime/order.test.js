// Calls take effect in their order, also when some must wait.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { contents, device, irOf } from './support.js';

const program = await device.program(
  irOf(`
    kernel void count(global int *x, int step) { printf("%d\\n", *x += step); }
    kernel void twice(global int *x) { *x *= 2; }`),
);

test('pending launches that print hold little memory, and keep their place among other calls', async (t) => {
  const created = t.mock.method(device.gpuDevice, 'createBuffer');
  const [x, copied] = [device.buffer('i32', 1), device.buffer('i32', 1)];
  const step = Int32Array.of(1);
  const launches = Array.from({ length: 40 }, () => program.launch('count', { global: 1, args: [x, step] }));
  const held = created.mock.calls.reduce((sum, { result }) => sum + result.size, 0);
  assert.ok(held < 10 << 20, `${held} bytes`);

  device.copy(x, copied);
  step[0] = 100;
  x.write(step);
  step[0] = 5;
  program.launch('twice', { global: 1, args: [x] });
  const last = x.read();
  x.destroy();
  await device.finish();
  assert.deepEqual([await contents(copied), [...(await last)]], [[40], [200]]);
  const printed = (await Promise.all(launches)).map(({ stdout }) => Number(stdout));
  assert.deepEqual(
    printed,
    Array.from(launches.keys(), (index) => index + 1),
  );
});

test('overlapping runs of a job do not interleave, and a wrong launch stops the rest', async () => {
  const args = [{ buffer: 'x' }];
  const launches = [
    { kernel: 'count', global: [1], args: [...args, { i32: [1] }] },
    { kernel: 'twice', global: [1], args },
  ];
  const loaded = device.loadJob({ buffers: { x: { type: 'i32', length: 1 } }, launches });
  const [first, second, read] = await Promise.all([loaded.run(program), loaded.run(program), loaded.read()]);
  assert.deepEqual([first.stdout, second.stdout, [...read.buffers.x]], ['1\n', '3\n', [6]]);
  const broken = launches.toSpliced(1, 0, { kernel: 'none', global: [1] });
  await assert.rejects(loaded.run(program, { launches: broken }), /no kernel `none`/);
  assert.deepEqual(await contents(loaded.buffers.x), [7]);
});

test("the app's own commands come after all earlier launches", async () => {
  const [x, seen] = [device.buffer('i32', 1), device.buffer('i32', 1)];
  const launches = Array.from({ length: 20 }, () => program.launch('count', { global: 1, args: [x, 1] }));
  const encoder = device.gpuDevice.createCommandEncoder();
  encoder.copyBufferToBuffer(x.gpuBuffer, 0, seen.gpuBuffer, 0, 4);
  device.gpuDevice.queue.submit([encoder.finish()]);
  await Promise.all(launches);
  assert.deepEqual(await contents(seen), [20]);
});
