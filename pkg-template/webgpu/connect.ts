import type { WgslOptions } from '../index.js';
import { checkNames } from '../options.js';
import { AnyDevice } from './device.js';
import { GpuBackend } from './gpu-backend.js';
import { declaredTuning, fullTuning } from './hardware.js';

/** A GPU that runs kernels. Get one from `connect`. */
export class Device extends AnyDevice {
  /** The WebGPU device, for its limits, its `lost` promise, and the app's own work. */
  readonly gpuDevice: GPUDevice;
  readonly #owned: boolean;
  readonly #gpu: GPU | undefined;

  /** @internal */
  constructor(device: GPUDevice, owned: boolean, gpu: GPU | undefined) {
    super(new GpuBackend(device, gpu));
    this.gpuDevice = device;
    this.#owned = owned;
    this.#gpu = gpu;
  }

  /** The options with which `compileWgsl` uses all that this device has, as `program` does. */
  wgslOptions(): Promise<WgslOptions> {
    return fullTuning(this.gpuDevice, declaredTuning(this.gpuDevice, this.#gpu));
  }

  /** Ends the connection. The `GPUDevice` is destroyed too, unless it is the app's own. */
  override destroy(): void {
    super.destroy();
    if (this.#owned) this.gpuDevice.destroy();
  }
}

export interface ConnectOptions {
  /** Where to get an adapter. By default `navigator.gpu`, or in Node the `webgpu` package. */
  gpu?: GPU;
  /** The app's own device, to use as it is. */
  device?: GPUDevice;
}

/** Opens a WebGPU device with the adapter's highest limits, or takes the app's own. */
export async function connect(options: ConnectOptions = {}): Promise<Device> {
  checkNames(options, ['gpu', 'device']);
  if (options.device) return new Device(options.device, false, options.gpu ?? globalThis.navigator?.gpu);
  const gpu = options.gpu ?? (await defaultGpu());
  instances.add(gpu);
  const adapter = await gpu.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) {
    throw new Error(
      'WebGPU has no adapter here. It needs a GPU driver, or a software one such as SwiftShader.',
    );
  }
  const device = await adapter.requestDevice({
    requiredFeatures: wantedFeatures.filter((feature) => adapter.features.has(feature)),
    requiredLimits: Object.fromEntries(raisedLimits.map((name) => [name, adapter.limits[name]])),
  });
  return new Device(device, true, gpu);
}

const wantedFeatures = ['shader-f16', 'subgroups', 'timestamp-query'] as const;

const raisedLimits = [
  'maxBufferSize',
  'maxComputeInvocationsPerWorkgroup',
  'maxComputeWorkgroupSizeX',
  'maxComputeWorkgroupSizeY',
  'maxComputeWorkgroupSizeZ',
  'maxComputeWorkgroupStorageSize',
  'maxComputeWorkgroupsPerDimension',
  'maxStorageBufferBindingSize',
  'maxStorageBuffersPerShaderStage',
  'maxTextureDimension2D',
  'maxUniformBufferBindingSize',
] as const;

/** Dawn crashes Node if an instance is collected before the objects made from it. */
const instances = new Set<GPU>();
let dawn: GPU | undefined;

async function defaultGpu(): Promise<GPU> {
  if (globalThis.navigator?.gpu) return navigator.gpu;
  if (!globalThis.process?.versions?.node) {
    throw new Error('This browser has no WebGPU, or the page is not on HTTPS or localhost.');
  }
  // Bundlers must leave the native module out of a browser's build, and they see through a constant.
  const importAtRunTime = (name: string) => import(/* @vite-ignore */ /* webpackIgnore: true */ name);
  const { create }: { create(flags: string[]): GPU } = await importAtRunTime('webgpu').catch(
    (cause: unknown) => {
      throw new Error('In Node, kernport/webgpu needs the webgpu package: npm install webgpu', { cause });
    },
  );
  dawn ??= create([]);
  return dawn;
}
