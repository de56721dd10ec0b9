import { CompileError } from '../error.js';
import type { Diagnostic } from '../generated/wasm/types.js';
import { explainRefusals, isCuda, prepareCuda } from './cuda.js';
import { parseDiagnostics } from './diagnostics.js';
import { execute } from './execute.js';
import { type FileSystem, inMemory } from './files.js';
import { type Language, languageOf } from './languages.js';
import { withReductions } from './reductions.js';
import { outputPath } from './system-calls.js';

export interface ClangCall {
  /** The source's path in `files`. */
  filename: string;
  files: FileSystem;
  flags?: readonly string[];
  output?: keyof typeof outputFlags;
  /** In place of the one that the file's name gives. */
  language?: Language;
}

export type CompleteCall = ClangCall & { language: Language };

export interface ClangResult {
  ir: Uint8Array;
  warnings: Diagnostic[];
  /** The warnings as clang prints them. */
  log: string;
}

export const includeFolder = '/.kernport-include';

const outputFlags = { text: ['-emit-llvm', '-S'], bitcode: ['-emit-llvm', '-c'], object: ['-c'] };

export async function runClang(call: ClangCall): Promise<ClangResult> {
  const { filename, language = languageOf(filename) } = call;
  if (!language)
    throw new TypeError(`The name \`${filename}\` does not say which language the source is in.`);
  if (isCuda(language) || call.output === 'object') {
    return runOnce({ ...call, ...(await prepareCuda(language, call.files)) });
  }
  return runOnce(await withReductions({ ...call, language }, runOnce));
}

async function runOnce(call: CompleteCall): Promise<ClangResult> {
  const { filename, files, flags = [], output = 'text', language } = call;
  const isCpp = /^-(cl-)?std=clc\+\+/i.test(flags.findLast((flag) => /^-(cl-)?std=/.test(flag)) ?? '');
  const isStrict = flags.includes('-Werror');
  // Even after `--`, clang takes such a name for a flag or a list of flags.
  const path = /^[-@]/.test(filename) ? `./${filename}` : filename;
  const args = [
    ...['clang', ...outputFlags[output], '-Qunused-arguments', '--no-default-config'],
    ...['-isystem', includeFolder],
    ...language.flags.filter((flag) => !(isStrict && flag.startsWith('-Wno-error='))),
    ...(isCpp ? ['-fno-gnu89-inline'] : []),
    ...flags,
    ...['-fno-temp-file', '-o', outputPath, path],
  ];
  const headers = inMemory(language.headers.map(([name, text]) => [`${includeFolder}/${name}`, text]));
  const result = await execute(args, (path) => (path.startsWith(includeFolder) ? headers : files)(path));

  const printed = result.log.replaceAll(`${path}:`, () => `${filename}:`);
  const log = isCuda(language) || output === 'object' ? explainRefusals(printed) : printed;
  const diagnostics = parseDiagnostics(log);
  if (result.output) return { ir: result.output, warnings: diagnostics, log };
  if (!diagnostics.some(({ severity }) => severity === 'error')) {
    diagnostics.push({ severity: 'error', message: 'clang wrote no IR' });
  }
  throw new CompileError(diagnostics, log.trimEnd() || undefined);
}
