import { volume } from '../../webgpu/range.js';
import type { Fault, Handler, WatchedRegion } from '../sanitizer/sites.js';
import { Watcher } from '../sanitizer/watcher.js';
import type { Run } from './commands.js';

type RunGroup = (frame: number, x: number, y: number, z: number) => void;

const kernels = new Map<number, RunGroup>();
let watcher: Watcher | undefined;
let handlers: Handler[] = [];
const { exp, log, log2, sin, cos, tan } = Math;

/** Each group is a call of its own, since an engine switches to optimized code only between calls. */
export function runGroups(memory: WebAssembly.Memory, run: Run): number {
  const { id, wasm, frame, groups, share, taken } = run;
  if (wasm) kernels.set(id, instantiate(wasm, memory));
  const runGroup = kernels.get(id);
  if (!runGroup) throw new Error('the engine has refused this kernel');
  const bytes = new Uint8Array(memory.buffer);
  bytes.set(run.header, frame);
  const [width, height] = groups;
  const count = volume(groups);
  const deadline = performance.now() + run.milliseconds;
  let first: number;
  do {
    first = Atomics.add(taken, 0, 1) * share;
    for (let group = first; group < Math.min(first + share, count); group++) {
      const row = Math.floor(group / width);
      watcher?.beginGroup(bytes);
      runGroup(frame, group % width, row % height, Math.floor(row / height));
      watcher?.endGroup();
    }
  } while (first < count && performance.now() < deadline);
  return Atomics.load(taken, 0);
}

export function watch(region: WatchedRegion): void {
  watcher ??= new Watcher();
  watcher.beginRegion(region);
  handlers = watcher.handlers;
}

export function unwatch(): Fault[] {
  const faults = watcher?.faults ?? [];
  watcher = undefined;
  handlers = [];
  return faults;
}

function report(site: number, item: number, first: number, second: number): number {
  return (handlers[site] as Handler)(item, first, second) ?? 0;
}

export function forgetKernel(id: number): void {
  kernels.delete(id);
}

function instantiate(wasm: Uint8Array<ArrayBuffer>, memory: WebAssembly.Memory): RunGroup {
  const host = { memory, report, exp, exp2: (x: number) => exp(x * Math.LN2), log, log2, sin, cos, tan };
  return new WebAssembly.Instance(new WebAssembly.Module(wasm), { host }).exports.run as RunGroup;
}
