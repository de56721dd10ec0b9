import { clangOnDisk } from '../clang/disk.js';
import { languageOf } from '../clang/languages.js';
import { compileWgsl } from '../compile.js';
import type { Diagnostic, WgslKernel } from '../generated/wasm/types.js';

export interface BuiltKernels {
  ir: Uint8Array;
  kernels: WgslKernel[];
  warnings: Diagnostic[];
}

/** Compiles a file now, so that its errors are the build's and not the app's. */
export async function buildKernels(
  path: string,
  content: Uint8Array,
  flags: readonly string[],
  onInclude: (path: string) => void,
): Promise<BuiltKernels> {
  if (!languageOf(path)) return { ir: content, ...inspect(content) };
  const traced = await clangOnDisk(path, content, { flags: [...flags, '-gline-tables-only'], onInclude });
  const { kernels, warnings } = inspect(traced.ir);
  // The app needs neither line tables nor the builder's paths.
  const { ir } = await clangOnDisk(path, content, { flags });
  const text = new TextDecoder().decode(ir).replace(/^(; ModuleID|source_filename) = .*\n/gm, '');
  return { ir: new TextEncoder().encode(text), kernels, warnings: [...traced.warnings, ...warnings] };
}

/** A refused kernel is only a warning, because the file's others still run. */
function inspect(ir: Uint8Array): Omit<BuiltKernels, 'ir'> {
  const { kernels, warnings, refused } = compileWgsl(ir);
  return { kernels, warnings: [...warnings, ...refused.flatMap(({ diagnostics }) => diagnostics)] };
}
