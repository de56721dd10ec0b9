// The worker that runs a program's host code. The build makes one script of this and all that it imports.

import { WASIProcExit } from '@bjorn3/browser_wasi_shim';
import type { Answer, Start } from '../protocol.js';
import { runtimeApi } from './api.js';
import { type Blocking, Channel } from './channel.js';
import { describeCrash } from './crash.js';
import { Process } from './process.js';
import { createSystem } from './system.js';

type Import = (...args: never[]) => unknown;

/** WebAssembly's promise integration, or in Node what leaves the functions as they are. */
interface Integration {
  suspending(call: Import): unknown;
  promising(entry: () => void): () => Blocking<void>;
}

const threads = globalThis.process?.getBuiltinModule?.('node:worker_threads');
if (threads?.parentPort) {
  const { parentPort, workerData: start } = threads;
  const channel = new Channel({
    post: (message, transfer) => parentPort.postMessage(message, transfer),
    receive() {
      Atomics.wait(start.doorbell, 0, 0);
      Atomics.store(start.doorbell, 0, 0);
      return threads.receiveMessageOnPort(parentPort)?.message;
    },
  });
  begin(start, channel, { suspending: (call) => call, promising: (entry) => entry });
} else {
  const receive = <T>() =>
    new Promise<T>((resolve) => addEventListener('message', ({ data }) => resolve(data), { once: true }));
  const channel = new Channel({
    post: (message, transfer) => postMessage(message, { transfer }),
    receive: receive<Answer>,
  });
  const { Suspending, promising } = WebAssembly as unknown as {
    Suspending: new (call: Import) => unknown;
    promising?: Integration['promising'];
  };
  if (promising) {
    receive<Start>().then((start) =>
      begin(start, channel, { suspending: (call) => new Suspending(call), promising }),
    );
  } else {
    const message =
      "This browser cannot run whole programs: it lacks WebAssembly's promise integration (JSPI).";
    channel.tell({ kind: 'failure', message });
  }
}

function begin(start: Start, channel: Channel, integration: Integration): void {
  run(start, channel, integration).catch((error) =>
    channel.tell({ kind: 'failure', message: error.message }),
  );
}

async function run(start: Start, channel: Channel, { suspending, promising }: Integration): Promise<void> {
  const system = createSystem(start, channel);
  const process = new Process();
  const exit = (status: number) =>
    channel.tell({ kind: 'exit', status: status & 0xff, files: system.files() });
  const blocking = (call: Import) => suspending((...args) => channel.paced(call(...args)));
  const api = Object.entries(runtimeApi(start, process, channel));
  const { fd_write } = system.wasi.wasiImport as { fd_write: Import };
  const { instance } = await WebAssembly.instantiate(start.host, {
    env: Object.fromEntries(api.map(([name, call]) => [name, blocking(call)])),
    wasi_snapshot_preview1: {
      ...system.wasi.wasiImport,
      fd_write: blocking(fd_write),
      // Destructors may run as the exception passes, so the program must have ended by then.
      proc_exit(status: number) {
        exit(status);
        throw new WASIProcExit(status);
      },
    },
  } as WebAssembly.Imports);
  process.attach(instance);
  system.wasi.inst = { exports: { memory: instance.exports.memory as WebAssembly.Memory } };

  Error.stackTraceLimit = 12;
  try {
    await promising(instance.exports._start as () => void)();
    exit(0);
  } catch (thrown) {
    if (thrown instanceof WASIProcExit) return;
    const { status, text } = describeCrash(thrown, process);
    channel.print('stderr', text);
    exit(status);
  }
}
