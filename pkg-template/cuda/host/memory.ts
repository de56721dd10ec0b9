// What each address means to the device, and copies between any two.
//
// Device memory has addresses beyond the host's, and a buffer for each allocation. Pinned and managed memory is the
// host's own. It gets a buffer when a kernel is first given it, which is filled before each launch and read after.

import { roundUp } from '../../webgpu/limits.js';
import { firstDeviceAddress, type Rows, type Start } from '../protocol.js';
import type { Blocking, Channel } from './channel.js';
import { type Errors, fail } from './errors.js';
import { type Place, type Process, span } from './process.js';

export interface Region {
  kind: 'device' | 'variables' | 'managed' | 'managed variable' | 'pinned' | 'registered';
  address: number;
  size: number;
  /** Its place on the device, once it has one. */
  buffer?: number;
  offset: number;
}

/** As CUDA aligns an allocation. */
export const alignment = 256;

export const deviceMemory = 2 ** 32 - firstDeviceAddress - alignment;

/** `cudaMemcpyKind`: whether the target and the source must be memory that the device knows. */
const directions = [
  [false, false],
  [true, false],
  [false, true],
  [true, true],
  [false, false],
];

export class Memory {
  /** By address. */
  readonly #regions: Region[] = [];
  readonly #process: Process;
  readonly #channel: Channel;
  readonly #errors: Errors;
  readonly #largest: number;
  #buffers = 0;

  constructor(process: Process, channel: Channel, errors: Errors, { largestAllocation }: Start['limits']) {
    this.#process = process;
    this.#channel = channel;
    this.#errors = errors;
    this.#largest = largestAllocation;
  }

  get freeBytes(): number {
    return this.#regions.filter(isOnDevice).reduce((free, { size }) => free - size, deviceMemory);
  }

  /** The region that an address lies in, or just past. */
  find(address: number): Region | undefined {
    const region = this.#regions[this.#countUpTo(address) - 1];
    return region && address <= region.address + region.size ? region : undefined;
  }

