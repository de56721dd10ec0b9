// The JavaScript modules that stand for a kernel file.

import { type Ir, wgslCompiler } from '../compile.js';
import { release } from '../generated/release.js';
import type { WgslKernel } from '../generated/wasm/types.js';
import { formatCodes } from '../webgpu/formats.js';
import type { MathOptions, Precompiled } from '../webgpu/source.js';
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
  const variants = module.kernels.flatMap(likelyVariants).map((variant) => {
    const [kernel] = compile({ ...options, variant }).kernels;
    return { variant, kernel: kernel as WgslKernel };
  });
  const data: Omit<Precompiled, 'loadIr'> = { release, options, module, variants };
  // The build has shown where each diagnostic points, and the app need not carry the builder's paths.
  const json = JSON.stringify(data, (key, value) => (key === 'source' || key === 'ir' ? undefined : value));
  const loadIr = `() => import(${JSON.stringify(irSpecifier)})`;
  return `export default { precompiled: { ...${json}, loadIr: ${loadIr} } };\n`;
}

/** Most launches are one dispatch, and most images have one of two formats. */
function likelyVariants(kernel: WgslKernel): Precompiled['variants'][number]['variant'][] {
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
