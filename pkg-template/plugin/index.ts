import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import {
  createUnplugin,
  type UnpluginBuildContext,
  type UnpluginContext,
  type UnpluginInstance,
  type UnpluginMessage,
} from 'unplugin';
import { readIfFile } from '../clang/disk.js';
import { CompileError } from '../error.js';
import type { Diagnostic } from '../generated/wasm/types.js';
import { checkNames } from '../options.js';
import type { MathOptions } from '../webgpu/source.js';
import { declarations } from './declarations.js';
import { type BuiltKernels, buildKernels } from './kernels.js';
import { irModule, plainModule, precompiledModule } from './modules.js';
import { irSpecifier, ourQuery, parseRequest, type Request } from './request.js';

export interface PluginOptions {
  /** The files to compile. By default, those that end in `.cl`, `.clcpp`, `.cu`, `.hip`, `.rs`, `.rscript`, `.ll` or `.bc`. */
  include?: RegExp;
  /** Clang's flags for source files, or a function that gives them for a path. An import may add its own. */
  flags?: readonly string[] | ((path: string) => readonly string[]);
  /** Writes `NAME.cl.d.ts` beside `NAME.cl`, with the types of the kernels' arguments. On by default. */
  declarations?: boolean;
  /** Ships WGSL, so that the app fetches the compiler only if a launch needs it. An object sets how to compile. */
  precompile?: boolean | MathOptions;
}

/**
 * Lets an app import a kernel file and pass it to `device.program`. Clang runs at build time. Use
 * `kernport.vite()`, `kernport.webpack()`, `kernport.esbuild()` and so on.
 */
export const kernport: UnpluginInstance<PluginOptions | undefined, false> = createUnplugin((options = {}) => {
  checkNames(options, ['include', 'flags', 'declarations', 'precompile']);
  if (typeof options.precompile === 'object') checkNames(options.precompile, ['fastMath', 'doublesAsFloats']);
  const { include = /\.(cl|clcpp|cu|hip|rs|rscript|ll|bc)$/i } = options;
  // A filter sees the query too, and takes one expression in esbuild.
  const source = include.source.replace(/(?<!\\)\$/g, '($|\\?(-|kernport))');
  const loader = new Loader(options);
  return {
    name: 'kernport',
    enforce: 'pre',
    load: {
      filter: { id: new RegExp(source, include.flags) },
      handler(id) {
        return loader.load(this, parseRequest(id));
      },
    },
    rollup: { resolveId: resolveWithQuery },
    rolldown: { resolveId: resolveWithQuery },
  };
});

/** Rollup takes a query for part of the file's name. */
function resolveWithQuery(id: string, importer: string | undefined): string | undefined {
  const [query] = ourQuery.exec(id) ?? [];
  if (!query || !importer || !id.startsWith('.')) return undefined;
  return resolve(dirname(parseRequest(importer).path), parseRequest(id).path) + query;
}

type BuildContext = UnpluginBuildContext & UnpluginContext;

class Loader {
  readonly #options: PluginOptions;
  readonly #math: MathOptions;
  /** Precompiled files, until the bundler asks for their IR, so that clang need not run twice. */
  readonly #kept = new Map<string, Built>();

  constructor(options: PluginOptions) {
    this.#options = options;
    this.#math = typeof options.precompile === 'object' ? options.precompile : {};
  }

  async load(build: BuildContext, request: Request) {
    const { path } = request;
    try {
      build.addWatchFile(path);
      return { code: await this.#code(build, request), map: { mappings: '' } };
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      const first = error.diagnostics.find(({ severity }) => severity === 'error');
      build.error(located(path, error.message, first));
      return 'export default undefined;\n';
    }
  }

  async #code(build: BuildContext, request: Request): Promise<string> {
    const { path, flags, wantsIr } = request;
    const key = JSON.stringify([path, flags]);
    const kept = this.#kept.get(key);
    this.#kept.delete(key);
    if (wantsIr) {
      const { irs, headers } = kept ?? (await this.#build(build, request));
      for (const header of headers) build.addWatchFile(header);
      return irModule(irs);
    }

    const built = await this.#build(build, request);
    for (const warning of built.warnings)
      build.warn(located(path, new CompileError([warning]).message, warning));
    const { precompile, declarations: writesTypes = true } = this.#options;
    // Flags may change the types, and the declarations are the file's.
    if (writesTypes && flags.length === 0 && !path.includes('node_modules')) {
      writeDeclarations(build, path, declarations(built.module, precompile ? 'precompiled' : 'ir'));
    }
    if (!precompile) return plainModule(built.irs[0] ?? '');
    this.#kept.set(key, built);
    return precompiledModule(built, this.#math, irSpecifier(request));
  }

  async #build(build: BuildContext, { path, flags: own }: Request): Promise<Built> {
    const { flags: common = [] } = this.#options;
    const flags = [...(typeof common === 'function' ? common(path) : common), ...own];
    const headers: string[] = [];
    const onInclude = (header: string) => {
      headers.push(header);
      build.addWatchFile(header);
    };
    return {
      ...(await buildKernels(path, readFileSync(path), { flags, math: this.#math, onInclude })),
      headers,
    };
  }
}

type Built = BuiltKernels & { headers: string[] };

/** Bundlers count columns from 0. */
function located(path: string, message: string, diagnostic: Diagnostic | undefined): UnpluginMessage {
  const { source, ir } = diagnostic ?? {};
  const inIr = ir?.kind === 'text' && /\.ll$/i.test(path);
  const place = inIr ? { ...ir, file: path } : source;
  if (!place) return { message, id: path };
  const file = resolve(place.file);
  return { message, id: file, loc: { file, line: place.line, column: Math.max(place.column - 1, 0) } };
}

function writeDeclarations(build: BuildContext, path: string, text: string): void {
  const file = `${path}.d.ts`;
  // Writing the same text again would wake the bundler's watcher for ever.
  if (readIfFile(file)?.toString() === text) return;
  try {
    writeFileSync(file, text);
  } catch (error) {
    // The bundle does not need them, and the source may be read-only.
    build.warn({ message: `The kernels' types were not written: ${(error as Error).message}`, id: path });
  }
}
