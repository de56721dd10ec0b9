// The JavaScript modules that stand for a kernel file.

import { type Ir, wgslCompiler } from '../compile.js';
import { release } from '../generated/release.js';
import type { CompiledWgsl, WgslDevice, WgslKernel } from '../generated/wasm/types.js';
import { formatCodes } from '../webgpu/formats.js';
import type { Tuning } from '../webgpu/hardware.js';
import type { Build, MathOptions, Precompiled } from '../webgpu/source.js';
import { gainsFromOneDispatch } from '../webgpu/variant.js';
import type { BuiltKernels } from './kernels.js';

/** For an app that ships the compiler. */
export function plainModule(ir: Ir): string {
  return `export default { ir: ${expressionFor(ir)} };\n`;
}

/** What `loadIr` imports. */
export function irModule(irs: readonly Ir[]): string {
  return `export default [${irs.map(expressionFor).join(', ')}];\n`;
}

/** The WGSL. The IR, like the compiler, is fetched from `irSpecifier` only if a launch needs it. */
export function precompiledModule(
  { irs, module }: BuiltKernels,
  math: MathOptions,
  irSpecifier: string,
): string {
  const options = { fastMath: math.fastMath ?? false, doublesAsFloats: math.doublesAsFloats ?? false };
  const compile = wgslCompiler(irs);
  const build = (needs: Tuning, module: CompiledWgsl): Build => {
    const variants = module.kernels.flatMap(likelyVariants).map((variant) => {
      const [kernel] = compile({ ...options, ...needs, variant }).kernels;
      return { variant, kernel: kernel as WgslKernel };
    });
    return { needs, module, variants };
  };
  const builds: Precompiled['builds'] = [build({}, module)];
  const needs = worthwhileTuning((tuning) => compile({ ...options, ...tuning }));
  if (needs) builds.push(build(needs, compile({ ...options, ...needs })));
  const data: Omit<Precompiled, 'loadIr'> = { release, options, builds };
  // The build has shown where each diagnostic points, and the app need not carry the builder's paths.
  const json = JSON.stringify(data, (key, value) => (key === 'source' || key === 'ir' ? undefined : value));
  const loadIr = `() => import(${JSON.stringify(irSpecifier)})`;
  return `export default { precompiled: { ...${json}, loadIr: ${loadIr} } };\n`;
}

/** Of what most GPUs have, all that spares these kernels an emulation. Few GPUs have subgroups of under 32 lanes. */
function worthwhileTuning(compile: (tuning: Tuning) => CompiledWgsl): Tuning | undefined {
  const emulations = (tuning: Tuning) => compile(tuning).kernels.flatMap(({ emulated }) => emulated).length;
  const plain = emulations({});
  if (plain === 0) return undefined;
  const helps = (tuning: Tuning) => emulations(tuning) < plain;
  const devices: WgslDevice[] = [
    { exactHalfPacking: true },
    { subgroupSizes: [32, 128] },
    { subgroupSizes: [4, 128] },
  ];
  const helpful = devices.filter((device) => helps({ device }));
  const hardwareFma = helps({ hardwareFma: true });
  return hardwareFma || helpful.length > 0
    ? { hardwareFma, device: Object.assign({}, ...helpful) }
    : undefined;
}

/** Most launches are one dispatch, and most images have one of two formats. */
function likelyVariants(kernel: WgslKernel): Build['variants'][number]['variant'][] {
  const images = kernel.arguments.filter(
    ({ image, binding, compared }) => image && (binding !== undefined || compared),
  );
  const channelTypes = images.length > 0 ? (['UNORM_INT8', 'FLOAT'] as const) : [];
  const formats = channelTypes.map((channelType) =>
    images.map(({ ordinal }) => ({ ordinal, format: formatCodes({ order: 'RGBA', channelType }) })),
  );
  const ranges = gainsFromOneDispatch(kernel) ? [false, true] : [false];
  const all = [[], ...formats].flatMap((imageFormats) =>
    ranges.map((oneDispatch) => ({ kernel: kernel.name, oneDispatch, imageFormats })),
  );
  // The first is the plain WGSL.
  return all.slice(1);
}

function expressionFor(ir: Ir): string {
  if (typeof ir === 'string') return JSON.stringify(ir);
  return `Uint8Array.from(atob('${Buffer.from(ir).toString('base64')}'), (byte) => byte.charCodeAt(0))`;
}
