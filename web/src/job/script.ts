// Defaults for RenderScript's launches.

import type { DataType, Script, ScriptGlobal, WgslKernel } from 'kernport';
import type { JobBuffer, JobForEach, JobInvoke, JobScriptValue } from 'kernport/webgpu';
import {
  freeName,
  memoryName,
  own,
  type PlaygroundJob,
  type ScriptLaunch,
  scalarSize,
  valueArgument,
  withData,
} from './job.js';
import { follow, type Linked, sizesOf, withSizes } from './sizes/follow.js';
import { dataPlace, rangePlace } from './sizes/places.js';

/** A buffer that a launch names. An `allocation` is a global. */
export interface Allocation {
  kind: 'input' | 'output' | 'allocation' | 'parameter' | 'result';
  /** What the form calls it. */
  name: string;
  /** Of an input. */
  index?: number;
  cellSize?: number;
  dataType?: DataType;
}

/** The forEach kernel, function or reduction that a kernel stands for. */
export function callOf({ forEach, functions, reductions }: Script, { name }: WgslKernel) {
  const kernel = forEach.find((it) => it.name === name);
  if (kernel) return { kind: 'forEach', ...kernel } as const;
  const invoked = functions?.find((it) => it.name === name);
  if (invoked) return { kind: 'invoke', inputs: 0, ...invoked } as const;
  const reduction = reductions?.find((it) => `${it.name}.accumulate` === name);
  return reduction && ({ kind: 'reduce', arguments: reduction.accumulate, ...reduction } as const);
}

export function allocationsOf(script: Script, kernel: WgslKernel): Allocation[] {
  const call = callOf(script, kernel);
  const all = (call?.arguments ?? []).flatMap((role, ordinal): Allocation | [] => {
    if (role.kind !== 'input' && role.kind !== 'output' && role.kind !== 'allocation') return [];
    const input = role.kind === 'input' && (call?.inputs === 1 ? 'input' : `input${role.index + 1}`);
    const name = role.kind === 'allocation' ? (script.allocations[role.id] as string) : input || 'output';
    return { ...role, name, dataType: kernel.arguments[ordinal]?.dataType };
  });
  if (call?.kind === 'reduce') {
    const cellSize = call.combine.find((role) => role.kind === 'output')?.cellSize;
    return [...all, { kind: 'result', name: 'result', cellSize, dataType: call.dataType }];
  }
  if (call?.kind !== 'invoke') return all;
  const parameters = call.parameters
    .filter(({ kind }) => kind === 'allocation')
    .map(
      ({ name }) =>
        ({ ...all.find((it) => it.name === `${call.name}.${name}`), kind: 'parameter', name }) as const,
    );
  return [...parameters, ...all.filter(({ name }) => !name.startsWith(`${call.name}.`))];
}

/** A function's parameters, or none. */
export function parametersOf(script: Script, { name }: WgslKernel): ScriptGlobal[] {
  return script.functions?.find((it) => it.name === name)?.parameters ?? [];
}

export function argumentsByName(
  launch: ScriptLaunch,
  parameters: readonly ScriptGlobal[] = [],
): Record<string, JobScriptValue> {
  const { args = {} } = launch as JobInvoke;
  const name = (index: number) => parameters[index]?.name ?? index;
  return Array.isArray(args)
    ? Object.fromEntries(args.map((value, index) => [name(index), value]))
    : { ...(args as object) };
}

/** The launch, with a function's arguments by name. */
export function withNamedArguments(launch: ScriptLaunch, script: Script): ScriptLaunch {
  if (!('invoke' in launch)) return launch;
  const invoked = script.functions?.find(({ name }) => name === launch.invoke);
  return { ...launch, args: argumentsByName(launch, invoked?.parameters) };
}

export function bufferFor(launch: ScriptLaunch, { kind, name, index = 0 }: Allocation): string | undefined {
  const { inputs, output, globals } = launch as JobForEach;
  if (kind === 'allocation') return memoryName(own(globals, name));
  if (kind === 'parameter') return memoryName(own(argumentsByName(launch), name));
  return kind === 'input' ? inputs?.[index] : output;
}

