// Finds out how a device rounds where WGSL leaves it the choice, by running one small shader.

import { Usage } from './context.js';

export interface Findings {
  hardwareFma: boolean;
  exactHalfPacking: boolean;
  float16: boolean;
}

/** Each gives the bits of `expected` only on a device that does what OpenCL asks. `x` holds the `inputs`. */
interface Trial {
  code: string;
  inputs: number[];
  expected: number;
}

const bitsOf = (number: number) => new Uint32Array(Float32Array.of(number).buffer)[0] as number;
const halfStep = 2 ** -10;
const leastHalf = 2 ** -24;

const pack = (number: number, expected: number): Trial => ({
  code: 'pack2x16float(vec2f(x[0], 0))',
  inputs: [number],
  expected,
});

const roundTrip = (number: number, expected: number): Trial => ({
  code: 'bitcast<u32>(unpack2x16float(pack2x16float(vec2f(x[0], 0))).x)',
  inputs: [number],
  expected: bitsOf(expected),
});

const inHalves = (operator: string, inputs: number[], expected: number): Trial => ({
  code: `bitcast<u32>(f32(f16(x[0]) ${operator} f16(x[1])))`,
  inputs,
  expected: bitsOf(expected),
});

const trials: Record<keyof Findings, Trial[]> = {
  // The product's last bits survive only if it is not rounded.
  hardwareFma: [
    {
      code: 'bitcast<u32>(fma(x[0], x[1], x[2]))',
      inputs: [1 + 2 ** -13, 1 - 2 ** -13, -1],
      expected: bitsOf(-(2 ** -26)),
    },
  ],
  exactHalfPacking: [
    pack(1 + 0.5 * halfStep, 0x3c00),
    pack(-1 - 1.5 * halfStep, 0xbc02),
    pack(1 + 0.5 * halfStep + 2 ** -23, 0x3c01),
    pack(2.5 * leastHalf, 2),
    pack(1.5 * leastHalf, 2),
    pack(0.5 * leastHalf + 2 ** -48, 1),
    pack(65519, 0x7bff),
    pack(65520, 0x7c00),
    { code: 'u32((pack2x16float(vec2f(x[0], 0)) & 0x7fff) > 0x7c00)', inputs: [Number.NaN], expected: 1 },
    roundTrip(1 + 0.75 * halfStep, 1 + halfStep),
    roundTrip(3 * leastHalf, 3 * leastHalf),
    roundTrip(-1e9, Number.NEGATIVE_INFINITY),
  ],
  float16: [
    inHalves('+', [1, 0.5 * halfStep], 1),
    inHalves('+', [1, 1.5 * halfStep], 1 + 2 * halfStep),
    inHalves('*', [3 * leastHalf, 0.5], 2 * leastHalf),
    inHalves('*', [300, 300], Number.POSITIVE_INFINITY),
  ],
};

const findings = new WeakMap<GPUDevice, Promise<Findings>>();

/** A device on which the shader fails has none of it. */
export function probe(device: GPUDevice): Promise<Findings> {
  let found = findings.get(device);
  if (!found) {
    found = find(device);
    findings.set(device, found);
  }
  return found;
}

async function find(device: GPUDevice): Promise<Findings> {
  const hasHalves = device.features.has('shader-f16');
  const all = [...trials.hardwareFma, ...trials.exactHalfPacking, ...(hasHalves ? trials.float16 : [])];
  const results = await run(device, all, hasHalves ? 'enable f16;' : '').catch(() => []);
  const passes = (name: keyof Findings) =>
    trials[name].every((trial) => results[all.indexOf(trial)] === trial.expected);
  return {
    hardwareFma: passes('hardwareFma'),
    exactHalfPacking: passes('exactHalfPacking'),
    float16: passes('float16'),
  };
}

/** Each trial has four words of one buffer: its inputs, and last its result. */
async function run(device: GPUDevice, all: Trial[], directives: string): Promise<number[]> {
  const steps = all.map(
    ({ code }, row) => `{ let x = bitcast<vec4f>(rows[${row}]); rows[${row}].w = ${code}; }`,
  );
  const code = `${directives}
@group(0) @binding(0) var<storage, read_write> rows: array<vec4u>;
@compute @workgroup_size(1) fn main() {
${steps.join('\n')}
}`;
  const module = device.createShaderModule({ label: 'probe', code });
  const pipeline = await device.createComputePipelineAsync({ layout: 'auto', compute: { module } });

  const size = 16 * all.length;
  const rows = device.createBuffer({ size, usage: Usage.storage | Usage.copySource | Usage.copyDestination });
  const readable = device.createBuffer({ size, usage: Usage.mapRead | Usage.copyDestination });
  try {
    for (const [row, { inputs }] of all.entries())
      device.queue.writeBuffer(rows, 16 * row, Float32Array.from(inputs));
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginComputePass();
    pass.setPipeline(pipeline);
    const entries = [{ binding: 0, resource: { buffer: rows } }];
    pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
    pass.dispatchWorkgroups(1);
    pass.end();
    encoder.copyBufferToBuffer(rows, 0, readable, 0, size);
    device.queue.submit([encoder.finish()]);
    await readable.mapAsync(mapForReading);
    const words = new Uint32Array(readable.getMappedRange());
    return all.map((_, row) => words[4 * row + 3] as number);
  } finally {
    rows.destroy();
    readable.destroy();
  }
}

/** `GPUMapMode.READ`. */
const mapForReading = 0x1;
