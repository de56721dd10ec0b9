// Which work-items a script's launches have.

import { type RangeOptions, volume } from '../range.js';
import { padded } from './allocations.js';

/** Only the cells from `start` up to but without `end`, in each dimension. */
export interface CellRegion {
  start: readonly number[];
  end: readonly number[];
}

/** What one work-item of a reduction folds, of cells or of accumulators, while there are work-items to spare. */
const share = 16;
const maxItems = 1 << 16;
/** All accumulators are started and combined, so large ones are few. */
const accumulatorBytes = 4 << 20;

/** @internal Whole groups cover the cells, since the kernel checks its bounds. A region must be met exactly. */
export function forEachRange(kernel: string, dims: readonly number[], region?: CellRegion): RangeOptions {
  const local = ((dims[1] ?? 1) > 1 ? [16, 8, 1] : [128, 1, 1]).slice(0, dims.length);
  if (region) return { local, global: regionSize(kernel, dims, region), offset: region.start };
  return { local, global: local.map((size, axis) => Math.ceil((dims[axis] ?? 1) / size) * size) };
}

/** @internal */
export function regionSize(kernel: string, dims: readonly number[], { start, end }: CellRegion): number[] {
  return dims.map((size, axis) => {
    const [from = -1, to = -1] = [start?.[axis], end?.[axis]];
    if (Number.isInteger(from) && Number.isInteger(to) && from >= 0 && from <= to && to <= size) {
      return to - from;
    }
    throw new RangeError(
      `Kernel \`${kernel}\`: \`region\` needs a \`start\` and an \`end\` within ${dims.join('×')}.`,
    );
  });
}

/** @internal The work-items in each dimension that accumulate a box of cells. They do not depend on the device. */
export function accumulatingItems(box: readonly number[], accumulatorSize: number): number[] {
  let left = Math.min(volume(box) / share, maxItems, accumulatorBytes / accumulatorSize);
  return padded(box, 1).map((size) => {
    const items = Math.max(1, Math.floor(Math.min(size, left)));
    left /= items;
    return items;
  });
}

/** @internal The rounds that combine so many accumulators. There is always a last one, of one work-item. */
export function combiningRounds(count: number): { count: number; items: number }[] {
  const items = Math.ceil(count / share);
  return [{ count, items }, ...(items > 1 ? combiningRounds(items) : [])];
}
