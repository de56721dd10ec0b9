import { type Context, storageUsage } from './context.js';
import { bytesOf, type TypedArray } from './scalars.js';

/** What buffers and images share: a storage buffer on one device. */
export class DeviceMemory {
  /** @internal */
  readonly storage: GPUBuffer;
  /** @internal The size of `storage`, which is slow to ask for. */
  readonly storageSize: number;
  /** @internal Stands for this memory, until the app has the WebGPU buffer and might destroy it unseen. */
  key: string | undefined = `#${memories++}`;
  readonly #context: Context;
  #destroyed = false;

  /** @internal */
  constructor(context: Context, byteLength: number) {
    this.#context = context;
    this.storage = context.createBuffer(Math.max(byteLength, widestElement), storageUsage);
    this.storageSize = this.storage.size;
  }

  /** The WebGPU buffer, for the app's own passes. It is padded to a multiple of 16 bytes. */
  get gpuBuffer(): GPUBuffer {
    this.key = undefined;
    return this.storage;
  }

  /** Frees the memory now, without waiting for the garbage collector. */
  destroy(): void {
    this.#destroyed = true;
    this.storage.destroy();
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
let memories = 0;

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
    this.context.write(this.storage, bytesOf(data));
  }

  /** The contents after all launches so far. */
  async read(): Promise<T> {
    return new this.#arrayType(await this.context.read(this.storage, this.byteLength));
  }
}
