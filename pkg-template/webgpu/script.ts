// RenderScript's globals and forEach launches, as plain launches. Nothing here touches a device.

import type { ForEach, Script, ScriptGlobal } from '../index.js';
import type { DeviceBuffer } from './buffer.js';
import type { RangeOptions } from './range.js';
import { arrayTypes, bytesOf, encode, fits } from './scalars.js';

/** A buffer as packed cells, x fastest. A cell of three lanes takes the room of four. */
export interface Allocation<Buffer = DeviceBuffer> {
  buffer: Buffer;
  /** One to three sizes, in cells. */
  dims: readonly number[];
}

/** A number, the lanes of a vector, matrix or array in memory order, the bytes of any value, or an allocation. */
export type GlobalValue<Buffer = DeviceBuffer> =
  number | bigint | boolean | readonly (number | bigint)[] | ArrayBufferView | Allocation<Buffer>;

export interface ForEachOptions<Buffer = DeviceBuffer> {
  inputs?: readonly Allocation<Buffer>[];
  /** May be one of the inputs. */
  output?: Allocation<Buffer>;
  /** The size of a launch that has no input and no output. */
  dims?: readonly number[];
  /** Runs only the cells from `start` up to but without `end`, in each dimension. */
  region?: { start: readonly number[]; end: readonly number[] };
  /** Measures the kernel's time on the GPU, where the device has timestamp queries. */
  timed?: boolean;
}

interface Sized {
  readonly byteLength: number;
}

/** @internal A kernel's argument: a buffer, or the words of a value, or of the allocations' metadata. */
export type ScriptArgument<Buffer> = { buffer: Buffer } | { value: Uint32Array } | { metadata: Uint32Array };

/** @internal What a script's global allocations are set to. */
export class ScriptState<Buffer extends Sized> {
  readonly #script: Script;
  readonly #allocations = new Map<string, Allocation<Buffer>>();

  constructor(script: Script) {
    this.#script = script;
  }

