// How fast the kernels that we emit run, beside the same algorithms written in WGSL by hand.

import '../../e2e/support/dawn.js';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { connect } from '../../dist/webgpu/index.js';
import { ask, fail } from '../support/shell.js';
import { geometricMean, printTable } from './measure.js';

/**
 * @typedef {object} Benchmark
 * @property {string} name
 * @property {number[]} global
 * @property {number[]} local
 * @property {'u32' | 'f32'} type Of all its buffers.
 * @property {number[]} lengths Of its buffers. The last is the output.
 * @property {number[]} values Its other arguments. One that is not whole is a float.
 * @typedef {Awaited<ReturnType<typeof connect>>} Device
 */

const million = 1 << 20;
const quarter = million / 4;

/** @type {Benchmark[]} */
const benchmarks = [
  {
    name: 'saxpy',
    global: [quarter],
    local: [64],
    type: 'f32',
    lengths: [million, million],
    values: [quarter, 1.5],
  },
  {
    name: 'sgemm',
    global: [96, 96],
    local: [16, 16],
    type: 'f32',
    lengths: [9216, 9216, 9216],
    values: [96],
  },
  {
    name: 'reduction',
    global: [8192],
    local: [128],
    type: 'u32',
    lengths: [2 * million, 64],
    values: [2 * million],
  },
  { name: 'scan', global: [16_384], local: [128], type: 'u32', lengths: [16_384, 16_384], values: [] },
  {
    name: 'histogram',
    global: [4096],
    local: [256],
    type: 'u32',
    lengths: [million / 2, 256],
    values: [million / 2],
  },
  { name: 'nbody', global: [1536], local: [64], type: 'f32', lengths: [6144, 6144], values: [1536, 0.5] },
  {
    name: 'stencil',
    global: [512, 512],
    local: [16, 8],
    type: 'f32',
    lengths: [quarter, quarter],
    values: [512],
  },
  { name: 'sha256', global: [16_384], local: [64], type: 'u32', lengths: [262_144, 64, 131_072], values: [] },
  {
    name: 'filter',
    global: [512, 512],
    local: [16, 8],
    type: 'u32',
    lengths: [quarter, quarter],
    values: [512],
  },
];

const rounds = 16;
const uniformAndCopyDestination = 0x48;

export async function measure() {
  const device = await connect();
  /** @type {{ name: string, hand: number, ratios: number[] }[]} */
  const rows = [];
  for (const benchmark of benchmarks) {
    /** @type {Way[]} */
    const ways = [byHand(device, benchmark)];
    for (const target of ['spir', 'spir64'])
      ways.push(await compiled(device, benchmark, [`--target=${target}`]));
    await checkAgreement(benchmark.name, ways);
    const [hand = 0, ...ours] = await leastTimes(device, ways);
    rows.push({ name: benchmark.name, hand, ratios: ours.map((time) => time / hand) });
  }
  const means = [0, 1].map((column) => geometricMean(rows.map(({ ratios }) => ratios[column] ?? 0)));
  printTable(
    `Kernel time on ${device.gpuDevice.adapterInfo.device}, the least of ${rounds} interleaved runs`,
    ['kernel', 'by hand, ms', 'spir / by hand', 'spir64 / by hand'],
    [
      ...rows.map(({ name, hand, ratios }) => [name, hand, ...ratios]),
      ['geometric mean', undefined, ...means],
    ],
  );
  await measureEmulation(device);
  device.destroy();
}

/** @param {Device} device */
async function measureEmulation(device) {
  /** @type {Benchmark} */
  const chain = {
    name: 'arithmetic',
    global: [4096],
    local: [64],
    type: 'u32',
    lengths: [4096, 4096],
    values: [256],
  };
  const ways = [];
  for (const type of ['uint', 'ulong', 'float', 'double']) {
    const [scale, finish] = type.startsWith('u') ? ['1', 'sum^(sum>>31)'] : ['0x1p32f', 'sum'];
    ways.push(
      await compiled(device, chain, [
        '--target=spir',
        `-DT=${type}`,
        `-DSCALE=${scale}`,
        `-DFINISH=${finish}`,
      ]),
    );
  }
  const [uint = 0, ulong = 0, float = 0, double = 0] = await leastTimes(device, ways);
  printTable(
    'A chain of multiply-adds in an emulated type',
    ['type', 'ratio'],
    [
      ['ulong / uint', ulong / uint],
      ['double / float', double / float],
    ],
  );
}

