// Compiles a whole program: each CUDA file once for the device and once for the host, and the host's objects
// into one WASI module.

import { forFrontEnd, isCuda } from '../clang/cuda.js';
import { type FileSystem, inMemory } from '../clang/files.js';
import { type Language, languageOf } from '../clang/languages.js';
import { type ClangResult, includeFolder, runClang } from '../clang/run.js';
import { CompileError } from '../error.js';
import { describeDeviceCode } from '../generated/wasm/kernport.js';
import type { Diagnostic } from '../generated/wasm/types.js';
import { call, init } from '../instance.js';
import { checkNames } from '../options.js';
import { type BuildFlags, readFlags } from './flags.js';
import { link } from './link.js';
import type { DeviceCode } from './protocol.js';

export interface BuildOptions {
  /** The files to compile. By default all that end in `.cu`, `.hip`, `.c`, `.cc`, `.cpp` or `.cxx`. */
  sources?: readonly string[];
  /** Clang's flags, or nvcc's. */
  flags?: readonly string[];
  /** Receives the warnings of a build that succeeds. */
  onWarning?: (warning: Diagnostic) => void;
}

/** A built program. It can be posted between workers, but only this release of the package can run it. */
export interface Executable {
  /** The program's first argument. */
  readonly name: string;
  /** @internal */
  readonly host: Uint8Array<ArrayBuffer>;
  /** @internal */
  readonly modules: { irs: Uint8Array[]; code: DeviceCode }[];
  /** @internal */
  readonly fastMath: boolean;
}

/**
 * Compiles a CUDA or HIP program from its sources and what they include, by path. The first call loads clang.
 * @throws {CompileError} with the diagnostics of clang or of the linker.
 */
export async function buildProgram(
  files: Readonly<Record<string, string | Uint8Array>>,
  options: BuildOptions = {},
): Promise<Executable> {
  const isContent = (content: unknown) => typeof content === 'string' || ArrayBuffer.isView(content);
  if (typeof files !== 'object' || !Object.values(files ?? [0]).every(isContent)) {
    throw new TypeError("The files must be strings or Uint8Arrays by path, as in { 'main.cu': source }.");
  }
  checkNames(options, ['sources', 'flags', 'onWarning']);
  const { sources = Object.keys(files).filter((path) => hostLanguage(path)), flags = [] } = options;
  if (!Array.isArray(flags) || !Array.isArray(sources)) {
    throw new TypeError('Options `sources` and `flags` must be arrays of strings.');
  }
  const { executable, results } = await build(sources, inMemory(Object.entries(files)), flags);
  for (const warning of results.flatMap(({ warnings }) => warnings)) options.onWarning?.(warning);
  return executable;
}

/** @internal `results` has each run of clang whose warnings the user should see. */
export async function build(
  sources: readonly string[],
  files: FileSystem,
  givenFlags: readonly string[],
  deviceFlags: readonly string[] = [],
) {
  const [name] = sources;
  if (name === undefined) throw new TypeError('There is no source file to build.');
  const flags = readFlags(givenFlags);
  const cudaSources = sources.filter((path) => isCuda(languageOf(path)));
  const watched = watchForExceptions(files);
  const irs: Uint8Array[] = [];
  for (const filename of cudaSources) {
    irs.push(
      (
        await runClang({
          filename,
          files: watched.files,
          flags: ['-g', ...flags.clang, ...flags.device, ...deviceFlags],
        })
      ).ir,
    );
  }
  await init();
  const modules = (flags.linksDeviceCode && irs.length > 0 ? [irs] : irs.map((ir) => [ir])).map((irs) => ({
    irs,
    code: call(() => describeDeviceCode(irs)) as DeviceCode,
  }));

  const moduleOf = (path: string) => (flags.linksDeviceCode ? 0 : cudaSources.indexOf(path));
  const compileAll = async (paths: readonly string[], exceptions: string) => {
    const results: ClangResult[] = [];
    for (const path of paths)
      results.push(await compileForHost(path, files, flags, exceptions, moduleOf(path)));
    return results;
  };
  const withExceptions = () => compileAll([...sources, exceptionSupport], '-fwasm-exceptions');
  // Exceptions make all code larger and slower to compile, and few programs have any. Where they are off, clang
  // refuses them in C++, but in CUDA it drops their handlers without a word.
  const results = watched.mentionsExceptions()
    ? await withExceptions()
    : await compileAll(sources, '-fno-exceptions').catch((error) => {
        if (!(error instanceof CompileError && error.message.includes('with exceptions disabled')))
          throw error;
        return withExceptions();
      });
  const host = await link(results.map(({ ir }, index) => [sources[index] ?? exceptionSupport, ir]));
  const executable: Executable = {
    name: name.replace(/\.\w+$/, ''),
    host,
    modules,
    fastMath: flags.fastMath,
  };
  return { executable, results };
}

function watchForExceptions(files: FileSystem) {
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

const exceptionSupport = `${includeFolder}/exceptions.cpp`;

/** Clang embeds this file in a CUDA object as its device code. Ours only holds the number of the module. */
const modulePath = '/.kernport/module';

function compileForHost(
  filename: string,
  files: FileSystem,
  flags: BuildFlags,
  exceptions: string,
  module: number,
) {
  const language = hostLanguage(filename);
  if (!language)
    throw new TypeError(`The name \`${filename}\` does not say which language the source is in.`);
  const number = inMemory([[modulePath, String(module)]]);
  const isC = language.flags.includes('-xc');
  const users = filename === exceptionSupport ? [] : flags.clang;
  return runClang({
    filename,
    files: (path) => (path === modulePath ? number : files)(path),
    language,
    output: 'object',
    flags: [
      exceptions,
      // Address 0 is ordinary memory in WebAssembly, so a null pointer would go unnoticed.
      ...forFrontEnd('-fsanitize=null -fsanitize-recover=null'),
      ...users.filter((flag) => !flag.startsWith('-std=') || flag.includes('++') !== isC),
    ],
  });
}

function hostLanguage(path: string): Language | undefined {
  const device = languageOf(path);
  if (!device || !isCuda(device)) {
    if (/\.c$/.test(path)) return { flags: ['-xc', '-O2', '-D_GNU_SOURCE'], headers: [] };
    const flags = ['-xc++', '-O2', '-std=gnu++17', '-Wno-error=c++11-narrowing', '-Wno-error=register'];
    return /\.(cc|cpp|cxx)$/i.test(path) ? { flags, headers: [] } : undefined;
  }
  // The only flags for the front end so far choose the version of PTX.
  const shared = device.flags.filter(
    (flag, index, all) => flag !== '-Xclang' && all[index - 1] !== '-Xclang',
  );
  const own = forFrontEnd(`-fcuda-include-gpubinary ${modulePath} -target-sdk-version=12.0`);
  return {
    flags: [...shared.map((flag) => flag.replace('-device-only', '-host-only')), ...own],
    headers: [],
  };
}