  /** Returns what to write to the buffer of variables. If any value is wrong, nothing is set. */
  setGlobals(values: Readonly<Record<string, GlobalValue<Buffer>>>): { offset: number; bytes: Uint8Array }[] {
    const allocations = new Map<string, Allocation<Buffer>>();
    const writes = Object.entries(values).flatMap(([name, value]) => {
      // A static allocation has an id, but is not exported.
      if (!this.#script.allocations.includes(name) && this.#global(name).kind !== 'allocation') {
        const global = this.value(name);
        return { offset: global.offset, bytes: encodeGlobal(global, value) };
      }
      const { buffer, dims } = checkAllocation(value as Allocation<Buffer>, `The global \`${name}\``);
      allocations.set(name, { buffer, dims: [...dims] });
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

  plan(name: string, options: ForEachOptions<Buffer>): RangeOptions & { args: ScriptArgument<Buffer>[] } {
    const kernel = this.#script.forEach.find((kernel) => kernel.name === name);
    if (!kernel) {
      const names = this.#script.forEach.map((kernel) => kernel.name).join(', ');
      throw new TypeError(`The script has no forEach kernel \`${name}\`. It has: ${names}.`);
    }
    const dims = launchDims(kernel, options);
    const allocations = kernel.arguments.map((argument) => this.#allocationFor(name, argument, options));
    const args = kernel.arguments.map((argument, ordinal): ScriptArgument<Buffer> => {
      switch (argument.kind) {
        case 'size':
          return { value: Uint32Array.from(padded(dims, 0)) };
        case 'stride':
          return { value: Uint32Array.of(cellSize(allocations[argument.of] as Allocation<Buffer>)) };
        case 'metadata':
          return { metadata: this.#metadata() };
        default:
          return { buffer: (allocations[ordinal] as Allocation<Buffer>).buffer };
      }
    });
    return { ...launchRange(name, dims, options.region), args };
  }

  #allocationFor(kernel: string, argument: ForEach['arguments'][number], options: ForEachOptions<Buffer>) {
    let [allocation, subject] = [options.output, 'the output'];
    if (argument.kind === 'input') {
      [allocation, subject] = [options.inputs?.[argument.index], `input ${argument.index}`];
    } else if (argument.kind === 'allocation') {
      const name = this.#script.allocations[argument.id] as string;
      [allocation, subject] = [this.#allocations.get(name), `the global allocation \`${name}\``];
    } else if (argument.kind !== 'output') {
      return undefined;
    }
    if (!allocation) throw new TypeError(`Kernel \`${kernel}\`: ${subject} is not set.`);
    const size = cellSize(allocation);
    if (size !== (argument.cellSize ?? size)) {
      throw new TypeError(
        `Kernel \`${kernel}\`: ${subject} has cells of ${size} bytes, but the kernel's have ${argument.cellSize}.`,
      );
    }
    return allocation;
  }

  #metadata(): Uint32Array {
    const records = this.#script.allocations.flatMap((name) => {
      const allocation = this.#allocations.get(name);
      return allocation ? [cellSize(allocation), ...padded(allocation.dims, 0)] : [0, 0, 0, 0];
    });
    return Uint32Array.from(records);
  }

  #global(name: string): ScriptGlobal {
    const global = this.#script.globals.find((global) => global.name === name);
    if (global) return global;
    const names = this.#script.globals.map((global) => global.name).join(', ');
    throw new TypeError(`The script has no global \`${name}\`. It has: ${names || 'none'}.`);
  }
}

function encodeGlobal({ name, size, dataType }: ScriptGlobal, value: unknown): Uint8Array {
  const fail = (problem: string): never => {
    throw new TypeError(`The global \`${name}\` ${problem}.`);
  };
  const scalarSize = dataType ? arrayTypes[dataType.scalar].BYTES_PER_ELEMENT : 1;
  // One vector of three lanes may come without its padding.
  const least = dataType?.lanes === 3 && size === 4 * scalarSize ? 3 * scalarSize : size;
  if (ArrayBuffer.isView(value)) {
    const { byteLength } = value;
    return byteLength === size || byteLength === least
      ? bytesOf(value)
      : fail(`has ${least} bytes, but got ${byteLength}`);
  }
  if (!dataType) return fail(`takes a typed array of ${size} bytes`);
  const lanes = [value].flat().map((lane) => (typeof lane === 'boolean' ? Number(lane) : lane));
  if (lanes.length * scalarSize !== size && lanes.length * scalarSize !== least) {
    fail(
      least === scalarSize
        ? 'takes one number'
        : `takes ${least / scalarSize} numbers, but got ${lanes.length}`,
    );
  }
  const { scalar } = dataType;
  const checked = lanes.map((lane) =>
    fits(scalar, lane) ? lane : fail(`is ${scalar}, which cannot hold ${lane}`),
  );
  return bytesOf(encode(scalar, checked));
}

function checkAllocation<Buffer extends Sized>(
  value: Allocation<Buffer>,
  subject: string,
): Allocation<Buffer> {
  if (!Number.isInteger(value?.buffer?.byteLength) || !isDims(value.dims)) {
    throw new TypeError(
      `${subject} must be an allocation: { buffer, dims }, with 1 to 3 sizes of at least 1.`,
    );
  }
  if (!Number.isInteger(cellSize(value)) || cellSize(value) === 0) {
    const { buffer, dims } = value;
    throw new RangeError(
      `${subject} has ${buffer.byteLength} bytes, which are not ${dims.join('×')} whole cells.`,
    );
  }
  return value;
}

function launchDims<Buffer extends Sized>(
  kernel: ForEach,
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

/** Whole groups cover the cells, since the kernel checks its bounds. A region must be met exactly. */
function launchRange(
  kernel: string,
  dims: readonly number[],
  region: ForEachOptions['region'],
): RangeOptions {
  const local = ((dims[1] ?? 1) > 1 ? [16, 8, 1] : [128, 1, 1]).slice(0, dims.length);
  if (!region)
    return { local, global: local.map((size, axis) => Math.ceil((dims[axis] ?? 1) / size) * size) };
  const { start, end } = region;
  const global = dims.map((size, axis) => {
    const [from = -1, to = -1] = [start?.[axis], end?.[axis]];
    if (from >= 0 && from <= to && to <= size) return to - from;
    throw new RangeError(
      `Kernel \`${kernel}\`: \`region\` needs a \`start\` and an \`end\` within ${dims.join('×')}.`,
    );
  });
  return { local, global, offset: start };
}

function isDims(dims: unknown): dims is readonly number[] {
  return (
    Array.isArray(dims) &&
    [1, 2, 3].includes(dims.length) &&
    dims.every((it) => Number.isInteger(it) && it > 0)
  );
}

function cellSize({ buffer, dims }: Allocation<Sized>): number {
  return buffer.byteLength / dims.reduce((cells, size) => cells * size);
}

function padded(dims: readonly number[], absent: number): number[] {
  return [0, 1, 2].map((axis) => dims[axis] ?? absent);
}
