import { Heap } from './heap.js';
import { Thread } from './thread.js';
import type { Command, Results } from './worker/commands.js';

/** One linear memory, and the threads that work on it. Calls run one after another. */
export class Machine {
  readonly heap = new Heap();
  readonly maxThreads: number;
  /** Those that have started. The first also moves all bytes, and owns the memory unless that is shared. */
  readonly threads: [Thread, ...Thread[]] = [new Thread()];
  /** Why nothing runs any more. */
  ended: Error | undefined;
  /** That of the launch whose turn it is, if it is a launch's. */
  runningSignal: AbortSignal | undefined;
  readonly #starting = new Set<Thread>();
  readonly #memory: WebAssembly.Memory | undefined;
  readonly #started: Promise<unknown>;
  #last: Promise<unknown>;

  constructor(maxThreads: number) {
    this.maxThreads = maxThreads;
    if (maxThreads > 1) this.#memory = new WebAssembly.Memory({ initial: 0, maximum: 1 << 16, shared: true });
    this.#started = this.threads[0].ask({ kind: 'start', memory: this.#memory }, 0);
    this.#last = this.#started.catch(() => {});
  }

  async started(): Promise<void> {
    await this.#started;
  }

  /** Runs an action when all earlier ones have settled. */
  inTurn<T>(action: () => Promise<T>): Promise<T> {
    const result = this.#last.then(() => (this.ended ? Promise.reject(this.ended) : action()));
    this.#last = result.catch(() => {});
    return result;
  }

  /** Has the first thread carry out a command in its turn. */
  submit<C extends Command>(command: C, transfer?: ArrayBuffer[]): Promise<Results[C['kind']]> {
    const { top } = this.heap;
    return this.inTurn(() => this.threads[0].ask(command, top, transfer));
  }

  /** Starts the other threads, which take a share of the work once they are up. One that fails is done without. */
  addThreads(): void {
    while (!this.ended && this.threads.length + this.#starting.size < this.maxThreads) {
      const thread = new Thread();
      this.#starting.add(thread);
      thread.ask({ kind: 'start', memory: this.#memory }, 0).then(
        () => {
          this.#starting.delete(thread);
          this.threads.push(thread);
        },
        () => {},
      );
    }
  }

  /** Lets go of a kernel's code after the calls so far. */
  forget(id: number): void {
    const drop = (thread: Thread) => thread.kernels.delete(id) && thread.ask({ kind: 'forget', id }, 0);
    this.inTurn(() => Promise.all(this.threads.map(drop))).catch(() => {});
  }

  end(reason: Error): void {
    this.ended ??= reason;
    for (const thread of [...this.threads, ...this.#starting]) thread.end(reason);
  }
}
