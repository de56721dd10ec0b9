import type { LaunchValue } from '../index.js';
import { checkLimit } from './limits.js';

export type Triple = [number, number, number];

/** One number for each dimension. A single one needs no list. */
export type Sizes = number | readonly number[];

export function listOf(sizes: Sizes): readonly number[] {
  return typeof sizes === 'number' ? [sizes] : sizes;
}

/** The work-items of a launch, as the caller gives them. */
export interface RangeOptions<List extends Sizes = readonly number[]> {
  /** How many work-items there are along each of one to three dimensions. */
  global: List;
  /** The group size, which need not divide `global`. By default the kernel's required one, or one that does. */
  local?: List;
  /** The first global id. */
  offset?: List;
}

export interface Range {
  dimensions: number;
  global: Triple;
  local: Triple;
  offset: Triple;
}

/** A box of groups of one size, which one dispatch runs. */
export interface Region {
  firstGroup: Triple;
  groups: Triple;
  groupSize: Triple;
}

const axes = [0, 1, 2] as const;

/** Checks the sizes, and extends them to three dimensions. A group of our choice is at most `maxGroupWidth` wide. */
export function completeRange(
  kernel: { name: string; requiredGroupSize?: readonly number[] },
  options: RangeOptions<Sizes>,
  maxGroupItems: number,
  maxGroupWidth = maxGroupItems,
): Range {
  const subject = `Kernel \`${kernel.name}\`:`;
  const given = listOf(options.global);
  const dimensions = Array.isArray(given) ? given.length : 0;
  if (dimensions < 1 || dimensions > 3) throw new TypeError(`${subject} \`global\` must list 1 to 3 sizes.`);
  const triple = (field: keyof RangeOptions, least: number, missing: number): Triple => {
    const sizes = listOf(options[field] ?? []);
    if (!Array.isArray(sizes) || sizes.length !== dimensions) {
      throw new TypeError(`${subject} \`${field}\` must list ${dimensions} sizes, as \`global\` does.`);
    }
    if (!sizes.every((size) => Number.isInteger(size) && size >= least && size < 2 ** 32)) {
      throw new RangeError(`${subject} \`${field}\` must hold whole numbers from ${least} to 2^32 - 1.`);
    }
    return [sizes[0] ?? missing, sizes[1] ?? missing, sizes[2] ?? missing];
  };

  const global = triple('global', 0, 1);
  const offset: Triple = options.offset ? triple('offset', 0, 0) : [0, 0, 0];
  if (axes.some((axis) => global[axis] + offset[axis] > 2 ** 32)) {
    throw new RangeError(`${subject} \`offset\` plus \`global\` must not pass 2^32.`);
  }
  const required = kernel.requiredGroupSize as Triple | undefined;
  const local =
    options.local || options.local === 0
      ? triple('local', 1, 1)
      : (required ?? evenGroupSize(global, maxGroupWidth));
  if (required && axes.some((axis) => local[axis] !== required[axis])) {
    throw new RangeError(`${subject} it requires groups of ${required.join('×')}, not ${local.join('×')}.`);
  }
  checkLimit(`${subject} a group has`, volume(local), 'work-items', maxGroupItems);
  return { dimensions, global, local, offset };
}

/** Whether WebGPU's own ids and sizes would be the launch's. */
export function isOneDispatch({ global, local, offset }: Range, maxGroups: number): boolean {
  return axes.every(
    (axis) =>
      offset[axis] === 0 && global[axis] % local[axis] === 0 && global[axis] / local[axis] <= maxGroups,
  );
}

/** Covers a range with regions of at most `maxGroups` groups a side, and `maxItems` work-items in all. */
export function splitRange(range: Range, maxGroups: number, maxItems = Number.POSITIVE_INFINITY): Region[] {
  if (volume(range.global) === 0) return [];
  let budget = Math.floor(maxItems / volume(range.local));
  const cuts = axes.map((axis) => {
    const size = range.local[axis];
    const [whole, rest] = [Math.floor(range.global[axis] / size), range.global[axis] % size];
    const step = Math.max(1, Math.min(maxGroups, budget, whole));
    budget = Math.floor(budget / step);
    return { axis, size, whole, rest, step };
  });
  const count = cuts.reduce(
    (all, { whole, rest, step }) => all * (Math.ceil(whole / step) + Math.sign(rest)),
    1,
  );
  if (count > maxRegions) {
    throw new RangeError(`The launch needs ${count} dispatches, but the limit is ${maxRegions}.`);
  }

  let regions: Region[] = [{ firstGroup: [0, 0, 0], groups: [1, 1, 1], groupSize: [1, 1, 1] }];
  for (const { axis, size, whole, rest, step } of cuts) {
    if (range.global[axis] === 1 && size === 1) continue;
    const split: Region[] = [];
    for (const { firstGroup, groups, groupSize } of regions) {
      const add = (first: number, count: number, size: number) =>
        split.push({
          firstGroup: firstGroup.with(axis, first) as Triple,
          groups: groups.with(axis, count) as Triple,
          groupSize: groupSize.with(axis, size) as Triple,
        });
      for (let first = 0; first < whole; first += step) add(first, Math.min(step, whole - first), size);
      if (rest) add(whole, 1, rest);
    }
    regions = split;
  }
  return regions;
}

const maxRegions = 1 << 17;

/** The words that a kernel reads for one launch value. */
export function launchValue(kind: LaunchValue, range: Range, region: Region): number[] {
  switch (kind) {
    case 'dimensions':
      return [range.dimensions];
    case 'global_offset':
      return range.offset;
    case 'enqueued_local_size':
      return range.local;
    case 'global_size':
      return range.global;
    case 'region_offset':
      return axes.map((axis) => range.offset[axis] + region.firstGroup[axis] * range.local[axis]);
    case 'num_workgroups':
      return axes.map((axis) => Math.ceil(range.global[axis] / range.local[axis]));
    case 'region_group_offset':
      return region.firstGroup;
  }
}

export function volume(sizes: readonly number[]): number {
  return sizes.reduce((product, size) => product * size, 1);
}

/** A group size that divides the range, as OpenCL promises a kernel when the host gives none. */
function evenGroupSize([x, y, z]: Triple, maxItems: number): Triple {
  const items = Math.min(maxItems, 256);
  const depth = largestDivisor(z, 4);
  const height = largestDivisor(y, depth > 1 ? 8 : 16);
  return [largestDivisor(x, Math.floor(items / (height * depth))), height, depth];
}

function largestDivisor(value: number, limit: number): number {
  let divisor = Math.max(1, Math.min(value, limit));
  while (value % divisor) divisor--;
  return divisor;
}
