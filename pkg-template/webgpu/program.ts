import {
  type CompiledWgsl,
  CompileError,
  compileWgsl,
  type Diagnostic,
  type Script,
  type Variant,
  type WgslKernel,
} from '../index.js';
import { checkNames } from '../options.js';
import { bindArguments } from './arguments.js';
import type { DeviceBuffer } from './buffer.js';
import { type Context, checkLimit, storageUsage } from './context.js';
import { type Arguments, type LaunchOptions, type LaunchResult, recordLaunch } from './launch.js';
import { completeRange } from './range.js';
import { arrayTypes, bytesOf, type TypedArray } from './scalars.js';
import { type ForEachOptions, type GlobalValue, ScriptState } from './script.js';
import { Shader } from './shader.js';
import { chooseVariant } from './variant.js';

/**
 * LLVM IR as text or bitcode, or what the bundler plugin makes of a file. `Kernels` maps each kernel's
 * name to the type of its arguments.
 */
export type ProgramSource<Kernels = Record<string, Arguments>> =
  | string
  | Uint8Array
  | {
      readonly ir: string | Uint8Array;
      /** Carries the type alone, and has no value. */
      readonly kernelTypes?: Kernels;
    };

export interface ProgramOptions {
  /** Uses the hardware's math functions, which are faster and less exact than OpenCL asks. */
  fastMath?: boolean;
  /** Computes `double` arithmetic in `float` instead of emulating it. Memory keeps its layout. */
  doublesAsFloats?: boolean;
  /** Bytes of `printf` records that one launch can hold: 1 MiB by default. */
  printfBufferSize?: number;
}

let programs = 0;

/** A job's launch may be spread into the options, so its `kernel` and `about` are passed over. */
const launchOptions = ['global', 'local', 'offset', 'args', 'timed', 'kernel', 'about'];

/** The kernels of one module on one device, with the program-scope variables that they share. */
export class Program<Kernels = Record<string, Arguments>> {
  /** The kernels that can be launched, with their arguments and their WGSL. */
  readonly kernels: readonly WgslKernel[];
  readonly warnings: readonly Diagnostic[];
  /** For RenderScript, its forEach kernels and its globals. */
  readonly script: Script | undefined;
  readonly #context: Context;
  readonly #compile: (variant?: Variant) => CompiledWgsl;
  readonly #refused: CompiledWgsl['refused'];
  readonly #variables: GPUBuffer | undefined;
  readonly #printfBufferSize: number;
  /** By kernel, or by the JSON of a variant. */
  readonly #shaders = new Map<WgslKernel | string, Shader>();
  readonly #id = programs++;
  #scriptState: ScriptState<DeviceBuffer> | undefined;
  #destroyed = false;

  /** @internal */
  constructor(context: Context, source: ProgramSource<Kernels>, options: ProgramOptions) {
    checkNames(options, ['fastMath', 'doublesAsFloats', 'printfBufferSize']);
    const { fastMath = false, doublesAsFloats = false, printfBufferSize = 1 << 20 } = options;
    if (!Number.isInteger(printfBufferSize) || printfBufferSize < 16) {
      throw new RangeError('`printfBufferSize` must be a whole number of bytes, at least 16.');
    }
    checkLimit(
      '`printfBufferSize` is',
      printfBufferSize,
      'bytes',
      context.limits.maxStorageBufferBindingSize,
    );
    const given = typeof source === 'object' && source !== null && 'ir' in source ? source.ir : source;
    // Variants are compiled later, when the caller may have reused its bytes.
    const ir = given instanceof Uint8Array ? new Uint8Array(given) : given;
    this.#compile = (variant) => compileWgsl(ir, { fastMath, doublesAsFloats, variant });

    const { kernels, refused, variables, warnings, script } = this.#compile();
    this.kernels = kernels;
    this.warnings = warnings;
    this.script = script;
    this.#context = context;
    this.#refused = refused;
    this.#variables =
      variables && context.createBuffer(variables.length, storageUsage, Uint8Array.from(variables));
    this.#printfBufferSize = printfBufferSize;
  }

  /**
   * Submits a launch at once, so launches and reads take effect in the order of the calls. The promise
   * waits for the kernel to finish only if it prints or is timed.
   */
  async launch<Name extends keyof Kernels & string>(
    kernel: Name,
    options: LaunchOptions<Kernels[Name]>,
  ): Promise<LaunchResult> {
    const { record, key } = this.#prepare(kernel, options, true);
    try {
      const finish = await this.#context.submit(`kernel \`${kernel}\``, record, key);
      return finish();
    } catch (error) {
      // An invalid pipeline would give only a vague error when it is used again.
      if ((error as Error).cause) this.#shaders.clear();
      throw error;
    }
  }

