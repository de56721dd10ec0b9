import { packingUnit } from '../generated/facts.js';
import type { WgslBinding, WgslKernel } from '../index.js';
import type { ArgumentValue } from './arguments.js';
import type { Bound } from './bindings.js';
import { type Context, type Finish, storageUsage, Usage } from './context.js';
import type { Finding } from './findings.js';
import { checkLimit, roundUp } from './limits.js';
import type { Parts } from './parts.js';
import { copyTexture } from './pictures.js';
import { type Placement, recordMoves, type Window } from './placement.js';
import {
  launchValue,
  type Range,
  type RangeOptions,
  type Region,
  type Sizes,
  splitRange,
  volume,
} from './range.js';
import type { Shader } from './shader.js';

export interface LaunchOptions<Args = Arguments> extends RangeOptions<Sizes> {
  /** By name, or in a list. */
  args?: Args;
  /** For CUDA, the bytes of `extern __shared__` memory. */
  shared?: number;
  /** Measures the kernel's time on the GPU, where the device has timestamp queries. */
  timed?: boolean;
}

export type Arguments = readonly ArgumentValue[] | Readonly<Record<string, ArgumentValue>>;

export interface LaunchResult {
  /** What `printf` printed. */
  stdout: string;
  /** Says so when output was lost to a full `printf` buffer. */
  warnings: string[];
  /** In milliseconds, for a timed launch on a device that can tell. */
  gpuTime?: number;
  /** Only from a device that sanitizes. */
  findings?: Finding[];
}

/** @internal A checked launch, with the program's share of what it binds. */
export interface Launch {
  shader: Shader;
  args: readonly Bound[];
  placement: Placement;
  range: Range;
  timed: boolean;
  variables: GPUBuffer | undefined;
  printfBufferSize: number;
  parts: Parts;
  /** Whether the encoder is submitted before any other launch is recorded. */
  immediate: boolean;
}

/** @internal Builds the pipelines that a launch needs, in the background. */
export async function preparePipelines(
  context: Context,
  shader: Shader,
  args: readonly Bound[],
  range: Range,
) {
  const { regions } = planRegions(context, shader.kernel, range);
  const sizes = new Map(regions.map(({ groupSize }) => [groupSize.join(), groupSize]));
  await Promise.all([...sizes.values()].map((groupSize) => shader.prepare(groupSize, args)));
}

/** @internal */
export function recordLaunch(
  context: Context,
  encoder: GPUCommandEncoder,
  launch: Launch,
): Finish<LaunchResult> {
  const { shader, args, placement, range, printfBufferSize } = launch;
  const { kernel } = shader;
  const { regions, scratchSize } = planRegions(context, kernel, range);
  if (regions.length === 0) return async () => ({ stdout: '', warnings: [] });
  // Whatever can be refused comes before the first command, since the encoder may be the app's.
  const pipelines = regions.map(({ groupSize }) => shader.pipeline(groupSize, args, launch.immediate));
  const stride = roundUp(shader.uniformSize, context.limits.minUniformBufferOffsetAlignment);
  if (stride * regions.length > maxUniformBlocks) {
    const most = Math.floor(maxUniformBlocks / stride);
    throw new RangeError(
      `The launch needs ${regions.length} dispatches, but with arguments of this size the limit is ${most}.`,
    );
  }

  for (const { image, texture } of args) if (image && texture) copyTexture(encoder, image, 'from', texture);
  recordMoves(context, encoder, placement.moves, 'in');
  const windows: Window[] = [];
  for (const window of placement.windows) {
    for (const { parameter } of window.members) {
      const binding = kernel.arguments[parameter.ordinal]?.binding;
      if (binding !== undefined) windows[binding] = window;
    }
  }
  const resourceFor = (entry: WgslBinding): Partial<GPUBufferBinding> => {
    switch (entry.kind) {
      case 'uniform': {
        const buffer = uniformBuffer(context, launch, uniformBlocks(launch, regions, stride));
        return { buffer, size: shader.uniformSize };
      }
      case 'argument': {
        const { buffer, offset, size } = windows[entry.binding] ?? {};
        return { buffer, offset, size };
      }
      case 'constants':
        return { buffer: shader.constants };
      case 'variables':
        return { buffer: launch.variables };
      case 'printf':
        return { buffer: printfBuffer(context, printfBufferSize) };
      case 'scratch':
        return { buffer: context.reusableBuffer('scratch', scratchSize, Usage.storage) };
    }
  };
  const group = shader.bindGroup(kernel.bindings.map(resourceFor) as GPUBufferBinding[]);

  const printf = kernel.bindings.find((entry) => entry.kind === 'printf');
  if (printf) encoder.clearBuffer(printfBuffer(context, printfBufferSize), 0, 4);
  const timer = launch.timed ? startTimer(context) : undefined;
  const pass = encoder.beginComputePass(timer && { timestampWrites: timer.writes });
  for (const [index, { groups }] of regions.entries()) {
    pass.setPipeline(pipelines[index] as GPUComputePipeline);
    pass.setBindGroup(0, group, stride ? [index * stride] : []);
    pass.dispatchWorkgroups(...groups);
  }
  pass.end();

  recordMoves(context, encoder, placement.moves, 'out');
  for (const { parameter, image, texture } of args) {
    if (image && texture && parameter.written) copyTexture(encoder, image, 'to', texture);
  }
  const readTime = timer?.stop(encoder);
  const records = printf && printfBuffer(context, printfBufferSize);
  const readOutput =
    records &&
    context.recordRead(encoder, { buffer: records, size: records.size }, (bytes) =>
      launch.parts.printf?.readPrintf(kernel.name, bytes, printf.strings),
    );
  return async () => {
    const result: LaunchResult = (await readOutput?.()) ?? { stdout: '', warnings: [] };
    if (readTime) result.gpuTime = await readTime();
    return result;
  };
}

