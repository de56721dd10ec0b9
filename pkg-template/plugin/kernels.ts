import { choosesDebugInformation, keepOnlyStructs } from '../clang/debug-information.js';
import { clangOnDisk } from '../clang/disk.js';
import { languageOf } from '../clang/languages.js';
import { compileWgsl, type Ir } from '../compile.js';
import type { CompiledWgsl, Diagnostic } from '../generated/wasm/types.js';
import type { MathOptions } from '../webgpu/source.js';

export interface BuiltKernels {
  /** What the app ships. */
  irs: Ir[];
  module: CompiledWgsl;
  warnings: Diagnostic[];
}

/** Compiles a file now, so that its errors are the build's and not the app's. */
export async function buildKernels(
  path: string,
  content: Uint8Array,
  options: { flags: readonly string[]; math: MathOptions; onInclude: (path: string) => void },
): Promise<BuiltKernels> {
  const { flags, math, onInclude } = options;
  if (!languageOf(path)) return inspect([content], [asIr(content)], math);
  const { ir, warnings } = await clangOnDisk(path, content, { flags: ['-g', ...flags], onInclude });
  const built = inspect([ir], [forShipping(ir, choosesDebugInformation(flags))], math);
  return { ...built, warnings: [...warnings, ...built.warnings] };
}

/** A refused kernel is only a warning, because the file's others still run. */
export function inspect(traced: Uint8Array[], irs: Ir[], math: MathOptions): BuiltKernels {
  const module = compileWgsl(traced, math);
  return { irs, module, warnings: [...module.warnings, ...module.refused.flatMap((it) => it.diagnostics)] };
}

/** Takes clang's text. The app needs neither line tables nor the builder's paths. */
export function forShipping(ir: Uint8Array, keepsDebugInformation = false): string {
  const text = new TextDecoder().decode(ir).replace(/^(; ModuleID|source_filename) = .*\n/gm, '');
  return keepsDebugInformation ? text : keepOnlyStructs(text);
}

/** Text as a string, and bitcode as it is. */
export function asIr(content: Uint8Array): Ir {
  return content.includes(0) ? content : Buffer.from(content).toString();
}
