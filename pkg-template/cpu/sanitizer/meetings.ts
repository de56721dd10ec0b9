// Follows the work-items of a group through their barriers and the meetings of their subgroups.

import type { Ordering } from './ordering.js';
import type { EventOf, Note } from './sites.js';

/** A work-item reports a barrier when it has passed it. So the first to do so tells that all have arrived. */
export class Barriers {
  /** After one finding or a trap, the rest of the group's would only follow from that. */
  isSettled = false;
  readonly #ordering: Ordering;
  readonly #note: Note;
  /** By work-item, how many it has passed, and the site of the last. */
  readonly #counts: Int32Array;
  readonly #sites: Int32Array;
  #count = 0;

  constructor(items: number, ordering: Ordering, note: Note) {
    this.#ordering = ordering;
    this.#note = note;
    this.#counts = new Int32Array(items);
    this.#sites = new Int32Array(items);
  }

  pass(site: number, { local, global }: EventOf<'barrier'>, item: number): void {
    if (this.#counts[item] === this.#count) {
      this.#judge();
      this.#count++;
      this.#ordering.passBarrier(local, global);
    }
    this.#counts[item] = this.#count;
    this.#sites[item] = site;
  }

  endGroup(): void {
    this.#judge();
    if (this.#count > 0) this.#counts.fill(0);
    this.#count = 0;
    this.isSettled = false;
  }

  /** Of several barriers that were passed together, the first in the code is blamed. */
  #judge(): void {
    const siteOf = (item: number) => (this.#counts[item] === this.#count ? this.#sites[item] : undefined);
    if (this.isSettled || this.#count === 0 || this.#counts.every((_, item) => siteOf(item) === siteOf(0)))
      return;
    this.isSettled = true;
    const sites = Array.from(this.#counts, (_, item) => siteOf(item));
    const site = Math.min(...sites.filter((site) => site !== undefined));
    const item = sites.findIndex((other) => other !== site);
    const arrived = sites.filter((other) => other === site).length;
    this.#note(site, sites.indexOf(site), {
      problem: 'barrier',
      arrived,
      absent: { item, site: sites[item] },
    });
  }
}

const nowhere = -1;

/** The first lane that leaves a meeting ends it for all that wait at the same one. */
export class SubgroupMeetings {
  readonly #ordering: Ordering;
  readonly #size: number;
  // By work-item: the site where it waits, the cause of what it has brought, and the cause of what it last showed.
  readonly #waitsAt: Int32Array;
  readonly #brought: Int32Array;
  readonly #shown: Int32Array;

  constructor(items: number, size: number, ordering: Ordering) {
    this.#ordering = ordering;
    this.#size = size;
    this.#waitsAt = new Int32Array(items).fill(nowhere);
    this.#brought = new Int32Array(items);
    this.#shown = new Int32Array(items);
  }

  arrive(site: number, item: number, cause: number): void {
    this.#waitsAt[item] = site;
    this.#brought[item] = cause;
  }

  depart(item: number): void {
    const site = this.#waitsAt[item];
    if (site === nowhere) return;
    const first = item - (item % this.#size);
    const lanes = Array.from({ length: this.#size }, (_, lane) => first + lane);
    const present = lanes.filter((other) => this.#waitsAt[other] === site);
    this.#shown.fill(0, first, first + this.#size);
    for (const other of present) {
      this.#waitsAt[other] = nowhere;
      this.#shown[other] = this.#brought[other] as number;
    }
    this.#ordering.meet(present);
  }

  /** The cause of what a lane of this work-item's subgroup showed. */
  peek(item: number, lane: number): number | undefined {
    return this.#shown[item - (item % this.#size) + lane];
  }
}
