import type { Recorded } from './backend.js';
import { checkLimit, roundUp } from './limits.js';
import { CallOrder, type Conditions } from './order.js';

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
/** A temporary buffer up to this size is kept for the next submission. */
const smallBuffer = 256;

/** Contexts on one `GPUDevice` can use each other's buffers, so they have one order. */
const orders = new WeakMap<GPUDevice, CallOrder>();

/** Gives the result of recorded commands. Call it once, after they are submitted. */
export type Finish<T> = () => T | Promise<T>;

export interface Submission extends Conditions {
  /** Tells all that the commands' validity rests on. */
  key?: string;
}

/** A `GPUDevice` with what all parts of the runtime need around it: errors, loss, and reading back. */
export class Context {
  readonly device: GPUDevice;
  readonly queue: GPUQueue;
  /** A plain copy, since each read of the device's own crosses into native code. */
  readonly limits: GPUSupportedLimits;
  readonly order: CallOrder;
  /** Those of the submission that is being encoded. */
  #temporaries: GPUBuffer[] | undefined;
  readonly #reusable = new Map<string, GPUBuffer>();
  /** The keys of submissions in which WebGPU found no error. */
  readonly #accepted = new Set<string>();
  /** Why objects could not be made, or may not have been. Using one gives only a vague error. */
  readonly #causes = new Set<Promise<GPUError | null>>();
  #repeats = 0;
  /** The bytes written or freed since the last submission. */
  #unsubmitted = 0;
  #querySet: GPUQuerySet | undefined;
  #ended: string | undefined;

