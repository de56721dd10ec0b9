// Remembers a few accesses of each piece of shared memory.
//
// A page is shadowed when it is first touched. Its pieces are as large as its accesses allow, up to 16 bytes. It has
// one *plane* for each kind of access that it has had, with 8 bytes for each piece. So each plane of a page of words
// takes twice its size.

const pageShift = 12;
export const pageSize = 1 << pageShift;
const largestPiece = 16;
const maxShadowBytes = 1 << 30;

/** Each holds two words for a piece: a time, and then a site and a work-item. Time 0 is no access. */
export const Plane = {
  /** The last that was not atomic. */
  write: 0,
  /** Of several that nothing orders, the first is kept, here and in the next. */
  read: 1,
  atomicWrite: 2,
  /** The last of the others. */
  laterRead: 3,
  /** The last atomic write, for kernels whose atomics may order other accesses. */
  release: 4,
} as const;

export interface Page {
  /** A piece has 2 to the power of this bytes. */
  shift: number;
  planes: (Int32Array | undefined)[];
}

export class ShadowBudget {
  #bytes = 0;

  spend(bytes: number): void {
    this.#bytes += bytes;
    if (this.#bytes <= maxShadowBytes) return;
    throw new RangeError(
      `The sanitizer needs more than its limit of ${maxShadowBytes >> 30} GiB of shadow memory, which is a few times ` +
        'what a launch touches of the buffers that it writes. Launch a smaller range.',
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
    const page = this.#pages[offset >>> pageShift];
    return page && ((offset | size) & ((1 << page.shift) - 1)) === 0 ? page : this.#refine(offset, size);
  }

  planeOf(page: Page, kind: number): Int32Array {
    return page.planes[kind] ?? this.#addPlane(page, kind);
  }

  #addPlane(page: Page, kind: number): Int32Array {
    const words = 2 * (pageSize >> page.shift);
    this.#budget.spend(4 * words);
    const plane = new Int32Array(words);
    page.planes[kind] = plane;
    return plane;
  }

  #refine(offset: number, size: number): Page {
    const bits = offset | size | largestPiece;
    const page: Page = { shift: Math.log2(bits & -bits), planes: Object.values(Plane).map(() => undefined) };
    const { shift = 0, planes = [] } = this.#pages[offset >>> pageShift] ?? {};
    for (const [kind, coarse] of planes.entries()) {
      if (!coarse) continue;
      this.#budget.spend(-coarse.byteLength);
      const fine = this.#addPlane(page, kind);
      for (let word = 0; word < fine.length; word++) {
        fine[word] = coarse[2 * ((word >> 1) >> (shift - page.shift)) + (word & 1)] as number;
      }
    }
    this.#pages[offset >>> pageShift] = page;
    return page;
  }
}
