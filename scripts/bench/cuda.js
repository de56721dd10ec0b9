// CUDA kernels beside their OpenCL twins, and the time from a whole program's source to its output.

import '../../e2e/support/dawn.js';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { clang } from '../../dist/clang/index.js';
import { languageOf } from '../../dist/clang/languages.js';
import { buildProgram, runProgram } from '../../dist/cuda/index.js';
import { connect } from '../../dist/webgpu/index.js';
import { root } from '../support/shell.js';
import { checkAgreement, leastTimes } from './kernel-time.js';
import { makeBuffers } from './launches.js';
import { printTable } from './measure.js';
import { leastOf } from './source.js';
import { twins } from './workloads.js';

/** @typedef {Awaited<ReturnType<typeof connect>>} Device */

export async function measure() {
  const device = await connect();
  await measureKernels(device);
  await measureProgram(device);
  device.destroy();
}

/** @param {Device} device */
async function measureKernels(device) {
  const {
    isFallbackAdapter,
    device: adapter,
    subgroupMinSize,
    subgroupMaxSize,
  } = device.gpuDevice.adapterInfo;
  const rows = [];
  for (const workload of twins(!isFallbackAdapter)) {
    const ways = [];
    for (const filename of [`${workload.name}.cl`, `${workload.name}.cu`]) {
      const source = readFileSync(join(root, 'scripts/bench/kernels', filename));
      const flags = filename.endsWith('.cl') ? ['-cl-std=CL2.0'] : [];
      const program = await device.program(await clang(source, { filename, flags }));
      const buffers = makeBuffers(device, workload);
      const options = {
        global: workload.global,
        local: workload.local,
        args: [...buffers, ...workload.values],
      };
      const record = (/** @type {GPUCommandEncoder} */ encoder) =>
        void program.record(encoder, 'run', options);
      ways.push({ buffers, record });
    }
    await checkAgreement(device, workload.name, ways);
    const [openCl = 0, cuda = 0] = await leastTimes(device, ways, isFallbackAdapter ? 1 : 100);
    rows.push([workload.name, openCl, cuda, cuda / openCl]);
  }
  const title = `CUDA kernels on ${adapter}, whose subgroups have ${subgroupMinSize} to ${subgroupMaxSize} lanes`;
  printTable(title, ['kernel', 'OpenCL, ms', 'CUDA, ms', 'ratio'], rows);
}

/** The peer only compiles both sides, and neither links nor runs. @param {Device} device */
async function measureProgram(device) {
  const name = 'interior_pointers.cu';
  const path = join(root, 'e2e/cases/cuda/programs', name);
  const flags = [...(languageOf(name)?.flags ?? []), '-isystem', join(root, 'crate/clang/cuda')];
  const sides = [flags, flags.map((flag) => flag.replace('-device-only', '-host-only'))];
  const run = (/** @type {string} */ command, /** @type {string[]} */ args) =>
    execFileSync(command, args, { stdio: 'ignore' });
  const [cold = 0, warm = 0, native = 0] = await leastOf([
    () => run(process.execPath, [join(root, 'dist/cli/main.js'), 'run', path]),
    async () => runProgram(await buildProgram({ [name]: readFileSync(path) }), device),
    () => sides.map((side) => run('clang-22', [...side, '-S', '-o', '-', path])),
  ]);
  printTable(
    'From source to output, in milliseconds, the least of 5 interleaved runs',
    ['program', 'kernport run', 'warm', 'clang-22', 'command / clang', 'warm / clang'],
    [[name, cold, warm, native, cold / native, warm / native]],
  );
}
