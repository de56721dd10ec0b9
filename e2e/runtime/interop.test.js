// The runtime inside an app that has its own WebGPU objects.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { connect } from 'kernport/webgpu';
import { globals } from 'webgpu';
import { contents, device, irOf, saxpy } from './support.js';

const { GPUBufferUsage, GPUTextureUsage } = globals;
const { gpuDevice } = device;
const guest = await connect({ device: gpuDevice });
const program = await guest.program(saxpy);

function appBuffer(values, usage = GPUBufferUsage.STORAGE) {
  const buffer = gpuDevice.createBuffer({ size: values.length * 4, usage: usage | GPUBufferUsage.COPY_DST });
  gpuDevice.queue.writeBuffer(buffer, 0, Float32Array.from(values));
  return buffer;
}

function appTexture(size, format, usage = 0) {
  return gpuDevice.createTexture({ size, format, usage: usage | GPUTextureUsage.COPY_SRC });
}

async function firstRow(texture) {
  const row = device.buffer('u8', 256);
  const encoder = gpuDevice.createCommandEncoder();
  encoder.copyTextureToBuffer({ texture }, { buffer: row.gpuBuffer }, [texture.width, 1]);
  gpuDevice.queue.submit([encoder.finish()]);
  return (await contents(row)).slice(0, 4 * texture.width);
}

test("launches recorded into the app's encoder keep their own arguments, and wait for its submit", async () => {
  const [x, y] = [appBuffer([1, 2]), guest.buffer('f32', 2)];
  const encoder = gpuDevice.createCommandEncoder();
  program.record(encoder, 'saxpy', { global: [2], args: { y, x, a: 10, n: 2 } });
  const timed = program.record(encoder, 'saxpy', { global: [2], args: { y, x, a: 1, n: 1 }, timed: true });
  assert.deepEqual(await contents(y), [0, 0]);
  gpuDevice.queue.submit([encoder.finish()]);
  assert.deepEqual(await contents(y), [11, 20]);
  assert.equal(
    typeof (await timed.result()).gpuTime,
    gpuDevice.features.has('timestamp-query') ? 'number' : 'undefined',
  );
});

test('a validation error rejects, and the next launch works', async () => {
  const [x, y] = [appBuffer([1]), guest.buffer('f32', 1)];
  const launch = (x) => program.launch('saxpy', { global: [1], args: [y, x, 1, 1] });
  await assert.rejects(launch(appBuffer([1], GPUBufferUsage.VERTEX)), /argument `x`.*needs STORAGE usage/);
  await assert.rejects(launch(gpuDevice.createBuffer({ size: 6, usage: x.usage })), /`x`.*a multiple of 4/);
  x.destroy();
  await assert.rejects(launch(x), /WebGPU refused kernel `saxpy`.*destroyed/s);
  await launch(appBuffer([4]));
  assert.deepEqual(await contents(y), [4]);
});

test('a launch that worked before is still refused once the app has destroyed a buffer of ours', async () => {
  const [x, y] = [guest.buffer('f32', 1), guest.buffer('f32', 1)];
  const launch = () => program.launch('saxpy', { global: [1], args: [y, x, 1, 1] });
  await launch();
  await launch();
  x.gpuBuffer.destroy();
  await assert.rejects(launch(), /WebGPU refused kernel `saxpy`.*destroyed/s);
});

test('launches that repeat, and take turns among buffers, each get their own values', async () => {
  const pair = [guest.buffer(Float32Array.of(1)), guest.buffer(Float32Array.of(2))];
  const expected = [1, 2];
  for (let turn = 0; turn < 200; turn++) {
    const [to, from, a] = [turn % 2, 1 - (turn % 2), [1, -1, 0, 1, -1][turn % 5]];
    await program.launch('saxpy', { global: [1], args: [pair[to], pair[from], a, 1] });
    expected[to] = Math.fround(expected[to] + a * expected[from]);
  }
  assert.deepEqual((await Promise.all(pair.map(contents))).flat(), expected);
});

test("kernels read and write the app's textures", async () => {
  const mirror = await guest.program(
    irOf(`kernel void mirror(read_only image2d_t from, write_only image2d_t to) {
      int x = get_global_id(0);
      write_imagef(to, (int2)(x, 0), read_imagef(from, (int2)(get_image_width(from) - 1 - x, 0)));
    }`),
  );
  const from = appTexture([2, 1], 'bgra8unorm', GPUTextureUsage.COPY_DST);
  const to = appTexture([2, 1], 'rgba8unorm', GPUTextureUsage.COPY_DST);
  gpuDevice.queue.writeTexture({ texture: from }, Uint8Array.of(1, 2, 3, 4, 5, 6, 7, 8), {}, [2, 1]);
  await mirror.launch('mirror', { global: [2], args: { from, to } });
  assert.deepEqual(await firstRow(to), [7, 6, 5, 8, 3, 2, 1, 4]);
  const unwritable = mirror.launch('mirror', { global: [2], args: [from, appTexture([2, 1], 'rgba8unorm')] });
  await assert.rejects(unwritable, /argument `to`.*needs COPY_DST usage/);
});

test('images and pixel buffers of any format are drawn', async () => {
  const target = appTexture([2, 1], 'rgba8unorm', GPUTextureUsage.RENDER_ATTACHMENT);
  const drawn = (...source) => guest.draw(target, ...source).then(() => firstRow(target));
  const pixels = guest.buffer(Uint8Array.of(1, 2, 3, 4, 5, 6, 7, 8));
  assert.deepEqual(await drawn(pixels, { size: [2, 1], order: 'BGRA' }), [3, 2, 1, 255, 7, 6, 5, 255]);
  const grey = guest.image({ size: [2, 1], order: 'R', channelType: 'FLOAT', data: Float32Array.of(0.2, 7) });
  assert.deepEqual(await drawn(grey), [51, 51, 51, 255, 255, 255, 255, 255]);
  await assert.rejects(drawn(pixels, { size: [2, 2] }), /take 16 bytes, but the buffer has 8/);
  const layered = gpuDevice.createTexture({
    size: [2, 1, 2],
    mipLevelCount: 2,
    format: target.format,
    usage: target.usage,
  });
  await guest.draw(layered, grey);
  assert.deepEqual(await firstRow(layered), [51, 51, 51, 255, 255, 255, 255, 255]);
});

test('an image whose rows are padded reads back without the padding', async () => {
  const data = Uint8Array.from({ length: 12 }, (_, index) => index);
  assert.deepEqual(await guest.image({ size: [3, 2, 2], order: 'R', data }).read(), data);
  assert.throws(() => guest.image({ size: [3, 2], data }), /has 24 bytes, but the data has 12/);
});

test("destroy leaves the app's device alive", async () => {
  const visitor = await connect({ device: gpuDevice });
  visitor.destroy();
  assert.throws(() => visitor.buffer('u8', 1), /device was destroyed/);
  assert.deepEqual(await contents(device.buffer(Uint8Array.of(1))), [1]);
});

test('on a lost device, reads and launches say so', async () => {
  const doomed = await connect();
  const [y, program] = [doomed.buffer('f32', 1), await doomed.program(saxpy)];
  const pending = y.read();
  doomed.gpuDevice.destroy();
  await assert.rejects(pending, /device was lost/);
  await assert.rejects(program.launch('saxpy', { global: [1], args: [y, y, 1, 1] }), /device was lost/);
});
