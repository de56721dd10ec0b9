// Runs a checked launch. Threads take its groups in order, a few at a time, and report back after each slice of
// time, which is when a launch can be stopped.

import type { Diagnostic, Variant, WgslKernel } from '../index.js';
import type { Argument } from '../webgpu/arguments.js';
import { type Extent, packed } from '../webgpu/box.js';
import type { LaunchResult } from '../webgpu/launch.js';
import type { readPrintf } from '../webgpu/printf/records.js';
import { type Range, type Region, volume } from '../webgpu/range.js';
import type { CpuBackend } from './backend.js';
import type { CpuCode } from './compiler.js';
import { type FramePlan, frameHeader, planFrame } from './frame.js';
import type { Machine } from './machine.js';
import { describeFaults } from './sanitizer/findings.js';
import { watchedRegion } from './sanitizer/region.js';
import type { Fault } from './sanitizer/sites.js';
import type { CpuStorage } from './storage.js';
import type { Thread } from './thread.js';

/** A kernel for one group size and variant. */
export interface Code extends CpuCode {
  id: number;
  kernel: WgslKernel;
  tableStorage?: CpuStorage;
}

export interface Part {
  region: Region;
  code: Code;
}

export interface Launch {
  kernel: WgslKernel;
  range: Range;
  args: readonly Argument[];
  variant: Variant;
  /** There are several if the last groups are smaller. */
  parts: Part[];
  /** The most that may run it. */
  threads: number;
  timed: boolean;
  variables: CpuStorage | undefined;
  printfBufferSize: number;
  sanitize: boolean;
  locate(origins: readonly number[]): Diagnostic[];
  readPrintf: typeof readPrintf | undefined;
}

/** In milliseconds, as is the next. */
const slice = 50;
/** A launch that takes longer is worth starting more threads for. */
const shortLaunch = 2;
/** A thread takes groups of about this many work-items at a time. */
const itemsPerShare = 1024;
/** Fewer threads run a kernel whose frames would take more bytes than this. */
const frameBudget = 256 << 20;

export function startLaunch(backend: CpuBackend, launch: Launch): Promise<LaunchResult> {
  const { machine } = backend;
  const { signal } = backend.launches;
  const strings = launch.parts[0]?.code.kernel.bindings.find((binding) => binding.kind === 'printf')?.strings;
  const printfSize = strings ? launch.printfBufferSize : 0;
  const frameSizes = launch.parts.map(({ code }) => planFrame(launch, code, { address: 0, size: 0 }).size);
  const frameSize = Math.max(0, ...frameSizes);
  const threads = Math.max(1, Math.min(launch.threads, Math.floor(frameBudget / frameSize)));

  // Later calls may take these bytes at once, since they run after the launch.
  const scratchSize = threads * frameSize + printfSize;
  const scratch = machine.heap.allocate(scratchSize);
  machine.heap.free(scratch, scratchSize);
  const { top } = machine.heap;
  const frames = Array.from({ length: threads }, (_, index) => scratch + index * frameSize);
  const printf = { address: scratch + threads * frameSize, size: printfSize };
  const records = { ...packed([printfSize, 1, 1]), offset: printf.address };

  return machine.inTurn(async () => {
    const [first] = machine.threads;
    const result: LaunchResult = { stdout: '', warnings: [] };
    const count: Extent = [4, 1, 1];
    if (strings)
      await first.ask({ kind: 'write', bytes: new Uint8Array(4), to: records, extent: count }, top);
    const start = performance.now();
    let faults: Fault[] = [];
    try {
      for (const part of launch.parts) {
        const plan = planFrame(launch, part.code, printf);
        if (launch.sanitize)
          await first.ask({ kind: 'watch', region: watchedRegion(part, plan, scratch) }, top);
        await runRegion(machine, { launch, ...part, plan, frames, top, signal });
      }
    } finally {
      if (launch.sanitize && !machine.ended) faults = await first.ask({ kind: 'unwatch' }, top);
    }
    if (launch.timed) result.gpuTime = performance.now() - start;
    if (launch.sanitize)
      result.findings = describeFaults(launch, faults, ({ code }) => planFrame(launch, code, printf).spans);
    if (result.findings?.some(({ source }) => !source)) result.warnings.push(withoutLines(launch.kernel));
    if (!strings) return result;
    const bytes = await first.ask({ kind: 'read', from: records, extent: [printfSize, 1, 1] }, top);
    const { stdout = '', warnings = [] } = launch.readPrintf?.(launch.kernel.name, bytes, strings) ?? {};
    return { ...result, stdout, warnings: [...result.warnings, ...warnings] };
  });
}

function withoutLines({ name }: WgslKernel): string {
  return `The IR of kernel \`${name}\` lacks source lines. Compiled with -O0 -g, it gives them, and hides no bug.`;
}

interface RegionRun {
  launch: Launch;
  region: Region;
  code: Code;
  plan: FramePlan;
  /** The address of each thread's. */
  frames: number[];
  top: number;
  signal: AbortSignal;
}

async function runRegion(machine: Machine, { launch, region, code, plan, frames, top, signal }: RegionRun) {
  const groups = volume(region.groups);
  const fewest = Math.ceil(groups / 2 ** 30);
  const even = Math.ceil(groups / (8 * frames.length));
  const share = Math.max(fewest, Math.min(even, Math.ceil(itemsPerShare / volume(region.groupSize))));
  const shares = Math.ceil(groups / share);
  const taken = new Int32Array(new (frames.length > 1 ? SharedArrayBuffer : ArrayBuffer)(4));

  const runSlice = (thread: Thread, frame: number, milliseconds: number) => {
    const wasm = thread.kernels.has(code.id) ? undefined : code.wasm;
    thread.kernels.add(code.id);
    const header = frameHeader(launch, code, region, plan, frame);
    const work = { groups: region.groups, share, taken, milliseconds };
    return thread.ask({ kind: 'run', id: code.id, wasm, frame, header, ...work }, top);
  };
  const wanted = Math.min(frames.length, shares);
  let milliseconds = machine.threads.length < wanted ? shortLaunch : slice;
  machine.runningSignal = signal;
  try {
    while ((taken[0] as number) < shares) {
      signal.throwIfAborted();
      const threads = machine.threads.slice(0, wanted);
      const slices = threads.map((thread, index) => runSlice(thread, frames[index] as number, milliseconds));
      // The next call must not begin while any thread is still at work.
      await Promise.allSettled(slices);
      taken[0] = Math.max(...(await Promise.all(slices)));
      if (threads.length < wanted && taken[0] < shares) machine.addThreads();
      milliseconds = slice;
    }
  } finally {
    machine.runningSignal = undefined;
  }
}
