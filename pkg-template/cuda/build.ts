// Compiles a whole program: each CUDA file once for the device and once for the host, and the host's objects
// into one WASI module.

import { isCuda } from '../clang/cuda.js';
import { type FileSystem, inMemory } from '../clang/files.js';
import { languageOf } from '../clang/languages.js';
import { runClang } from '../clang/run.js';
import { describeDeviceCode } from '../generated/wasm/kernport.js';
import type { Diagnostic } from '../generated/wasm/types.js';
import { call, init } from '../instance.js';
import { checkNames } from '../options.js';
import { sanitizerFlags, unoptimizedModules } from '../unoptimized.js';
import { readFlags } from './flags.js';
import { compileHostCode, hostLanguage, watchForExceptions } from './host-code.js';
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
  const modulesWith = async (more: readonly string[]) => {
    const forDevice = { files: watched.files, flags: ['-g', ...flags.clang, ...flags.device, ...more] };
    const irs: Uint8Array[] = [];
    for (const filename of cudaSources) irs.push((await runClang({ ...forDevice, filename })).ir);
    await init();
    const groups = flags.linksDeviceCode && irs.length > 0 ? [irs] : irs.map((ir) => [ir]);
    return groups.map((irs) => ({ irs, code: call(() => describeDeviceCode(irs)) as DeviceCode }));
  };
  const modules = await modulesWith(deviceFlags);

  const hostSources = sources.map((path) => ({
    path,
    flags: flags.clang,
    module: flags.linksDeviceCode ? 0 : cudaSources.indexOf(path),
  }));
  const objects = await compileHostCode(hostSources, files, watched.mentionsExceptions());
  const host = await link(objects);
  const executable: Executable = {
    name: name.replace(/\.\w+$/, ''),
    host,
    modules,
    fastMath: flags.fastMath,
  };
  if (deviceFlags.length === 0) {
    let again: Promise<Executable['modules']> | undefined;
    unoptimizedModules.set(executable, () => (again ??= modulesWith(sanitizerFlags)));
  }
  return { executable, results: objects };
}
