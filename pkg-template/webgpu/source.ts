// What a program is made from, and where the WGSL of each launch comes from.

import { release } from '../generated/release.js';
import type { CompiledWgsl, Ir, Variant, WgslKernel } from '../index.js';
import { loadCompiler } from './compiler.js';
import { offers, probedTuning, type Tuning } from './hardware.js';
import type { Arguments } from './launch.js';
import { asBytes } from './scalars.js';
import type { UnknownCalls } from './script.js';
import { isNeeded, type LaunchVariant } from './variant.js';

/** The objects of each struct, by its name, where nothing more is known. */
export type UnknownStructs = Record<string, Record<string, unknown>>;

/** These carry types alone, and have no values. */
interface Typed<Kernels, Structs, Calls> {
  readonly kernelTypes?: Kernels;
  readonly structTypes?: Structs;
  readonly callTypes?: Calls;
}

type Module<Kernels, Structs, Calls> =
  | string
  | Uint8Array
  | ({ readonly ir: string | Uint8Array } & Typed<Kernels, Structs, Calls>)
  | ({ readonly precompiled: unknown } & Typed<Kernels, Structs, Calls>);

/**
 * LLVM IR as text or bitcode, what the bundler plugin makes of a file, or a list of those to link. `Kernels`
 * maps each kernel's name to the type of its arguments.
 */
export type ProgramSource<
  Kernels = Record<string, Arguments>,
  Structs = UnknownStructs,
  Calls = UnknownCalls,
> = Module<Kernels, Structs, Calls> | readonly Module<unknown, unknown, unknown>[];

export interface MathOptions {
  /** Uses the hardware's math functions, which are faster and less exact than OpenCL asks. */
  fastMath?: boolean;
  /** Computes `double` arithmetic in `float` instead of emulating it. Memory keeps its layout. */
  doublesAsFloats?: boolean;
}

/**
 * @internal What a build compiled ahead. Apps keep such files, so later releases must go on reading `release`,
 * `options` and `loadIr`. The rest is used only by the release that wrote it.
 */
export interface Precompiled {
  release: string;
  options: Required<MathOptions>;
  loadIr(): Promise<{ default: Ir[] }>;
  /** The first runs on any device. A later one is faster on those that offer what it needs. */
  builds: [Build, ...Build[]];
}

/** @internal */
export interface Build {
  needs: Tuning;
  module: CompiledWgsl;
  /** For launches that the plain WGSL could run too, only slower. The more special ones come later. */
  variants: {
    variant: Pick<Required<Variant>, 'kernel' | 'oneDispatch' | 'imageFormats'>;
    kernel: WgslKernel;
  }[];
}

/** @internal A module's WGSL: what was built ahead, and what the compiler adds once it is loaded. */
export class Compilation {
  readonly module: CompiledWgsl;
  readonly #built: Build['variants'];
  readonly #load: () => Promise<Compile>;
  #compile: Compile | undefined;
  #loading: Promise<void> | undefined;

  /** Loads the compiler, unless the source was precompiled for these options. */
  static async open(
    source: ProgramSource<unknown, unknown>,
    given: MathOptions,
    declared: Tuning,
    device: GPUDevice,
  ): Promise<Compilation> {
    const built = precompiledPart(source);
    const { math, loadIrs } = sourceLoader(source, given);
    const load = async () => {
      const [{ wgslCompiler }, irs] = await Promise.all([loadCompiler(), loadIrs()]);
      const compile = wgslCompiler(irs);
      return (tuning: Tuning): Compile =>
        (variant) =>
          compile({ ...math, ...tuning, variant });
    };
    const isSame =
      math.fastMath === built?.options.fastMath && math.doublesAsFloats === built?.options.doublesAsFloats;
    if (built?.release === release && isSame) {
      const tuning = await probedTuning(device, declared, built.builds[0].module);
      const { needs, module, variants } = built.builds.findLast((it) => offers(tuning, it.needs)) as Build;
      return new Compilation(module, variants, async () => (await load())(needs));
    }
    const compilerFor = await load();
    const plain = compilerFor(declared)();
    const tuning = await probedTuning(device, declared, plain);
    const compile = compilerFor(tuning);
    return new Compilation(tuning === declared ? plain : compile(), [], async () => compile, compile);
  }

  constructor(
    module: CompiledWgsl,
    built: Build['variants'],
    load: () => Promise<Compile>,
    compile?: Compile,
  ) {
    this.module = module;
    this.#built = built;
    this.#load = load;
    this.#compile = compile;
  }

  /** If the variant cannot be had without the compiler, loads that. A failed load can be tried again. */
  loadFor(variant: LaunchVariant): Promise<void> | undefined {
    if (this.#compile || !isNeeded(variant)) return undefined;
    this.#loading ??= this.#load().then(
      (compile) => {
        this.#compile = compile;
      },
      (cause) => {
        this.#loading = undefined;
        throw new Error(`This launch needs the compiler, which did not load: ${cause?.message}`, { cause });
      },
    );
    return this.#loading;
  }

  /** The best WGSL at hand for the variant, which `loadFor` has had its say on. */
  kernelFor(plain: WgslKernel, wanted: LaunchVariant): WgslKernel {
    const mayBeFaster = wanted.oneDispatch || wanted.imageFormats.length > 0 || wanted.groupSize;
    if (!isNeeded(wanted) && !mayBeFaster) return plain;
    if (this.#compile) return this.#compile(wanted).kernels[0] as WgslKernel;
    const formats = JSON.stringify(wanted.imageFormats);
    const built = this.#built.findLast(
      ({ variant }) =>
        variant.kernel === wanted.kernel &&
        (!variant.oneDispatch || wanted.oneDispatch) &&
        (variant.imageFormats.length === 0 || JSON.stringify(variant.imageFormats) === formats),
    );
    return built?.kernel ?? plain;
  }
}

type Compile = (variant?: Variant) => CompiledWgsl;

/** @internal A source's options, and a way to its IR. An option that is not given is the one it was built with. */
export function sourceLoader(source: ProgramSource<unknown, unknown, unknown>, given: MathOptions) {
  const built = precompiledPart(source)?.options;
  const { fastMath = built?.fastMath, doublesAsFloats = built?.doublesAsFloats } = given;
  const loaders = [source].flat().map(irLoader);
  const loadIrs = async () => (await Promise.all(loaders.map((load) => load()))).flat();
  return { math: { fastMath, doublesAsFloats }, loadIrs };
}

function precompiledPart(source: unknown): Precompiled | undefined {
  return (source as { precompiled?: Precompiled } | undefined)?.precompiled;
}

function irLoader(source: unknown): () => Promise<Ir[]> {
  const built = precompiledPart(source);
  if (built) return async () => (await built.loadIr()).default;
  const given = (source as { ir?: unknown } | undefined)?.ir ?? source;
  // Variants are compiled later, when the caller may have reused its bytes. The compiler refuses what is no IR.
  const irs = [given].flat().map((ir) => asBytes(ir)?.slice() ?? (ir as Ir));
  return async () => irs;
}
