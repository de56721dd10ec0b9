import type { Storage, UseBytes } from '../webgpu/backend.js';
import { copyRows, type Extent, type Layout, packed } from '../webgpu/box.js';
import { volume } from '../webgpu/range.js';
import type { CpuBackend } from './backend.js';
import type { Machine } from './machine.js';
import type { Command } from './worker/commands.js';

const dropped = new FinalizationRegistry<{ machine: Machine; address: number; size: number }>(
  ({ machine, address, size }) => machine.heap.free(address, size),
);

/**
 * The collector cannot see a worker's memory, and so has no reason to run. An array of the same size beside a storage
 * tells it the truth. Its pages are never touched.
 */
const weights = new WeakMap<CpuStorage, ArrayBuffer>();

/** A range of the machine's memory. */
export class CpuStorage implements Storage {
  readonly backend: CpuBackend;
  readonly address: number;
  readonly size: number;
  readonly #machine: Machine;
  #fault: string | undefined;

  constructor(backend: CpuBackend, size: number) {
    const { machine } = backend;
    const firstUnused = machine.heap.top;
    this.backend = backend;
    this.address = machine.heap.allocate(size);
    this.size = size;
    this.#machine = machine;
    dropped.register(this, { machine, address: this.address, size }, this);
    if (size >= 1 << 16) weights.set(this, new ArrayBuffer(Math.min(size, 1 << 26)));
    const extent: Extent = [Math.min(size, firstUnused - this.address), 1, 1];
    if (extent[0] > 0)
      this.#submitUnwatched({
        kind: 'fill',
        pattern: Uint8Array.of(0),
        to: this.#at(packed(extent)),
        extent,
      });
  }

  get fault(): string | undefined {
    const isLost = this.#machine !== this.backend.machine;
    return this.#fault ?? (isLost ? 'was lost when a launch that would not end was stopped' : undefined);
  }

  write(source: Uint8Array, from: Layout, to: Layout, extent: Extent, encoder?: GPUCommandEncoder): void {
    this.#check(encoder);
    const bytes = new Uint8Array(volume(extent));
    copyRows(source, from, bytes, packed(extent), extent);
    this.#submitUnwatched({ kind: 'write', bytes, to: this.#at(to), extent }, [bytes.buffer]);
  }

  async read<T>(from: Layout, extent: Extent, use: UseBytes<T>): Promise<T> {
    this.#check();
    return use(await this.#machine.submit({ kind: 'read', from: this.#at(from), extent }), packed(extent));
  }

  recordRead(): never {
    throw needsWebGpu('`recordRead`');
  }

  fill(pattern: Uint8Array, layout: Layout, extent: Extent, encoder?: GPUCommandEncoder): Promise<void> {
    this.#check(encoder);
    return this.#machine.submit({ kind: 'fill', pattern, to: this.#at(layout), extent });
  }

  copy(
    source: CpuStorage,
    from: Layout,
    to: Layout,
    extent: Extent,
    encoder?: GPUCommandEncoder,
  ): Promise<void> {
    this.#check(encoder);
    return this.#machine.submit({ kind: 'copy', from: source.#at(from), to: this.#at(to), extent });
  }

  expose(): never {
    throw needsWebGpu('`gpuBuffer`');
  }

  destroy(): void {
    this.#fault = 'was destroyed';
    weights.delete(this);
    if (dropped.unregister(this)) this.#machine.heap.free(this.address, this.size);
  }

  #at(layout: Layout): Layout {
    return { ...layout, offset: this.address + layout.offset };
  }

  #check(encoder?: GPUCommandEncoder): void {
    this.backend.assertAlive();
    if (encoder) throw needsWebGpu('An `encoder`');
  }

  /** Nobody hears of a failure now, so the next use does. */
  #submitUnwatched(command: Command, transfer?: ArrayBuffer[]): void {
    this.#machine.submit(command, transfer).catch(({ message }) => {
      if (!this.#machine.ended) this.#fault ??= `could not be written (${message})`;
    });
  }
}

/** Makes a storage with these contents, unless there are none. */
export function storageOf(backend: CpuBackend, bytes: Uint8Array): CpuStorage | undefined {
  if (bytes.length === 0) return undefined;
  const storage = backend.allocate(bytes.length);
  const extent: Extent = [bytes.length, 1, 1];
  storage.write(bytes, packed(extent), packed(extent), extent);
  return storage;
}

export function needsWebGpu(subject: string): TypeError {
  return new TypeError(`${subject} is for WebGPU, and this device is the CPU.`);
}
