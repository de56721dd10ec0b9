import { listBytes } from './byte-lists.js';
import * as wasm from './generated/wasm/kernport.js';
import type * as types from './generated/wasm/types.js';
import { call } from './instance.js';
import { checkOptions } from './options.js';

/** LLVM IR. Bytes may be text or bitcode. */
export type Ir = string | Uint8Array;

/** The result of compiling for Vulkan. */
export interface Compiled extends types.Compiled {
  /** The module's words. */
  spirv: Uint32Array<ArrayBuffer>;
}

/**
 * Compiles LLVM IR to one Vulkan SPIR-V module. Several inputs are linked.
 * @throws {CompileError} for IR that is malformed or unsupported.
 */
export function compile(ir: Ir | readonly Ir[], options?: types.Options): Compiled {
  const inputs = toBytes(ir);
  const compiled = call(() => wasm.compile(inputs, checkOptions(options, wasm.completeOptions)));
  listBytes(compiled.descriptorMap.constants, 'data');
  listBytes(compiled.descriptorMap.variables, 'data');
  return compiled;
}

/**
 * Compiles LLVM IR to one WGSL module for each kernel. Several inputs are linked.
 * @throws {CompileError} for IR that is malformed or unsupported.
 */
export function compileWgsl(ir: Ir | readonly Ir[], options?: types.WgslOptions): types.CompiledWgsl {
  const inputs = toBytes(ir);
  return callForWgsl(options, (checked) => wasm.compileWgsl(inputs, checked));
}

let lastKey = 0;

/** @internal The wasm keeps what it has read of some IR under such a key. */
export function nextKey(): number {
  return ++lastKey;
}

/**
 * Returns `compileWgsl` for this IR, which it copies. The calls share one reading of it, so it suits a host that
 * compiles many variants. There is nothing to free.
 */
export function wgslCompiler(ir: Ir | readonly Ir[]): (options?: types.WgslOptions) => types.CompiledWgsl {
  const inputs = toBytes(ir).map((bytes) => bytes.slice());
  const key = nextKey();
  return (options) => callForWgsl(options, (checked) => wasm.compileWgslAgain(key, inputs, checked));
}

function callForWgsl(
  options: types.WgslOptions | undefined,
  action: (checked: types.WgslOptions | undefined) => types.CompiledWgsl,
): types.CompiledWgsl {
  const compiled = call(() => action(checkOptions(options, wasm.completeWgslOptions)));
  listBytes(compiled, 'variables');
  for (const binding of compiled.kernels.flatMap(({ bindings }) => bindings)) {
    if (binding.kind === 'constants') listBytes(binding, 'data');
  }
  return compiled;
}

/**
 * Reads clspv's flags, starting from clspv's defaults. Flags that only concern clang change nothing.
 * @throws {CompileError} for a flag that is unknown or not supported.
 */
export function optionsFromFlags(flags: readonly string[]): types.Options {
  return call(() => wasm.optionsFromFlags(checkFlags(flags)));
}

/**
 * Reads all that follows `clspv` on a command line, and passes over its outputs. `clangFlags` are for a source of
 * this name, and have clspv's default standard and macros.
 * @throws {CompileError} for a flag that is unknown or not supported.
 */
export function readCommandLine(
  words: readonly string[],
  filename = 'kernel.cl',
): { options: types.Options; clangFlags: string[]; inputs: string[] } {
  const [options, clangFlags, inputs] = call(() => wasm.readCommandLine(checkFlags(words), String(filename)));
  return { options, clangFlags, inputs };
}

function checkFlags(flags: readonly string[]): string[] {
  if (!Array.isArray(flags) || !flags.every((flag) => typeof flag === 'string')) {
    throw new TypeError('The flags must be an array of strings.');
  }
  return [...flags];
}

/** @internal */
export function toBytes(ir: Ir | readonly Ir[]): Uint8Array[] {
  const inputs: readonly unknown[] = Array.isArray(ir) ? ir : [ir];
  if (inputs.length === 0) throw new TypeError('There is no IR to compile.');
  return inputs.map((input) => {
    if (typeof input === 'string') return new TextEncoder().encode(input);
    // Unlike `instanceof`, this holds for arrays from another realm.
    if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
    const hint = input instanceof Promise ? ' This is a promise: await it first.' : '';
    throw new TypeError(`The IR must be a string or a Uint8Array.${hint}`);
  });
}
