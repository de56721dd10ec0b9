// What a device has beyond core WebGPU, in the compiler's terms.

import type { CompiledWgsl, WgslDevice } from '../index.js';

/** @internal The compiler's options that depend on the device. */
export interface Tuning {
  hardwareFma?: boolean;
  device?: WgslDevice;
}

/** @internal What the device says of itself. `gpu` is its instance, if that is known. */
export function declaredTuning({ features, adapterInfo }: GPUDevice, gpu: GPU | undefined): Tuning {
  const { subgroupMinSize = 4, subgroupMaxSize = 128 } = adapterInfo ?? {};
  return {
    device: {
      subgroupSizes: features.has('subgroups') ? [subgroupMinSize, subgroupMaxSize] : undefined,
      packedDotProducts: gpu?.wgslLanguageFeatures?.has('packed_4x8_integer_dot_product'),
    },
  };
}

/** @internal Adds what only running a shader can tell, if the module would gain from it. */
export async function probedTuning(
  device: GPUDevice,
  declared: Tuning,
  module: CompiledWgsl,
): Promise<Tuning> {
  const gains = module.kernels.some(({ emulated }) => emulated.some((what) => /^fma,|\bhalf\b/.test(what)));
  return gains ? fullTuning(device, declared) : declared;
}

/** @internal */
export async function fullTuning(device: GPUDevice, declared: Tuning): Promise<Tuning> {
  const { hardwareFma, ...halves } = await (await import('./probe.js')).probe(device);
  return { hardwareFma, device: { ...declared.device, ...halves } };
}

/** @internal Whether a device with the first can run code that was compiled for the second. */
export function offers(own: Tuning, needed: Tuning): boolean {
  const { subgroupSizes: [least, most] = [], ...switches } = needed.device ?? {};
  const [min = 0, max = 0] = own.device?.subgroupSizes ?? [];
  return (
    (own.hardwareFma === true || !needed.hardwareFma) &&
    (least === undefined || (least <= min && max <= (most as number))) &&
    Object.keys(switches).every((name) => Reflect.get(own.device ?? {}, name))
  );
}
