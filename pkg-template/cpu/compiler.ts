// The typed face of `crate/src/targets/cpu`.

import { listBytes } from '../byte-lists.js';
import { type Ir, nextKey, toBytes } from '../compile.js';
import * as wasm from '../generated/wasm/kernport.js';
import type { CompiledWgsl, WgslOptions } from '../index.js';
import { call } from '../instance.js';
import { checkOptions } from '../options.js';

export interface CpuOptions {
  common: WgslOptions;
  /** Without it, the kernels are only described. */
  groupSize?: readonly number[];
  sharesMemory?: boolean;
  isConcurrent?: boolean;
}

export interface CpuCode {
  wasm: Uint8Array<ArrayBuffer>;
  tables: Uint8Array;
  objects: CpuObject[];
  uniformOffset: number;
  frameSize: number;
}

/** Something that the kernel's pointers may point into. */
export interface CpuObject {
  name: string;
  place:
    | { kind: 'null' | 'variables' | 'printf' }
    | { kind: 'argument' | 'localArgument'; ordinal: number }
    | { kind: 'table' | 'local' | 'private'; offset: number; size: number };
  /** Where in the frame its address and its size go. */
  entry: number;
}

export type Compile = (options: CpuOptions) => { module: CompiledWgsl; codes: CpuCode[] };

/** The calls share one reading of the IR. */
export function cpuCompiler(irs: readonly Ir[]): Compile {
  const inputs = toBytes(irs);
  const key = nextKey();
  return (options) => {
    const compiled = call(() => {
      const common = checkOptions(options.common, wasm.completeWgslOptions);
      return wasm.compileCpu(key, inputs, { ...options, common }) as ReturnType<Compile>;
    });
    listBytes(compiled.module, 'variables');
    return compiled;
  };
}
