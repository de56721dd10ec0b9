// Compiles the host's side of each source to an object, and with them what they need of `support/`.

import { forFrontEnd, isCuda } from '../clang/cuda.js';
import { type FileSystem, inMemory } from '../clang/files.js';
import { type Language, languageOf } from '../clang/languages.js';
import { type ClangResult, includeFolder, runClang } from '../clang/run.js';
import { CompileError } from '../error.js';

export interface HostSource {
  path: string;
  flags: readonly string[];
  /** For CUDA, the number of the module that has its device code. */
  module?: number;
}

/** Its `ir` is the object. */
export type HostObject = ClangResult & { path: string };

/** Clang embeds this file in a CUDA object as its device code. Ours only holds the number of the module. */
const modulePath = '/.kernport/module';

/** Exceptions make all code larger and slower to compile, so only a program that has some gets them. */
export async function compileHostCode(
  sources: readonly HostSource[],
  files: FileSystem,
  hasExceptions: boolean,
): Promise<HostObject[]> {
  const objects: HostObject[] = [];
  const add = async (source: HostSource) => objects.push(await compile(source, files, hasExceptions));
  try {
    for (const source of sources) await add(source);
  } catch (error) {
    const needsThem = error instanceof CompileError && error.message.includes('with exceptions disabled');
    if (hasExceptions || !needsThem) throw error;
    return compileHostCode(sources, files, true);
  }
  if (hasExceptions) await add({ path: `${includeFolder}/exceptions.cpp`, flags: [] });
  // An object has the names of the functions that it calls.
  if (objects.some(({ ir }) => /rand|qsort/.test(new TextDecoder().decode(ir)))) {
    await add({ path: `${includeFolder}/linux.c`, flags: [] });
  }
  return objects;
}

/** Where exceptions are off, clang refuses them in C++, but in CUDA it drops their handlers without a word. */
export function watchForExceptions(files: FileSystem) {
  let isMentioned = false;
  const watched: FileSystem = (path) => {
    const entry = files(path);
    const file = entry?.file;
    if (!file) return entry;
    const read = () => {
      const content = file.read();
      isMentioned ||= /\b(catch|throw)\b/.test(new TextDecoder().decode(content.slice()));
      return content;
    };
    return { ...entry, file: { size: file.size, read } };
  };
  return { files: watched, mentionsExceptions: () => isMentioned };
}

async function compile({ path, flags, module }: HostSource, files: FileSystem, hasExceptions: boolean) {
  const language = hostLanguage(path);
  if (!language) throw new TypeError(`The name \`${path}\` does not say which language the source is in.`);
  const number = inMemory([[modulePath, String(module)]]);
  const isC = language.flags.includes('-xc');
  const result = await runClang({
    filename: path,
    files: (wanted) => (wanted === modulePath ? number : files)(wanted),
    language,
    output: 'object',
    flags: [
      hasExceptions ? '-fwasm-exceptions' : '-fno-exceptions',
      // Address 0 is ordinary memory in WebAssembly, so a null pointer would go unnoticed.
      ...forFrontEnd('-fsanitize=null -fsanitize-recover=null'),
      ...flags.filter((flag) => !flag.startsWith('-std=') || flag.includes('++') !== isC),
    ],
  });
  return { ...result, path };
}

export function hostLanguage(path: string): Language | undefined {
  const device = languageOf(path);
  if (!device || !isCuda(device)) {
    if (/\.c$/.test(path)) return { flags: ['-xc', '-O2', '-D_GNU_SOURCE'], headers: [] };
    const flags = ['-xc++', '-O2', '-std=gnu++17', '-Wno-error=c++11-narrowing', '-Wno-error=register'];
    return /\.(c|cc|cpp|cxx)$/i.test(path) ? { flags, headers: [] } : undefined;
  }
  // The only flags for the front end so far choose the version of PTX. And only if `printf` is a builtin does
  // clang warn of a `%ld` for 64 bits, which is right on Linux and wrong here.
  const isForDevice = (flag: string, index: number) =>
    [flag, device.flags[index - 1]].includes('-Xclang') || flag === '-fno-builtin-printf';
  const shared = device.flags.filter((flag, index) => !isForDevice(flag, index));
  const own = forFrontEnd(`-fcuda-include-gpubinary ${modulePath} -target-sdk-version=12.0`);
  return {
    flags: [...shared.map((flag) => flag.replace('-device-only', '-host-only')), ...own],
    headers: [],
  };
}
