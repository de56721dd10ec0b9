// Ranges and rectangles of buffers and images, as boxes of bytes. Nothing here touches a device.

import { listOf, type Sizes, type Triple } from './range.js';

/** Where a range or a rectangle starts. All numbers count a buffer's elements, or an image's texels. */
export interface Place {
  /** The first element along each dimension. 0 by default. */
  origin?: Sizes;
  /** For a buffer, the elements from one row to the next, and then from one slice to the next. */
  pitch?: Sizes;
}

export interface Region extends Place {
  /** The elements along each dimension. By default all from `origin` on. */
  size?: Sizes;
}

/** @internal How a buffer or an image lies in its storage. */
export interface Grid {
  /** The bytes of an element or a texel. */
  unit: number;
  /** In elements. A buffer has one row. */
  size: Triple;
  /** In bytes. */
  start: number;
  /** In bytes. Only an image has one of its own. */
  rowPitch?: number;
}

/** @internal The bytes of a row, the number of rows, and the number of slices. */
export type Extent = Triple;

/** @internal Where the rows of a box are, in bytes. */
export interface Layout {
  offset: number;
  rowPitch: number;
  slicePitch: number;
}

/** @internal The extent that a region asks for. */
export function extentOf(grid: Grid, { origin, size, pitch }: Region): Extent {
  if (size === undefined && pitch !== undefined) throw new TypeError('A `pitch` needs a `size`.');
  const first = wholeNumbers('origin', origin, 3);
  const rest = grid.size.map((length, axis) => Math.max(length - (first[axis] ?? 0), axis ? 1 : 0));
  const [width = 0, height = 1, depth = 1] = size === undefined ? rest : wholeNumbers('size', size, 3);
  return [width * grid.unit, height, depth];
}

/** @internal Finds a box in the storage, and checks that all of it is within the buffer or the image. */
export function locate(grid: Grid, { origin, pitch }: Place, extent: Extent): Layout {
  const { unit, size, start } = grid;
  const [x = 0, y = 0, z = 0] = wholeNumbers('origin', origin, 3);
  const isImage = grid.rowPitch !== undefined;
  if (isImage && pitch !== undefined) throw new TypeError('An image has a `pitch` of its own.');
  const pitches = wholeNumbers('pitch', pitch, 2).length;
  if (!isImage && pitches < (z > 0 ? 2 : Math.sign(y))) {
    throw new TypeError('In a buffer, an `origin` in another row or slice needs the `pitch` of those.');
  }
  const { rowPitch, slicePitch } = isImage
    ? { rowPitch: grid.rowPitch ?? 0, slicePitch: (grid.rowPitch ?? 0) * size[1] }
    : pitched('pitch', pitch, unit, extent);
  const layout = { offset: start + x * unit + y * rowPitch + z * slicePitch, rowPitch, slicePitch };

  const end = [x + extent[0] / unit, y + extent[1], z + extent[2]];
  if (isImage && end.some((last, axis) => last > (size[axis] ?? 1))) {
    throw new RangeError(`The region ends at texel ${end.join('×')}, but the image has ${size.join('×')}.`);
  }
  const last = (layout.offset - start + span(layout, extent)) / unit;
  if (!isImage && last > size[0]) {
    throw new RangeError(`The region ends at element ${last}, but the buffer has ${size[0]}.`);
  }
  return layout;
}

/** @internal Rows that are `pitch` elements apart, or without one, side by side. */
export function pitched(
  name: string,
  pitch: Sizes | undefined,
  unit: number,
  [width, height]: Extent,
): Layout {
  const [row, slice] = wholeNumbers(name, pitch, 2);
  const rowPitch = row === undefined ? width : row * unit;
  const slicePitch = slice === undefined ? rowPitch * height : slice * unit;
  if (rowPitch < width || slicePitch < rowPitch * height) {
    throw new RangeError(`\`${name}\` is too small for \`size\`: the rows or slices would overlap.`);
  }
  return { offset: 0, rowPitch, slicePitch };
}

/** @internal */
export function packed([width, height]: Extent): Layout {
  return { offset: 0, rowPitch: width, slicePitch: width * height };
}

/** @internal The bytes from the first of a box to its last, with the gaps. */
export function span({ rowPitch, slicePitch }: Layout, [width, height, depth]: Extent): number {
  return width * height * depth === 0 ? 0 : (depth - 1) * slicePitch + (height - 1) * rowPitch + width;
}

/** @internal */
export function hasGaps(layout: Layout, extent: Extent): boolean {
  return span(layout, extent) !== extent[0] * extent[1] * extent[2];
}

/** @internal Copies a box from one array to another. */
export function copyRows(source: Uint8Array, from: Layout, target: Uint8Array, to: Layout, extent: Extent) {
  const isOneRun = !hasGaps(from, extent) && !hasGaps(to, extent);
  const [width, height, depth] = isOneRun ? [span(from, extent), 1, 1] : extent;
  for (let z = 0; z < depth; z++) {
    for (let y = 0; y < height; y++) {
      const start = from.offset + y * from.rowPitch + z * from.slicePitch;
      target.set(source.subarray(start, start + width), to.offset + y * to.rowPitch + z * to.slicePitch);
    }
  }
}

/** @internal The rows of a box with the pitches of `to`, from its first byte on. This may be a view of `source`. */
export function arranged(source: Uint8Array, from: Layout, to: Layout, extent: Extent): Uint8Array {
  if (!hasGaps(from, extent) && !hasGaps(to, extent)) return source.subarray(0, span(from, extent));
  const result = new Uint8Array(span(to, extent));
  copyRows(source, from, result, { ...to, offset: 0 }, extent);
  return result;
}

function wholeNumbers(name: string, given: Sizes | undefined, most: number): readonly number[] {
  if (given === undefined) return [];
  const numbers = listOf(given);
  const isList = Array.isArray(numbers) && numbers.length >= 1 && numbers.length <= most;
  if (isList && numbers.every((number) => Number.isSafeInteger(number) && number >= 0)) return numbers;
  throw new TypeError(`\`${name}\` must be a whole number that is not negative, or a list of 1 to ${most}.`);
}
