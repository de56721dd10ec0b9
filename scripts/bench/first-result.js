// The wait from IR to a first result, most of which is the driver building a pipeline.

import '../../e2e/support/dawn.js';
import { execFileSync } from 'node:child_process';
import { connect } from '../../dist/webgpu/index.js';
import { median, printTable } from './measure.js';

const steps = 32;
const rounds = 7;

/** Each has the type and the step of a chain. The first is the peer. */
const chains = [
  ['float', 'mad(x, a, b)'],
  ['float', 'fma(x, a, b)'],
  ['half', 'mad(x, a, b)'],
  ['double', 'mad(x, a, b)'],
];

export async function measure() {
  const device = await connect();
  const times = chains.map(() => /** @type {number[]} */ ([]));
  for (let round = 0; round < rounds; round++) {
    for (const [index, [type = '', step = '']] of chains.entries()) {
      const ir = chain(type, step, round);
      const start = performance.now();
      const data = device.buffer('f32', 64);
      await (await device.program(ir)).launch('run', { global: 64, args: [data, 0.5, 1] });
      await data.read();
      times[index]?.push(performance.now() - start);
    }
  }
  const medians = times.map(median);
  printTable(
    `The wait for the first result of a chain of ${steps} steps on ${device.gpuDevice.adapterInfo.device}, as medians`,
    ['step', 'ms', 'ratio'],
    chains.map(([type, step], index) => [
      `${type} ${step}`,
      medians[index],
      (medians[index] ?? 0) / (medians[0] ?? 0),
    ]),
  );
  device.destroy();
}

/** Each round has a constant of its own, so that no cache has its pipeline. @param {string} type @param {string} step @param {number} round */
function chain(type, step, round) {
  const input = `#pragma OPENCL EXTENSION cl_khr_fp16 : enable
    kernel void run(global float *data, float factor, float term) {
      ${type} x = data[get_global_id(0)] + ${round + 1}, a = factor, b = term;
      ${`x = ${step};`.repeat(steps)}
      data[get_global_id(0)] = x;
    }`;
  return execFileSync('clang-22', ['--target=spir', '-xcl', '-O2', '-S', '-emit-llvm', '-o', '-', '-'], {
    input,
  });
}
