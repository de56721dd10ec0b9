import type { Variant, WgslKernel } from '../index.js';
import type { Bound } from './bindings.js';
import { formatCodes, type ImageShape } from './formats.js';
import { checkLimit } from './limits.js';
import { isUsed, needsOffsets, type Placement, type Window } from './placement.js';
import { isOneDispatch, type Range } from './range.js';

/** @internal The facts of a launch that its WGSL should know. */
export function chooseVariant(
  kernel: WgslKernel,
  args: readonly Bound[],
  { windows }: Placement,
  range: Range,
  limits: GPUSupportedLimits,
): Required<Variant> {
  const [x, y, z] = range.local;
  const flatGroups =
    x > limits.maxComputeWorkgroupSizeX ||
    y > limits.maxComputeWorkgroupSizeY ||
    z > limits.maxComputeWorkgroupSizeZ;
  if (flatGroups) {
    checkLimit(
      `Kernel \`${kernel.name}\`: a group has`,
      x * y * z,
      'work-items',
      limits.maxComputeWorkgroupSizeX,
    );
  }
  const used = args.filter(isUsed);
  return {
    kernel: kernel.name,
    aliased: windows.filter((window) => window.members.length > 1 && !needsOffsets(window)).map(ordinals),
    packed: windows.filter(needsOffsets).map(ordinals),
    null: used.filter(({ memory }) => !memory).map(({ parameter }) => parameter.ordinal),
    oneDispatch:
      isOneDispatch(range, limits.maxComputeWorkgroupsPerDimension) && gainsFromOneDispatch(kernel),
    flatGroups,
    imageFormats: used
      .filter(({ image }) => image)
      .map(({ parameter, image }) => ({
        ordinal: parameter.ordinal,
        format: formatCodes(image as ImageShape),
      })),
  };
}

/** @internal Scratch memory may split any launch. */
export function gainsFromOneDispatch({ launchValues, bindings }: WgslKernel): boolean {
  return launchValues.length > 0 && !bindings.some(({ kind }) => kind === 'scratch');
}

/** @internal Whether the kernel's plain WGSL would be wrong for the launch. The other facts only make it faster. */
export function isNeeded({ aliased, packed, null: nulls, flatGroups }: Required<Variant>): boolean {
  return flatGroups || aliased.length + packed.length + nulls.length > 0;
}

/** @internal Tells a kernel's variants apart. Every launch asks, and most have no facts to spell out. */
export function variantKey(variant: Required<Variant>): string {
  const { kernel, oneDispatch, imageFormats } = variant;
  return isNeeded(variant) || imageFormats.length > 0 ? JSON.stringify(variant) : `${oneDispatch} ${kernel}`;
}

function ordinals({ members }: Window): number[] {
  return members.map(({ parameter }) => parameter.ordinal).sort((a, b) => a - b);
}
