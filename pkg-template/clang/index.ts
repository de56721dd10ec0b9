import { type ClangOptions, runClang } from './run.js';

export { type LoadOptions, loadClang, type Progress } from './load.js';
export type { ClangOptions };

/**
 * Compiles kernel source to LLVM IR, with clang built to WebAssembly. The first call loads clang.
 * @throws {CompileError} with clang's diagnostics.
 */
export function clang(
  source: string | Uint8Array,
  options?: ClangOptions & { output?: 'text' },
): Promise<string>;
export function clang(
  source: string | Uint8Array,
  options: ClangOptions & { output: 'bitcode' },
): Promise<Uint8Array>;
export function clang(source: string | Uint8Array, options?: ClangOptions): Promise<string | Uint8Array>;
export async function clang(
  source: string | Uint8Array,
  options: ClangOptions = {},
): Promise<string | Uint8Array> {
  const { ir, warnings } = await runClang(source, options);
  for (const warning of warnings) options.onWarning?.(warning);
  return options.output === 'bitcode' ? ir : new TextDecoder().decode(ir);
}
