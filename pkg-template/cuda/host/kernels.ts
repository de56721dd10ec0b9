// The kernels and variables that clang's start-up code registers, and launches.

import type { DeviceCode, Launch, Pointer, Start } from '../protocol.js';
import type { Blocking, Channel } from './channel.js';
import { fail } from './errors.js';
import { isOnDevice, type Memory, type Region } from './memory.js';
import type { Process } from './process.js';

export type Configuration = Pick<Launch, 'grid' | 'block' | 'shared'>;

interface Module {
  code: DeviceCode;
  variables?: Region;
  managed: Region[];
}

const largestBlock = [1024, 1024, 64];
const largestGrid = [2 ** 31 - 1, 65535, 65535];
const mostThreads = 1024;

export class Kernels {
  readonly #modules: Module[];
  /** Both by the address that stands for them in host code. */
  readonly #kernels = new Map<number, DeviceCode['kernels'][number] & { module: number }>();
  readonly #variables = new Map<number, { address: number; size: number }>();
  readonly #sharedMemory: number;
  readonly #process: Process;
  readonly #memory: Memory;
  readonly #channel: Channel;

  constructor(start: Start, process: Process, memory: Memory, channel: Channel) {
    this.#modules = start.modules.map((code) => ({ code, managed: [] }));
    this.#sharedMemory = start.limits.sharedMemory;
    this.#process = process;
    this.#memory = memory;
    this.#channel = channel;
    for (const module of this.#modules.filter(({ code }) => code.contents.length > 0)) {
      module.variables = memory.allocate('variables', module.code.contents.length);
    }
    this.resetVariables();
  }

  resetVariables(): void {
    for (const { code, variables } of this.#modules) {
      if (variables)
        this.#channel.tell({
          kind: 'write',
          to: this.#memory.rowsOf(variables),
          bytes: code.contents.slice(),
        });
    }
  }

  addKernel(module: number, address: number, symbol: string): void {
    const kernel = this.#modules[module]?.code.kernels.find((it) => it.symbol === symbol);
    if (kernel) this.#kernels.set(address, { ...kernel, module });
  }

  addVariable(index: number, address: number, symbol: string, size: number): void {
    const { code, variables, managed } = this.#modules[index] as Module;
    const offset = code.variables.find((it) => it.symbol === symbol)?.offset;
    if (offset === undefined || !variables) {
      // The optimizer has dropped it, as no kernel uses it.
      this.#variables.set(address, this.#memory.allocate('variables', size));
    } else if (this.#process.isManagedVariable(address)) {
      this.#process.bytes(address, size).set(code.contents.subarray(offset, offset + size));
      managed.push(
        this.#memory.add({ kind: 'managed variable', address, size, buffer: variables.buffer, offset }),
      );
      this.#variables.set(address, { address, size });
    } else {
      this.#variables.set(address, { address: variables.address + offset, size });
    }
  }

  variable(symbol: number): { address: number; size: number } {
    return this.#variables.get(symbol) ?? fail('invalidSymbol');
  }

  /** `list` is the address of a pointer to each argument. */
  launch(address: number, configuration: Configuration, list: number): Blocking<void> {
    const { module, symbol, parameters } = this.#kernels.get(address) ?? fail('invalidDeviceFunction');
    this.#check(configuration);
    const { variables, managed } = this.#modules[module] as Module;
    const hostRegions = new Set(managed);
    const pointerAt = (place: number): Pointer => {
      const target = this.#process.word(place);
      const region = this.#memory.findNear(target);
      if (!region) return target ? 'stray' : 'null';
      if (!isOnDevice(region)) hostRegions.add(region);
      return { buffer: this.#memory.bufferOf(region), offset: region.offset + target - region.address };
    };
    const args = parameters.map(({ size, isPointer, members }, index) => {
      const place = this.#process.word(list + 4 * index);
      if (isPointer) return { pointer: pointerAt(place) };
      const bytes = this.#process.bytes(place, size).slice();
      return { bytes, members: members.map((offset) => pointerAt(place + offset)) };
    });

    const viewOf = ({ address, size }: Region) => this.#process.bytes(address, size);
    for (const region of hostRegions) {
      this.#channel.tell({ kind: 'write', to: this.#memory.rowsOf(region), bytes: viewOf(region).slice() });
    }
    const launch = { ...configuration, module, symbol, args, variables: variables?.buffer };
    this.#channel.tell({ kind: 'launch', launch });
    if (hostRegions.size === 0) return;
    // The host may touch such memory at any time, so it must not go on before the kernel's writes are there.
    const regions = [...hostRegions];
    const from = regions.map((region) => this.#memory.rowsOf(region));
    return this.#channel.ask({ kind: 'read-written', from }, ({ contents = [] }) => {
      for (const [index, bytes] of contents.entries()) if (bytes) viewOf(regions[index] as Region).set(bytes);
    });
  }

  #check({ grid, block, shared }: Configuration): void {
    const fits = (sizes: number[], largest: number[]) =>
      sizes.every((size, axis) => size > 0 && size <= (largest[axis] ?? 0));
    const threads = block.reduce((product, size) => product * size);
    if (!fits(grid, largestGrid) || !fits(block, largestBlock) || threads > mostThreads)
      fail('invalidConfiguration');
    if (shared <= this.#sharedMemory) return;
    const limit = `the device has ${this.#sharedMemory}`;
    this.#channel.print(
      'stderr',
      `kernport: cannot launch with ${shared} bytes of shared memory: ${limit}\n`,
    );
    fail('invalidValue');
  }
}
