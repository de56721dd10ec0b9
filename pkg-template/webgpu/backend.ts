// All that the runtime asks of a device. The rest of it checks and plans calls, and does not know where they run.

import type { CompiledWgsl, WgslKernel } from '../index.js';
import type { Extent, Layout } from './box.js';
import type { DeviceImage } from './image.js';
import type { LaunchOptions, LaunchResult } from './launch.js';
import type { DeviceLimits } from './limits.js';
import type { DrawTarget, Picture, Pixels } from './pixels.js';
import type { ProgramOptions } from './program.js';
import type { ProgramSource } from './source.js';

/** Commands in the app's encoder. Call `result` after that is submitted. */
export interface Recorded<T> {
  result(): Promise<T>;
}

/** @internal Calls take effect in their order. Only WebGPU takes an encoder. */
export interface Backend {
  /** Backends with the same owner can use each other's memory. */
  readonly owner: object;
  readonly limits: DeviceLimits;
  readonly sanitize?: boolean;
  assertAlive(): void;
  /** Zeros. Of these bytes, `used` are not padding. */
  allocate(size: number, used?: number): Storage;
  open(source: ProgramSource<unknown, unknown>, options: ProgramSettings): Promise<Launcher>;
  draw(target: DrawTarget, pixels: Pixels): Promise<void>;
  writePicture(image: DeviceImage, picture: Picture): void;
  finish(): Promise<void>;
  destroy(): void;
}

/** @internal */
export type ProgramSettings = ProgramOptions & { printfBufferSize: number };

/** @internal Gets bytes that hold a box, and must not keep them. */
export type UseBytes<T> = (bytes: Uint8Array, layout: Layout) => T;

/** @internal The memory behind an image, or behind a buffer and its sub-buffers. Boxes come checked. */
export interface Storage {
  readonly backend: Backend;
  readonly size: number;
  /** Why it can no longer be used, such as `was destroyed`. */
  readonly fault: string | undefined;
  write(source: Uint8Array, from: Layout, to: Layout, extent: Extent, encoder?: GPUCommandEncoder): void;
  read<T>(from: Layout, extent: Extent, use: UseBytes<T>): Promise<T>;
  recordRead<T>(encoder: GPUCommandEncoder, from: Layout, extent: Extent, use: UseBytes<T>): Recorded<T>;
  fill(pattern: Uint8Array, layout: Layout, extent: Extent, encoder?: GPUCommandEncoder): Promise<void>;
  copy(source: Storage, from: Layout, to: Layout, extent: Extent, encoder?: GPUCommandEncoder): Promise<void>;
  /** Hands the WebGPU buffer to the app. */
  expose(): GPUBuffer;
  destroy(): void;
}

/** @internal One module on one device. A wrong call throws at once. */
export interface Launcher {
  readonly module: CompiledWgsl;
  /** The program-scope variables, if there are any. */
  readonly variables: Storage | undefined;
  start(kernel: WgslKernel, options: LaunchOptions<unknown>): Promise<LaunchResult>;
  record(
    encoder: GPUCommandEncoder,
    kernel: WgslKernel,
    options: LaunchOptions<unknown>,
  ): Recorded<LaunchResult>;
  prepare(kernel: WgslKernel, options: LaunchOptions<unknown>): Promise<void>;
  destroy(): void;
}
