import { bytesOf } from '../byte-lists.js';
import type { CompiledWgsl, Ir, Variant, WgslKernel } from '../index.js';
import { unoptimized } from '../unoptimized.js';
import { type Argument, checkArguments, refusal } from '../webgpu/arguments.js';
import type { Launcher, ProgramSettings } from '../webgpu/backend.js';
import type { LaunchOptions, LaunchResult } from '../webgpu/launch.js';
import { checkLimit } from '../webgpu/limits.js';
import { loadParts, type Parts } from '../webgpu/parts.js';
import { completeRange, splitRange, type Triple } from '../webgpu/range.js';
import { type MathOptions, type ProgramSource, sourceLoader } from '../webgpu/source.js';
import type { CpuBackend } from './backend.js';
import { CpuCompiler } from './compiler.js';
import { type Code, type Launch, startLaunch } from './launch.js';
import { type CpuStorage, needsWebGpu, storageOf } from './storage.js';
import { chooseVariant } from './variant.js';

let lastId = 0;

/** A module on the CPU. A kernel is compiled for each group size and variant that it is launched with. */
export class CpuLauncher implements Launcher {
  readonly module: CompiledWgsl;
  readonly variables: CpuStorage | undefined;
  readonly #backend: CpuBackend;
  readonly #compiler: CpuCompiler;
  readonly #math: MathOptions;
  readonly #printfBufferSize: number;
  readonly #codes = new Map<string, Code>();
  #parts: Parts = {};

  static async open(backend: CpuBackend, source: ProgramSource<unknown, unknown>, options: ProgramSettings) {
    const { math, loadIrs } = sourceLoader(source, options);
    const irs = backend.sanitize ? await Promise.all([source].flat().map(irsToSanitize)) : [await loadIrs()];
    const launcher = new CpuLauncher(backend, new CpuCompiler(irs.flat()), math, options.printfBufferSize);
    launcher.#parts = await loadParts(launcher.module);
    return launcher;
  }

  constructor(backend: CpuBackend, compiler: CpuCompiler, math: MathOptions, printfBufferSize: number) {
    this.module = compiler.compile({ common: math }).module;
    this.variables = storageOf(backend, bytesOf(this.module, 'variables'));
    this.#backend = backend;
    this.#compiler = compiler;
    this.#math = math;
    this.#printfBufferSize = printfBufferSize;
  }

  start(kernel: WgslKernel, options: LaunchOptions<unknown>): Promise<LaunchResult> {
    return startLaunch(this.#backend, this.#plan(kernel, options));
  }

  record(): never {
    throw needsWebGpu('`record`');
  }

  async prepare(kernel: WgslKernel, options: LaunchOptions<unknown>): Promise<void> {
    this.#plan(kernel, options);
  }

  destroy(): void {
    this.variables?.destroy();
    for (const { id, tableStorage } of this.#codes.values()) {
      tableStorage?.destroy();
      this.#backend.machine.forget(id);
    }
    this.#codes.clear();
  }

  #plan(kernel: WgslKernel, options: LaunchOptions<unknown>): Launch {
    const { limits, machine } = this.#backend;
    if (this.variables?.fault)
      throw new Error(`The memory of the program's variables ${this.variables.fault}.`);
    const range = completeRange(kernel, options, limits.maxWorkGroupSize);
    const args = checkArguments(this.#backend, kernel, options.args ?? []);
    for (const argument of args) checkMemory(kernel, argument);
    const localBytes = args.reduce((sum, { localBytes = 0 }) => sum + localBytes, kernel.localMemorySize);
    checkLimit(`Kernel \`${kernel.name}\` needs`, localBytes, 'bytes of local memory', limits.localMemSize);
    const variant = chooseVariant(kernel, args);
    // WebAssembly's atomics must be aligned, which they may not be in a sub-buffer that starts at an odd place.
    const isAligned = args.every(({ parameter, span }) => !parameter.written || (span?.start ?? 0) % 8 === 0);
    const threads = isAligned ? machine.maxThreads : 1;
    const parts = splitRange(range, 2 ** 32).map((region) => {
      return { region, code: this.#code(variant, region.groupSize, threads > 1) };
    });
    return {
      kernel,
      range,
      args,
      variant,
      parts,
      threads,
      timed: options.timed ?? false,
      variables: this.variables,
      printfBufferSize: this.#printfBufferSize,
      sanitize: this.#backend.sanitize,
      locate: (origins) => this.#compiler.locate(origins),
      readPrintf: this.#parts.printf?.readPrintf,
    };
  }

  #code(variant: Variant, groupSize: Triple, isConcurrent: boolean): Code {
    const key = JSON.stringify([variant, groupSize, isConcurrent]);
    let code = this.#codes.get(key);
    if (!code) {
      const sharesMemory = this.#backend.machine.maxThreads > 1;
      const { sanitize } = this.#backend;
      const common = { ...this.#math, variant };
      const { module, codes } = this.#compiler.compile({
        common,
        groupSize,
        sanitize,
        sharesMemory,
        isConcurrent,
      });
      code = { ...codes[0], kernel: module.kernels[0], id: ++lastId } as Code;
      this.#codes.set(key, code);
    }
    if (!code.tableStorage || code.tableStorage.fault)
      code.tableStorage = storageOf(this.#backend, code.tables);
    return code;
  }
}

async function irsToSanitize(module: ProgramSource<unknown, unknown, unknown>): Promise<Ir[]> {
  const compiling = unoptimized(module);
  return compiling ? [await compiling] : sourceLoader(module, {}).loadIrs();
}

function checkMemory(kernel: WgslKernel, { parameter, span, gpuBuffer, texture }: Argument): void {
  const fail = refusal(kernel, parameter);
  if (gpuBuffer || texture) fail('the CPU cannot use a GPUBuffer or a GPUTexture');
  const size = span ? span.end - span.start : 0;
  if (parameter.binding !== undefined && size > kernel.maxBufferSize) {
    fail(`it has ${size} bytes, but at most ${kernel.maxBufferSize} can be bound`, RangeError);
  }
}
