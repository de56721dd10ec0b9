import { bytesOf } from '../byte-lists.js';
import type { CompiledWgsl, WgslKernel } from '../index.js';
import type { Launcher, ProgramSettings, Recorded } from './backend.js';
import { bindArguments } from './bindings.js';
import type { Context } from './context.js';
import type { GpuBackend } from './gpu-backend.js';
import { type LaunchOptions, type LaunchResult, preparePipelines, recordLaunch } from './launch.js';
import { maxItemsInTurns, widestGroup } from './limits.js';
import { loadParts, type Parts, prints } from './parts.js';
import { place } from './placement.js';
import { completeRange } from './range.js';
import { Shader } from './shader.js';
import { Compilation, type ProgramSource } from './source.js';
import type { GpuStorage } from './storage.js';
import { chooseVariant, type LaunchVariant, variantKey } from './variant.js';

let programs = 0;

/** @internal A module on WebGPU, with the shader for each kind of launch that it has had. */
export class GpuLauncher implements Launcher {
  readonly module: CompiledWgsl;
  readonly variables: GpuStorage | undefined;
  readonly #backend: GpuBackend;
  readonly #context: Context;
  readonly #compilation: Compilation;
  readonly #printfBufferSize: number;
  /** By their WGSL's description, and by the key of each variant that they serve. */
  readonly #shaders = new Map<WgslKernel | string, Shader>();
  readonly #id = programs++;
  readonly #parts: Parts;

  static async open(backend: GpuBackend, source: ProgramSource<unknown, unknown>, options: ProgramSettings) {
    const compilation = await Compilation.open(source, options, backend.tuning, backend.owner);
    return new GpuLauncher(
      backend,
      compilation,
      await loadParts(compilation.module),
      options.printfBufferSize,
    );
  }

  constructor(backend: GpuBackend, compilation: Compilation, parts: Parts, printfBufferSize: number) {
    backend.assertAlive();
    this.module = compilation.module;
    this.#backend = backend;
    this.#context = backend.context;
    this.#compilation = compilation;
    this.#parts = parts;
    this.#printfBufferSize = printfBufferSize;
    const variables = bytesOf(this.module, 'variables');
    this.variables = variables.length > 0 ? backend.allocate(variables.length) : undefined;
    if (this.variables) this.#context.writeNow(this.variables.buffer, variables);
  }

  start(kernel: WgslKernel, options: LaunchOptions<unknown>): Promise<LaunchResult> {
    const { record, key, loading } = this.#plan(kernel, options, true);
    const holds = prints(kernel) ? this.#printfBufferSize : 0;
    return this.#context
      .submit(`kernel \`${kernel.name}\``, record, { key, needs: loading, holds })
      .catch((error) => {
        // An invalid pipeline would give only a vague error when it is used again.
        if ((error as Error).cause) this.#shaders.clear();
        throw error;
      });
  }

  record(
    encoder: GPUCommandEncoder,
    kernel: WgslKernel,
    options: LaunchOptions<unknown>,
  ): Recorded<LaunchResult> {
    const { record, loading } = this.#plan(kernel, options, false);
    if (!loading) return this.#context.record(encoder, record);
    loading.catch(() => {});
    throw new Error(
      `Kernel \`${kernel.name}\` was not precompiled for this launch. Await \`prepare\` with the same options first.`,
    );
  }

  async prepare(kernel: WgslKernel, options: LaunchOptions<unknown>): Promise<void> {
    const { shader, args, range, loading } = this.#plan(kernel, options, true);
    await loading;
    await preparePipelines(this.#context, shader(), args, range);
    this.#context.assertAlive();
  }

  destroy(): void {
    this.variables?.destroy();
    this.#context.order.runUnwatched(() => {
      for (const { constants } of this.#shaders.values()) constants?.destroy();
      this.#shaders.clear();
    });
  }

  /** Checks a launch. Those with the same `key` differ only in the values of their arguments. */
  #plan(kernel: WgslKernel, options: LaunchOptions<unknown>, immediate: boolean) {
    const context = this.#context;
    const { limits } = context;
    const range = completeRange(
      kernel,
      options,
      Math.max(limits.maxComputeInvocationsPerWorkgroup, maxItemsInTurns),
      widestGroup(limits),
    );
    const args = bindArguments(this.#backend, kernel, options.args ?? []);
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
        variables: this.variables?.buffer,
        printfBufferSize: this.#printfBufferSize,
        parts: this.#parts,
        immediate,
      });
    const keys = args.map(({ key }) => key);
    const key = `${this.#id} ${range.global} ${range.local} ${range.offset} ${timed} ${keys} ${kernel.name}`;
    const loading = this.#compilation.loadFor(variant);
    return { args, range, shader, record, loading, key: keys.includes(undefined) ? undefined : key };
  }

  #shader(plain: WgslKernel, variant: LaunchVariant): Shader {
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
