// Calls take effect in their order. Nearly always that means at once, but two things make a call wait, and
// all later ones behind it: a compiler that is still loading, and too much output that is not yet read back.

export interface Conditions {
  /** The call cannot run before this settles, and fails if this does. */
  needs?: Promise<unknown>;
  /** The bytes that the call takes until its promise settles. */
  holds?: number;
}

interface Step {
  isBlocked: boolean;
  holds: number;
  run(): void;
}

/** What all unfinished calls may hold together. One call alone may hold more. */
const budget = 8 << 20;

export class CallOrder {
  readonly #waiting = new Set<Step>();
  #held = 0;
  #isShared = false;

  /** Whether a call made now would run later, when the caller may have changed what it passed. */
  get isWaiting(): boolean {
    return this.#waiting.size > 0;
  }

  /** Whether the app has held some of the memory, or recorded commands on it. */
  get isShared(): boolean {
    return this.#isShared;
  }

  /** An action that runs at once also throws at once. */
  run<T>(action: () => Promise<T>, { needs, holds = 0 }: Conditions = {}): Promise<T> {
    if (!needs && !this.isWaiting && this.#hasRoom(holds)) return this.#start(action, holds);
    return new Promise((resolve, reject) => {
      const step = {
        isBlocked: needs !== undefined,
        holds,
        run: () => resolve(this.#start(async () => action(), holds)),
      };
      this.#waiting.add(step);
      const drop = (error: unknown) => {
        this.#waiting.delete(step);
        reject(error);
      };
      needs?.catch(drop).then(() => {
        step.isBlocked = false;
        this.#advance();
      });
    });
  }

  /** For an action that nobody waits for. If it runs late and fails, the device is gone, and later calls say so. */
  runUnwatched(action: () => void): void {
    if (this.isWaiting) this.run(async () => action()).catch(() => {});
    else action();
  }

  /** Runs the calls that wait only to save memory. */
  hurry(): void {
    this.#advance(true);
  }

  /** The app does work of its own on the same memory, so from now on it would notice a call that ran late. */
  share(): void {
    this.#isShared = true;
    this.#advance();
  }

  #hasRoom(bytes: number): boolean {
    return bytes === 0 || this.#held === 0 || this.#held + bytes <= budget || this.#isShared;
  }

  #start<T>(action: () => Promise<T>, holds: number): Promise<T> {
    const result = action();
    if (holds === 0) return result;
    this.#held += holds;
    return result.finally(() => {
      this.#held -= holds;
      this.#advance();
    });
  }

  #advance(isHurried = false): void {
    for (const step of this.#waiting) {
      if (step.isBlocked || !(isHurried || this.#hasRoom(step.holds))) return;
      this.#waiting.delete(step);
      step.run();
    }
  }
}