export function withBuffer(
  launch: ScriptLaunch,
  { kind, name, index = 0 }: Allocation,
  buffer: string,
): ScriptLaunch {
  if (kind === 'allocation') return { ...launch, globals: { ...launch.globals, [name]: { buffer } } };
  if ('invoke' in launch) return { ...launch, args: { ...launch.args, [name]: { buffer } } };
  if (kind === 'input') return { ...launch, inputs: (launch.inputs ?? []).toSpliced(index, 1, buffer) };
  return { ...launch, output: buffer };
}

/** A launch need not set a global allocation, since an earlier one may have. */
export function callFits(launch: ScriptLaunch, script: Script, kernel: WgslKernel): boolean {
  const call = callOf(script, kernel);
  const { inputs = [], output, globals = {} } = launch as JobForEach;
  const parameters = parametersOf(script, kernel);
  const args = argumentsByName(launch, parameters);
  return (
    call !== undefined &&
    call.kind in launch &&
    inputs.length === call.inputs &&
    allocationsOf(script, kernel).some(({ kind }) => kind === 'output' || kind === 'result') ===
      (output !== undefined) &&
    Object.keys(args).length === parameters.length &&
    parameters.every((it) => suits(own(args, it.name), it)) &&
    Object.keys(globals).every((name) => isGlobal(script, name))
  );
}

export function addCall(
  job: PlaygroundJob,
  script: Script,
  kernel: WgslKernel,
  given?: Linked,
): PlaygroundJob {
  const call = callOf(script, kernel);
  if (!call) return job;
  const earlier = given && !('kernel' in given.launch) ? withNamedArguments(given.launch, script) : undefined;
  const kept = Object.entries(earlier?.globals ?? {}).filter(([name]) => isGlobal(script, name));
  const args = parametersOf(script, kernel).map((parameter) => {
    const old = earlier && own(argumentsByName(earlier), parameter.name);
    return [parameter.name, suits(old, parameter) ? old : defaultValue(parameter)];
  });
  let launch = {
    [call.kind]: call.name,
    ...(call.kind === 'invoke' && { args: Object.fromEntries(args) }),
    globals: Object.fromEntries(kept),
  } as ScriptLaunch;
  const allocations = allocationsOf(script, kernel);
  let extended = job;
  for (const allocation of allocations) {
    const before = earlier && call.kind in earlier ? bufferFor(earlier, allocation) : undefined;
    const name = before ?? freeName(extended, allocation.name);
    if (!own(extended.buffers, name)) extended = withNewAllocation(extended, name, allocation);
    launch = withBuffer(launch, allocation, name);
  }
  extended = { ...extended, launches: [...job.launches, launch] };
  // Without an input or an output, nothing else says how many cells there are.
  if (call.kind !== 'forEach' || allocations.some(({ kind }) => kind !== 'allocation')) return extended;
  const cells = cellsOf(extended);
  const dims = given?.formulas.global ?? (earlier as JobForEach | undefined)?.dims?.join(', ') ?? cells.dims;
  return follow(cells.job, rangePlace(cells.job, job.launches.length), dims);
}

function defaultValue({ kind, size, dataType }: ScriptGlobal): JobScriptValue {
  if (kind === 'sampler') return { sampler: {} };
  const type = dataType?.scalar ?? 'u8';
  return valueArgument(type, Array(size / scalarSize(type)).fill(dataType ? 1 : 0));
}

function suits(value: JobScriptValue | undefined, { kind, dataType }: ScriptGlobal): boolean {
  if (!value || kind === 'object') return value !== undefined;
  const [form = ''] = Object.keys(value);
  if (kind !== 'value') return form === (kind === 'sampler' ? kind : 'buffer');
  const unsigned = (type: string) => type.replace(/^i/, 'u');
  return dataType ? unsigned(form) === unsigned(dataType.scalar) : form !== 'buffer' && form !== 'sampler';
}

export function withNewAllocation(job: PlaygroundJob, name: string, allocation: Allocation): PlaygroundJob {
  const { kind, dataType, cellSize = 4 } = allocation;
  if (kind === 'result') {
    const type = dataType?.scalar ?? 'u8';
    return withData(job, name, { type, length: cellSize / scalarSize(type) });
  }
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

function isGlobal({ globals, allocations }: Script, name: string): boolean {
  return allocations.includes(name) || globals.some((global) => global.name === name);
}
