// Devices that have no more than the specification promises, and that fail as it allows.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { connect } from 'kernport/webgpu';
import { create, globals } from 'webgpu';
import { root } from '../../scripts/support/shell.js';
import { irFor } from '../runner/ir.js';
import { standard } from '../runner/matrix.js';
import { contents, irOf, device as roomy, saxpy } from './support.js';

// Dawn crashes if this is collected before its devices.
globalThis.gpu = create([]);

const caseNames = [
  'cases/limits/many_buffers',
  'cases/limits/large_arguments',
  'cases/workitem/non_uniform_groups',
  'more-cases/images/read_write',
  'cases/renderscript/blur32',
];

async function appDevice(t, featureLevel, requiredLimits) {
  const adapter = await gpu.requestAdapter({ featureLevel });
  const device = await adapter.requestDevice({ requiredLimits });
  const uncaptured = [];
  device.addEventListener('uncapturederror', ({ error }) => uncaptured.push(error.message));
  t.after(() => device.destroy());
  return { device: await connect({ device }), uncaptured };
}

for (const [featureLevel, groupItems] of [
  ['core', 256],
  ['compatibility', 128],
]) {
  test(`a ${featureLevel} device with the default limits gives the results of one with the highest`, async (t) => {
    const { device, uncaptured } = await appDevice(t, featureLevel);
    assert.equal(device.gpuDevice.limits.maxComputeInvocationsPerWorkgroup, groupItems);
    for (const name of caseNames) {
      const path = join(root, 'e2e', `${name}.json`);
      const job = JSON.parse(readFileSync(path, 'utf8'));
      const ir = readFileSync(await irFor(join(dirname(path), job.source), job.flags ?? [], standard));
      const [got, wanted] = [await device.runJob(ir, job), await roomy.runJob(ir, job)];
      assert.deepEqual([got.buffers, got.images], [wanted.buffers, wanted.images], name);
    }
    const usage = globals.GPUTextureUsage.RENDER_ATTACHMENT;
    const target = device.gpuDevice.createTexture({ size: [1, 1], format: 'rgba8unorm', usage });
    await device.draw(target, device.image({ size: [1, 1] }));
    assert.deepEqual(uncaptured, []);
  });
}

test('the default group is no wider than the device allows', async (t) => {
  const { device } = await appDevice(t, 'compatibility', { maxComputeInvocationsPerWorkgroup: 256 });
  const out = device.buffer('u32', 1);
  const program = await device.program(irOf('kernel void k(global uint *out) { *out = get_local_size(0); }'));
  await program.launch('k', { global: [1024], args: [out] });
  assert.deepEqual(await contents(out), [128]);
});

test('a launch may use all that the limits offer', async (t) => {
  const { device } = await appDevice(t, 'compatibility');
  const { maxWorkGroupSize, maxWorkItemSizes, localMemSize, maxParameterSize, maxMemAllocSize } =
    device.limits;
  assert.deepEqual([maxWorkGroupSize, localMemSize, maxMemAllocSize], [1024, 16384, 2 ** 27]);
  const program = await device.program(
    irOf(`typedef struct { uint4 words[${maxParameterSize / 16}]; } Large;
      kernel void k(global uint *out, local uint *tile, Large large) {
        tile[get_local_id(2)] = get_local_size(2) + large.words[0].x;
        barrier(CLK_LOCAL_MEM_FENCE);
        *out = tile[0];
      }`),
  );
  const out = device.buffer('u32', 1);
  // A group that is larger than the device's own takes two words of local memory for itself.
  for (const [items, bytes] of [
    [128, localMemSize],
    [maxWorkItemSizes[2], localMemSize - 32],
  ]) {
    const local = [1, 1, items];
    const args = [out, { local: bytes }, new Uint8Array(maxParameterSize)];
    await program.launch('k', { global: local, local, args });
    assert.deepEqual(await contents(out), [items]);
  }
});

test('a kernel may have more buffers than a bind group has binding numbers', async (t) => {
  const { device } = await appDevice(t, 'core');
  const names = Array.from({ length: 1010 }, (_, index) => `p${index}`);
  const source = `kernel void k(${names.map((name) => `global int *${name}`)}) {
    ${names.map((name, index) => `*${name} = ${index};`).join(' ')} }`;
  // The largest keep bindings of their own, and here they come last.
  const args = names.map((_, index) => device.buffer('i32', 1 + index));
  await (await device.program(irOf(source))).launch('k', { global: [1], args });
  assert.deepEqual([(await args[5].read())[0], (await args[1009].read())[0]], [5, 1009]);
});

test('what passes the default limits is refused with the numbers', async (t) => {
  const { device } = await appDevice(t, 'core');
  const job = { buffers: { x: { type: 'u8', length: 2 ** 29, fill: { kind: 'ramp' } } }, launches: [] };
  assert.throws(() => device.loadJob(job), /536870912 bytes, but the device allows 268435456/);
  await assert.rejects(
    device.program(saxpy, { printfBufferSize: 2 ** 28 }),
    /`printfBufferSize`.*allows 134217728/,
  );
  const args = [device.buffer('u8', 2 ** 27 + 16), null, 1, 1];
  await assert.rejects((await device.program(saxpy)).launch('saxpy', { global: [1], args }), {
    name: 'RangeError',
    message: /argument `y`.*134217744 bytes, but at most 134217728/,
  });
});

test('a lack of memory is told when the buffer is used', async (t) => {
  const { device } = await appDevice(t, 'core');
  const { gpuDevice } = device;
  const program = await device.program(saxpy);
  // As the specification has it: an error in the scope, and a buffer that is invalid.
  const popErrorScope = gpuDevice.popErrorScope.bind(gpuDevice);
  gpuDevice.popErrorScope = () => popErrorScope().then(() => ({ message: 'no room' }));
  const y = device.buffer('u8', 64 << 20);
  gpuDevice.popErrorScope = popErrorScope;
  y.gpuBuffer.destroy();
  const launch = program.launch('saxpy', { global: [1], args: [y, y, 1, 1] });
  await assert.rejects(launch, /refused kernel `saxpy`.*failed to make a buffer or a pipeline: no room/s);
});
