import { CompileError } from '../error.js';
import type { Diagnostic } from '../generated/wasm/types.js';
import { checkNames } from '../options.js';
import { parseDiagnostics } from './diagnostics.js';
import { type Language, languageOf } from './languages.js';
import { loadLlvm, type Tree } from './load.js';

export interface ClangOptions {
  /** Picks the language, and names the source in diagnostics. `kernel.cl` by default. */
  filename?: string;
  /** Clang's flags. They win over the defaults, `--target=spir -O2`. */
  flags?: readonly string[];
  /** What the source includes, by path. */
  files?: Readonly<Record<string, string | Uint8Array>>;
  /** `text` by default. */
  output?: 'text' | 'bitcode';
  /** Receives the warnings of a compile that succeeds. */
  onWarning?: (warning: Diagnostic) => void;
}

export interface ClangResult {
  ir: Uint8Array;
  warnings: Diagnostic[];
  /** The warnings as clang prints them. */
  log: string;
}

export interface Overrides {
  /** In place of the one that the file's name gives. */
  language?: Language;
  /** Restores paths that the caller changed. */
  rewriteLog?: (log: string) => string;
}

export async function runClang(
  source: string | Uint8Array,
  options: ClangOptions,
  overrides: Overrides = {},
): Promise<ClangResult> {
  checkArguments(source, options);
  const { filename = 'kernel.cl', flags = [], files, output = 'text' } = options;
  const language = overrides.language ?? languageOf(filename);
  if (!language)
    throw new TypeError(`The name \`${filename}\` does not say which language the source is in.`);

  const isCpp = /^-(cl-)?std=clc\+\+/i.test(flags.findLast((flag) => /^-(cl-)?std=/.test(flag)) ?? '');
  const args = [
    ...['clang', '-emit-llvm', output === 'text' ? '-S' : '-c', '-Qunused-arguments'],
    ...[
      '-ivfsoverlay',
      '/.kernport/overlay.json',
      '-isystem',
      '/.kernport-include',
      ...language.flags,
      ...(isCpp ? ['-fno-gnu89-inline'] : []),
      ...flags,
    ],
    ...['-o', '/.kernport/output', '--', filename],
  ];
  const headers = language.headers.map(([name, text]) => [`/.kernport-include/${name}`, text]);
  const tree = fileSystem(filename, { ...Object.fromEntries(headers), ...files, [filename]: source });
  const llvm = await loadLlvm();
  const decoder = new TextDecoder();
  let log = '';
  const print = (bytes: Uint8Array | null) => {
    if (bytes) log += decoder.decode(bytes, { stream: true });
  };
  let ir: Tree[string] | undefined;
  try {
    const after = await llvm.runLLVM(args, tree, { stdout: print, stderr: print, decodeASCII: false });
    ir = (after?.['.kernport'] as Tree | undefined)?.output;
  } catch (error) {
    if (!(error instanceof llvm.Exit)) log += `error: clang crashed (${error})\n`;
  }

  log = overrides.rewriteLog?.(log) ?? log;
  const diagnostics = parseDiagnostics(log);
  if (ArrayBuffer.isView(ir)) return { ir, warnings: diagnostics, log };
  if (!diagnostics.some(({ severity }) => severity === 'error')) {
    diagnostics.push({ severity: 'error', message: 'clang wrote no IR' });
  }
  throw new CompileError(diagnostics, log.trimEnd() || undefined);
}

function checkArguments(source: unknown, options: ClangOptions): void {
  if (typeof source !== 'string' && !ArrayBuffer.isView(source)) {
    throw new TypeError('The source must be a string or a Uint8Array.');
  }
  checkNames(options, ['filename', 'flags', 'files', 'output', 'onWarning']);
  const { flags = [], output = 'text' } = options;
  if (!Array.isArray(flags)) throw new TypeError('Option `flags` must be an array of strings.');
  if (output !== 'text' && output !== 'bitcode')
    throw new TypeError('Option `output` must be `text` or `bitcode`.');
}

/**
 * The file system of `@yowasp/clang` skips `..` in a path, so files are reached through an overlay, which
 * clang resolves itself. Its driver looks for the source without the overlay, and finds an empty file.
 */
function fileSystem(filename: string, files: Record<string, string | Uint8Array>): Tree {
  const entries = [...new Map(Object.entries(files).map(([path, data]) => [normalize(path), data]))];
  const roots = entries.map(([name], index) => ({
    type: 'file',
    name,
    'external-contents': `/.kernport/${index}`,
  }));
  const placeholder = filename
    .split('/')
    .filter((name) => !['', '.', '..'].includes(name))
    .reduceRight<Tree | string>((inner, name) => ({ [name]: inner }), '');
  return {
    ...(placeholder as Tree),
    '.kernport': {
      ...Object.fromEntries(entries.map(([, data], index) => [index, data])),
      'overlay.json': JSON.stringify({ version: 0, 'use-external-names': false, roots }),
    },
  };
}

function normalize(path: string): string {
  const names: string[] = [];
  for (const name of path.split('/')) {
    if (name === '..') names.pop();
    else if (name !== '' && name !== '.') names.push(name);
  }
  return `/${names.join('/')}`;
}