  constructor(device: GPUDevice) {
    this.device = device;
    this.queue = device.queue;
    this.order = orders.get(device) ?? new CallOrder();
    orders.set(device, this.order);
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
   * Encodes commands and submits them in their turn. Rejects if WebGPU finds any of that invalid. Asking
   * costs as much as a dispatch, so it is spared for a `key` that was accepted before.
   */
  submit<T>(what: string, encode: (encoder: GPUCommandEncoder) => Finish<T>, submission: Submission = {}) {
    this.assertAlive();
    const { key } = submission;
    return this.order.run(() => {
      if (key !== undefined && this.#accepted.has(key) && ++this.#repeats % recheckPeriod) {
        return Promise.resolve(this.submitNow(encode)());
      }
      const [finish, scope] = this.#inScope('validation', () => this.submitNow(encode));
      return this.#check(what, scope, key).then(finish);
    }, submission);
  }

  /** For a caller whose turn it is. */
  submitNow<T>(encode: (encoder: GPUCommandEncoder) => T): T {
    this.assertAlive();
    const temporaries: GPUBuffer[] = [];
    this.#temporaries = temporaries;
    try {
      const encoder = this.device.createCommandEncoder();
      const result = encode(encoder);
      this.queue.submit([encoder.finish()]);
      this.#unsubmitted = 0;
      return result;
    } finally {
      this.#temporaries = undefined;
      for (const buffer of temporaries) if (buffer.size > smallBuffer) this.#destroyNow(buffer);
    }
  }

  /** Adds commands to the app's encoder. */
  record<T>(encoder: GPUCommandEncoder, encode: (encoder: GPUCommandEncoder) => Finish<T>): Recorded<T> {
    this.assertAlive();
    if (typeof encoder?.beginComputePass !== 'function') {
      throw new TypeError('`encoder` must be a GPUCommandEncoder.');
    }
    this.order.share();
    const finish = encode(encoder);
    let result: Promise<T> | undefined;
    return { result: () => (result ??= (async () => finish())()) };
  }

  /** Resolves when the device has done all that was asked of it so far. */
  async finish(): Promise<void> {
    this.assertAlive();
    await this.order.run(() => this.queue.onSubmittedWorkDone()).catch((cause) => this.#failed(cause));
    this.assertAlive();
  }

  async #check(what: string, scope: Promise<GPUError | null>, key: string | undefined): Promise<void> {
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
    weigh(buffer, padded);
    if (contents) this.writeNow(buffer, contents);
    return buffer;
  }

  /** A buffer for the commands that are being encoded. One in the app's encoder is left to the collector. */
  temporaryBuffer(size: number, contents?: Uint8Array): GPUBuffer {
    const usage = storageUsage | Usage.uniform;
    const buffer =
      this.#temporaries && size <= smallBuffer
        ? this.reusableBuffer(`temporary ${this.#temporaries.length}`, smallBuffer, usage)
        : this.createBuffer(size, usage);
    this.#temporaries?.push(buffer);
    if (contents) this.writeNow(buffer, contents);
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

  /** Writes in its turn. The last word is filled up with zeros. */
  write(buffer: GPUBuffer, bytes: Uint8Array, offset = 0): void {
    this.assertAlive();
    const kept = this.order.isWaiting ? bytes.slice() : bytes;
    this.order.runUnwatched(() => {
      this.writeNow(buffer, kept, offset);
      this.#release(kept.length);
    });
  }

  /** For a caller whose turn it is. */
  writeNow(buffer: GPUBuffer, given: Uint8Array, offset = 0): void {
    this.assertAlive();
    // Dawn crashes Node on a view of a SharedArrayBuffer.
    const bytes = given.buffer instanceof ArrayBuffer ? given : given.slice();
    const whole = bytes.length - (bytes.length % 4);
    if (whole > 0) this.queue.writeBuffer(buffer, offset, bytes, 0, whole);
    if (whole === bytes.length) return;
    const tail = new Uint8Array(4);
    tail.set(bytes.subarray(whole));
    this.queue.writeBuffer(buffer, offset + whole, tail);
  }

  /** Records a copy of some bytes for `use`, which must not keep them. */
  recordRead<T>(
    encoder: GPUCommandEncoder,
    { buffer, offset = 0, size }: GPUBufferBinding & { size: number },
    use: (bytes: Uint8Array) => T,
  ): Finish<T> {
    const skipped = offset % 4;
    const staging = this.createBuffer(Math.max(skipped + size, 4), Usage.mapRead | Usage.copyDestination);
    encoder.copyBufferToBuffer(buffer, offset - skipped, staging, 0, roundUp(skipped + size, 4));
    return async () => {
      try {
        await staging.mapAsync(Usage.mapRead).catch((cause) => this.#failed(cause));
        this.assertAlive();
        return use(new Uint8Array(staging.getMappedRange(), skipped, size));
      } finally {
        this.#destroyNow(staging);
      }
    };
  }

  /** Frees a buffer once the calls so far have been submitted. */
  free(buffer: GPUBuffer): void {
    this.order.runUnwatched(() => {
      this.#destroyNow(buffer);
      this.#release(buffer.size);
    });
  }

  destroy(): void {
    this.order.hurry();
    this.#ended ??= 'The device was destroyed.';
    for (const buffer of this.#reusable.values()) buffer.destroy();
    this.#reusable.clear();
    this.#querySet?.destroy();
  }

  #destroyNow(buffer: GPUBuffer): void {
    buffer.destroy();
    weights.delete(buffer);
  }

  /** WebGPU holds on to written bytes and to destroyed buffers until the next submission, which may never come. */
  #release(bytes: number): void {
    this.#unsubmitted += bytes;
    if (this.#unsubmitted >= largeBuffer && !this.#ended) this.submitNow(() => {});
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

const weights = new WeakMap<GPUBuffer, Uint8Array>();

/**
 * In Node the collector takes a `GPUBuffer` for a few bytes, and so sees no reason to run. An array of the
 * same size beside it tells the truth. Its pages are never touched, so it takes addresses but no memory.
 */
function weigh(buffer: GPUBuffer, size: number): void {
  const nodeBuffer = globalThis.process?.getBuiltinModule?.('node:buffer').Buffer;
  if (nodeBuffer && size >= 1 << 16) weights.set(buffer, nodeBuffer.allocUnsafeSlow(Math.min(size, 1 << 26)));
}
