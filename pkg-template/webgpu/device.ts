import { init, type ScalarType } from '../index.js';
import { type ArrayType, DeviceBuffer } from './buffer.js';
import { Context } from './context.js';
import { type DrawTarget, Painter, type PixelLayout } from './draw.js';
import { createImage, type DeviceImage, type ImageOptions } from './image.js';
import { checkJob } from './job/check.js';
import { type JobResult, LoadedJob } from './job/load.js';
import type { Job } from './job/types.js';
import type { Arguments } from './launch.js';
import { Program, type ProgramOptions, type ProgramSource } from './program.js';
import { type ArrayOf, arrayTypes, isScalarType, type TypedArray } from './scalars.js';

/** A GPU that runs kernels. Get one from `connect`. */
export class Device {
  /** The WebGPU device, for its limits, its `lost` promise, and the app's own work. */
  readonly gpuDevice: GPUDevice;
  readonly #context: Context;
  readonly #painter: Painter;
  readonly #owned: boolean;

  /** @internal */
  constructor(device: GPUDevice, owned: boolean) {
    this.gpuDevice = device;
    this.#context = new Context(device);
    this.#painter = new Painter(this.#context);
    this.#owned = owned;
  }

  /** Compiles a module, and runs a script's `init`. Bad input rejects with a `CompileError`. */
  async program<Kernels = Record<string, Arguments>>(
    source: ProgramSource<Kernels>,
    options: ProgramOptions = {},
  ): Promise<Program<Kernels>> {
    await init();
    this.#context.assertAlive();
    const program = new Program(this.#context, source, options);
    if (program.script?.hasInit) await (program as Program).launch('init', { global: [1] });
    return program;
  }

  /** Makes a buffer with a copy of the data. */
  buffer<T extends TypedArray>(data: T): DeviceBuffer<T>;
  /** Makes a buffer of zeros. */
  buffer<T extends ScalarType>(type: T, length: number): DeviceBuffer<ArrayOf<T>>;
  buffer(source: TypedArray | ScalarType, length = -1): DeviceBuffer {
    if (isScalarType(source) && Number.isInteger(length) && length >= 0) {
      return new DeviceBuffer<TypedArray>(this.#context, arrayTypes[source], length);
    }
    if (!ArrayBuffer.isView(source) || !('length' in source)) {
      throw new TypeError("device.buffer() takes a typed array, or a type such as 'f32' and a length.");
    }
    // By its tag, so that Node's Buffer and arrays of other realms give the standard class.
    const arrayType: ArrayType<TypedArray> = Reflect.get(globalThis, source[Symbol.toStringTag]);
    const buffer = new DeviceBuffer(this.#context, arrayType, source.length);
    buffer.write(source);
    return buffer;
  }

  /** Makes an image of any OpenCL format, or an RGBA one from a picture. */
  image(source: ImageOptions | ImageData | ImageBitmap): DeviceImage {
    return createImage(this.#context, source);
  }

  /** Draws an image over the whole target, without a trip through the CPU. */
  draw(target: DrawTarget, image: DeviceImage): Promise<void>;
  /** Draws a buffer of pixels over the whole target, without a trip through the CPU. */
  draw(target: DrawTarget, pixels: DeviceBuffer, layout: PixelLayout): Promise<void>;
  draw(target: DrawTarget, source: DeviceImage | DeviceBuffer, layout?: PixelLayout): Promise<void> {
    return this.#painter.draw(target, source, layout);
  }

  /** Makes a job's buffers and images, and keeps them for any number of runs. */
  loadJob(job: Job): LoadedJob {
    return new LoadedJob(this, checkJob(job));
  }

  /** Runs a job once, and returns the final contents of its buffers and images. */
  async runJob(source: ProgramSource, job: Job, options?: ProgramOptions): Promise<JobResult> {
    checkJob(job);
    const program = await this.program(source, options);
    let loaded: LoadedJob | undefined;
    try {
      loaded = new LoadedJob(this, job);
      const output = await loaded.run(program);
      return { ...(await loaded.read()), ...output };
    } finally {
      program.destroy();
      loaded?.destroy();
    }
  }

  /** Ends the connection. The `GPUDevice` is destroyed too, unless it is the app's own. */
  destroy(): void {
    this.#context.destroy();
    if (this.#owned) this.gpuDevice.destroy();
  }
}
