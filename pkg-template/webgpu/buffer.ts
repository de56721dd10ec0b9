import type { StructType } from '../index.js';
import type { Backend, Storage } from './backend.js';
import { type Elements, elementsLike, scalarElements, structElements } from './elements.js';
import { DeviceMemory } from './memory.js';
import { asBytes, isScalarType, type TypedArray } from './scalars.js';

/** What a buffer reads as: a typed array, or for structs a list of objects. */
export type BufferContents = TypedArray | object[];

/** An array in the device's memory. */
export class DeviceBuffer<T extends BufferContents = TypedArray> extends DeviceMemory<T> {
  /** In elements. */
  readonly length: number;
  readonly byteLength: number;
  /** Where a sub-buffer starts in `gpuBuffer`. */
  readonly byteOffset: number;

  /** @internal */
  constructor(storage: Storage, elements: Elements<T>, length: number, byteOffset?: number) {
    const grid = { unit: elements.size, start: byteOffset ?? 0 };
    super(storage, { ...grid, size: [length, 1, 1] }, elements, byteOffset !== undefined);
    this.length = length;
    this.byteLength = length * elements.size;
    this.byteOffset = grid.start;
  }

  /** A sub-buffer: the same memory from element `begin` up to but without `end`. It goes wherever a buffer does. */
  subarray(begin = 0, end: number = this.length): DeviceBuffer<T> {
    if (!Number.isInteger(begin) || !Number.isInteger(end) || begin < 0 || begin > end || end > this.length) {
      throw new RangeError(
        `The buffer has ${this.length} elements, so no sub-buffer from ${begin} to ${end}.`,
      );
    }
    return new DeviceBuffer(
      this.storage,
      this.elements,
      end - begin,
      this.byteOffset + begin * this.grid.unit,
    );
  }
}

/** @internal Takes data alone, or a type and then a length or data. */
export function createBuffer(
  backend: Backend,
  first: unknown,
  second: unknown,
): DeviceBuffer<BufferContents> {
  const isData = asBytes(first) !== undefined;
  const elements: Elements<BufferContents> | undefined = isData
    ? elementsLike(first as object)
    : elementsOf(first);
  const contents = isData ? first : second;
  const bytes = asBytes(contents) ?? (Array.isArray(contents) ? elements?.encode(contents) : undefined);
  const length = bytes && elements ? bytes.length / elements.size : (contents as number);
  if (!elements || !Number.isInteger(length) || length < 0 || (isData && (second ?? length) !== length)) {
    throw new TypeError(
      "device.buffer() takes a typed array or an ArrayBuffer alone, or a type such as 'f32' or program.struct(name), " +
        'and then a length or whole elements.',
    );
  }
  const buffer = new DeviceBuffer(backend.allocate(length * elements.size), elements, length);
  if (bytes) buffer.write(bytes);
  return buffer;
}

function elementsOf(type: unknown): Elements<BufferContents> | undefined {
  if (isScalarType(type)) return scalarElements(type);
  return Array.isArray((type as StructType | undefined)?.fields)
    ? structElements(type as StructType)
    : undefined;
}
