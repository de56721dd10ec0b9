// How the cells of a RenderScript allocation lie in its buffer.

import type { DeviceBuffer } from '../buffer.js';
import { roundUp } from '../limits.js';
import { volume } from '../range.js';

/** In the order of the numbers that kernels know them by, with the bytes of a pixel. */
const pixelSizes = { A: 1, L: 1, LA: 2, RGB_565: 2, RGB: 4, RGBA: 4 };
const yuvFormats = ['NV21', 'NV12', 'YV12', 'I420'] as const;

/** A buffer as packed cells, x fastest. A cell of three lanes takes the room of four. */
export interface Allocation<Buffer = DeviceBuffer> {
  buffer: Buffer;
  /** One to three sizes, in cells. */
  dims: readonly number[];
  /** What `rsSample` takes the cells for, `RGBA` by default, or the order of a YUV allocation's planes. */
  format?: keyof typeof pixelSizes | (typeof yuvFormats)[number];
  /** The cells are followed by those of each smaller level, down to one cell. */
  mipmaps?: boolean;
}

export interface Sized {
  readonly byteLength: number;
}

/** @internal Returns a copy. */
export function checkAllocation<Buffer extends Sized>(given: unknown, subject: string): Allocation<Buffer> {
  const { buffer, dims, format, mipmaps } = (given ?? {}) as Allocation<Buffer>;
  if (!Number.isInteger(buffer?.byteLength) || !isDims(dims)) {
    throw new TypeError(
      `${subject} must be an allocation: { buffer, dims }, with 1 to 3 sizes of at least 1.`,
    );
  }
  const formats = [...Object.keys(pixelSizes), ...yuvFormats];
  if (format !== undefined && !formats.includes(format)) {
    throw new TypeError(`${subject} must have one of the formats ${formats.join(', ')}.`);
  }
  const allocation = { buffer, dims: [...dims], format, mipmaps };
  const has = `${subject} has ${buffer.byteLength} bytes, which are not ${dims.join('×')}`;
  if (isYuv(allocation)) {
    if (dims.length !== 2 || mipmaps) throw new TypeError(`${subject} is YUV: two sizes, and no mipmaps.`);
    if (!planes(allocation)) throw new RangeError(`${has} in ${format}.`);
  } else if (!Number.isInteger(cellSize(allocation)) || cellSize(allocation) === 0) {
    throw new RangeError(`${has} whole cells${mipmaps ? ' and their mipmaps' : ''}.`);
  }
  return allocation;
}

/** @internal A YUV allocation's cells are its Y values. */
export function cellSize(allocation: Allocation<Sized>): number {
  if (isYuv(allocation)) return 1;
  return allocation.buffer.byteLength / levels(allocation).reduce((sum, cells) => sum + cells);
}

/** @internal The argument `pixels`, unless the cells are not pixels of the allocation's format. */
export function pixels(allocation: Allocation<Sized>): number[] | undefined {
  const { format = 'RGBA' } = allocation;
  const size = cellSize(allocation);
  const code = Object.entries(pixelSizes).findIndex((it) => it[0] === format && it[1] === size);
  return code < 0 ? undefined : [code, levels(allocation).length];
}

/** @internal The argument `planes`, unless the allocation is not YUV of its size. */
export function planes(allocation: Allocation<Sized>): number[] | undefined {
  const { buffer, format } = allocation;
  const [width = 1, height = 1] = allocation.dims;
  const [columns, rows] = [Math.ceil(width / 2), Math.ceil(height / 2)];
  const first = width * height;
  // Android pads YV12's rows to 16 bytes.
  const pitches = format === 'YV12' && width % 16 === 0 ? [columns, roundUp(columns, 16)] : [columns];
  const pitch = pitches.find((pitch) => first + 2 * pitch * rows === buffer.byteLength);
  if (pitch === undefined || !isYuv(allocation)) return undefined;
  const isInterleaved = format === 'NV21' || format === 'NV12';
  const second = first + (isInterleaved ? 1 : pitch * rows);
  const starts = format === 'NV21' || format === 'YV12' ? [second, first] : [first, second];
  return [...starts, ...(isInterleaved ? [2, 2 * pitch] : [1, pitch])];
}

/** @internal */
export function isDims(dims: unknown): dims is readonly number[] {
  return (
    Array.isArray(dims) &&
    [1, 2, 3].includes(dims.length) &&
    dims.every((it) => Number.isInteger(it) && it > 0)
  );
}

/** @internal */
export function padded(dims: readonly number[], absent: number): number[] {
  return [0, 1, 2].map((axis) => dims[axis] ?? absent);
}

function isYuv({ format }: Allocation<Sized>): boolean {
  return yuvFormats.some((name) => name === format);
}

/** The number of cells in each level. */
function levels({ dims, mipmaps }: Allocation<Sized>): number[] {
  const length = mipmaps ? 32 - Math.clz32(Math.max(...dims)) : 1;
  return Array.from({ length }, (_, level) => volume(dims.map((size) => Math.max(size >>> level, 1))));
}
