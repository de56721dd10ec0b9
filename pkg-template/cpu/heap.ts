import { roundUp } from '../webgpu/limits.js';

/** All that WebAssembly can address, less its last page. */
export const heapSize = 2 ** 32 - 2 ** 16;
/** A cache line, so that two threads' frames share none. */
export const alignment = 64;
/** A kernel's read may start at a range's last byte. */
const widestAccess = 16;

/**
 * Hands out the addresses of linear memory. A range can be handed out again as soon as it is freed, since calls take
 * effect in their order.
 */
export class Heap {
  /** No address from here on was ever handed out, so all those bytes are zero. */
  top = 0;
  /** In the order of their addresses. No two touch. */
  readonly #gaps = [{ start: 0, end: heapSize }];

  allocate(size: number): number {
    const taken = roomFor(size);
    const gap = this.#gaps.find(({ start, end }) => end - start >= taken);
    if (!gap) {
      throw new RangeError(
        `The CPU device has no room for ${size} more bytes, of its 4 GiB. Destroy buffers that are no longer needed.`,
      );
    }
    const address = gap.start;
    gap.start += taken;
    if (gap.start === gap.end) this.#gaps.splice(this.#gaps.indexOf(gap), 1);
    this.top = Math.max(this.top, address + taken);
    return address;
  }

  free(address: number, size: number): void {
    const gaps = this.#gaps;
    const freed = { start: address, end: address + roomFor(size) };
    const next = gaps.findLastIndex(({ start }) => start < address) + 1;
    const before = gaps[next - 1]?.end === freed.start ? gaps[next - 1] : undefined;
    const after = gaps[next]?.start === freed.end ? gaps[next] : undefined;
    const joined = { start: (before ?? freed).start, end: (after ?? freed).end };
    gaps.splice(before ? next - 1 : next, Number(Boolean(before)) + Number(Boolean(after)), joined);
  }
}

function roomFor(size: number): number {
  return roundUp(size + widestAccess, alignment);
}
