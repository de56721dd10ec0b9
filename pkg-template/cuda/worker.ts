// Starts the worker of `host/`, in Node or in a browser.

import type { Answer, Order, Question, Start } from './protocol.js';

export interface HostWorker {
  answer(answer: Answer): void;
  /** Ends it wherever it is. */
  end(): void;
}

export async function startWorker(
  start: Omit<Start, 'doorbell'>,
  onMessage: (message: Order | Question) => void,
  onError: (error: Error) => void,
): Promise<HostWorker> {
  const { workerCode } = await import('../generated/host-worker.js');
  const threads = globalThis.process?.getBuiltinModule?.('node:worker_threads');
  if (threads) {
    const doorbell = new Int32Array(new SharedArrayBuffer(4));
    // Each call in the program is also a frame on the engine's own stack.
    const settings = { eval: true, execArgv: [], resourceLimits: { stackSizeMb: 64 } };
    const worker = new threads.Worker(workerCode, { ...settings, workerData: { ...start, doorbell } });
    worker.on('message', onMessage).on('error', onError);
    return {
      answer(answer) {
        worker.postMessage(answer, buffersOf(answer));
        Atomics.store(doorbell, 0, 1);
        Atomics.notify(doorbell, 0);
      },
      end: () => worker.terminate(),
    };
  }

  if (start.folder !== undefined)
    throw new TypeError('Option `folder` is for Node. In a browser, give `files`.');
  const url = URL.createObjectURL(new Blob([workerCode], { type: 'text/javascript' }));
  const worker = new Worker(url, { name: 'kernport host code' });
  worker.onmessage = ({ data }) => onMessage(data);
  worker.onerror = ({ message = 'a Content-Security-Policy must allow `worker-src blob:`' }) =>
    onError(new Error(`The program's worker failed: ${message}`));
  worker.postMessage(start);
  return {
    answer: (answer) => worker.postMessage(answer, buffersOf(answer)),
    end() {
      worker.terminate();
      URL.revokeObjectURL(url);
    },
  };
}

function buffersOf({ contents = [] }: Answer): ArrayBuffer[] {
  return contents.flatMap((bytes) => (bytes?.buffer as ArrayBuffer) ?? []);
}
