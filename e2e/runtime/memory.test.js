// Reads, writes, fills and copies, beside the same done to plain arrays.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { connect } from 'kernport/webgpu';
import { contents, device } from './support.js';

const { gpuDevice } = device;
const ramp = (Type, length, start = 0) => Type.from({ length }, (_, index) => start + index);

let state = 1;
function below(limit) {
  state = (state * 48271) % 2147483647;
  return state % limit;
}

/** A place for a box in a buffer, and the indices of its elements. */
function somePlace(length, [width, height, depth]) {
  const row = width + below(3) * below(40);
  const pitch = [row, row * height + below(9)];
  const origin = below(length - pitch[1] * depth);
  const indices = ramp(Array, width * height * depth).map(
    (index) =>
      origin +
      (index % width) +
      (Math.floor(index / width) % height) * row +
      Math.floor(index / width / height) * pitch[1],
  );
  return { place: { origin, pitch }, indices };
}

/** A device that binds so little that boxes must be cut up. */
async function cramped() {
  const limits = { maxStorageBufferBindingSize: 512, maxComputeWorkgroupsPerDimension: 2 };
  for (const name in gpuDevice.limits) limits[name] ??= gpuDevice.limits[name];
  Object.defineProperty(gpuDevice, 'limits', { value: limits, configurable: true });
  return connect({ device: gpuDevice }).finally(() => delete gpuDevice.limits);
}

for (const [name, Type, on, isRecorded] of [
  ['bytes', Uint8Array, device, false],
  ['shorts, in an encoder', Uint16Array, device, true],
  ['floats, with small bindings', Float32Array, await cramped(), false],
]) {
  test(`random calls on ${name} keep their order, and match plain arrays`, async () => {
    const length = 6001;
    const arrays = [ramp(Type, length), ramp(Type, length, 7)];
    const buffers = arrays.map((array) => on.buffer(array));
    const encoder = isRecorded ? gpuDevice.createCommandEncoder() : undefined;
    const checks = [];
    const calls = [];
    for (let step = 0; step < 120; step++) {
      const size = below(2) ? [2 * below(300), 1, 1] : [2 + 2 * below(9), 1 + below(5), 1 + below(3)];
      size[0] += step % 4 === 1 ? 0 : below(2);
      const [source, target] = [below(2), below(2)];
      const { place, indices } = somePlace(length, size);
      const set = (values) => indices.map((at, index) => arrays[target].fill(values[index], at, at + 1));
      if (step % 4 === 0) {
        const data = ramp(Type, indices.length, step);
        buffers[target].write(data, { ...place, size, encoder });
        set(data);
      } else if (step % 4 === 1) {
        const pattern = [below(2) * step, below(2) * 3];
        calls.push(buffers[target].fill(pattern, { ...place, size, encoder }));
        set(indices.map((_, index) => pattern[index % 2]));
      } else if (step % 4 === 2) {
        const from = somePlace(length, size);
        calls.push(on.copy(buffers[source], buffers[target], { size, from: from.place, to: place, encoder }));
        set(from.indices.map((at) => arrays[source][at]));
      } else {
        const region = { ...place, size };
        const read = encoder ? buffers[target].recordRead(encoder, region) : buffers[target].read(region);
        checks.push([read, Type.from(indices, (at) => arrays[target][at])]);
      }
    }
    if (encoder) gpuDevice.queue.submit([encoder.finish()]);
    await Promise.all(calls);
    for (const [read, expected] of checks) assert.deepEqual(await (encoder ? read.result() : read), expected);
    assert.deepEqual(await Promise.all(buffers.map((buffer) => buffer.read())), arrays);
  });
}

test('a column moves between a grid on the device and one on the host', async () => {
  const grid = device.buffer(ramp(Int32Array, 3000));
  const host = new Int32Array(9).fill(-1);
  const column = { origin: [2, 0], size: [1, 3], pitch: 1000, hostPitch: 3 };
  const into = host.subarray(1);
  assert.equal(await grid.read({ ...column, into }), into);
  assert.deepEqual([...host], [-1, 2, -1, -1, 1002, -1, -1, 2002, -1]);
  grid.write(host, column);
  assert.deepEqual([...(await grid.read({ origin: 1001, into: new Int32Array(3) }))], [1001, -1, 1003]);
});

