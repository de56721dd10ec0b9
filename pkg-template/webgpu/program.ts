import { bytesOf } from '../byte-lists.js';
import { CompileError } from '../error.js';
import type { Diagnostic, Script, Variant, WgslKernel } from '../index.js';
import { checkNames } from '../options.js';
import { bindArguments } from './arguments.js';
import { type BufferContents, createBuffer, type DeviceBuffer } from './buffer.js';
import { type Context, checkLimit, type Recorded, storageUsage } from './context.js';
import {
  type Arguments,
  type LaunchOptions,
  type LaunchResult,
  preparePipelines,
  recordLaunch,
} from './launch.js';
import { loadParts, type Parts, prints } from './parts.js';
import { place } from './placement.js';
import { completeRange } from './range.js';
import { arrayTypes, type TypedArray } from './scalars.js';
import type { ForEachOptions, GlobalValue, ScriptState } from './script.js';
import { Shader } from './shader.js';
import { Compilation, type MathOptions, type ProgramSource, type UnknownStructs } from './source.js';
import { noFields, type Struct, structName } from './structs.js';
import { chooseVariant, variantKey } from './variant.js';

export interface ProgramOptions extends MathOptions {
  /** Bytes of `printf` records that one launch can hold: 1 MiB by default. */
  printfBufferSize?: number;
}

let programs = 0;

/** A job's launch may be spread into the options, so its `kernel` and `about` are passed over. */
const launchOptions = ['global', 'local', 'offset', 'args', 'timed', 'kernel', 'about'];

/** The kernels of one module on one device, with the program-scope variables that they share. */
export class Program<Kernels = Record<string, Arguments>, Structs = UnknownStructs> {
  /** The kernels that can be launched, with their arguments and their WGSL. */
  readonly kernels: readonly WgslKernel[];
  readonly warnings: readonly Diagnostic[];
  /** For RenderScript, its forEach kernels and its globals. */
  readonly script: Script | undefined;
  readonly #context: Context;
  readonly #compilation: Compilation;
  readonly #variables: GPUBuffer | undefined;
  readonly #printfBufferSize: number;
  /** By their WGSL's description, and by the key of each variant that they serve. */
  readonly #shaders = new Map<WgslKernel | string, Shader>();
  readonly #id = programs++;
  readonly #parts: Parts;
  readonly #scriptState: ScriptState<DeviceBuffer> | undefined;
  /** For a script, the sizes of its allocations. */
  #metadata: DeviceBuffer<BufferContents> | undefined;
  #destroyed = false;

  /** @internal */
  static async open(context: Context, source: ProgramSource<unknown, unknown>, options: ProgramOptions) {
    context.assertAlive();
    checkNames(options, ['fastMath', 'doublesAsFloats', 'printfBufferSize']);
    const { printfBufferSize = 1 << 20 } = options;
    if (!Number.isInteger(printfBufferSize) || printfBufferSize < 16) {
      throw new RangeError('`printfBufferSize` must be a whole number of bytes, at least 16.');
    }
    checkLimit(
      '`printfBufferSize` is',
      printfBufferSize,
      'bytes',
      context.limits.maxStorageBufferBindingSize,
    );
    const compilation = await Compilation.open(source, options);
    const program = new Program(context, compilation, await loadParts(compilation.module), printfBufferSize);
    if (program.script?.hasInit) await program.launch('init', { global: 1 });
    return program;
  }

  /** @internal */
  constructor(context: Context, compilation: Compilation, parts: Parts, printfBufferSize: number) {
    context.assertAlive();
    const { kernels, warnings, script } = compilation.module;
    const variables = bytesOf(compilation.module, 'variables');
    this.kernels = kernels;
    this.warnings = warnings;
    this.script = script;
    this.#context = context;
    this.#compilation = compilation;
    this.#parts = parts;
    this.#scriptState = script && parts.script && new parts.script.ScriptState(script);
    this.#variables =
      variables.length > 0 ? context.createBuffer(variables.length, storageUsage, variables) : undefined;
    this.#printfBufferSize = printfBufferSize;
  }

  /**
   * Submits a launch, which takes effect in the order of the calls. The promise waits for the kernel to finish
   * only if it prints or is timed.
   */
  async launch<Name extends keyof Kernels & string>(
    kernel: Name,
    options: LaunchOptions<Kernels[Name]>,
  ): Promise<LaunchResult> {
    return this.start(kernel, options);
  }

  /** @internal As `launch`, but a wrong call throws at once, so that a job can stop there. */
  start(name: string, options: LaunchOptions<unknown>): Promise<LaunchResult> {
    const { kernel, record, key, loading } = this.#plan(name, options, true);
    const holds = prints(kernel) ? this.#printfBufferSize : 0;
    return this.#context
      .submit(`kernel \`${name}\``, record, { key, needs: loading, holds })
      .catch((error) => {
        // An invalid pipeline would give only a vague error when it is used again.
        if ((error as Error).cause) this.#shaders.clear();
        throw error;
      });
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
    const { record, loading } = this.#plan(kernel, options, false);
    if (!loading) return this.#context.record(encoder, record);
    loading.catch(() => {});
    throw new Error(
      `Kernel \`${kernel}\` was not precompiled for this launch. Await \`prepare\` with the same options first.`,
    );
  }

