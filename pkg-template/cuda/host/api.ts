// The functions that host code imports: the core of CUDA's runtime API, and what clang's own code calls.

import { roundUp } from '../../webgpu/limits.js';
import type { importNames, Start } from '../protocol.js';
import type { Blocking, Channel } from './channel.js';
import { Crash } from './crash.js';
import { ApiError, Errors, fail } from './errors.js';
import { type Configuration, Kernels } from './kernels.js';
import { alignment, deviceMemory, isOnDevice, Memory, type Region } from './memory.js';
import type { Process } from './process.js';

/** All arguments are 32-bit numbers, taken as unsigned. A struct comes as its address. */
type Call<Result> = (...args: [number, number, number, number, number, number, number]) => Result;

/** Streams 0 to 2 are the default ones. */
const firstHandle = 16;
const eventDisableTiming = 2;
const memoryTypes: Record<Region['kind'], number> = {
  pinned: 1,
  registered: 1,
  device: 2,
  variables: 2,
  managed: 3,
  'managed variable': 3,
};

/** Clang's numbers for a load, a store and a member. Real programs bind references to null, and mean no harm. */
const nullAccesses = [0, 1, 3];

export function runtimeApi(start: Start, process: Process, channel: Channel) {
  const errors = new Errors();
  const memory = new Memory(process, channel, errors, start.limits);
  const kernels = new Kernels(start, process, memory, channel);
  const streams = new Set([0, 1, 2]);
  const events = new Map<number, { isTimed: boolean; isRecorded: boolean }>();
  const configurations: (Configuration & { stream: number })[] = [];
  let nextHandle = firstHandle;

  const checkStream = (stream: number) => streams.has(stream) || fail('invalidResourceHandle');
  const event = (handle: number) => events.get(handle) ?? fail('invalidResourceHandle');
  const synchronize = () => channel.ask({ kind: 'synchronize' }, (answer) => errors.check(answer));
  const allocate = (kind: Region['kind'], result: number, size: number) => {
    process.setWords(result, 0);
    if (size > 0) process.setWords(result, memory.allocate(kind, size).address);
  };
  // As in CUDA, this waits for the device, so the output of kernels comes before it returns.
  const free = (address: number, ...kinds: Region['kind'][]) => {
    if (address === 0) return;
    return memory.release(address, ...kinds) ? synchronize() : fail('invalidValue');
  };

  /** These return `cudaSuccess` unless they fail. */
  const checked = {
    __kernportCheckStream: checkStream,
    __kernportSynchronize: synchronize,
    cudaDeviceReset() {
      memory.releaseAll();
      kernels.resetVariables();
      return synchronize();
    },

    cudaStreamCreate(result) {
      process.setWords(result, nextHandle);
      streams.add(nextHandle++);
    },
    cudaStreamDestroy: (stream) =>
      (stream >= firstHandle && streams.delete(stream)) || fail('invalidResourceHandle'),
    cudaStreamWaitEvent: (stream, handle) => checkStream(stream) && event(handle),
    cudaEventCreateWithFlags(result, flags) {
      process.setWords(result, nextHandle);
      events.set(nextHandle++, { isTimed: !(flags & eventDisableTiming), isRecorded: false });
    },
    cudaEventDestroy: (handle) => events.delete(handle) || fail('invalidResourceHandle'),
    cudaEventRecord(handle, stream) {
      checkStream(stream);
      event(handle).isRecorded = true;
      if (event(handle).isTimed) channel.tell({ kind: 'record', event: handle });
    },
    cudaEventSynchronize: (handle) => event(handle) && synchronize(),
    cudaEventElapsedTime(result, start, end) {
      if (![start, end].map(event).every((it) => it.isTimed && it.isRecorded)) fail('invalidResourceHandle');
      return channel.ask({ kind: 'elapsed', start, end }, (answer) =>
        process.setFloat(result, answer.milliseconds ?? 0),
      );
    },

    cudaMalloc: (result, size) => allocate('device', result, size),
    cudaMallocManaged: (result, size) => allocate('managed', result, size),
    cudaHostAlloc: (result, size) => allocate('pinned', result, size),
    cudaMallocPitch(result, pitchResult, width, height) {
      const pitch = roundUp(width, alignment);
      process.setWords(pitchResult, pitch);
      allocate('device', result, pitch * height);
    },
    cudaFree: (address) => free(address, 'device', 'managed'),
    cudaFreeHost: (address) => free(address, 'pinned'),
    cudaHostRegister: (address, size) => memory.register(address, size),
    cudaHostUnregister: (address) => memory.release(address, 'registered') || fail('hostMemoryNotRegistered'),
    cudaHostGetDevicePointer(result, address) {
      const region = memory.find(address);
      process.setWords(result, region && !isOnDevice(region) ? address : fail('invalidValue'));
    },
    cudaMemGetInfo(freeResult, totalResult) {
      process.setWords(freeResult, memory.freeBytes);
      process.setWords(totalResult, deviceMemory);
    },
    cudaPointerGetAttributes(result, address) {
      const region = memory.find(address);
      if (!region) return process.setWords(result, 0, -2, 0, address);
      process.setWords(result, memoryTypes[region.kind], 0, address, isOnDevice(region) ? 0 : address);
    },
    cudaMemcpy2D: (to, toPitch, from, fromPitch, width, height, direction) =>
      memory.copy(
        { address: to, pitch: toPitch, width, height },
        { address: from, pitch: fromPitch, width, height },
        direction,
      ),
    cudaMemset2D: (address, pitch, byte, width, height) =>
      memory.fill({ address, pitch, width, height }, byte & 0xff),

    cudaGetSymbolAddress: (result, symbol) => process.setWords(result, kernels.variable(symbol).address),
    cudaGetSymbolSize: (result, symbol) => process.setWords(result, kernels.variable(symbol).size),
    __kernportSymbolPart(result, symbol, offset, length) {
      const { address, size } = kernels.variable(symbol);
      process.setWords(result, offset + length <= size ? address + offset : fail('invalidValue'));
    },

    cudaLaunchKernel(kernel, grid, block, list, shared, stream) {
      checkStream(stream);
      return kernels.launch(
        kernel,
        { grid: process.words(grid, 3), block: process.words(block, 3), shared },
        list,
      );
    },
  } satisfies Record<string, Call<unknown>>;

  const plain = {
    cudaGetLastError: () => errors.take(),
    cudaPeekAtLastError: () => errors.last,
    __kernportFail: (code) => errors.keep(code),
    __kernportSharedMemory: () => start.limits.sharedMemory,

    // The third word of what clang registers points to our stand-in for device code.
    __cudaRegisterFatBinary: (wrapper) => Number(process.text(process.word(wrapper + 8))),
    __cudaRegisterFatBinaryEnd() {},
    __cudaUnregisterFatBinary() {},
    __cudaRegisterFunction: (module, address, _, name) =>
      kernels.addKernel(module, address, process.text(name)),
    __cudaRegisterVar: (module, address, _, name, _isExtern, size) =>
      kernels.addVariable(module, address, process.text(name), size),
    __cudaPushCallConfiguration(grid, block, shared, stream) {
      configurations.push({ grid: process.words(grid, 3), block: process.words(block, 3), shared, stream });
    },
    __cudaPopCallConfiguration(...results) {
      const { grid = [], block = [], shared = 0, stream = 0 } = configurations.pop() ?? {};
      for (const [index, words] of [grid, block, [shared], [stream]].entries()) {
        process.setWords(results[index] as number, ...words);
      }
    },

    __wrap_pthread_create() {
      throw new Crash('it started a thread, which Kernport does not support');
    },
    __ubsan_handle_type_mismatch_v1(site) {
      const [file = 0, line, column, _type, details = 0] = process.words(site, 5);
      if (!nullAccesses.includes((details >> 8) & 0xff)) return;
      throw new Crash(`it followed a null pointer at ${process.text(file)}:${line}:${column}`);
    },
  } satisfies Record<string, Call<unknown>>;

  const toCode = (thrown: unknown) => {
    if (thrown instanceof ApiError) return errors.keep(thrown.code);
    throw thrown;
  };
  const withCode =
    (call: Call<unknown>): Call<Blocking<number>> =>
    (...args) => {
      try {
        errors.check();
        const result = call(...args);
        return result instanceof Promise ? result.then(() => 0, toCode) : 0;
      } catch (thrown) {
        return toCode(thrown);
      }
    };
  const withUnsigned =
    (call: Call<unknown>): Call<unknown> =>
    (...args) =>
      call(...(args.map((argument) => argument >>> 0) as typeof args));

  const calls: Record<(typeof importNames)[number], Call<unknown>> = {
    ...mapCalls(checked, withCode),
    ...plain,
  };
  return mapCalls(calls, withUnsigned);
}

function mapCalls<Name extends string>(
  calls: Record<Name, Call<unknown>>,
  wrap: (call: Call<unknown>) => Call<unknown>,
) {
  const entries = Object.entries<Call<unknown>>(calls).map(([name, call]) => [name, wrap(call)]);
  return Object.fromEntries(entries) as Record<Name, Call<unknown>>;
}
