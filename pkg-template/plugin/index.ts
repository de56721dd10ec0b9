import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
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
import { declarations } from './declarations.js';
import { buildKernels } from './kernels.js';

export interface PluginOptions {
  /** The files to compile. By default, those that end in `.cl`, `.rs`, `.rscript`, `.ll` or `.bc`. */
  include?: RegExp;
  /** Clang's flags for source files. */
  flags?: readonly string[];
  /** Writes `NAME.cl.d.ts` beside `NAME.cl`, with the types of the kernels' arguments. On by default. */
  declarations?: boolean;
}

/**
 * Lets an app import a kernel file and pass it to `device.program`. Clang runs at build time. Use
 * `kernport.vite()`, `kernport.webpack()`, `kernport.esbuild()` and so on.
 */
export const kernport: UnpluginInstance<PluginOptions | undefined, false> = createUnplugin((options = {}) => {
  checkNames(options, ['include', 'flags', 'declarations']);
  return {
    name: 'kernport',
    enforce: 'pre',
    load: {
      filter: { id: options.include ?? /\.(cl|rs|rscript|ll|bc)$/ },
      handler(path) {
        return load(this, path, options);
      },
    },
  };
});

type BuildContext = UnpluginBuildContext & UnpluginContext;

async function load(build: BuildContext, path: string, options: PluginOptions) {
  try {
    build.addWatchFile(path);
    const onInclude = (header: string) => build.addWatchFile(header);
    const { ir, kernels, warnings } = await buildKernels(
      path,
      readFileSync(path),
      options.flags ?? [],
      onInclude,
    );
    for (const warning of warnings) build.warn(located(path, new CompileError([warning]).message, warning));
    if (options.declarations !== false && !path.includes('node_modules')) {
      writeIfChanged(`${path}.d.ts`, declarations(kernels));
    }
    return { code: `export default { ir: ${expressionFor(ir)} };\n`, map: { mappings: '' } };
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    const first = error.diagnostics.find(({ severity }) => severity === 'error');
    build.error(located(path, error.message, first));
    return 'export default undefined;\n';
  }
}

function expressionFor(ir: Uint8Array): string {
  const bytes = Buffer.from(ir);
  if (!bytes.includes(0)) return JSON.stringify(bytes.toString());
  return `Uint8Array.from(atob('${bytes.toString('base64')}'), (byte) => byte.charCodeAt(0))`;
}

/** Bundlers count columns from 0. */
function located(path: string, message: string, diagnostic: Diagnostic | undefined): UnpluginMessage {
  const { source, ir } = diagnostic ?? {};
  const inIr = ir?.kind === 'text' && path.endsWith('.ll');
  const place = inIr ? { ...ir, file: path } : source;
  if (!place) return { message, id: path };
  const file = resolve(place.file);
  return { message, id: file, loc: { file, line: place.line, column: Math.max(place.column - 1, 0) } };
}

/** Writing the same text again would wake the bundler's watcher for ever. */
function writeIfChanged(path: string, text: string): void {
  if (readIfFile(path)?.toString() !== text) writeFileSync(path, text);
}
