import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { compileWgsl } from 'kernport';
import { compare } from '../runner/compare.js';
import { contents, device, irOf } from './support.js';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const formats = irOf(read('../more-cases/images/formats.cl'));
const otherOrders = JSON.parse(read('other_orders.json'));
const channelTypes = JSON.parse(read('../more-cases/images/channel_types.json'));

test('the channel orders that Vulkan lacks are read and written', async () => {
  assert.deepEqual(compare(otherOrders, await device.runJob(formats, otherOrders)), []);
});

test('the WGSL that is compiled for no format takes any from the uniform block', async (context) => {
  const { gpuDevice } = device;
  const create = gpuDevice.createShaderModule.bind(gpuDevice);
  const replaced = context.mock.method(gpuDevice, 'createShaderModule', ({ label }) =>
    create({ code: compileWgsl(formats, { variant: { kernel: label, oneDispatch: true } }).kernels[0].code }),
  );
  for (const job of [otherOrders, channelTypes]) {
    assert.deepEqual(compare(job, await device.runJob(formats, job)), []);
  }
  assert.ok(replaced.mock.callCount() > 0);
});

test('a known format and a literal sampler leave no choice in the WGSL, and taps share one function', () => {
  const ir = irOf(`kernel void k(read_only image2d_t src, global float4 *out) {
    const sampler_t edge = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
    *out = read_imagef(src, edge, (int2)(0)) + read_imagef(src, edge, (int2)(1));
  }`);
  const imageFormats = [{ ordinal: 0, format: { order: 0x10b5, channelType: 0x10de } }];
  const [{ code }] = compileWgsl(ir, { variant: { kernel: 'k', imageFormats } }).kernels;
  assert.doesNotMatch(code, /\b(if|switch|select)\b/);
  assert.equal(code.match(/\bsrc\[/g).length, 1);
});

test('more images than the device can bind share a binding, whatever their formats', async () => {
  const count = device.gpuDevice.limits.maxStorageBuffersPerShaderStage + 2;
  const names = Array.from({ length: count }, (_, index) => `image${index}`);
  const program = await device.program(
    irOf(`kernel void k(${names.map((name) => `read_write image1d_t ${name}`)}) {
      int x = get_global_id(0);
      ${names.map((name) => `write_imageui(${name}, x, read_imageui(${name}, x) * 2);`).join('\n')}
    }`),
  );
  const initial = (index) => Array.from({ length: index % 2 ? 12 : 3 }, (_, lane) => index + lane);
  const args = names.map((_, index) =>
    device.image({
      size: [3],
      ...(index % 2
        ? { order: 'RGBA', channelType: 'UNSIGNED_INT32', data: Uint32Array.from(initial(index)) }
        : { order: 'R', channelType: 'UNSIGNED_INT8', data: Uint8Array.from(initial(index)) }),
    }),
  );
  await program.launch('k', { global: [3], args });
  assert.deepEqual(
    await Promise.all(args.map(contents)),
    names.map((_, index) => initial(index).map((value) => 2 * value)),
  );
});

test('a write outside the image changes nothing', async () => {
  const program = await device.program(
    irOf(
      'kernel void k(write_only image2d_t dst) { write_imageui(dst, (int2)((int)get_global_id(0) - 1, 0), 7); }',
    ),
  );
  const dst = device.image({ size: [2, 2], order: 'R', channelType: 'UNSIGNED_INT32' });
  await program.launch('k', { global: [5], args: [dst] });
  assert.deepEqual(await contents(dst), [7, 7, 0, 0]);
});
