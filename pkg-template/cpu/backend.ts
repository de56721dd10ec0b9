import type { Backend, Launcher, ProgramSettings } from '../webgpu/backend.js';
import type { DeviceImage } from '../webgpu/image.js';
import { checkLimit, type DeviceLimits, maxBufferSize, maxPlainData } from '../webgpu/limits.js';
import type { DrawTarget, Picture, Pixels } from '../webgpu/pixels.js';
import type { ProgramSource } from '../webgpu/source.js';
import { draw, writePicture } from './canvas.js';
import { alignment } from './heap.js';
import { CpuLauncher } from './launcher.js';
import { Machine } from './machine.js';
import { CpuStorage } from './storage.js';

const maxGroupItems = 1024;

const limits: DeviceLimits = {
  maxWorkGroupSize: maxGroupItems,
  maxWorkItemSizes: [maxGroupItems, maxGroupItems, maxGroupItems],
  localMemSize: 1 << 20,
  maxMemAllocSize: maxBufferSize,
  maxConstantBufferSize: maxBufferSize,
  maxParameterSize: maxPlainData,
  memBaseAddrAlign: alignment * 8,
};

/** How long `stop` waits for the groups that have begun, in milliseconds. */
const patience = 500;

/** Carries out the runtime's calls in workers. */
export class CpuBackend implements Backend {
  readonly owner = this;
  readonly limits = { ...limits };
  readonly sanitize: boolean;
  machine: Machine;
  /** Its signal ends the launches that were asked for so far. */
  launches = new AbortController();
  #isDestroyed = false;

  constructor(threads: number, sanitize: boolean) {
    this.sanitize = sanitize;
    this.machine = new Machine(threads);
  }

  assertAlive(): void {
    if (this.#isDestroyed) throw this.machine.ended;
  }

  allocate(size: number): CpuStorage {
    this.assertAlive();
    checkLimit('A buffer needs', size, 'bytes', limits.maxMemAllocSize);
    return new CpuStorage(this, size);
  }

  open(source: ProgramSource<unknown, unknown>, options: ProgramSettings): Promise<Launcher> {
    return CpuLauncher.open(this, source, options);
  }

  draw(target: DrawTarget, pixels: Pixels): Promise<void> {
    return draw(target, pixels);
  }

  writePicture(image: DeviceImage, picture: Picture): void {
    writePicture(image, picture);
  }

  async finish(): Promise<void> {
    this.assertAlive();
    await this.machine.inTurn(async () => {});
  }

  async stop(): Promise<void> {
    const { machine, launches } = this;
    const reason = new DOMException('The launch was stopped.', 'AbortError');
    this.launches = new AbortController();
    launches.abort(reason);
    // Other calls end by themselves, however long they take.
    const timer = setTimeout(() => {
      if (machine.runningSignal !== launches.signal || machine.ended) return;
      machine.end(reason);
      this.machine = new Machine(machine.maxThreads);
    }, patience);
    await machine.inTurn(async () => {}).catch(() => {});
    clearTimeout(timer);
  }

  destroy(): void {
    this.#isDestroyed = true;
    this.machine.end(new Error('The device was destroyed.'));
  }
}
