import type { Recorded, Storage, UseBytes } from './backend.js';
import { arranged, type Extent, type Layout, packed, span } from './box.js';
import { type Context, type Finish, storageUsage } from './context.js';
import type { GpuBackend } from './gpu-backend.js';
import { volume } from './range.js';
import { isWords, recordCopy, recordFill } from './transfer.js';

/** A binding must hold at least one element, and the widest is a `double16`. */
export const widestElement = 128;
let storages = 0;

/** WebGPU's objects refer to each other, and would take further collections to go. The app's may still use them. */
const dropped = new FinalizationRegistry<{ context: Context; buffer: GPUBuffer }>(({ context, buffer }) => {
  if (!context.order.isShared) context.free(buffer);
});

/** @internal The WebGPU buffer behind an image, or behind a buffer and its sub-buffers. */
export class GpuStorage implements Storage {
  readonly backend: GpuBackend;
  readonly context: Context;
  readonly buffer: GPUBuffer;
  /** The size of `buffer`, which is slow to ask for. */
  readonly size: number;
  /** Stands for this storage, until the app has the WebGPU buffer and might destroy it unseen. */
  key: string | undefined = `#${storages++}`;
  fault: string | undefined;
  /** The bytes of it that are not padding. */
  readonly #used: number;

  constructor(backend: GpuBackend, size: number, used: number) {
    const { context } = backend;
    this.backend = backend;
    this.context = context;
    this.buffer = context.createBuffer(Math.max(size, widestElement), storageUsage);
    this.size = this.buffer.size;
    this.#used = used;
    dropped.register(this, { context, buffer: this.buffer }, this);
  }

  expose(): GPUBuffer {
    this.key = undefined;
    this.context.order.share();
    return this.buffer;
  }

  destroy(): void {
    this.fault = 'was destroyed';
    dropped.unregister(this);
    this.context.free(this.buffer);
  }

  write(source: Uint8Array, from: Layout, to: Layout, extent: Extent, encoder?: GPUCommandEncoder): void {
    const { context, buffer } = this;
    // A write of everything may write the padding too, and so needs no shader.
    if (!encoder && (isWords(to, extent) || volume(extent) === this.#used)) {
      context.write(buffer, arranged(source, from, to, extent), to.offset);
      return;
    }
    const rows = arranged(source, from, packed(extent), extent);
    const kept = context.order.isWaiting ? rows.slice() : rows;
    const encode = (encoder: GPUCommandEncoder) => {
      const staged = { buffer: context.temporaryBuffer(kept.length, kept), ...packed(extent) };
      recordCopy(context, encoder, staged, { buffer, ...to }, extent);
      return () => {};
    };
    context.assertAlive();
    if (encoder) context.record(encoder, encode);
    else context.order.runUnwatched(() => context.submitNow(encode));
  }

  read<T>(from: Layout, extent: Extent, use: UseBytes<T>): Promise<T> {
    return this.context.submit('a read', (encoder) => this.#encodeRead(encoder, from, extent, use));
  }

  recordRead<T>(encoder: GPUCommandEncoder, from: Layout, extent: Extent, use: UseBytes<T>): Recorded<T> {
    return this.context.record(encoder, () => this.#encodeRead(encoder, from, extent, use));
  }

  #encodeRead<T>(encoder: GPUCommandEncoder, from: Layout, extent: Extent, use: UseBytes<T>): Finish<T> {
    let side = { buffer: this.buffer, ...from };
    // A narrow rectangle is gathered on the device. Otherwise the gaps come along.
    if (span(from, extent) > 4 * volume(extent) + 4096) {
      const gathered = { buffer: this.context.temporaryBuffer(volume(extent)), ...packed(extent) };
      recordCopy(this.context, encoder, side, gathered, extent);
      side = gathered;
    }
    const size = span(side, extent);
    const range = { buffer: side.buffer, offset: size ? side.offset : 0, size };
    return this.context.recordRead(encoder, range, (bytes) => use(bytes, { ...side, offset: 0 }));
  }

  fill(pattern: Uint8Array, layout: Layout, extent: Extent, encoder?: GPUCommandEncoder): Promise<void> {
    const to = { buffer: this.buffer, ...layout };
    return this.#run('a fill', this, encoder, (it) => recordFill(this.context, it, pattern, to, extent));
  }

  copy(
    source: GpuStorage,
    from: Layout,
    to: Layout,
    extent: Extent,
    encoder?: GPUCommandEncoder,
  ): Promise<void> {
    return this.#run('a copy', source, encoder, (it) =>
      recordCopy(
        this.context,
        it,
        { buffer: source.buffer, ...from },
        { buffer: this.buffer, ...to },
        extent,
      ),
    );
  }

  #run(
    what: string,
    other: GpuStorage,
    encoder: GPUCommandEncoder | undefined,
    record: (encoder: GPUCommandEncoder) => void,
  ): Promise<void> {
    const encode = (encoder: GPUCommandEncoder) => {
      record(encoder);
      return () => {};
    };
    if (encoder) return this.context.record(encoder, encode).result();
    return this.context.submit(what, encode, { key: this.key && other.key && what + this.key + other.key });
  }
}
