// What a device has beyond core WebGPU, in the compiler's terms.

import type { WgslDevice } from '../index.js';

/** @internal */
export function describeDevice({ features, adapterInfo }: GPUDevice): WgslDevice {
  const { subgroupMinSize = 4, subgroupMaxSize = 128 } = adapterInfo ?? {};
  return { subgroupSizes: features.has('subgroups') ? [subgroupMinSize, subgroupMaxSize] : undefined };
}