  /** The same, or else the allocation on the device in whose margin it lies. */
  findNear(address: number): Region | undefined {
    const count = this.#countUpTo(address);
    const [below, above] = [this.#regions[count - 1], this.#regions[count]];
    if (above?.kind === 'device' && address >= above.address - marginOf(above.size)) return above;
    return below?.kind === 'device' && address < endWithMargin(below) ? below : this.find(address);
  }

  add(region: Region): Region {
    this.#regions.splice(this.#countUpTo(region.address), 0, region);
    return region;
  }

  allocate(kind: Region['kind'], size: number): Region {
    const isDevice = isOnDevice({ kind });
    const isTooLarge = kind !== 'pinned' && size > this.#largest;
    const address = isTooLarge ? 0 : isDevice ? this.#findGap(size) : this.#process.allocate(alignment, size);
    if (!address) {
      // An NVIDIA GPU would most likely have had the room, and few programs check.
      const limit = isTooLarge
        ? `the device allows ${this.#largest} in one piece`
        : 'a program has 2 GiB of each kind';
      this.#channel.print('stderr', `kernport: cannot allocate ${size} bytes of ${kind} memory: ${limit}\n`);
      fail('memoryAllocation');
    }
    const region = this.add({ kind, address, size, offset: 0 });
    if (isDevice) this.bufferOf(region);
    if (kind === 'managed') this.#process.bytes(address, size).fill(0);
    return region;
  }

  register(address: number, size: number): void {
    if (size === 0) fail('invalidValue');
    this.#process.bytes(address, size);
    const last = this.#regions[this.#countUpTo(address + size - 1) - 1];
    if (last && last.address + last.size > address) fail('hostMemoryAlreadyRegistered');
    this.add({ kind: 'registered', address, size, offset: 0 });
  }

  /** Whether a region of one of these kinds started there. */
  release(address: number, ...kinds: Region['kind'][]): boolean {
    const region = this.find(address);
    if (region?.address !== address || !kinds.includes(region.kind)) return false;
    this.#regions.splice(this.#regions.indexOf(region), 1);
    if (region.buffer !== undefined) this.#channel.tell({ kind: 'free', buffer: region.buffer });
    if (region.kind === 'managed' || region.kind === 'pinned') this.#process.free(address);
    return true;
  }

  releaseAll(): void {
    for (const { address } of [...this.#regions])
      this.release(address, 'device', 'managed', 'pinned', 'registered');
  }

  bufferOf(region: Region): number {
    if (region.buffer === undefined) {
      region.buffer = this.#buffers++;
      this.#channel.tell({ kind: 'allocate', buffer: region.buffer, size: region.size });
    }
    return region.buffer;
  }

  /** All of a region, on the device. */
  rowsOf(region: Region): Rows {
    const { offset, size } = region;
    return { buffer: this.bufferOf(region), offset, pitch: size, width: size, height: 1 };
  }

  copy(to: Place, from: Place, direction: number): Blocking<void> {
    const [toKnown, fromKnown] = directions[direction] ?? fail('invalidMemcpyDirection');
    if (to.width === 0 || to.height === 0) return;
    const target = this.#locate(to, toKnown);
    const source = this.#locate(from, fromKnown);
    if (target && source) return this.#channel.tell({ kind: 'copy', to: target, from: source });
    if (target) return this.#channel.tell({ kind: 'write', to: target, bytes: this.#process.gather(from) });
    if (!source) return this.#process.scatter(this.#process.gather(from), to);
    return this.#channel.ask({ kind: 'read', from: source }, (answer) => {
      this.#errors.check(answer);
      this.#process.scatter(answer.contents?.[0] as Uint8Array, to);
    });
  }

  fill(to: Place, byte: number): void {
    if (to.width === 0 || to.height === 0) return;
    const target = this.#locate(to, true);
    if (target) this.#channel.tell({ kind: 'fill', to: target, byte });
    else this.#process.scatter(new Uint8Array(to.width * to.height).fill(byte), to);
  }

  /** Checks the rows, and gives their place if that is on the device. */
  #locate(place: Place, mustBeKnown: boolean | undefined): Rows | undefined {
    const { address, pitch, width, height } = place;
    if (pitch < width) fail('invalidPitchValue');
    const region = this.find(address);
    const fits = region && address + span(place) <= region.address + region.size;
    if (!fits && (mustBeKnown || address >= firstDeviceAddress)) fail('invalidValue');
    if (region && isOnDevice(region)) {
      return { buffer: this.bufferOf(region), offset: address - region.address, pitch, width, height };
    }
    this.#process.bytes(address, span(place));
    return undefined;
  }

  /** A device address with room, or 0. The highest gap comes first, since it nearly always has the room. */
  #findGap(size: number): number {
    let end = firstDeviceAddress + deviceMemory;
    for (let index = this.#regions.length - 1; end > firstDeviceAddress; index--) {
      const below = this.#regions[index];
      const start = Math.max(firstDeviceAddress, below && isOnDevice(below) ? endWithMargin(below) : 0);
      if (start + size + 2 * marginOf(size) <= end) return start + marginOf(size);
      end = below ? below.address - marginOf(below.size) : 0;
    }
    return 0;
  }

  /** How many regions start at this address or before it. */
  #countUpTo(address: number): number {
    let [low, high] = [0, this.#regions.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#regions[middle] as Region).address <= address) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

export function isOnDevice({ kind }: Pick<Region, 'kind'>): boolean {
  return kind === 'device' || kind === 'variables';
}

/** The free addresses on each side of an allocation. A kernel may be given `array - 1`, to count from 1. */
function marginOf(size: number): number {
  return roundUp(Math.min(1024 + size / 4, 1 << 20), alignment);
}

function endWithMargin({ address, size }: Region): number {
  return roundUp(address + size, alignment) + marginOf(size);
}
