// Loads the one instance of the wasm, and replaces it if it traps.

import { CompileError } from './error.js';
import { __wbg_reset_state, initSync } from './generated/wasm/kernport.js';

/** The compiler's wasm: its address, its bytes, or the compiled module. */
export type WasmSource = string | URL | Response | BufferSource | WebAssembly.Module;

let loaded = false;
let loading: Promise<void> | undefined;
let embedded: BufferSource | undefined;

/**
 * Loads the compiler, by default from beside this module. Browsers need it once before compiling; Node
 * loads on first use. Later calls do nothing, and a failed one can be tried again.
 */
export async function init(source?: WasmSource | Promise<WasmSource>): Promise<void> {
  if (loaded) return;
  loading ??= compileModule(source)
    .then(instantiate)
    .finally(() => {
      loading = undefined;
    });
  return loading;
}

/** For a bundler that inlines the wasm instead of copying it. */
export function embed(bytes: BufferSource): void {
  embedded = bytes;
}

/** Calls into the wasm, and turns what it throws into errors. */
export function call<T>(action: () => T): T {
  if (!loaded) {
    const bytes = localBytes();
    if (!bytes) throw new Error('Kernport is not loaded yet: call `await init()` first.');
    instantiate(new WebAssembly.Module(bytes));
  }
  try {
    return action();
  } catch (thrown) {
    if (Array.isArray(thrown)) throw new CompileError(thrown);
    if (!isTrap(thrown)) throw thrown;
    __wbg_reset_state();
    throw new Error(
      `Kernport crashed (${thrown.message}). This is a bug: please report it with your input.`,
      {
        cause: thrown,
      },
    );
  }
}

/** Engines report an exhausted stack as a RangeError, or in Firefox an InternalError. */
function isTrap(thrown: unknown): thrown is Error {
  return ['RuntimeError', 'RangeError', 'InternalError'].includes((thrown as Error | undefined)?.name ?? '');
}

function instantiate(module: WebAssembly.Module): void {
  if (!loaded) initSync({ module });
  loaded = true;
}

async function compileModule(given?: WasmSource | Promise<WasmSource>): Promise<WebAssembly.Module> {
  const source = (await given) ?? localBytes() ?? defaultUrl();
  if (typeof source === 'string' || source instanceof URL)
    return compileModule(readFile(source) ?? fetch(source));
  if (!(source instanceof Response)) {
    return source instanceof WebAssembly.Module ? source : WebAssembly.compile(source);
  }
  if (!source.ok) throw new Error(`Kernport cannot load ${source.url}: status ${source.status}`);
  // Streaming would fail on a server that does not know wasm's media type.
  return WebAssembly.compile(await source.arrayBuffer());
}

function localBytes(): BufferSource | undefined {
  return embedded ?? readFile(defaultUrl());
}

function defaultUrl(): URL {
  return new URL('./generated/wasm/kernport_bg.wasm', import.meta.url);
}

/** Reaches Node's file system without an import, which bundlers would try to resolve. */
function readFile(url: string | URL): BufferSource | undefined {
  if (!String(url).startsWith('file:')) return undefined;
  return globalThis.process?.getBuiltinModule?.('node:fs').readFileSync(new URL(url));
}
