import { CompileError } from '../error.js';
import type { Diagnostic, Script, WgslKernel } from '../index.js';
import { checkNames } from '../options.js';
import type { Backend, Launcher, Recorded, Storage } from './backend.js';
import { createBuffer, DeviceBuffer } from './buffer.js';
import { findKernel, withImplicitArguments } from './cuda-kernels.js';
import { scalarElements } from './elements.js';
import type { Arguments, LaunchOptions, LaunchResult } from './launch.js';
import { checkLimit, roundUp } from './limits.js';
import { loadParts, type Parts } from './parts.js';
import { arrayTypes, type TypedArray } from './scalars.js';
import type { GlobalValue } from './script/values.js';
import type { ForEachOptions, ReduceOptions, ScriptCalls, UnknownCalls } from './script.js';
import type { MathOptions, ProgramSource, UnknownStructs } from './source.js';
import { noFields, type Struct, structName } from './structs.js';

export interface ProgramOptions extends MathOptions {
  /** Bytes of `printf` records that one launch can hold: 1 MiB by default. */
  printfBufferSize?: number;
}

/** A job's launch may be spread into the options, so its `kernel` and `about` are passed over. */
const launchOptions = ['global', 'local', 'offset', 'args', 'shared', 'timed', 'kernel', 'about'];

/** The kernels of one module on one device, with the program-scope variables that they share. */
export class Program<
  Kernels = Record<string, Arguments>,
  Structs = UnknownStructs,
  Calls extends UnknownCalls = UnknownCalls,
