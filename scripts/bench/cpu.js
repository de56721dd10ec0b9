// The CPU device beside PoCL, and its sanitizer beside Oclgrind.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { connect } from '../../dist/cpu/index.js';
import { fail, run } from '../support/shell.js';
import { requireSystemPackages } from '../support/system.js';
import { agree, irOf, makeBuffers, pathOf, timeOpenCl } from './launches.js';
import { geometricMean, printTable } from './measure.js';
import { workloads } from './workloads.js';

/** @typedef {import('./workloads.js').Workload} Workload */

const rounds = 24;
const peers = [
  { debian: 'pocl-opencl-icd', brew: 'pocl' },
  { debian: 'oclgrind', brew: 'oclgrind', commands: ['oclgrind-kernel'] },
  { debian: 'python3-pyopencl', brew: 'python' },
];

export async function measure() {
  requireSystemPackages(peers);
  const folder = mkdtempSync(join(tmpdir(), 'kernport-'));
  try {
    await measureSpeed(folder);
    await measureSanitizer(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** @param {string} folder */
async function measureSpeed(folder) {
  // PoCL's releases have read either name.
  process.env.POCL_MAX_PTHREAD_COUNT = process.env.POCL_CPU_MAX_CU_COUNT = '1';
  const rows = [];
  for (const workload of workloads(false)) {
    const pocl = runPocl(workload, join(folder, 'output'));
    const ir = irOf(workload.name, ['--target=spir', '-O2']);
    const one = await runOurs({ threads: 1 }, ir, workload, rounds);
    const all = await runOurs({}, ir, workload, rounds);
    if (!agree(one.output, pocl.output) || !agree(all.output, pocl.output))
      fail(`${workload.name} differs from PoCL`);
    rows.push({
      name: workload.name,
      pocl: pocl.time,
      ratio: one.time / pocl.time,
      gain: one.time / all.time,
    });
  }
  const means = [rows.map(({ ratio }) => ratio), rows.map(({ gain }) => gain)].map(geometricMean);
  printTable(
    `The CPU device, the least of ${rounds} runs`,
    ['kernel', 'PoCL on one thread, ms', 'ours on one / PoCL', `ours on one / on ${availableParallelism()}`],
    [...rows.map((row) => Object.values(row)), ['geometric mean', undefined, ...means]],
  );
}

/** @param {string} folder */
async function measureSanitizer(folder) {
  const side = 128;
  const [global, lengths] = [[side, side], Array(3).fill(side ** 2)];
  /** @type {Workload} */
  const sgemm = { name: 'sgemm', global, local: [16, 16], type: 'f32', lengths, values: [side] };
  const matrix = `<size=${4 * side ** 2} fill=0.5>`;
  const launch = [pathOf('kernels/sgemm.cl'), 'run', `${side} ${side} 1`, '16 16 1', matrix, matrix, matrix];
  const simulation = join(folder, 'sgemm.sim');
  writeFileSync(simulation, [...launch, `<size=4> ${side}\n`].join('\n'));
  const start = performance.now();
  run('oclgrind-kernel', ['--data-races', '--uninitialized', simulation]);
  const oclgrind = performance.now() - start;
  const ours = await runOurs({ sanitize: true }, irOf('sgemm', ['--target=spir', '-O0', '-g']), sgemm, 5);
  printTable(
    `The sanitizer on a tiled sgemm of ${side} cubed`,
    ['launch', 'ours, ms', 'Oclgrind / ours'],
    [
      ['the first, with its compile', ours.firstTime, oclgrind / ours.firstTime],
      ['the least of five', ours.time, oclgrind / ours.time],
    ],
  );
}

/** @param {Workload} workload @param {string} output */
function runPocl(workload, output) {
  const time = timeOpenCl(workload, { device: 'CPU', batch: 1, rounds, output });
  if (!time) return fail(`PoCL does not run ${workload.name} through pyopencl`);
  const { buffer } = new Uint8Array(readFileSync(output));
  return { time, output: workload.type === 'u32' ? new Uint32Array(buffer) : new Float32Array(buffer) };
}

/**
 * Times whole calls of `launch`, in milliseconds. The output is that of the first.
 * @param {Parameters<typeof connect>[0]} options @param {string} ir @param {Workload} workload @param {number} rounds
 */
async function runOurs(options, ir, workload, rounds) {
  const { name, global, local, values } = workload;
  const device = await connect(options);
  const program = await device.program(ir);
  const buffers = makeBuffers(device, workload);
  await device.finish();
  const time = async () => {
    const start = performance.now();
    const { findings } = await program.launch('run', { global, local, args: [...buffers, ...values] });
    if (findings?.length) fail(`${name}: ${findings[0]?.message}`);
    return performance.now() - start;
  };
  const firstTime = await time();
  const output = (await buffers.at(-1)?.read()) ?? [];
  let least = firstTime;
  for (let round = 1; round < rounds; round++) least = Math.min(least, await time());
  device.destroy();
  return { firstTime, time: least, output };
}
