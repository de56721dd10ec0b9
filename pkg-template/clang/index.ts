import type { Diagnostic } from '../generated/wasm/types.js';
import { checkNames } from '../options.js';
import { remember, sanitizerFlags } from '../unoptimized.js';
import { isCuda } from './cuda.js';
import { choosesDebugInformation, keepOnlyStructs } from './debug-information.js';
import { inMemory } from './files.js';
import { languageOf } from './languages.js';
import { runClang } from './run.js';

export { type LoadOptions, loadClang, type Progress } from './load.js';

export interface ClangOptions {
  /** Picks the language, and names the source in diagnostics. `kernel.cl` by default. */
  filename?: string;
  /** Clang's flags. They win over the defaults, such as `-O2`. */
  flags?: readonly string[];
  /** What the source includes, by path. */
  files?: Readonly<Record<string, string | Uint8Array>>;
  /** `text` by default. */
  output?: 'text' | 'bitcode';
  /** Receives the warnings of a compile that succeeds. */
  onWarning?: (warning: Diagnostic) => void;
}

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
  checkArguments(source, options);
  const { filename = 'kernel.cl', flags = [], output } = options;
  const files = [...Object.entries(options.files ?? {}), [filename, source] as const];
  // The fields of structs come from debug information, which takes clang longer.
  // In CUDA, so do the types of all arguments, and the lines of what is refused.
  const keepsAll = isCuda(languageOf(filename));
  const addsFields =
    !choosesDebugInformation(flags) && (keepsAll || files.some(([, content]) => mentionsStruct(content)));
  const call = { filename, files: inMemory(files), flags: addsFields ? ['-g', ...flags] : flags, output };
  const { ir, warnings } = await runClang(call);
  for (const warning of warnings) options.onWarning?.(warning);
  const text = output === 'bitcode' ? undefined : new TextDecoder().decode(ir);
  const result = text === undefined ? ir : addsFields && !keepsAll ? keepOnlyStructs(text) : text;
  const again = { ...call, flags: [...flags, ...sanitizerFlags] };
  remember(result, async () => (await runClang(again)).ir);
  return result;
}

function mentionsStruct(content: string | Uint8Array): boolean {
  return /\b(struct|union|class)\b/.test(
    typeof content === 'string' ? content : new TextDecoder().decode(content.slice()),
  );
}

function checkArguments(source: unknown, options: ClangOptions): void {
  if (typeof source !== 'string' && !ArrayBuffer.isView(source)) {
    throw new TypeError('The source must be a string or a Uint8Array.');
  }
  checkNames(options, ['filename', 'flags', 'files', 'output', 'onWarning']);
  const { flags = [], output = 'text', files = {} } = options;
  if (!Array.isArray(flags)) throw new TypeError('Option `flags` must be an array of strings.');
  if (output !== 'text' && output !== 'bitcode')
    throw new TypeError('Option `output` must be `text` or `bitcode`.');
  for (const [path, content] of Object.entries(files)) {
    if (typeof content === 'string' || ArrayBuffer.isView(content)) continue;
    throw new TypeError(`The file \`${path}\` must be a string or a Uint8Array.`);
  }
}
