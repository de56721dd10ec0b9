// Defaults for RenderScript's launches.

import type { ForEach, Script, WgslKernel } from 'kernport';
import type { JobBuffer, JobForEach } from 'kernport/webgpu';
import { freeName, memoryName, own, type PlaygroundJob, scalarSize, withData } from './job.js';
import { follow, type Linked, sizesOf, withSizes } from './sizes/follow.js';
import { dataPlace, rangePlace } from './sizes/places.js';

/** A kernel's inputs, output and global allocations, each with the name that the form gives it. */
export function allocationsOf(script: Script, kernel: WgslKernel) {
  const { arguments: roles, inputs } = forEachOf(script, kernel);
  return roles.flatMap((role, ordinal) => {
    if (role.kind !== 'input' && role.kind !== 'output' && role.kind !== 'allocation') return [];
    const input = role.kind === 'input' && (inputs > 1 ? `input${role.index + 1}` : 'input');
    const name = role.kind === 'allocation' ? (script.allocations[role.id] as string) : input || 'output';
    return { ...role, name, dataType: kernel.arguments[ordinal]?.dataType };
  });
}

export type Allocation = ReturnType<typeof allocationsOf>[number];

export function bufferFor(
  { inputs, output, globals }: JobForEach,
  allocation: Allocation,
): string | undefined {
  if (allocation.kind === 'allocation') return memoryName(own(globals, allocation.name));
  return allocation.kind === 'input' ? inputs?.[allocation.index] : output;
}

export function withBuffer(launch: JobForEach, allocation: Allocation, buffer: string): JobForEach {
  if (allocation.kind === 'output') return { ...launch, output: buffer };
  if (allocation.kind === 'allocation')
    return { ...launch, globals: { ...launch.globals, [allocation.name]: { buffer } } };
  return { ...launch, inputs: (launch.inputs ?? []).toSpliced(allocation.index, 1, buffer) };
}

/** A launch need not set a global allocation, since an earlier one may have. */
export function forEachFits(launch: JobForEach, script: Script, kernel: WgslKernel): boolean {
  const hasOutput = allocationsOf(script, kernel).some(({ kind }) => kind === 'output');
  return (
    (launch.inputs ?? []).length === forEachOf(script, kernel).inputs &&
    hasOutput === (launch.output !== undefined) &&
    Object.keys(launch.globals ?? {}).every((name) => isGlobal(script, name))
  );
}

export function addForEach(
  job: PlaygroundJob,
  script: Script,
  kernel: WgslKernel,
  given?: Linked,
): PlaygroundJob {
  const earlier = given && 'forEach' in given.launch ? given.launch : undefined;
  const kept = Object.entries(earlier?.globals ?? {}).filter(([name]) => isGlobal(script, name));
  const allocations = allocationsOf(script, kernel);
  let launch: JobForEach = { forEach: kernel.name, globals: Object.fromEntries(kept) };
  let extended = job;
  for (const allocation of allocations) {
    const name = (earlier && bufferFor(earlier, allocation)) ?? freeName(extended, allocation.name);
    if (!own(extended.buffers, name)) extended = withNewAllocation(extended, name, allocation);
    launch = withBuffer(launch, allocation, name);
  }
  extended = { ...extended, launches: [...job.launches, launch] };
  // Without an input or an output, nothing else says how many cells there are.
  if (allocations.some(({ kind }) => kind !== 'allocation')) return extended;
  const cells = cellsOf(extended);
  const dims = given?.formulas.global ?? earlier?.dims?.join(', ') ?? cells.dims;
  return follow(cells.job, rangePlace(cells.job, job.launches.length), dims);
}

export function withNewAllocation(job: PlaygroundJob, name: string, allocation: Allocation): PlaygroundJob {
  const { kind, dataType, cellSize = 4 } = allocation;
  const type = dataType && scalarSize(dataType.scalar) > 1 ? dataType.scalar : 'u8';
  const vector = cellSize / scalarSize(type);
  const buffer: JobBuffer = {
    type,
    dims: [1],
    ...([1, 2, 4].includes(vector) ? { vector } : { length: vector }),
    fill: kind === 'output' ? undefined : { kind: 'picture' },
  };
  const cells = cellsOf(job);
  const added = withData(cells.job, name, buffer);
  return follow(added, dataPlace(added, name), cells.dims);
}

/** The dimensions of the job's allocations, or else new sizes for them. */
function cellsOf(job: PlaygroundJob): { job: PlaygroundJob; dims: string } {
  const [name] = Object.entries(job.buffers ?? {}).find(([, { dims }]) => dims) ?? [];
  if (name === undefined) {
    return { job: withSizes(job, { width: 640, height: 400, ...sizesOf(job) }), dims: 'width, height' };
  }
  const { formula, numbers } = dataPlace(job, name);
  return { job, dims: formula ?? numbers.join(', ') };
}

function forEachOf(script: Script, kernel: WgslKernel): ForEach {
  return script.forEach.find(({ name }) => name === kernel.name) as ForEach;
}

function isGlobal({ globals, allocations }: Script, name: string): boolean {
  return allocations.includes(name) || globals.some((global) => global.name === name);
}
