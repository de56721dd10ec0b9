// The worker's way to the device. To host code every call blocks: in Node the thread sleeps, and in a browser,
// where a page may have no shared memory, WebAssembly's promise integration suspends the program.

import type { Answer, Order, Question } from '../protocol.js';

/** In a browser, a result that had to wait is a promise. */
export type Blocking<T> = T | Promise<T>;

export interface Port {
  post(message: Order | Question, transfer: ArrayBuffer[]): void;
  receive(): Blocking<Answer>;
}

/** The host may be so far ahead of the device, which bounds both the memory in messages and the time to stop. */
const mostMessages = 256;
const mostBytes = 64 << 20;

export class Channel {
  readonly #port: Port;
  #messages = 0;
  #bytes = 0;

  constructor(port: Port) {
    this.#port = port;
  }

  /** The order's `bytes` are handed over. */
  tell(order: Order): void {
    const transfer = 'bytes' in order ? [order.bytes.buffer as ArrayBuffer] : [];
    this.#messages++;
    this.#bytes += transfer[0]?.byteLength ?? 0;
    this.#port.post(order, transfer);
  }

  print(stream: 'stdout' | 'stderr', text: string): void {
    this.tell({ kind: 'output', stream, bytes: new TextEncoder().encode(text) });
  }

  ask<T>(question: Question, use: (answer: Answer) => T): Blocking<T> {
    this.#messages = this.#bytes = 0;
    this.#port.post(question, []);
    const answer = this.#port.receive();
    return answer instanceof Promise ? answer.then(use) : use(answer);
  }

  /** Gives a call's result, once the device is not too far behind. */
  paced<T>(result: Blocking<T>): Blocking<T> {
    if (result instanceof Promise || (this.#messages < mostMessages && this.#bytes < mostBytes))
      return result;
    return this.ask({ kind: 'catch-up' }, () => result);
  }
}
