import { volume } from '../../webgpu/range.js';
import type { Run } from './commands.js';

type RunGroup = (frame: number, x: number, y: number, z: number) => void;

const kernels = new Map<number, RunGroup>();
const { exp, log, log2, sin, cos, tan } = Math;

/** Each group is a call of its own, since an engine switches to optimized code only between calls. */
export function runGroups(memory: WebAssembly.Memory, run: Run): number {
  const { id, wasm, frame, groups, share, taken } = run;
  if (wasm) kernels.set(id, instantiate(wasm, memory));
  const runGroup = kernels.get(id);
  if (!runGroup) throw new Error('the engine has refused this kernel');
  new Uint8Array(memory.buffer).set(run.header, frame);
  const [width, height] = groups;
  const count = volume(groups);
  const deadline = performance.now() + run.milliseconds;
  let first: number;
  do {
    first = Atomics.add(taken, 0, 1) * share;
    for (let group = first; group < Math.min(first + share, count); group++) {
      const row = Math.floor(group / width);
      runGroup(frame, group % width, row % height, Math.floor(row / height));
    }
  } while (first < count && performance.now() < deadline);
  return Atomics.load(taken, 0);
}

export function forgetKernel(id: number): void {
  kernels.delete(id);
}

function instantiate(wasm: Uint8Array<ArrayBuffer>, memory: WebAssembly.Memory): RunGroup {
  const host = { memory, exp, exp2: (x: number) => exp(x * Math.LN2), log, log2, sin, cos, tan };
  return new WebAssembly.Instance(new WebAssembly.Module(wasm), { host }).exports.run as RunGroup;
}
