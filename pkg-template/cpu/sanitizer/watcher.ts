import { Barriers, SubgroupMeetings } from './meetings.js';
import { Ordering } from './ordering.js';
import { RaceFinder } from './races.js';
import { ShadowBudget } from './shadow-memory.js';
import {
  causeMask,
  type Event,
  type EventOf,
  type Fault,
  type Handler,
  type Note,
  type WatchedObject,
  type WatchedRegion,
} from './sites.js';

/** What `Ordering` keeps for each group. */
const bytesPerGroup = 16;

/** Takes a kernel's reports during one launch, in the worker that runs it. */
export class Watcher {
  /** By site, for the region that runs. */
  handlers: Handler[] = [];
  readonly #faults = new Map<number, Fault>();
  readonly #ordering = new Ordering();
  readonly #budget = new ShadowBudget();
  readonly #note: Note = (site, item, problem) => {
    // An access may be both misaligned and out of bounds.
    const key = 2 * site + Number(problem.problem === 'alignment');
    const known = this.#faults.get(key);
    if (known) known.count++;
    else this.#faults.set(key, { site, item, group: this.#ordering.group, count: 1, ...problem });
  };
  readonly #races = new RaceFinder(this.#ordering, this.#budget, this.#note);
  /** By site and work-item, the offset of its last read of unset memory. */
  readonly #unsetReads = new Map<number, Int32Array>();
  /** The work-items of this group that have trapped. A function that is not inlined returns after that. */
  readonly #trapped = new Set<number>();
  #firstSite = 0;
  #region: WatchedRegion | undefined;
  #barriers: Barriers | undefined;

  get faults(): Fault[] {
    return [...this.#faults.values()];
  }

  beginRegion(region: WatchedRegion): void {
    const { instrumentation, objects, items } = region;
    const { sites, subgroupSize } = instrumentation;
    this.#region = region;
    this.#firstSite += this.handlers.length;
    this.#ordering.beginRegion(items, subgroupSize);
    this.#races.beginRegion(objects);
    const barriers = new Barriers(items, this.#ordering, this.#note);
    const meetings = new SubgroupMeetings(items, subgroupSize, this.#ordering);
    this.#barriers = barriers;
    const handlerFor = (site: number, event: Event): Handler => {
      switch (event.kind) {
        case 'suspect':
          return (item, object, offset) => void this.#checkAccess(region, site, event, item, object, offset);
        case 'straySubscript':
          return (item, object, index) =>
            void this.#note(site, item, { problem: 'subscript', object, index });
        case 'strayTexel':
          return (item, coordinate) => void this.#note(site, item, { problem: 'texel', coordinate });
        case 'access':
          return this.#races.handlerFor(site, event, objects[event.object] as WatchedObject);
        case 'unsetRead':
          return (item, offset) => void this.#noteUnsetRead(site, items, item, offset);
        case 'unsetVariable':
          return () => undefined;
        case 'unsetUse':
          return (item, cause, offset) => void this.#noteUnsetUse(site, item, cause, offset);
        case 'barrier':
          return (item) => void barriers.pass(site, event, item);
        case 'arrival':
          return (item, cause) => void meetings.arrive(site, item, cause);
        case 'departure':
          return (item) => void meetings.depart(item);
        case 'peek':
          return (item, lane) => meetings.peek(item, lane);
        case 'trap':
          return (item) => {
            barriers.isSettled = true;
            if (!this.#trapped.has(item)) this.#note(site, item, { problem: 'trap' });
            this.#trapped.add(item);
          };
      }
    };
    this.handlers = sites.map(({ event }, index) => handlerFor(this.#firstSite + index, event));
  }

  beginGroup(memory: Uint8Array): void {
    this.#budget.spend(bytesPerGroup);
    this.#ordering.beginGroup();
    const [start, end] = this.#region?.localArguments ?? [0, 0];
    if (end > start) memory.fill(0, start, end);
  }

  endGroup(): void {
    this.#barriers?.endGroup();
    if (this.#trapped.size > 0) this.#trapped.clear();
  }

  #checkAccess(
    region: WatchedRegion,
    site: number,
    event: EventOf<'suspect'>,
    item: number,
    object: number,
    offset: number,
  ) {
    const { space, size, hasVariables } = region.objects[object] as WatchedObject;
    const variable = hasVariables
      ? region.instrumentation.variables.find((it) => it.offset === event.variable)
      : undefined;
    const start = variable?.offset ?? 0;
    if (offset < start || offset + event.size > start + (variable?.shape.size ?? size)) {
      this.#note(site, item, { problem: 'bounds', object, offset });
    } else if (event.writes && space === 'constant') {
      this.#note(site, item, { problem: 'read-only', object, offset });
    }
    if (offset % event.align !== 0) this.#note(site, item, { problem: 'alignment', object, offset });
  }

  #noteUnsetRead(site: number, items: number, item: number, offset: number): void {
    const offsets = this.#unsetReads.get(site) ?? new Int32Array(items);
    offsets[item] = offset;
    this.#unsetReads.set(site, offsets);
  }

  #noteUnsetUse(site: number, item: number, bits: number, offset: number): void {
    const cause = this.#firstSite + (bits & causeMask) - 1;
    const causeOffset = this.#unsetReads.get(cause)?.[item] ?? 0;
    this.#note(site, item, { problem: 'unset', offset, cause, causeOffset });
  }
}
