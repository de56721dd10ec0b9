import type { ScalarType } from '../index.js';
import type { Backend } from './backend.js';
import { type BufferContents, createBuffer, type DeviceBuffer } from './buffer.js';
import { createImage, type DeviceImage, type ImageOptions, pixelsOf } from './image.js';
import { checkJob } from './job/check.js';
import { type JobResult, LoadedJob } from './job/load.js';
import type { Job } from './job/types.js';
import type { Arguments } from './launch.js';
import type { DeviceLimits } from './limits.js';
import { type CopyOptions, copy } from './memory.js';
import type { DrawTarget, Picture, PixelLayout } from './pixels.js';
import { Program, type ProgramOptions } from './program.js';
import type { ArrayOf, Bytes, TypedArray } from './scalars.js';
import type { UnknownCalls } from './script.js';
import type { ProgramSource, UnknownStructs } from './source.js';
import type { Struct } from './structs.js';

type Memory = DeviceBuffer<BufferContents> | DeviceImage;

/** What WebGPU's device and the CPU's have in common. */
export class AnyDevice {
  readonly limits: DeviceLimits;
  readonly #backend: Backend;

  /** @internal */
  constructor(backend: Backend) {
    this.#backend = backend;
    this.limits = backend.limits;
  }

  /** @internal */
  get sanitizes(): boolean {
    return this.#backend.sanitize ?? false;
  }

  /** Compiles a module, and runs a script's `init`. Bad input rejects with a `CompileError`. */
  program<
    Kernels = Record<string, Arguments>,
    Structs = UnknownStructs,
    Calls extends UnknownCalls = UnknownCalls,
  >(
    source: ProgramSource<Kernels, Structs, Calls>,
    options: ProgramOptions = {},
  ): Promise<Program<Kernels, Structs, Calls>> {
    return Program.open(this.#backend, source, options) as Promise<Program<Kernels, Structs, Calls>>;
  }

  /** Makes a buffer with a copy of the data. */
  buffer<T extends TypedArray>(data: T): DeviceBuffer<T>;
  /** Makes a buffer with a copy of the bytes. */
  buffer(data: ArrayBufferLike | DataView): DeviceBuffer<ArrayOf<'u8'>>;
  /** Makes a buffer of structs: this many of zeros, or these. */
  buffer<T extends object>(
    type: Struct<T>,
    contents: number | readonly NoInfer<T>[] | Bytes,
  ): DeviceBuffer<T[]>;
  /** Makes a buffer of this many zeros, or of these values. */
  buffer<T extends ScalarType>(
    type: T,
    contents: number | readonly (number | bigint)[] | Bytes,
  ): DeviceBuffer<ArrayOf<T>>;
  buffer(first: unknown, second?: unknown): DeviceBuffer<BufferContents> {
    return createBuffer(this.#backend, first, second);
  }

  /** Makes an image of any OpenCL format, or an RGBA one from a picture or a video's current frame. */
  image(source: ImageOptions | Picture): DeviceImage {
    return createImage(this.#backend, source);
  }

  /** Copies bytes between buffers and images: all of the source, or a region. The two may overlap. */
  async copy(source: Memory, target: Memory, options: CopyOptions = {}): Promise<void> {
    return copy(this.#backend, source, target, options);
  }

  /** Draws an image over the whole target. On WebGPU that takes no trip through the CPU. */
  draw(target: DrawTarget, image: DeviceImage): Promise<void>;
  /** Draws a buffer of pixels over the whole target. */
  draw(target: DrawTarget, pixels: DeviceBuffer, layout: PixelLayout): Promise<void>;
  async draw(target: DrawTarget, source: DeviceImage | DeviceBuffer, layout?: PixelLayout): Promise<void> {
    this.#backend.assertAlive();
    const fault = source.faultIn(this.#backend);
    if (fault) throw new TypeError(`The picture to draw ${fault}.`);
    return this.#backend.draw(target, pixelsOf(source, layout));
  }

  /** Makes a job's buffers and images, and keeps them for any number of runs. Structs need the `program`. */
  loadJob(job: Job, program?: Program<unknown, unknown>): LoadedJob {
    return new LoadedJob(this, checkJob(job), program);
  }

  /** Runs a job once, and returns the final contents of its buffers and images. */
  async runJob(
    source: ProgramSource<unknown, unknown>,
    job: Job,
    options: ProgramOptions = {},
  ): Promise<JobResult> {
    checkJob(job);
    const program = await Program.open(this.#backend, source, options);
    let loaded: LoadedJob | undefined;
    try {
      loaded = new LoadedJob(this, job, program);
      const output = await loaded.run(program);
      return { ...(await loaded.read()), ...output };
    } finally {
      program.destroy();
      loaded?.destroy();
    }
  }

  /** Resolves when the device has done all that was asked of it so far. */
  finish(): Promise<void> {
    return this.#backend.finish();
  }

  /** Ends the connection. */
  destroy(): void {
    this.#backend.destroy();
  }
}
