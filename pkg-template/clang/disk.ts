// Runs clang on files on disk, in Node. Clang sees only a copy of the files that the source may include.

import { readFileSync, statSync } from 'node:fs';
import { dirname, resolve, sep } from 'node:path';
import { CompileError } from '../error.js';
import type { Language } from './languages.js';
import { type ClangResult, runClang } from './run.js';

export interface DiskOptions {
  flags?: readonly string[];
  output?: 'text' | 'bitcode';
  language?: Language;
  /** Hears of each file that is read, whether or not the compile succeeds. */
  onInclude?: (path: string) => void;
}

/** Where the disk appears to clang, which has a `/usr` of its own. */
const mount = '/.disk';
const pathFlag = /^(-I|-iquote|-isystem|-idirafter|--include=|-include|-imacros)(.*)$/s;
const includeDirective = /include(?:_next)?\s*\(?\s*["<]([^">\n]+)[">]/g;

export async function clangOnDisk(
  path: string,
  source: Uint8Array,
  options: DiskOptions = {},
): Promise<ClangResult> {
  const { language, output, onInclude } = options;
  const own = mountFlags(language?.flags ?? []);
  const user = mountFlags(options.flags ?? []);
  const searched = [...own.folders, ...user.folders];
  const files = new Map<string, Uint8Array>();

  // Conditionals are not followed, so this reads too much rather than too little.
  const gather = (names: string[], folders: string[]): void => {
    const candidates = names.flatMap((name) =>
      [...folders, ...searched].map((folder) => resolve(folder, name)),
    );
    for (const candidate of candidates) {
      const content = files.has(candidate) ? undefined : readIfFile(candidate);
      if (!content) continue;
      files.set(candidate, content);
      onInclude?.(candidate);
      gather(includedNames(content), [dirname(candidate)]);
    }
  };
  files.set(resolve(path), source);
  gather(includedNames(source), [dirname(path)]);
  gather([...own.forced, ...user.forced], ['.']);

  const here = mounted('.').replace(/\/?$/, '/');
  const flags = [...user.flags, `-ffile-prefix-map=${mount}=`, `-ffile-prefix-map=${here}=`];
  const overrides = {
    language: language && { ...language, flags: own.flags },
    rewriteLog: (log: string) => log.replaceAll(here, '').replaceAll(`${mount}/`, '/'),
  };
  for (;;) {
    try {
      const copies = Object.fromEntries([...files].map(([name, content]) => [mounted(name), content]));
      return await runClang(source, { filename: mounted(path), flags, files: copies, output }, overrides);
    } catch (error) {
      // A name that a macro builds is known only once clang has missed it.
      const before = files.size;
      for (const { message, source } of error instanceof CompileError ? error.diagnostics : []) {
        gather(/^'(.*)' file not found/.exec(message)?.slice(1) ?? [], [dirname(source?.file ?? path)]);
      }
      if (files.size === before) throw error;
    }
  }
}

/** A regular file's content. A device or a pipe might never end. */
export function readIfFile(path: string): Uint8Array | undefined {
  try {
    return statSync(path).isFile() ? readFileSync(path) : undefined;
  } catch {
    return undefined;
  }
}

function includedNames(content: Uint8Array): string[] {
  return Array.from(new TextDecoder().decode(content).matchAll(includeDirective), ([, name = '']) => name);
}

/** Points the flags that hold a path at the copy. A forced include is a name, which clang searches for. */
function mountFlags(given: readonly string[]): { flags: string[]; folders: string[]; forced: string[] } {
  const result: ReturnType<typeof mountFlags> = { flags: [], folders: [], forced: [] };
  const rest = [...given];
  for (let flag = rest.shift(); flag !== undefined; flag = rest.shift()) {
    const [, name, joined] = pathFlag.exec(flag) ?? [];
    if (name === undefined) {
      result.flags.push(flag);
      continue;
    }
    const value = joined || (rest.shift() ?? '');
    const isForced = /include|macros/.test(name);
    (isForced ? result.forced : result.folders).push(value);
    result.flags.push(name + (isForced && !readIfFile(value) ? value : mounted(value)));
  }
  return result;
}

function mounted(path: string): string {
  return `${mount}/${resolve(path).replaceAll(sep, '/').replace(/^\//, '')}`;
}
