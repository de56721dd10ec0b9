import type { Variant, WgslKernel } from '../index.js';
import type { Bound } from './bindings.js';
import { formatCodes, type ImageShape } from './formats.js';
import { checkLimit, maxItemsInTurns, widestGroup } from './limits.js';
import { isUsed, needsOffsets, type Placement, type Window } from './placement.js';
import { isOneDispatch, type Range, type Triple } from './range.js';

/** @internal */
export type LaunchVariant = Variant & Required<Omit<Variant, 'turns' | 'groupSize'>>;

/** @internal The facts of a launch that its WGSL should know. */
export function chooseVariant(
  kernel: WgslKernel,
  args: readonly Bound[],
  { windows }: Placement,
  range: Range,
  limits: GPUSupportedLimits,
): LaunchVariant {
  const used = args.filter(isUsed);
  return {
    kernel: kernel.name,
    aliased: windows.filter((window) => window.members.length > 1 && !needsOffsets(window)).map(ordinals),
    packed: windows.filter(needsOffsets).map(ordinals),
    null: used.filter(({ memory }) => !memory).map(({ parameter }) => parameter.ordinal),
    oneDispatch:
      isOneDispatch(range, limits.maxComputeWorkgroupsPerDimension) && gainsFromOneDispatch(kernel),
    ...fitGroup(kernel, range.local, limits),
    groupSize: kernel.emulated.some(isBarrierLoop) ? range.local : undefined,
    imageFormats: used
      .filter(({ image }) => image)
      .map(({ parameter, image }) => ({
        ordinal: parameter.ordinal,
        format: formatCodes(image as ImageShape),
      })),
  };
}

const isBarrierLoop = (emulation: string) => emulation.startsWith('barriers that WGSL cannot');

/** How a group runs if the device does not allow its shape or its size. */
function fitGroup(kernel: WgslKernel, group: Triple, limits: GPUSupportedLimits) {
  const [x, y, z] = group;
  const items = x * y * z;
  const widest = widestGroup(limits);
  // A kernel with subgroups runs along x in any case.
  const fits = kernel.features?.includes('subgroups')
    ? items <= widest
    : items <= limits.maxComputeInvocationsPerWorkgroup &&
      x <= limits.maxComputeWorkgroupSizeX &&
      y <= limits.maxComputeWorkgroupSizeY &&
      z <= limits.maxComputeWorkgroupSizeZ;
  if (fits || items <= widest) return { flatGroups: !fits };
  checkLimit(
    `Kernel \`${kernel.name}\`: a group has`,
    items,
    'work-items',
    Math.max(widest, maxItemsInTurns),
  );
  const invocations = 2 ** Math.floor(Math.log2(widest));
  return { flatGroups: true, turns: { invocations, count: Math.ceil(items / invocations) } };
}

/** @internal Scratch memory may split any launch. */
export function gainsFromOneDispatch({ launchValues, bindings }: WgslKernel): boolean {
  return launchValues.length > 0 && !bindings.some(({ kind }) => kind === 'scratch');
}

/** @internal Whether the kernel's plain WGSL would be wrong for the launch. The other facts only make it faster. */
export function isNeeded({ aliased, packed, null: nulls, flatGroups }: LaunchVariant): boolean {
  return flatGroups || aliased.length + packed.length + nulls.length > 0;
}

/** @internal Tells a kernel's variants apart. Every launch asks, and most have no facts to spell out. */
export function variantKey(variant: LaunchVariant): string {
  const { kernel, oneDispatch, imageFormats, groupSize } = variant;
  return isNeeded(variant) || imageFormats.length > 0 || groupSize
    ? JSON.stringify(variant)
    : `${oneDispatch} ${kernel}`;
}

function ordinals({ members }: Window): number[] {
  return members.map(({ parameter }) => parameter.ordinal).sort((a, b) => a - b);
}
