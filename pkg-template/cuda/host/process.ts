import type { Rows } from '../protocol.js';
import { fail } from './errors.js';

/** Rows of bytes at an address. */
export type Place = Omit<Rows, 'buffer' | 'offset'> & { address: number };

export function span({ pitch, width, height }: Omit<Place, 'address'>): number {
  return (height - 1) * pitch + width;
}

interface Exports {
  memory: WebAssembly.Memory;
  aligned_alloc(alignment: number, size: number): number;
  free(address: number): void;
  describe_uncaught?(): number;
  __start_kernport_managed?: WebAssembly.Global;
  __stop_kernport_managed?: WebAssembly.Global;
}

/** The memory of the host code. A bad address in a call of the API is an invalid value, not a crash. */
export class Process {
  #exports!: Exports;

  attach(instance: WebAssembly.Instance): void {
    this.#exports = instance.exports as unknown as Exports;
  }

  /** A view, which ends when the memory next grows. */
  bytes(address: number, length: number): Uint8Array {
    const { buffer } = this.#exports.memory;
    if (address === 0 || address + length > buffer.byteLength) fail('invalidValue');
    return new Uint8Array(buffer, address, length);
  }

  word(address: number): number {
    return this.#view(address).getUint32(0, true);
  }

  words(address: number, count: number): number[] {
    return Array.from({ length: count }, (_, index) => this.word(address + 4 * index));
  }

  setWords(address: number, ...words: number[]): void {
    for (const [index, word] of words.entries()) this.#view(address + 4 * index).setUint32(0, word, true);
  }

  setFloat(address: number, number: number): void {
    this.#view(address).setFloat32(0, number, true);
  }

  text(address: number): string {
    const rest = new Uint8Array(this.#exports.memory.buffer, address);
    return new TextDecoder().decode(rest.slice(0, rest.indexOf(0)));
  }

  /** A copy of the rows, side by side. */
  gather(place: Place): Uint8Array {
    const { pitch, width, height } = place;
    const source = this.bytes(place.address, span(place));
    const packed = new Uint8Array(width * height);
    for (let row = 0; row < height; row++)
      packed.set(source.subarray(row * pitch, row * pitch + width), row * width);
    return packed;
  }

  scatter(packed: Uint8Array, place: Place): void {
    const { pitch, width, height } = place;
    const target = this.bytes(place.address, span(place));
    for (let row = 0; row < height; row++)
      target.set(packed.subarray(row * width, (row + 1) * width), row * pitch);
  }

  /** Zero if there is no room. */
  allocate(alignment: number, size: number): number {
    return this.#exports.aligned_alloc(alignment, size);
  }

  free(address: number): void {
    this.#exports.free(address);
  }

  /** What the exception says that has left `main`. */
  describeUncaught(): string {
    return this.text(this.#exports.describe_uncaught?.() ?? 0);
  }

  isManagedVariable(address: number): boolean {
    const { __start_kernport_managed: start, __stop_kernport_managed: stop } = this.#exports;
    return address >= start?.value && address < stop?.value;
  }

  #view(address: number): DataView {
    return new DataView(this.bytes(address, 4).buffer, address, 4);
  }
}
