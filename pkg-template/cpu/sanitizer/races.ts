// Finds races. Two accesses of one piece of memory race if at least one writes, at least one is not atomic, and
// nothing orders them. A write that changes nothing races with no earlier access, so many work-items may store one
// value.

import { maxItems, type Ordering } from './ordering.js';
import { Area, type Page, Plane, pageSize, type ShadowBudget } from './shadow-memory.js';
import type { EventOf, Handler, Note, WatchedObject } from './sites.js';

const atomicities = { plain: 0, volatile: 1, atomic: 2 };
const safeAtomicity = 3;

/** A site that accesses shared memory, with all that the test of one access needs. */
interface Accessor {
  site: number;
  size: number;
  writes: boolean;
  /** Two accesses cannot race if theirs add up to `safeAtomicity`. */
  atomicity: number;
  acquires: boolean;
  isLocal: boolean;
  area: Area;
  /** Where its object starts in the area. */
  start: number;
}

export class RaceFinder {
  /** Whether any atomic that is read may order other accesses. */
  #tracksReleases = false;
  readonly #ordering: Ordering;
  readonly #budget: ShadowBudget;
  readonly #note: Note;
  readonly #areas = { global: [] as Area[], local: [] as Area[] };
  readonly #atomicities: number[] = [];

  constructor(ordering: Ordering, budget: ShadowBudget, note: Note) {
    this.#ordering = ordering;
    this.#budget = budget;
    this.#note = note;
  }

  /** Buffers are the same in all regions, and local memory is not. */
  beginRegion(objects: readonly WatchedObject[]): void {
    if (this.#areas.global.length === 0) this.#areas.global = this.#cover(objects, 'global');
    this.#areas.local = this.#cover(objects, 'local');
  }

  handlerFor(site: number, event: EventOf<'access'>, object: WatchedObject): Handler {
    const { size, writes, acquires } = event;
    const atomicity = atomicities[event.manner];
    const isLocal = object.space === 'local';
    const areas = this.#areas[isLocal ? 'local' : 'global'];
    const area = areas.find(({ start, end }) => start <= object.address && object.address < end);
    this.#atomicities[site] = atomicity;
    if (!area) return () => undefined;
    this.#tracksReleases ||= acquires;
    const accessor = {
      site,
      size,
      writes,
      atomicity,
      acquires,
      isLocal,
      area,
      start: object.address - area.start,
    };
    const lastOffset = object.size - size;
    return (item, offset, isSilent) => {
      if (offset >= 0 && offset <= lastOffset) this.#access(accessor, item, offset, isSilent !== 0);
    };
  }

  /** Objects that overlap share an area. Where none of them is written, nothing can race. */
  #cover(objects: readonly WatchedObject[], space: 'global' | 'local'): Area[] {
    const ranges: { start: number; end: number; isWritten: boolean }[] = [];
    const own = objects.filter((object) => object.space === space && object.size > 0);
    for (const { address, size, isWritten } of own.sort((a, b) => a.address - b.address)) {
      const last = ranges.at(-1);
      if (last && address < last.end) {
        last.end = Math.max(last.end, address + size);
        last.isWritten ||= isWritten;
      } else {
        ranges.push({ start: address, end: address + size, isWritten });
      }
    }
    return ranges
      .filter((range) => range.isWritten)
      .map(({ start, end }) => new Area(start, end, this.#budget));
  }

  #access(accessor: Accessor, item: number, offset: number, isSilent: boolean): void {
    const { area, start, size, atomicity, isLocal } = accessor;
    // A compare-and-exchange that fails only reads.
    const writes = accessor.writes && !(isSilent && atomicity === atomicities.atomic);
    // One access counts as one race, however many pieces it has.
    let isExcused = isSilent && writes;
    for (let at = start + offset, end = at + size; at < end; ) {
      const within = at & (pageSize - 1);
      const length = Math.min(end - at, pageSize - within);
      const page = area.pageFor(at, length);
      const first = 2 * (within >> page.shift);
      for (let cell = first; cell < first + 2 * (length >> page.shift); cell += 2) {
        const rival = isExcused ? undefined : this.#rival(accessor, item, writes, page, cell);
        if (rival) this.#noteRace(accessor.site, item, offset, rival, cell);
        isExcused ||= rival !== undefined;
        this.#remember(accessor, item, writes, page, cell);
      }
      if (accessor.acquires) this.#ordering.acquire(item, isLocal, page.planes[Plane.release]?.[first] ?? 0);
      if (writes && atomicity > 0 && this.#tracksReleases) {
        area.planeOf(page, Plane.release)[first] = this.#ordering.release(item, isLocal);
      }
      at += length;
    }
  }

  /** The plane with an access that this one races with. */
  #rival(
    accessor: Accessor,
    item: number,
    writes: boolean,
    { planes }: Page,
    cell: number,
  ): Int32Array | undefined {
    if (this.#races(accessor, item, planes[Plane.write], cell)) return planes[Plane.write];
    if (this.#races(accessor, item, planes[Plane.atomicWrite], cell)) return planes[Plane.atomicWrite];
    if (!writes) return undefined;
    if (this.#races(accessor, item, planes[Plane.read], cell)) return planes[Plane.read];
    return this.#races(accessor, item, planes[Plane.laterRead], cell) ? planes[Plane.laterRead] : undefined;
  }

  #races(
    { isLocal, atomicity }: Accessor,
    item: number,
    plane: Int32Array | undefined,
    cell: number,
  ): boolean {
    if (!plane || this.#follows(item, isLocal, plane, cell)) return false;
    const site = Math.floor((plane[cell + 1] as number) / maxItems);
    return atomicity + (this.#atomicities[site] as number) < safeAtomicity;
  }

  #follows(item: number, isLocal: boolean, plane: Int32Array, cell: number): boolean {
    const earlier = (plane[cell + 1] as number) & (maxItems - 1);
    return this.#ordering.isOrdered(plane[cell] as number, earlier, item, isLocal);
  }

  #remember(accessor: Accessor, item: number, writes: boolean, page: Page, cell: number): void {
    const { area, site, isLocal, atomicity } = accessor;
    const writeKind = atomicity === atomicities.atomic ? Plane.atomicWrite : Plane.write;
    const kind = writes ? writeKind : Plane.read;
    let plane = area.planeOf(page, kind);
    if (kind !== Plane.write && !this.#follows(item, isLocal, plane, cell)) {
      if (writes) return;
      plane = area.planeOf(page, Plane.laterRead);
    }
    plane[cell] = this.#ordering.now;
    plane[cell + 1] = site * maxItems + item;
  }

  #noteRace(site: number, item: number, offset: number, plane: Int32Array, cell: number): void {
    const time = plane[cell] as number;
    const rival = plane[cell + 1] as number;
    const group = this.#ordering.groupAt(time);
    const other = { site: Math.floor(rival / maxItems), item: rival % maxItems, group };
    const hasBarrierBetween = this.#ordering.hasBarrierSince(time);
    this.#note(site, item, { problem: 'race', offset, other, hasBarrierBetween });
  }
}
