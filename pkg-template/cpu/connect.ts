import { init } from '../instance.js';
import { checkNames } from '../options.js';
import { AnyDevice } from '../webgpu/device.js';
import { CpuBackend } from './backend.js';
import { availableThreads } from './thread.js';

export interface ConnectOptions {
  /** Looks for bugs as kernels run, on one thread. Each launch and job then has `findings`. */
  sanitize?: boolean;
  /** The most threads that run a launch. By default one for each core, or just one where memory cannot be shared. */
  threads?: number;
}

/** Runs kernels as WebAssembly, in workers. Get one from `connect`. */
export class Device extends AnyDevice {
  readonly #backend: CpuBackend;

  /** @internal */
  constructor(backend: CpuBackend) {
    super(backend);
    this.#backend = backend;
  }

  /**
   * Ends the launch that runs and those that wait, which reject with an `AbortError`. Buffers keep what was written
   * so far. If a group will not end, its thread is ended, and all buffers, images and variables are lost with it.
   */
  stop(): Promise<void> {
    return this.#backend.stop();
  }
}

/** Opens a device that needs no GPU. */
export async function connect(options: ConnectOptions = {}): Promise<Device> {
  checkNames(options, ['sanitize', 'threads']);
  const { sanitize = false, threads = Number.MAX_SAFE_INTEGER } = options;
  if (typeof sanitize !== 'boolean') throw new TypeError('`sanitize` must be true or false.');
  if (!Number.isInteger(threads) || threads < 1) {
    throw new RangeError('`threads` must be a whole number, at least 1.');
  }
  const backend = new CpuBackend(sanitize ? 1 : Math.min(threads, availableThreads()), sanitize);
  try {
    await Promise.all([backend.machine.started(), init()]);
  } catch (error) {
    backend.destroy();
    throw error;
  }
  return new Device(backend);
}
