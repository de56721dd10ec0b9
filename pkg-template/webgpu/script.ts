// RenderScript's globals and calls, as plain launches. Nothing here touches a device.

import type { DataType, ForEach, Script, ScriptGlobal } from '../index.js';
import { inOrder } from './arguments.js';
import type { DeviceBuffer } from './buffer.js';
import { type RangeOptions, volume } from './range.js';
import type { TypedArray } from './scalars.js';
import {
  type Allocation,
  cellSize,
  checkAllocation,
  isDims,
  padded,
  pixels,
  planes,
  type Sized,
} from './script/allocations.js';
import {
  accumulatingItems,
  type CellRegion,
  combiningRounds,
  forEachRange,
  regionSize,
} from './script/ranges.js';
import { encodeValue, type GlobalValue } from './script/values.js';

/** @internal */
export { ScriptCalls } from './script/calls.js';

export interface ForEachOptions<Buffer = DeviceBuffer> {
  inputs?: readonly Allocation<Buffer>[];
  /** May be one of the inputs. */
  output?: Allocation<Buffer>;
  /** The size of a launch that has no input and no output. */
  dims?: readonly number[];
  region?: CellRegion;
  /** Measures the kernel's time on the GPU, where the device has timestamp queries. */
  timed?: boolean;
}

export interface ReduceOptions<Buffer = DeviceBuffer> {
  inputs: readonly Allocation<Buffer>[];
  region?: CellRegion;
}

/** The arguments of each function and the result of each reduction, where nothing more is known. */
export type UnknownCalls = {
  functions: Record<string, readonly unknown[] | object>;
  reductions: Record<string, TypedArray>;
};

/** @internal A kernel's argument: a buffer, or the words of a value, or of the allocations' metadata. */
export type ScriptArgument<Buffer> = { buffer: Buffer } | { value: Uint32Array } | { metadata: Uint32Array };

/** @internal */
export interface ScriptLaunch<Buffer> extends RangeOptions {
  kernel: string;
  args: ScriptArgument<Buffer>[];
}

type Role = ForEach['arguments'][number];

/** What the arguments of one launch are made from. */
interface Supply<Buffer> extends Pick<ForEachOptions<Buffer>, 'inputs' | 'output'> {
  /** A function's own allocations. */
  given?: ReadonlyMap<string, Allocation<Buffer>>;
  accumulators?: Buffer;
  words: Partial<Record<Role['kind'], ArrayLike<number>>>;
}

/** @internal What a script's global allocations are set to. */
export class ScriptState<Buffer extends Sized> {
  readonly #script: Script;
  readonly #allocations = new Map<string, Allocation<Buffer> | undefined>();

  constructor(script: Script) {
    this.#script = script;
  }

  /** Returns what to write to the buffer of variables. If any value is wrong, nothing is set. */
  setGlobals(values: Readonly<Record<string, GlobalValue<Buffer>>>): { offset: number; bytes: Uint8Array }[] {
    const allocations = new Map<string, Allocation<Buffer>>();
    const writes = Object.entries(values).flatMap(([name, value]) => {
      const subject = `The global \`${name}\``;
      // A static allocation has an id, but is not exported.
      if (!this.#script.allocations.includes(name) && this.#global(name).kind !== 'allocation') {
        const global = this.value(name);
        return { offset: global.offset, bytes: encodeValue(global, value, subject) };
      }
      allocations.set(name, checkAllocation(value, subject));
      return [];
    });
    for (const [name, allocation] of allocations) this.#allocations.set(name, allocation);
    return writes;
  }

  /** A global that lies in the buffer of variables. */
  value(name: string): ScriptGlobal & { offset: number } {
    const { offset, ...global } = this.#global(name);
    if (offset !== undefined) return { ...global, offset };
    const what = global.kind === 'pointer' ? 'a bound pointer' : `of the kind \`${global.kind}\``;
    throw new TypeError(`The global \`${name}\` is ${what}, so it has no value to set or read.`);
  }