/** Each dispatch has a copy of the arguments. This is the largest buffer that every device allows. */
const maxUniformBlocks = 256 << 20;

/** Scratch memory is per dispatch, so a launch that would need more runs as more regions. */
const scratchBudget = 64 << 20;

function planRegions({ limits }: Context, kernel: WgslKernel, range: Range) {
  const maxGroups = limits.maxComputeWorkgroupsPerDimension;
  const scratch = kernel.bindings.find((entry) => entry.kind === 'scratch');
  if (!scratch) return { regions: splitRange(range, maxGroups), scratchSize: 0 };

  const perGroup = scratch.bytesPerItem * volume(range.local);
  const subject = `Kernel \`${kernel.name}\`: the private arrays of one group take`;
  checkLimit(subject, perGroup, 'bytes', limits.maxStorageBufferBindingSize);
  const regions = splitRange(range, maxGroups, scratchBudget / scratch.bytesPerItem);
  const groups = regions.reduce((most, region) => Math.max(most, volume(region.groups)), 1);
  return { regions, scratchSize: groups * perGroup };
}

/** One uniform block for each region, `stride` bytes apart. */
function uniformBlocks(launch: Launch, regions: readonly Region[], stride: number): Uint8Array {
  const { kernel, uniformSize } = launch.shader;
  const bytes = new Uint8Array((regions.length - 1) * stride + uniformSize);
  const words = new Uint32Array(bytes.buffer);
  for (const [index, { offset }] of kernel.arguments.entries()) {
    const value = launch.args[index]?.bytes;
    if (offset !== undefined && value) bytes.set(value, offset);
  }
  for (const window of launch.placement.windows) {
    for (const { parameter, memory } of window.members) {
      const place = kernel.arguments[parameter.ordinal]?.bufferOffset;
      if (place !== undefined) words[place / 4] = (memory.start - window.offset) / packingUnit;
    }
  }
  for (const [index, region] of regions.entries()) {
    const start = index * stride;
    bytes.copyWithin(start, 0, uniformSize);
    for (const { kind, offset } of kernel.launchValues) {
      words.set(launchValue(kind, launch.range, region), (start + offset) / 4);
    }
  }
  return bytes;
}

/** A write takes effect at the next submit, so launches that wait in one encoder cannot share a buffer. */
function uniformBuffer(context: Context, { immediate }: Launch, blocks: Uint8Array): GPUBuffer {
  const usage = Usage.uniform | Usage.copyDestination;
  const buffer = immediate
    ? context.reusableBuffer('uniform', blocks.length, usage)
    : context.createBuffer(blocks.length, usage);
  context.writeNow(buffer, blocks);
  return buffer;
}

function printfBuffer(context: Context, size: number): GPUBuffer {
  return context.reusableBuffer(`printf ${size}`, size, storageUsage);
}

function startTimer(context: Context) {
  const { querySet } = context;
  if (!querySet) return undefined;
  return {
    writes: { querySet, beginningOfPassWriteIndex: 0, endOfPassWriteIndex: 1 },
    stop(encoder: GPUCommandEncoder): Finish<number> {
      const resolved = context.reusableBuffer('timestamps', 16, Usage.queryResolve | Usage.copySource);
      encoder.resolveQuerySet(querySet, 0, 2, resolved, 0);
      return context.recordRead(encoder, { buffer: resolved, size: 16 }, (bytes) => {
        const [start = 0n, end = 0n] = new BigUint64Array(bytes.slice().buffer);
        return Math.max(0, Number(end - start) / 1e6);
      });
    },
  };
}
