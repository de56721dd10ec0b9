/** What the device allows, under the names of OpenCL's `CL_DEVICE_*` queries. Sizes of memory are in bytes. */
export interface DeviceLimits {
  /** The work-items of one group. */
  readonly maxWorkGroupSize: number;
  /** The work-items of one group along each dimension. */
  readonly maxWorkItemSizes: readonly [number, number, number];
  readonly localMemSize: number;
  /** The largest buffer or image that a kernel can take. */
  readonly maxMemAllocSize: number;
  readonly maxConstantBufferSize: number;
  /** A kernel's by-value arguments together. */
  readonly maxParameterSize: number;
  /** In bits, as OpenCL has it. A sub-buffer that starts at a multiple of this is the cheapest to pass. */
  readonly memBaseAddrAlign: number;
}

/** @internal The compiler's own limits. It counts bytes in signed 32-bit integers. */
export const maxBufferSize = 2 ** 31 - 16;
/** @internal */
export const maxPlainData = 32 << 10;
/** What the uniform block may need beside the arguments, for the values that describe a launch. */
const launchValuesSize = 256;

/** @internal A group of this many runs on any device, if need be with several work-items to an invocation. */
export const maxItemsInTurns = 1024;

/** @internal The most work-items that the device itself runs as one group of any shape, by laying it along x. */
export function widestGroup(limits: GPUSupportedLimits): number {
  return Math.min(limits.maxComputeInvocationsPerWorkgroup, limits.maxComputeWorkgroupSizeX);
}

/** @internal */
export function deviceLimits(limits: GPUSupportedLimits): DeviceLimits {
  const items = Math.max(widestGroup(limits), maxItemsInTurns);
  const largest = Math.min(limits.maxBufferSize, limits.maxStorageBufferBindingSize, maxBufferSize);
  const bytes = largest - (largest % 16);
  return {
    maxWorkGroupSize: items,
    maxWorkItemSizes: [items, items, items],
    localMemSize: limits.maxComputeWorkgroupStorageSize,
    maxMemAllocSize: bytes,
    maxConstantBufferSize: bytes,
    maxParameterSize: Math.min(limits.maxUniformBufferBindingSize - launchValuesSize, maxPlainData),
    memBaseAddrAlign: limits.minStorageBufferOffsetAlignment * 8,
  };
}

/** @internal */
export function checkLimit(subject: string, asked: number, unit: string, allowed: number): void {
  if (asked > allowed) throw new RangeError(`${subject} ${asked} ${unit}, but the device allows ${allowed}.`);
}

/** @internal */
export function roundUp(value: number, step: number): number {
  return Math.ceil(value / step) * step;
}
