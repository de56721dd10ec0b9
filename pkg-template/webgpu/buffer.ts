import { type Context, storageUsage } from './context.js';
import { bytesOf, type TypedArray } from './scalars.js';

/** What buffers and images share: a storage buffer on one device. */
export class DeviceMemory {
  /** The WebGPU buffer, for the app's own passes. It is padded to a multiple of 16 bytes. */
  readonly gpuBuffer: GPUBuffer;
  readonly #context: Context;
  #destroyed = false;

  /** @internal */
  constructor(context: Context, byteLength: number) {
    this.#context = context;
    this.gpuBuffer = context.createBuffer(Math.max(byteLength, widestElement), storageUsage);
  }

  /** Frees the memory now, without waiting for the garbage collector. */
  destroy(): void {
    this.#destroyed = true;
    this.gpuBuffer.destroy();
  }

  /** @internal Why the context cannot use this, if it cannot. */
  faultIn(context: Context): string | undefined {
    if (this.#destroyed) return 'was destroyed';
    return context.device === this.#context.device ? undefined : 'belongs to another device';
  }

  /** @internal */
  protected get context(): Context {
    if (this.#destroyed) throw new Error('This buffer or image was destroyed.');
    return this.#context;
  }
}

/** A binding must hold at least one element, and the widest is a `double16`. */
const widestElement = 128;

/** @internal */
export interface ArrayType<T> {
  new (buffer: ArrayBuffer): T;
  readonly BYTES_PER_ELEMENT: number;
}

/** An array in the device's memory. */
export class DeviceBuffer<T extends TypedArray = TypedArray> extends DeviceMemory {
  /** In elements. */
  readonly length: number;
  readonly byteLength: number;
  readonly #arrayType: ArrayType<T>;

  /** @internal */
  constructor(context: Context, arrayType: ArrayType<T>, length: number) {
    super(context, length * arrayType.BYTES_PER_ELEMENT);
    this.length = length;
    this.byteLength = length * arrayType.BYTES_PER_ELEMENT;
    this.#arrayType = arrayType;
  }

  /** Replaces the contents, after all launches so far. */
  write(data: T): void {
    if (data.byteLength !== this.byteLength) {
      throw new RangeError(`The buffer has ${this.byteLength} bytes, but the data has ${data.byteLength}.`);
    }
    this.context.write(this.gpuBuffer, bytesOf(data));
  }

  /** The contents after all launches so far. */
  async read(): Promise<T> {
    return new this.#arrayType(await this.context.read(this.gpuBuffer, this.byteLength));
  }
}