  /** Builds what a launch with these options needs while the app goes on, so that the launch does not stall. */
  async prepare<Name extends keyof Kernels & string>(
    kernel: Name,
    options: LaunchOptions<Kernels[Name]>,
  ): Promise<void> {
    const { shader, args, range, loading } = this.#plan(kernel, options, true);
    await loading;
    await preparePipelines(this.#context, shader(), args, range);
    this.#context.assertAlive();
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
    for (const { offset, bytes } of this.#script().setGlobals(values)) {
      this.#context.write(this.#variables as GPUBuffer, bytes, offset);
    }
  }

  /** The lanes of a script's global after all launches so far. A struct comes as its bytes. */
  async readGlobal(name: string): Promise<TypedArray> {
    const { offset, size, dataType } = this.#script().value(name);
    const range = { buffer: this.#variables as GPUBuffer, offset, size };
    const decode = (bytes: Uint8Array) => new arrayTypes[dataType?.scalar ?? 'u8'](bytes.slice().buffer);
    return this.#context.submit('a read', (encoder) => this.#context.recordRead(encoder, range, decode));
  }

  /** Runs a script's kernel once for each cell. It is submitted at once, as by `launch`. */
  async forEach(kernel: string, options: ForEachOptions): Promise<LaunchResult> {
    return this.startForEach(kernel, options);
  }

  /** @internal What `start` is to `launch`. */
  startForEach(kernel: string, options: ForEachOptions): Promise<LaunchResult> {
    const state = this.#script();
    this.#kernel(kernel);
    checkNames(options, ['inputs', 'output', 'dims', 'region', 'timed']);
    const { args: planned, ...range } = state.plan(kernel, options);
    const args = planned.map((argument) => {
      if (!('metadata' in argument)) return 'buffer' in argument ? argument.buffer : argument.value;
      this.#metadata ??= createBuffer(this.#context, 'u32', argument.metadata.length);
      this.#metadata.write(argument.metadata);
      return this.#metadata;
    });
    return this.start(kernel, { ...range, args, timed: options.timed });
  }

  /** Frees the program's tables, variables and pipelines. */
  destroy(): void {
    this.#destroyed = true;
    this.#metadata?.destroy();
    this.#context.order.runUnwatched(() => {
      this.#variables?.destroy();
      for (const { constants } of this.#shaders.values()) constants?.destroy();
      this.#shaders.clear();
    });
  }

  /** Checks a launch. Those with the same `key` differ only in the values of their arguments. */
  #plan(name: string, options: LaunchOptions<unknown>, immediate: boolean) {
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
    const placement = place(context, kernel, args);
    const variant = chooseVariant(kernel, args, placement, range, limits);
    const shader = () => this.#shader(kernel, variant);
    const record = (encoder: GPUCommandEncoder) =>
      recordLaunch(context, encoder, {
        shader: shader(),
        args,
        placement,
        range,
        timed,
        variables: this.#variables,
        printfBufferSize: this.#printfBufferSize,
        parts: this.#parts,
        immediate,
      });
    const keys = args.map(({ key }) => key);
    const key = `${this.#id} ${range.global} ${range.local} ${range.offset} ${timed} ${keys} ${name}`;
    const loading = this.#compilation.loadFor(variant);
    return { kernel, args, range, shader, record, loading, key: keys.includes(undefined) ? undefined : key };
  }

  #script(): ScriptState<DeviceBuffer> {
    if (this.#destroyed) throw new Error('The program was destroyed.');
    if (!this.#scriptState) throw new TypeError('The program is not RenderScript.');
    return this.#scriptState;
  }

  #kernel(name: string): WgslKernel {
    const kernel = this.kernels.find((kernel) => kernel.name === name);
    if (kernel) return kernel;
    const refusal = this.#compilation.module.refused.find((kernel) => kernel.name === name);
    if (refusal) throw new CompileError(refusal.diagnostics);
    const names = this.kernels.map((kernel) => kernel.name).join(', ');
    throw new TypeError(`The program has no kernel \`${name}\`. It has: ${names || 'none'}.`);
  }

  #shader(plain: WgslKernel, variant: Required<Variant>): Shader {
    const key = variantKey(variant);
    let shader = this.#shaders.get(key);
    if (!shader) {
      const kernel = this.#compilation.kernelFor(plain, variant);
      shader = this.#shaders.get(kernel) ?? new Shader(this.#context, kernel);
      this.#shaders.set(kernel, shader).set(key, shader);
    }
    return shader;
  }
}
