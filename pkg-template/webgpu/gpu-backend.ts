import type { Backend, Launcher, ProgramSettings } from './backend.js';
import { Context } from './context.js';
import { Painter } from './draw.js';
import { GpuLauncher } from './gpu-launcher.js';
import { declaredTuning, type Tuning } from './hardware.js';
import type { DeviceImage } from './image.js';
import { type DeviceLimits, deviceLimits } from './limits.js';
import { writePicture } from './pictures.js';
import type { DrawTarget, Picture, Pixels } from './pixels.js';
import type { ProgramSource } from './source.js';
import { GpuStorage } from './storage.js';

/** @internal Carries out the runtime's calls on WebGPU. */
export class GpuBackend implements Backend {
  readonly owner: GPUDevice;
  readonly context: Context;
  readonly limits: DeviceLimits;
  readonly tuning: Tuning;
  readonly #painter: Painter;

  constructor(device: GPUDevice, gpu: GPU | undefined) {
    this.tuning = declaredTuning(device, gpu);
    this.owner = device;
    this.context = new Context(device);
    this.limits = deviceLimits(this.context.limits);
    this.#painter = new Painter(this.context);
  }

  assertAlive(): void {
    this.context.assertAlive();
  }

  allocate(size: number, used = size): GpuStorage {
    return new GpuStorage(this, size, used);
  }

  open(source: ProgramSource<unknown, unknown>, options: ProgramSettings): Promise<Launcher> {
    return GpuLauncher.open(this, source, options);
  }

  draw(target: DrawTarget, pixels: Pixels): Promise<void> {
    return this.#painter.draw(target, pixels);
  }

  writePicture(image: DeviceImage, picture: Picture): void {
    writePicture(image, picture);
  }

  finish(): Promise<void> {
    return this.context.finish();
  }

  destroy(): void {
    this.context.destroy();
  }
}