test('regions of images are written, filled, copied and read, to and from buffers too', async () => {
  const image = device.image({ size: [3, 2, 2], order: 'R', data: ramp(Uint8Array, 12) });
  image.write([50, 60], { origin: [1, 0, 1], size: [1, 2] });
  await image.fill(99, { size: [2] });
  assert.deepEqual(await contents(image), [99, 99, 2, 3, 4, 5, 6, 50, 8, 9, 60, 11]);
  const flat = device.buffer('u8', 12);
  await device.copy(image, flat);
  const other = device.image({ size: [2, 2], order: 'R' });
  await device.copy(flat, other, { from: { origin: 7, pitch: 3 } });
  await device.copy(image, other, { size: 1, from: { origin: [2, 1, 0] }, to: { origin: [1, 1] } });
  assert.deepEqual(await contents(other), [50, 8, 60, 5]);
  assert.deepEqual([...(await other.read({ origin: [1, 0] }))], [8, 5]);
});

test('bytes come as any view or buffer, shared or of another realm', async () => {
  const shared = new SharedArrayBuffer(8);
  new Uint8Array(shared).set([1, 2, 3, 4, 5, 6, 7, 8]);
  const foreign = runInNewContext('Uint8Array.of(1, 2, 3, 4, 5, 6, 7, 8).buffer');
  const expected = [...new Uint8Array(shared)];
  for (const data of [shared, new Uint8Array(shared), new DataView(shared), foreign]) {
    const written = device.buffer('u8', 8);
    written.write(data);
    const memories = [device.buffer(data), written, device.image({ size: [2, 1], data })];
    assert.deepEqual(await Promise.all(memories.map(contents)), [expected, expected, expected]);
  }
  await device.buffer('u32', [0, 9]).read({ into: shared });
  assert.deepEqual([...new Uint32Array(shared)], [0, 9]);
});

test('what would be passed over, or go astray, is refused', async () => {
  const [buffer, image] = [device.buffer('f32', 4), device.image({ size: [2, 2] })];
  const data = new Float32Array(4);
  const refused = (call, message) => assert.rejects(async () => call(), message);
  await refused(() => buffer.write(data, 4), /`write` takes a range as one object/);
  await refused(() => image.write(data, {}, 4), /`write` takes a range as one object/);
  await refused(() => buffer.read(0, 2), /`read` takes a range as one object/);
  await refused(() => buffer.read({ offset: 1 }), /Unknown option `offset`/);
  await refused(() => buffer.write(data, { origin: 1 }), /ends at element 5, but the buffer has 4/);
  await refused(() => buffer.write(new Uint8Array(3), { origin: 0 }), /4 bytes each, but the data has 3/);
  await refused(() => buffer.write('text'), /must be a typed array/);
  await refused(() => buffer.read({ into: new Float64Array(4) }), /has 16 bytes, but `into` has 32/);
  await refused(() => buffer.read({ origin: [0, 1], size: 1 }), /needs the `pitch`/);
  await refused(() => buffer.read({ size: [2, 2], pitch: 1 }), /would overlap/);
  await refused(() => buffer.fill([1, 2, 3]), /12 bytes does not divide the 16/);
  await refused(() => buffer.subarray(3, 5), /no sub-buffer from 3 to 5/);
  await refused(
    () => image.read({ origin: [1, 0], size: 2 }),
    /ends at texel 3×1×1, but the image has 2×2×1/,
  );
  await refused(() => device.copy(buffer, buffer.subarray(1)), /ends at element 4, but the buffer has 3/);
  await refused(() => device.copy(data, buffer), /source must be a buffer or an image/);
  await refused(() => device.buffer(data, 8), /takes a typed array or an ArrayBuffer alone/);
});

test('dropped buffers are collected without being asked for', () => {
  const script = `import { connect } from 'kernport/webgpu';
    const device = await connect();
    const before = process.memoryUsage().rss;
    const data = new Uint8Array(16 << 20).fill(1);
    let most = 0;
    for (let count = 0; count < 50; count++) {
      device.buffer(data);
      await device.finish();
      most = Math.max(most, process.memoryUsage().rss - before);
    }
    console.log(most >> 20);`;
  const mebibytes = Number(execFileSync(process.execPath, ['--input-type=module', '--eval', script]));
  assert.ok(mebibytes < 400, `800 MiB of dropped buffers held ${mebibytes} MiB`);
});
