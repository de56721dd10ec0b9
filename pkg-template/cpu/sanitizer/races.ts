// Finds races. Two accesses of one piece of memory race if at least one writes, at least one is not atomic, and
// nothing orders them. A write that changes nothing races with no earlier access, so many work-items may store one
// value.

import { maxItems, type Ordering } from './ordering.js';
import {
  Area,
  cellWords,
  keptRead,
  lastWrite,
  type Page,
  pageSize,
  type ShadowBudget,
} from './shadow-memory.js';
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
    const { area, start, size } = accessor;
    let isExcused = isSilent;
    for (let at = start + offset, end = at + size; at < end; ) {
      const within = at & (pageSize - 1);
      const length = Math.min(end - at, pageSize - within);
      const page = area.pageFor(at, length);
      const first = within >> page.shift;
      if (accessor.acquires) this.#ordering.acquire(item, accessor.isLocal, page.releases?.[first] ?? 0);
      for (let piece = first; piece < first + (length >> page.shift); piece++) {
        // One access counts as one race, however many pieces it has.
        if (this.#touch(accessor, item, offset, page.cells, piece * cellWords, isExcused)) isExcused = true;
      }
      if (accessor.atomicity > 0 && accessor.writes && this.#tracksReleases)
        this.#release(accessor, item, page, first);
      at += length;
    }
  }

  /** Notes an access in a cell, and returns whether it races. */
  #touch(
    accessor: Accessor,
    item: number,
    offset: number,
    cells: Int32Array,
    cell: number,
    isExcused: boolean,
  ): boolean {
    const { site, writes, atomicity, isLocal } = accessor;
    const write = cell + lastWrite;
    const read = cell + keptRead;
    const followsWrite = this.#follows(cells, write, item, isLocal);
    const followsRead = this.#follows(cells, read, item, isLocal);
    const racesWrite = !followsWrite && this.#clashes(cells, write, atomicity);
    const races =
      !isExcused && (racesWrite || (writes && !followsRead && this.#clashes(cells, read, atomicity)));
    if (races) this.#noteRace(site, item, offset, cells, racesWrite ? write : read);
    // Of several reads or atomics that nothing orders, the first is kept. Its work-item has had its turn, so it is
    // not the one that comes next.
    if (writes ? followsWrite || racesWrite : followsRead) {
      const own = writes ? write : read;
      cells[own] = this.#ordering.now;
      cells[own + 1] = site * maxItems + item;
    }
    return races;
  }

  #follows(cells: Int32Array, at: number, item: number, isLocal: boolean): boolean {
    return this.#ordering.isOrdered(
      cells[at] as number,
      (cells[at + 1] as number) & (maxItems - 1),
      item,
      isLocal,
    );
  }

  #clashes(cells: Int32Array, at: number, atomicity: number): boolean {
    return (
      atomicity + (this.#atomicities[((cells[at + 1] as number) / maxItems) | 0] as number) < safeAtomicity
    );
  }

  #release({ area, isLocal }: Accessor, item: number, page: Page, piece: number): void {
    area.releasesOf(page)[piece] = this.#ordering.release(item, isLocal);
  }

  #noteRace(site: number, item: number, offset: number, cells: Int32Array, at: number): void {
    const time = cells[at] as number;
    const rival = cells[at + 1] as number;
    const other = {
      site: Math.floor(rival / maxItems),
      item: rival % maxItems,
      group: this.#ordering.groupAt(time),
    };
    this.#note(site, item, {
      problem: 'race',
      offset,
      other,
      hasBarrierBetween: this.#ordering.hasBarrierSince(time),
    });
  }
}
