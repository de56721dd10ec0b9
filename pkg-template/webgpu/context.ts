/** `GPUBufferUsage`, which is not a global in Node. */
export const Usage = {
  mapRead: 0x1,
  copySource: 0x4,
  copyDestination: 0x8,
  uniform: 0x40,
  storage: 0x80,
  queryResolve: 0x200,
} as const;

export const storageUsage = Usage.storage | Usage.copySource | Usage.copyDestination;

/** A loop of awaited launches must let the event loop turn now and then, or it would not hear of a lost device. */
const recheckPeriod = 64;
const maxAccepted = 1024;
/** From this size on, a buffer is watched for a lack of memory. */
const largeBuffer = 4 << 20;

/** A `GPUDevice` with what all parts of the runtime need around it: errors, loss, and reading back. */
export class Context {
  readonly device: GPUDevice;
  readonly queue: GPUQueue;
  /** A plain copy, since each read of the device's own crosses into native code. */
  readonly limits: GPUSupportedLimits;
  readonly #reusable = new Map<string, GPUBuffer>();
  /** The keys of submissions in which WebGPU found no error. */
  readonly #accepted = new Set<string>();
  /** Why objects could not be made, or may not have been. Using one gives only a vague error. */
  readonly #causes = new Set<Promise<GPUError | null>>();
  #repeats = 0;
  #querySet: GPUQuerySet | undefined;
  #ended: string | undefined;

  constructor(device: GPUDevice) {
    this.device = device;
    this.queue = device.queue;
    const { limits } = device;
    this.limits = Object.create(null);
    for (const name in limits) Reflect.set(this.limits, name, Reflect.get(limits, name));
    device.lost.then(({ message }) => {
      this.#ended ??= `The GPU device was lost (${message.trim()}). Connect again.`;
    });
  }

  assertAlive(): void {
    if (this.#ended) throw new Error(this.#ended);
  }

  /**
   * Encodes commands and submits them at once. Rejects if WebGPU finds any of that invalid. Asking costs as
   * much as a dispatch, so it is spared for an accepted `key`, which must tell all that validity rests on.
   */
  async submit<T>(what: string, encode: (encoder: GPUCommandEncoder) => T, key?: string): Promise<T> {
    this.assertAlive();
    const run = () => {
      const encoder = this.device.createCommandEncoder();
      const result = encode(encoder);
      this.queue.submit([encoder.finish()]);
      return result;
    };
    if (key !== undefined && this.#accepted.has(key) && ++this.#repeats % recheckPeriod) return run();

    const [result, scope] = this.#inScope('validation', run);
    const error = await scope.catch((cause) => this.#failed(cause));
    this.assertAlive();
    if (error) {
      this.#accepted.clear();
      const pending = [...this.#causes];
      this.#causes.clear();
      const cause = (await Promise.all(pending)).findLast(Boolean);
      const before = cause ? `\nBefore that, it failed to make a buffer or a pipeline: ${cause.message}` : '';
      throw new Error(`WebGPU refused ${what}: ${error.message}${before}`, { cause: cause ?? error });
    }
    if (this.#accepted.size === maxAccepted) this.#accepted.clear();
    if (key !== undefined) this.#accepted.add(key);
    return result;
  }

  /** Makes an object that can fail although it is valid. The next `submit` that is refused tells why. */
  createFallible<T>(filter: 'out-of-memory' | 'internal', create: () => T): T {
    const [result, scope] = this.#inScope(filter, create);
    const cause = scope.catch(() => null);
    this.#causes.add(cause);
    cause.then((error) => error ?? this.#causes.delete(cause));
    return result;
  }

  createBuffer(size: number, usage: number, contents?: Uint8Array): GPUBuffer {
    this.assertAlive();
    const padded = roundUp(size, 16);
    checkLimit('A buffer needs', padded, 'bytes', this.limits.maxBufferSize);
    const create = () => this.device.createBuffer({ size: padded, usage });
    const buffer = padded < largeBuffer ? create() : this.createFallible('out-of-memory', create);
    if (contents) this.write(buffer, contents);
    return buffer;
  }

  /** Room for two timestamps, on a device that has them. */
  get querySet(): GPUQuerySet | undefined {
    if (!this.device.features.has('timestamp-query')) return undefined;
    this.#querySet ??= this.device.createQuerySet({ type: 'timestamp', count: 2 });
    return this.#querySet;
  }

  /** A buffer of at least `size` bytes for what does not outlast a launch. Each role has one. */
  reusableBuffer(role: string, size: number, usage: number): GPUBuffer {
    let buffer = this.#reusable.get(role);
    if (!buffer || buffer.size < size) {
      // The smaller one is left to the collector: an encoder of the app's may still refer to it.
      buffer = this.createBuffer(size, usage);
      this.#reusable.set(role, buffer);
    }
    return buffer;
  }

  write(buffer: GPUBuffer, bytes: Uint8Array, offset = 0): void {
    this.assertAlive();
    const whole = bytes.length - (bytes.length % 4);
    if (whole > 0) this.queue.writeBuffer(buffer, offset, bytes, 0, whole);
    if (whole === bytes.length) return;
    const tail = new Uint8Array(4);
    tail.set(bytes.subarray(whole));
    this.queue.writeBuffer(buffer, offset + whole, tail);
  }

  /** Records a copy of a buffer's first bytes. Call the result, once, after the encoder is submitted. */
  recordRead(encoder: GPUCommandEncoder, buffer: GPUBuffer, size: number): () => Promise<ArrayBuffer> {
    const staging = this.createBuffer(Math.max(size, 4), Usage.mapRead | Usage.copyDestination);
    encoder.copyBufferToBuffer(buffer, 0, staging, 0, roundUp(size, 4));
    return async () => {
      try {
        await staging.mapAsync(Usage.mapRead).catch((cause) => this.#failed(cause));
        this.assertAlive();
        return staging.getMappedRange().slice(0, size);
      } finally {
        staging.destroy();
      }
    };
  }

  async read(buffer: GPUBuffer, size: number): Promise<ArrayBuffer> {
    const finish = await this.submit('a read', (encoder) => this.recordRead(encoder, buffer, size));
    return finish();
  }

  destroy(): void {
    this.#ended ??= 'The device was destroyed.';
    for (const buffer of this.#reusable.values()) buffer.destroy();
    this.#reusable.clear();
    this.#querySet?.destroy();
  }

  #inScope<T>(filter: GPUErrorFilter, action: () => T): [T, Promise<GPUError | null>] {
    this.device.pushErrorScope(filter);
    try {
      return [action(), this.device.popErrorScope()];
    } catch (error) {
      this.device.popErrorScope().catch(() => {});
      throw error;
    }
  }

  /** Names the loss of the device if that is the cause. The news of it can come a moment later. */
  async #failed(cause: unknown): Promise<never> {
    await Promise.race([this.device.lost, new Promise((resolve) => setTimeout(resolve, 100))]);
    this.assertAlive();
    throw cause;
  }
}

export function checkLimit(subject: string, asked: number, unit: string, allowed: number): void {
  if (asked > allowed) throw new RangeError(`${subject} ${asked} ${unit}, but the device allows ${allowed}.`);
}

export function roundUp(value: number, step: number): number {
  return Math.ceil(value / step) * step;
}
