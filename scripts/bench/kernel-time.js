// How fast the kernels that we emit run, beside the same algorithms written directly in WGSL.

import '../../e2e/support/dawn.js';
import { readFileSync } from 'node:fs';
import { connect } from '../../dist/webgpu/index.js';
import { fail } from '../support/shell.js';
import { agree, irOf, makeBuffers, pathOf, timeOpenCl } from './launches.js';
import { geometricMean, printTable } from './measure.js';
import { arithmetic, workloads } from './workloads.js';

/**
 * @typedef {import('./workloads.js').Workload} Workload
 * @typedef {Awaited<ReturnType<typeof connect>>} Device
 * @typedef {{ buffers: ReturnType<typeof makeBuffers>, record: (encoder: GPUCommandEncoder) => void }} Way
 */

const rounds = 24;
const uniformAndCopyDestination = 0x48;

export async function measure() {
  const device = await connect();
  const { isFallbackAdapter, device: adapter } = device.gpuDevice.adapterInfo;
  const isGpu = !isFallbackAdapter;
  // A GPU ends one launch in less time than it takes to hear of it.
  const batch = isGpu ? 100 : 1;
  /** @type {{ name: string, direct: number, ratios: number[], vendor?: number }[]} */
  const rows = [];
  for (const workload of workloads(isGpu)) {
    const ways = [inWgsl(device, workload)];
    for (const target of ['spir', 'spir64'])
      ways.push(await compiled(device, workload, [`--target=${target}`]));
    await checkAgreement(device, workload.name, ways);
    const [direct = 0, ...ours] = await leastTimes(device, ways, batch);
    for (const buffer of ways.flatMap(({ buffers }) => buffers)) buffer.destroy();
    const openCl = isGpu ? timeOpenCl(workload, { device: 'GPU', batch, rounds }) : undefined;
    const ratios = ours.map((time) => time / direct);
    rows.push({ name: workload.name, direct, ratios, vendor: openCl && (ours[0] ?? 0) / openCl });
  }
  const means = [0, 1].map((column) => geometricMean(rows.map(({ ratios }) => ratios[column] ?? 0)));
  const vendors = rows.flatMap(({ vendor }) => vendor ?? []);
  printTable(
    `Kernel time on ${adapter}, the least of ${rounds} interleaved runs of ${batch}`,
    ['kernel', 'WGSL, ms', 'spir / WGSL', 'spir64 / WGSL', "spir / the GPU's OpenCL"],
    [
      ...rows.map(({ name, direct, ratios, vendor }) => [name, direct, ...ratios, vendor]),
      ['geometric mean', undefined, ...means, vendors.length > 0 ? geometricMean(vendors) : undefined],
    ],
  );
  await measureEmulation(device, arithmetic(isGpu), Math.min(batch, 10));
  device.destroy();
}

/** @param {Device} device @param {Workload} chain @param {number} batch */
async function measureEmulation(device, chain, batch) {
  const ways = [];
  for (const type of ['uint', 'ulong', 'float', 'double']) {
    const [scale, finish] = type.startsWith('u') ? ['1', 'sum^(sum>>31)'] : ['0x1p32f', 'sum'];
    const flags = ['--target=spir', `-DT=${type}`, `-DSCALE=${scale}`, `-DFINISH=${finish}`];
    ways.push(await compiled(device, chain, flags));
  }
  const [uint = 0, ulong = 0, float = 0, double = 0] = await leastTimes(device, ways, batch);
  printTable(
    'A chain of multiply-adds in an emulated type',
    ['type', 'ratio'],
    [
      ['ulong / uint', ulong / uint],
      ['double / float', double / float],
    ],
  );
}

/** @param {Device} device @param {Workload} workload @param {string[]} flags @returns {Promise<Way>} */
async function compiled(device, workload, flags) {
  const { name, global, local, values } = workload;
  const program = await device.program(irOf(name, [...flags, '-O2']));
  const buffers = makeBuffers(device, workload);
  const options = { global, local, args: [...buffers, ...values] };
  return { buffers, record: (encoder) => program.record(encoder, 'run', options) };
}

/** @param {Device} device @param {Workload} workload @returns {Way} */
function inWgsl(device, workload) {
  const { name, global, local, values } = workload;
  const gpu = device.gpuDevice;
  const module = gpu.createShaderModule({ code: readFileSync(pathOf(`kernels/${name}.wgsl`), 'utf8') });
  const pipeline = gpu.createComputePipeline({ layout: 'auto', compute: { module } });
  const buffers = makeBuffers(device, workload);
  const uniform = gpu.createBuffer({ size: 16, usage: uniformAndCopyDestination });
  for (const [index, value] of values.entries()) {
    const word = Number.isInteger(value) ? Uint32Array.of(value) : Float32Array.of(value);
    gpu.queue.writeBuffer(uniform, 4 * index, word);
  }
  const bound = [uniform, ...buffers.map(({ gpuBuffer }) => gpuBuffer)];
  const entries = bound
    .map((buffer, binding) => ({ binding, resource: { buffer } }))
    .slice(values.length ? 0 : 1);
  const group = gpu.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries });
  const [across = 1, down = 1] = global.map((size, axis) => size / (local[axis] ?? 1));
  return {
    buffers,
    record(encoder) {
      const pass = encoder.beginComputePass();
      pass.setPipeline(pipeline);
      pass.setBindGroup(0, group);
      pass.dispatchWorkgroups(across, down);
      pass.end();
    },
  };
}

/** Milliseconds for one launch, from submitting a batch to its end. @param {Device} device @param {Way} way */
async function time({ gpuDevice }, way, batch = 1) {
  const encoder = gpuDevice.createCommandEncoder();
  for (let count = 0; count < batch; count++) way.record(encoder);
  const commands = encoder.finish();
  const start = performance.now();
  gpuDevice.queue.submit([commands]);
  await gpuDevice.queue.onSubmittedWorkDone();
  return (performance.now() - start) / batch;
}

/** @param {Device} device @param {string} name @param {Way[]} ways */
export async function checkAgreement(device, name, ways) {
  const outputs = [];
  for (const way of ways) {
    await time(device, way);
    outputs.push((await way.buffers.at(-1)?.read()) ?? []);
  }
  const [expected = [], ...ours] = outputs;
  if (!ours.every((output) => agree(output, expected))) fail(`${name} differs from its peer`);
}

/**
 * On a shared machine, the least time is the one that nothing disturbed.
 * @param {Device} device @param {Way[]} ways @param {number} batch
 */
export async function leastTimes(device, ways, batch) {
  const times = ways.map(() => Number.POSITIVE_INFINITY);
  for (let round = 0; round < rounds; round++) {
    for (const [index, way] of ways.entries()) {
      times[index] = Math.min(times[index] ?? 0, await time(device, way, batch));
    }
  }
  return times;
}
