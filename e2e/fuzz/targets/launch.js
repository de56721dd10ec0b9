// Jobs on a device. WebGPU validates every command but dispatches nothing, since changed arguments can make a
// kernel run for ever.

import '../../support/dawn.js';
import { checkJob, connect } from 'kernport/webgpu';
import { mutator } from '../mutate.js';
import { irOf, jobs, someCase } from '../seeds.js';
import { clear as clearForJob } from './job.js';

const mutate = mutator(jobs);
const device = await connect();
const { gpuDevice } = device;
const createCommandEncoder = gpuDevice.createCommandEncoder.bind(gpuDevice);
gpuDevice.createCommandEncoder = () =>
  wrap(createCommandEncoder(), 'beginComputePass', (begin) =>
    wrap(begin(), 'dispatchWorkgroups', (dispatch) => dispatch(0)),
  );
const programs = new Map();

export const clear = new RegExp(
  `${clearForJob.source}|^(Kernel \`|The (global \`|program has no|program is not|script has no|launch needs))`,
);

export async function make(random, index) {
  const seed = someCase(random, index);
  if (!programs.has(seed)) programs.set(seed, await device.program(await irOf(seed)));
  // Most changes are malformed, and those have a target of their own.
  for (;;) {
    const job = mutate(random, seed.job);
    if (isCheap(job)) return { job, program: programs.get(seed) };
  }
}

export async function run({ job, program }) {
  const loaded = device.loadJob(job);
  try {
    await loaded.run(program);
    await loaded.read();
  } finally {
    loaded.destroy();
  }
}

export function close() {
  device.destroy();
}

/** Whether the job is well-formed, and has no more than a few million values. */
function isCheap(job) {
  try {
    const { buffers, images } = checkJob(job);
    const counts = Object.values({ ...buffers, ...images }).map(
      (it) => it.length ?? (it.size ?? it.dims ?? []).reduce((a, b) => a * b, 4),
    );
    return counts.every((count) => count <= 1 << 22);
  } catch {
    return false;
  }
}

function wrap(object, method, replacement) {
  const original = object[method].bind(object);
  return Object.defineProperty(object, method, { value: () => replacement(original) });
}
