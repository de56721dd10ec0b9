import type { Variant, WgslKernel } from '../index.js';
import type { Bound } from './arguments.js';
import { checkLimit } from './context.js';
import { formatCodes } from './formats.js';
import { isOneDispatch, type Range } from './range.js';

/** The facts of a launch that the kernel's plain WGSL cannot take, if there are any. */
export function chooseVariant(
  kernel: WgslKernel,
  args: readonly Bound[],
  range: Range,
  limits: GPUSupportedLimits,
): Variant | undefined {
  const [x, y, z] = range.local;
  const oneDispatch =
    isOneDispatch(range, limits.maxComputeWorkgroupsPerDimension) &&
    kernel.launchValues.length > 0 &&
    !kernel.bindings.some(({ kind }) => kind === 'scratch');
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

  const nulls: number[] = [];
  const imageFormats: NonNullable<Variant['imageFormats']> = [];
  const users = new Map<GPUBuffer, Bound[]>();
  for (const argument of args) {
    const { parameter, buffer, image } = argument;
    if (parameter.binding === undefined && !parameter.compared) continue;
    if (buffer) users.set(buffer, [...(users.get(buffer) ?? []), argument]);
    else nulls.push(parameter.ordinal);
    if (image) imageFormats.push({ ordinal: parameter.ordinal, format: formatCodes(image) });
  }

  const packed = choosePacked(kernel, users, limits);
  const aliased = [...users.values()].filter((set) => set.length > 1 && !packed.includes(set)).map(ordinals);
  if (
    !flatGroups &&
    !oneDispatch &&
    nulls.length + imageFormats.length + aliased.length + packed.length === 0
  )
    return undefined;
  return {
    kernel: kernel.name,
    aliased,
    packed: packed.length > 0 ? [ordinals(packed.flat())] : [],
    null: nulls,
    oneDispatch,
    flatGroups,
    imageFormats,
  };
}

/** The buffers that must share a binding for the rest to fit. They are copied, so take the smallest. */
function choosePacked(
  kernel: WgslKernel,
  users: Map<GPUBuffer, Bound[]>,
  limits: GPUSupportedLimits,
): Bound[][] {
  const allowed = limits.maxStorageBuffersPerShaderStage;
  if (kernel.bindings.length <= allowed) return [];
  const bound = [...users].filter(([, set]) => set.some(({ parameter }) => parameter.binding !== undefined));
  const others = kernel.bindings.filter(({ kind }) => kind !== 'argument' && kind !== 'uniform').length;
  const excess = bound.length + others - allowed;
  if (excess <= 0) return [];
  checkLimit(`Kernel \`${kernel.name}\` needs`, others + 1, 'storage buffers', allowed);
  return bound
    .sort(([a], [b]) => a.size - b.size)
    .slice(0, excess + 1)
    .map(([, set]) => set);
}

function ordinals(set: readonly Bound[]): number[] {
  return set.map(({ parameter }) => parameter.ordinal).sort((a, b) => a - b);
}