  plan(name: string, options: ForEachOptions<Buffer>): ScriptLaunch<Buffer> {
    const kernel = named(this.#script.forEach, name, 'forEach kernel');
    const dims = launchDims(kernel, options);
    const args = this.#arguments(name, kernel.arguments, { ...options, words: { size: padded(dims, 0) } });
    return { kernel: name, ...forEachRange(name, dims, options.region), args };
  }

  /** Once the launch is submitted, `assign` does to the global allocations what the function does. */
  planInvoke(name: string, values: object): { launch: ScriptLaunch<Buffer>; assign(): void } {
    const { parameters, arguments: roles, assignments } = named(this.#script.functions, name, 'function');
    const block = new Uint8Array(roles.find((role) => role.kind === 'parameters')?.size ?? 0);
    const given = new Map<string, Allocation<Buffer>>();
    for (const [index, value] of inOrder(name, parameters, values).entries()) {
      const parameter = parameters[index] as ScriptGlobal;
      const subject = `Function \`${name}\`: the parameter \`${parameter.name}\``;
      if (parameter.kind === 'allocation')
        given.set(`${name}.${parameter.name}`, checkAllocation(value, subject));
      else block.set(encodeValue(parameter, value, subject), parameter.offset);
    }
    const args = this.#arguments(name, roles, {
      given,
      words: { parameters: new Uint32Array(block.buffer) },
    });
    const assigned = assignments.map(
      ({ to, from = '' }) => [to, given.get(from) ?? this.#allocations.get(from)] as const,
    );
    const assign = () => {
      for (const [to, allocation] of assigned) this.#allocations.set(to, allocation);
    };
    return { launch: { kernel: name, global: [1], args }, assign };
  }

  resultOf(reduction: string): { size: number; dataType?: DataType } {
    const { combine, dataType } = named(this.#script.reductions, reduction, 'reduction');
    return { size: combine.find((role) => role.kind === 'output')?.cellSize ?? 0, dataType };
  }

  planReduce(
    name: string,
    { inputs, region }: ReduceOptions<Buffer>,
    result: Buffer,
    makeAccumulators: (bytes: number) => Buffer,
  ): ScriptLaunch<Buffer>[] {
    const reduction = named(this.#script.reductions, name, 'reduction');
    const { accumulate, combine } = reduction;
    const dims = launchDims({ ...reduction, arguments: accumulate }, { inputs });
    const { start, end } = region ?? { start: dims.map(() => 0), end: dims };
    const accumulatorSize = combine.find((role) => role.kind === 'accumulators')?.cellSize ?? 0;
    const items = accumulatingItems(regionSize(name, dims, { start, end }), accumulatorSize);
    const supply = {
      inputs,
      output: { buffer: result, dims: [1] },
      accumulators: makeAccumulators(volume(items) * accumulatorSize),
    };
    const launch = (step: string, roles: Role[], words: Supply<Buffer>['words'], items: number[]) => ({
      kernel: `${name}.${step}`,
      ...forEachRange(name, items),
      args: this.#arguments(name, roles, { ...supply, words: { ...words, items } }),
    });
    const within = (place: readonly number[], absent: number) => padded(place.slice(0, dims.length), absent);
    const cells = { size: padded(dims, 0), start: within(start, 0), end: within(end, 1) };
    return [
      launch('accumulate', accumulate, cells, items),
      ...combiningRounds(volume(items)).map(({ count, items }) =>
        launch('combine', combine, { size: [count, 0, 0] }, [items, 1, 1]),
      ),
    ];
  }

  #arguments(kernel: string, roles: readonly Role[], supply: Supply<Buffer>): ScriptArgument<Buffer>[] {
    const global = (name: string) => supply.given?.get(name) ?? this.#allocations.get(name);
    const source = (role: Role | undefined): [Allocation<Buffer> | undefined, string] => {
      if (role?.kind === 'input') return [supply.inputs?.[role.index], `input ${role.index}`];
      if (!role || !('id' in role)) return [supply.output, 'the output'];
      const name = this.#script.allocations[role.id] as string;
      return [global(name), `the ${supply.given?.has(name) ? '' : 'global '}allocation \`${name}\``];
    };
    const words = (list: ArrayLike<number>) => ({ value: Uint32Array.from(list) });

    return roles.map((role): ScriptArgument<Buffer> => {
      const plain = supply.words[role.kind];
      if (plain) return words(plain);
      if (role.kind === 'accumulators') return { buffer: supply.accumulators as Buffer };
      if (role.kind === 'metadata') {
        const records = this.#script.allocations
          .map(global)
          .map((it) => (it ? [cellSize(it), ...padded(it.dims, 0)] : [0, 0, 0, 0]));
        return { metadata: Uint32Array.from(records.flat()) };
      }
      const [allocation, subject] = source(role.kind === 'stride' ? roles[role.of] : role);
      const fail = (problem: string): never => {
        throw new TypeError(`Kernel \`${kernel}\`: ${subject} ${problem}.`);
      };
      if (!allocation) return fail('is not set');
      const size = cellSize(allocation);
      switch (role.kind) {
        case 'stride':
          return words([size]);
        case 'pixels':
          return words(
            pixels(allocation) ?? fail(`is sampled, so it needs the \`format\` of a pixel of ${size} bytes`),
          );
        case 'planes':
          return words(planes(allocation) ?? fail('needs a YUV `format`'));
        default: {
          const wanted = ('cellSize' in role && role.cellSize) || size;
          if (size !== wanted) fail(`has cells of ${size} bytes, but the kernel's have ${wanted}`);
          return { buffer: allocation.buffer };
        }
      }
    });
  }

  #global(name: string): ScriptGlobal {
    return named(this.#script.globals, name, 'global');
  }
}

function named<T extends { name: string }>(list: readonly T[] | undefined, name: string, what: string): T {
  const found = list?.find((it) => it.name === name);
  if (found) return found;
  const names = list?.map((it) => it.name).join(', ');
  throw new TypeError(`The script has no ${what} \`${name}\`. It has: ${names || 'none'}.`);
}

function launchDims<Buffer extends Sized>(
  kernel: Pick<ForEach, 'name' | 'inputs' | 'arguments'>,
  options: ForEachOptions<Buffer>,
): readonly number[] {
  const { inputs = [], output } = options;
  const fail = (problem: string): never => {
    throw new TypeError(`Kernel \`${kernel.name}\` ${problem}.`);
  };
  if (inputs.length !== kernel.inputs) fail(`takes ${kernel.inputs} inputs, but got ${inputs.length}`);
  if (kernel.arguments.some(({ kind }) => kind === 'output') !== (output !== undefined)) {
    fail(output === undefined ? 'needs an output' : 'has no output');
  }
  const all = [
    ...inputs.map((input, index) => checkAllocation(input, `Kernel \`${kernel.name}\`: input ${index}`).dims),
    ...(output === undefined ? [] : [checkAllocation(output, `Kernel \`${kernel.name}\`: the output`).dims]),
    ...(options.dims ? [options.dims] : []),
  ];
  const [dims] = all;
  if (!isDims(dims))
    return fail('has no input and no output, so it needs `dims`: 1 to 3 sizes of at least 1');
  const other = all.find((other) => padded(other, 1).join() !== padded(dims, 1).join());
  return other ? fail(`needs equal dimensions, but got ${dims.join('×')} and ${other.join('×')}`) : dims;
}