> {
  /** The kernels that can be launched, with their arguments and their WGSL. */
  readonly kernels: readonly WgslKernel[];
  readonly warnings: readonly Diagnostic[];
  /** For RenderScript, its kernels, functions, reductions and globals. */
  readonly script: Script | undefined;
  readonly #backend: Backend;
  readonly #launcher: Launcher;
  readonly #calls: ScriptCalls | undefined;
  #destroyed = false;

  /** @internal */
  static async open(backend: Backend, source: ProgramSource<unknown, unknown>, options: ProgramOptions) {
    backend.assertAlive();
    checkNames(options, ['fastMath', 'doublesAsFloats', 'printfBufferSize']);
    const { printfBufferSize = 1 << 20 } = options;
    if (!Number.isInteger(printfBufferSize) || printfBufferSize < 16) {
      throw new RangeError('`printfBufferSize` must be a whole number of bytes, at least 16.');
    }
    checkLimit('`printfBufferSize` is', printfBufferSize, 'bytes', backend.limits.maxMemAllocSize);
    const launcher = await backend.open(source, { ...options, printfBufferSize });
    const program = new Program(backend, launcher, await loadParts(launcher.module));
    if (program.script?.hasInit) await program.launch('init', { global: 1 });
    return program;
  }

  /** @internal */
  constructor(backend: Backend, launcher: Launcher, parts: Parts) {
    backend.assertAlive();
    const { kernels, warnings, script } = launcher.module;
    this.kernels = kernels;
    this.warnings = warnings;
    this.script = script;
    this.#backend = backend;
    this.#launcher = launcher;
    if (script && parts.script) {
      this.#calls = new parts.script.ScriptCalls(new parts.script.ScriptState(script), {
        start: (kernel, options) => this.start(kernel, options),
        buffer: (bytes) => createBuffer(backend, 'u8', bytes) as DeviceBuffer,
        assertCompiled: (name) => this.#assertCompiled(name),
      });
    }
  }

  /**
   * Submits a launch, which takes effect in the order of the calls. On WebGPU the promise waits for the kernel
   * to finish only if it prints or is timed.
   */
  async launch<Name extends keyof Kernels & string>(
    kernel: Name,
    options: LaunchOptions<Kernels[Name]>,
  ): Promise<LaunchResult> {
    return this.start(kernel, options);
  }

  /** @internal As `launch`, but a wrong call throws at once, so that a job can stop there. */
  start(name: string, options: LaunchOptions<unknown>): Promise<LaunchResult> {
    return this.#launcher.start(...this.#toLaunch(name, options));
  }

  /**
   * Records a launch into the app's encoder, whose error scopes then get WebGPU's errors. For the output
   * of `printf` or the time, call `result` after the encoder is submitted.
   */
  record<Name extends keyof Kernels & string>(
    encoder: GPUCommandEncoder,
    kernel: Name,
    options: LaunchOptions<Kernels[Name]>,
  ): Recorded<LaunchResult> {
    return this.#launcher.record(encoder, ...this.#toLaunch(kernel, options));
  }

  /** Builds what a launch with these options needs while the app goes on, so that the launch does not stall. */
  async prepare<Name extends keyof Kernels & string>(
    kernel: Name,
    options: LaunchOptions<Kernels[Name]>,
  ): Promise<void> {
    return this.#launcher.prepare(...this.#toLaunch(kernel, options));
  }

  /** The layout of a struct that a kernel takes, by value or through a pointer. It is for `device.buffer`. */
  struct<Name extends keyof Structs & string>(name: Name): Struct<Structs[Name]> {
    const parameters = this.kernels.flatMap((kernel) => kernel.arguments);
    const named = parameters.filter(
      (parameter) => structName(parameter) === name.replace(/^(struct|union) /, ''),
    );
    const [first, ...others] = named.map(({ structType }) => structType);
    if (!first) {
      const names = [...new Set(parameters.flatMap((parameter) => structName(parameter) ?? []))].join(', ');
      throw new TypeError(`No kernel takes a struct \`${name}\`. Known: ${names || `none (${noFields})`}.`);
    }
    if (others.some((other) => JSON.stringify(other) !== JSON.stringify(first))) {
      throw new TypeError(
        `Several structs are named \`${name}\`: take an argument's \`structType\` instead.`,
      );
    }
    return first;
  }

  /** Sets a script's globals, for all later launches. */
  setGlobals(values: Readonly<Record<string, GlobalValue>>): void {
    for (const { offset, bytes } of this.calls().state.setGlobals(values)) {
      // Each variable starts a word, and whole words are the cheapest to write.
      const words = new Uint8Array(roundUp(bytes.length, 4));
      words.set(bytes);
      this.#variables(offset, words.length).write(words);
    }
  }

  /** The lanes of a script's global after all launches so far. A struct comes as its bytes. */
  async readGlobal(name: string): Promise<TypedArray> {
    const { offset, size, dataType } = this.calls().state.value(name);
    const { buffer } = await this.#variables(offset, size).read();
    return new arrayTypes[dataType?.scalar ?? 'u8'](buffer as ArrayBuffer);
  }

  /** Runs a script's kernel once for each cell. It is submitted at once, as by `launch`. */
  async forEach(kernel: string, options: ForEachOptions): Promise<LaunchResult> {
    return this.calls().forEach(kernel, options);
  }

  /** Runs a script's function once, with arguments in a list or by name. It is submitted at once. */
  async invoke<Name extends keyof Calls['functions'] & string>(
    name: Name,
    args?: Calls['functions'][Name],
  ): Promise<LaunchResult> {
    return this.calls().invoke(name, args ?? []);
  }

  /** Runs a script's reduction, and reads the lanes of its result. A struct comes as its bytes. */
  async reduce<Name extends keyof Calls['reductions'] & string>(
    name: Name,
    options: ReduceOptions,
  ): Promise<Calls['reductions'][Name]> {
    return this.calls().reduce(name, options) as Promise<Calls['reductions'][Name]>;
  }

  /** @internal What `start` is to `launch`. */
  calls(): ScriptCalls {
    if (this.#destroyed) throw new Error('The program was destroyed.');
    if (!this.#calls) throw new TypeError('The program is not RenderScript.');
    return this.#calls;
  }

  /** Frees the program's tables, variables and pipelines. */
  destroy(): void {
    this.#destroyed = true;
    this.#calls?.destroy();
    this.#launcher.destroy();
  }

  #toLaunch(name: string, options: LaunchOptions<unknown>): [WgslKernel, LaunchOptions<unknown>] {
    this.#backend.assertAlive();
    if (this.#destroyed) throw new Error('The program was destroyed.');
    const kernel = this.#kernel(name);
    checkNames(options, launchOptions);
    return [kernel, withImplicitArguments(kernel, options)];
  }

  #variables(offset: number, size: number): DeviceBuffer {
    return new DeviceBuffer(this.#launcher.variables as Storage, scalarElements('u8'), size, offset);
  }

  #assertCompiled(name: string): void {
    const refusal = this.#launcher.module.refused.find((kernel) => kernel.name === name);
    if (refusal) throw new CompileError(refusal.diagnostics);
  }

  #kernel(name: string): WgslKernel {
    const kernel = findKernel(this.kernels, name);
    if (kernel) return kernel;
    this.#assertCompiled(name);
    const names = this.kernels.map((kernel) => kernel.name).join(', ');
    throw new TypeError(`The program has no kernel \`${name}\`. It has: ${names || 'none'}.`);
  }
}
