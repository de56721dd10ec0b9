// One worker, in Node or in a browser. Its code comes as text, so no bundler or server has to know of it.

import { workerCode } from '../generated/worker.js';
import type { Answer, Command, Request, Results } from './worker/commands.js';

/** Reaches Node's modules without an import, which bundlers would try to resolve. */
const node = globalThis.process?.getBuiltinModule;
const isNode = node !== undefined;

/** A page can share memory only if it is cross-origin isolated. */
export function availableThreads(): number {
  if (isNode) return node('node:os').availableParallelism();
  return globalThis.crossOriginIsolated ? navigator.hardwareConcurrency : 1;
}

interface Port {
  post(request: Request, transfer: ArrayBuffer[]): void;
  /** Node's process must wait for a busy worker, and not for an idle one. */
  setBusy(isBusy: boolean): void;
  end(): void;
}

export class Thread {
  /** The ids of the kernels that it has been sent. */
  readonly kernels = new Set<number>();
  readonly #port: Port;
  /** A worker answers in order. */
  readonly #waiting: { resolve(result: never): void; reject(error: Error): void }[] = [];
  #ended: Error | undefined;

  constructor() {
    const onAnswer = (answer: Answer) => {
      const asked = this.#waiting.shift();
      this.#port.setBusy(this.#waiting.length > 0);
      if ('error' in answer) asked?.reject(answer.error);
      else asked?.resolve(answer.result as never);
    };
    this.#port = (isNode ? startInNode : startInBrowser)(onAnswer, (error) => this.end(error));
  }

  /** The memory is first grown to `top` bytes. */
  ask<C extends Command>(command: C, top: number, transfer: ArrayBuffer[] = []): Promise<Results[C['kind']]> {
    return new Promise((resolve, reject) => {
      if (this.#ended) throw this.#ended;
      this.#port.post({ command, top }, transfer);
      this.#waiting.push({ resolve, reject });
      this.#port.setBusy(true);
    });
  }

  /** Ends it even in the middle of a kernel. */
  end(reason: Error): void {
    this.#ended ??= reason;
    this.#port.end();
    for (const { reject } of this.#waiting.splice(0)) reject(reason);
  }
}

function startInNode(onAnswer: (answer: Answer) => void, onError: (error: Error) => void): Port {
  const { Worker } = node('node:worker_threads');
  const worker = new Worker(workerCode, { eval: true, execArgv: [] });
  worker.on('message', onAnswer).on('error', onError);
  return {
    post: (request, transfer) => worker.postMessage(request, transfer),
    setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    end: () => worker.terminate(),
  };
}

let workerUrl: string | undefined;

function startInBrowser(onAnswer: (answer: Answer) => void, onError: (error: Error) => void): Port {
  workerUrl ??= URL.createObjectURL(new Blob([workerCode], { type: 'text/javascript' }));
  const worker = new Worker(workerUrl, { name: 'kernport' });
  worker.onmessage = ({ data }) => onAnswer(data);
  worker.onerror = ({ message = 'a Content-Security-Policy must allow `worker-src blob:`' }) =>
    onError(new Error(`The CPU device's worker failed: ${message}`));
  return {
    post: (request, transfer) => worker.postMessage(request, transfer),
    setBusy: () => {},
    end: () => worker.terminate(),
  };
}
