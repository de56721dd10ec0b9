// Remembers the last write and one read of each piece of shared memory.
//
// A page is shadowed when it is first touched. It has one *cell* of 16 bytes for each piece, and its pieces are as
// large as its accesses allow, up to 16 bytes. So words take 4 times their size, and single bytes 16 times.

export const pageSize = 4096;
const largestPiece = 16;
export const maxShadowBytes = 1 << 30;

/** The words of a cell. Each access is its time, and then its site and work-item. */
export const cellWords = 4;
export const lastWrite = 0;
export const keptRead = 2;

export interface Page {
  /** A piece has 2 to the power of this bytes. */
  shift: number;
  cells: Int32Array;
  /** By piece, the time of its last atomic write. Only for kernels whose atomics may order other accesses. */
  releases: Int32Array | undefined;
}

export class ShadowBudget {
  #bytes = 0;

  spend(bytes: number): void {
    this.#bytes += bytes;
    if (this.#bytes <= maxShadowBytes) return;
    throw new RangeError(
      `The sanitizer needs more than its limit of ${maxShadowBytes >> 30} GiB of shadow memory, which is 4 times what ` +
        'a launch touches of the buffers that it writes, or up to 16 times for bytes. Launch a smaller range.',
    );
  }
}

/** The shadow of one range of memory. */
export class Area {
  readonly start: number;
  readonly end: number;
  readonly #pages: (Page | undefined)[];
  readonly #budget: ShadowBudget;

  constructor(start: number, end: number, budget: ShadowBudget) {
    this.start = start;
    this.end = end;
    this.#pages = Array.from({ length: Math.ceil((end - start) / pageSize) });
    this.#budget = budget;
  }

  /** The page of these bytes, with pieces small enough that they are whole ones. */
  pageFor(offset: number, size: number): Page {
    const page = this.#pages[offset >>> 12];
    return page && ((offset | size) & ((1 << page.shift) - 1)) === 0 ? page : this.#refine(offset, size);
  }

  releasesOf(page: Page): Int32Array {
    page.releases ??= this.#words(pageSize >> page.shift);
    return page.releases;
  }

  #refine(offset: number, size: number): Page {
    const bits = offset | size | largestPiece;
    const shift = Math.log2(bits & -bits);
    const pieces = pageSize >> shift;
    const old = this.#pages[offset >>> 12];
    if (old) this.#budget.spend(-old.cells.byteLength - (old.releases?.byteLength ?? 0));
    const page: Page = { shift, cells: this.#words(pieces * cellWords), releases: undefined };
    for (let piece = 0; old && piece < pieces; piece++) {
      const whole = piece >> (old.shift - shift);
      page.cells.set(old.cells.subarray(whole * cellWords, (whole + 1) * cellWords), piece * cellWords);
      if (old.releases) this.releasesOf(page)[piece] = old.releases[whole] as number;
    }
    this.#pages[offset >>> 12] = page;
    return page;
  }

  #words(count: number): Int32Array {
    this.#budget.spend(4 * count);
    return new Int32Array(count);
  }
}