/** @param {string} file */
const pathOf = (file) => fileURLToPath(new URL(`kernels/${file}`, import.meta.url));

/** @param {Device} device @param {Benchmark} benchmark */
function makeBuffers(device, { type, lengths }) {
  const hash = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    Math.imul(index + 1, 0x9e3779b1) >>> 0;
  return lengths.map((length) => {
    const words = new Uint32Array(length).map(hash);
    return device.buffer(type === 'u32' ? words : new Float32Array(words).map((word) => word / 2 ** 32));
  });
}

/** @param {Device} device @param {Benchmark} benchmark @param {string[]} flags */
async function compiled(device, benchmark, flags) {
  const { name, global, local, values } = benchmark;
  const ir = ask('clang-22', [...flags, '-O2', '-S', '-emit-llvm', '-o', '-', pathOf(`${name}.cl`)]);
  const program = await device.program(ir ?? fail(`clang rejects ${name}`));
  const buffers = makeBuffers(device, benchmark);
  return { buffers, run: () => program.launch('run', { global, local, args: [...buffers, ...values] }) };
}

/** @param {Device} device @param {Benchmark} benchmark */
function byHand(device, benchmark) {
  const { name, global, local, values } = benchmark;
  const gpu = device.gpuDevice;
  const module = gpu.createShaderModule({ code: readFileSync(pathOf(`${name}.wgsl`), 'utf8') });
  const pipeline = gpu.createComputePipeline({ layout: 'auto', compute: { module } });
  const buffers = makeBuffers(device, benchmark);
  const uniform = gpu.createBuffer({ size: 16, usage: uniformAndCopyDestination });
  for (const [index, value] of values.entries()) {
    gpu.queue.writeBuffer(
      uniform,
      4 * index,
      Number.isInteger(value) ? Uint32Array.of(value) : Float32Array.of(value),
    );
  }
  const bound = [uniform, ...buffers.map(({ gpuBuffer }) => gpuBuffer)];
  const entries = bound
    .map((buffer, binding) => ({ binding, resource: { buffer } }))
    .slice(values.length ? 0 : 1);
  const group = gpu.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries });
  const [across = 1, down = 1] = global.map((size, axis) => size / (local[axis] ?? 1));
  const run = async () => {
    const encoder = gpu.createCommandEncoder();
    const pass = encoder.beginComputePass();
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, group);
    pass.dispatchWorkgroups(across, down);
    pass.end();
    gpu.queue.submit([encoder.finish()]);
  };
  return { buffers, run };
}

/** @typedef {{ buffers: ReturnType<typeof makeBuffers>, run: () => Promise<unknown> }} Way */

/** @param {string} name @param {Way[]} ways */
async function checkAgreement(name, ways) {
  const outputs = [];
  for (const { buffers, run } of ways) {
    await run();
    outputs.push((await buffers.at(-1)?.read()) ?? []);
  }
  const [expected = [], ...ours] = outputs;
  const slack = expected instanceof Float32Array ? 1e-3 : 0;
  for (const output of ours) {
    const agrees = (/** @type {number} */ value, /** @type {number} */ index) =>
      Math.abs(Number(output[index]) - value) <= slack * (1 + Math.abs(value));
    if (!Array.from(expected, Number).every(agrees)) fail(`${name} differs from its WGSL`);
  }
}

/** On a shared machine, the least time is the one that nothing disturbed. @param {Device} device @param {Way[]} ways */
async function leastTimes(device, ways) {
  const times = ways.map(() => Number.POSITIVE_INFINITY);
  for (let round = 0; round < rounds; round++) {
    for (const [index, { run }] of ways.entries()) {
      const start = performance.now();
      await run();
      await device.gpuDevice.queue.onSubmittedWorkDone();
      times[index] = Math.min(times[index] ?? 0, performance.now() - start);
    }
  }
  return times;
}