  /**
   * Records a launch into the app's encoder, whose error scopes then get WebGPU's errors. For the output
   * of `printf` or the time, call `result` after the encoder is submitted.
   */
  record<Name extends keyof Kernels & string>(
    encoder: GPUCommandEncoder,
    kernel: Name,
    options: LaunchOptions<Kernels[Name]>,
  ): { result(): Promise<LaunchResult> } {
    const finish = this.#prepare(kernel, options, false).record(encoder);
    let result: Promise<LaunchResult> | undefined;
    return { result: () => (result ??= finish()) };
  }

  /** Sets a script's globals, for all later launches. */
  setGlobals(values: Readonly<Record<string, GlobalValue>>): void {
    for (const { offset, bytes } of this.#script().setGlobals(values)) {
      this.#context.write(this.#variables as GPUBuffer, bytes, offset);
    }
  }

  /** The lanes of a script's global after all launches so far. A struct comes as its bytes. */
  async readGlobal(name: string): Promise<TypedArray> {
    const { offset, size, dataType } = this.#script().value(name);
    const bytes = await this.#context.read(this.#variables as GPUBuffer, offset + size);
    return new arrayTypes[dataType?.scalar ?? 'u8'](bytes.slice(offset));
  }

  /** Runs a script's kernel once for each cell. It is submitted at once, as by `launch`. */
  async forEach(kernel: string, options: ForEachOptions): Promise<LaunchResult> {
    const state = this.#script();
    this.#kernel(kernel);
    checkNames(options, ['inputs', 'output', 'dims', 'region', 'timed']);
    const { args: planned, ...range } = state.plan(kernel, options);
    const args = planned.map((argument) => {
      if (!('metadata' in argument)) return 'buffer' in argument ? argument.buffer : argument.value;
      const buffer = this.#context.reusableBuffer('metadata', argument.metadata.byteLength, storageUsage);
      this.#context.write(buffer, bytesOf(argument.metadata));
      return buffer;
    });
    return (this as Program).launch(kernel, { ...range, args, timed: options.timed });
  }

  /** Frees the program's tables, variables and pipelines. */
  destroy(): void {
    this.#destroyed = true;
    this.#variables?.destroy();
    for (const { constants } of this.#shaders.values()) constants?.destroy();
    this.#shaders.clear();
  }

  /** Checks a launch. Those with the same `key` differ only in the values of their arguments. */
  #prepare(name: string, options: LaunchOptions<unknown>, immediate: boolean) {
    const context = this.#context;
    context.assertAlive();
    if (this.#destroyed) throw new Error('The program was destroyed.');
    const kernel = this.#kernel(name);
    checkNames(options, launchOptions);
    const { limits } = context;
    const range = completeRange(
      kernel,
      options,
      limits.maxComputeInvocationsPerWorkgroup,
      limits.maxComputeWorkgroupSizeX,
    );
    const args = bindArguments(context, kernel, options.args ?? []);
    const { timed = false } = options;
    const record = (encoder: GPUCommandEncoder) =>
      recordLaunch(context, encoder, {
        shader: this.#shader(kernel, chooseVariant(kernel, args, range, limits)),
        args,
        range,
        timed,
        variables: this.#variables,
        printfBufferSize: this.#printfBufferSize,
        immediate,
      });
    const keys = args.map(({ key }) => key);
    const key = `${this.#id} ${range.global} ${range.local} ${range.offset} ${timed} ${keys} ${name}`;
    return { record, key: keys.includes(undefined) ? undefined : key };
  }

  #script(): ScriptState<DeviceBuffer> {
    if (this.#destroyed) throw new Error('The program was destroyed.');
    this.#scriptState ??= new ScriptState(this.script);
    return this.#scriptState;
  }

  #kernel(name: string): WgslKernel {
    const kernel = this.kernels.find((kernel) => kernel.name === name);
    if (kernel) return kernel;
    const refusal = this.#refused.find((kernel) => kernel.name === name);
    if (refusal) throw new CompileError(refusal.diagnostics);
    const names = this.kernels.map((kernel) => kernel.name).join(', ');
    throw new TypeError(`The program has no kernel \`${name}\`. It has: ${names || 'none'}.`);
  }

  #shader(kernel: WgslKernel, variant: Variant | undefined): Shader {
    const key = variant ? JSON.stringify(variant) : kernel;
    let shader = this.#shaders.get(key);
    if (!shader) {
      shader = new Shader(
        this.#context,
        variant ? (this.#compile(variant).kernels[0] as WgslKernel) : kernel,
      );
      this.#shaders.set(key, shader);
    }
    return shader;
  }
}
