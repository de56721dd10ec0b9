// Knows which earlier accesses a work-item's next one is sure to come after.
//
// One thread runs all groups in turn, so one clock serves. It ticks at each event that orders anything. An access at
// some time by one work-item is *ordered* before all that another does from now on, if since then
//
// - both have passed a barrier for that kind of memory, or a meeting of their subgroup, or
// - the first has written an atomic, and the second has read an atomic that was written no earlier.
//
// The last rule does not ask whether the two atomics are linked, so it may excuse a race, but it never invents one.

/** Work-items are packed into ten bits. */
export const maxItems = 1024;
const lastTick = 2 ** 31 - 1;

export class Ordering {
  now = 0;
  /** By group, when it began, and when it last wrote an atomic in global memory. */
  readonly #starts: number[] = [];
  readonly #groupReleases: number[] = [];
  #groupStart = 0;
  #localBarrier = 0;
  #globalBarrier = 0;
  #anyBarrier = 0;
  #subgroupSize = 1;
  // By work-item of this group: the time of its last meeting and of its last atomic write, and of the latest atomic
  // write that it has read, in any memory and in global memory.
  #met = new Int32Array();
  #released = new Int32Array();
  #acquired = new Int32Array();
  #acquiredGlobal = new Int32Array();
  #hasAcquired = false;

  /** The number of the group that runs. */
  get group(): number {
    return this.#starts.length - 1;
  }

  beginRegion(items: number, subgroupSize: number): void {
    this.#subgroupSize = subgroupSize;
    this.#met = new Int32Array(items);
    this.#released = new Int32Array(items);
    this.#acquired = new Int32Array(items);
    this.#acquiredGlobal = new Int32Array(items);
  }

  beginGroup(): void {
    this.#groupStart = this.#tick();
    this.#starts.push(this.now);
    this.#groupReleases.push(0);
    // Local memory is new, so what earlier groups did there does not count.
    this.#localBarrier = this.now;
    if (this.#hasAcquired) this.#acquiredGlobal.fill(0);
    this.#hasAcquired = false;
  }

  passBarrier(local: boolean, global: boolean): void {
    this.#anyBarrier = this.#tick();
    if (local) this.#localBarrier = this.now;
    if (global) this.#globalBarrier = this.now;
    if (!this.#hasAcquired) return;
    for (const times of [this.#acquired, this.#acquiredGlobal]) times.fill(Math.max(...times));
  }

  meet(items: readonly number[]): void {
    this.#tick();
    for (const item of items) this.#met[item] = this.now;
  }

  /** Returns the time of this atomic write, for whoever reads it. */
  release(item: number, isLocal: boolean): number {
    const time = this.now;
    this.#released[item] = time;
    if (!isLocal) this.#groupReleases[this.group] = time;
    this.#tick();
    return time;
  }

  acquire(item: number, isLocal: boolean, time: number): void {
    this.#hasAcquired = true;
    if (time > (this.#acquired[item] as number)) this.#acquired[item] = time;
    if (!isLocal && time > (this.#acquiredGlobal[item] as number)) this.#acquiredGlobal[item] = time;
  }

  /** Whether an access at `time` by work-item `earlier` is ordered before what `item` does now. Time 0 is none. */
  isOrdered(time: number, earlier: number, item: number, isLocal: boolean): boolean {
    if (time < this.#groupStart) return isLocal || time === 0 || this.#hasHeardFromGroup(time, item);
    if (earlier === item || time < (isLocal ? this.#localBarrier : this.#globalBarrier)) return true;
    if (time <= (this.#acquired[item] as number) && time <= (this.#released[earlier] as number)) return true;
    const haveMet = time < (this.#met[item] as number) && time < (this.#met[earlier] as number);
    return haveMet && (earlier ^ item) < this.#subgroupSize;
  }

  /** Whether this group has passed a barrier since then, for whichever memory. */
  hasBarrierSince(time: number): boolean {
    return time >= this.#groupStart && time < this.#anyBarrier;
  }

  groupAt(time: number): number {
    let [low, high] = [0, this.#starts.length];
    while (high - low > 1) {
      const middle = (low + high) >>> 1;
      if ((this.#starts[middle] as number) <= time) low = middle;
      else high = middle;
    }
    return low;
  }

  #hasHeardFromGroup(time: number, item: number): boolean {
    if (time > (this.#acquiredGlobal[item] as number)) return false;
    return time <= (this.#groupReleases[this.groupAt(time)] as number);
  }

  #tick(): number {
    if (this.now < lastTick) return ++this.now;
    throw new RangeError(
      `The sanitizer follows at most ${lastTick} groups, barriers and atomics in a launch.`,
    );
  }
}
