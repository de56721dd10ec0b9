// The typed face of `crate/src/targets/cpu`.

import { listBytes } from '../byte-lists.js';
import { type Ir, nextKey, toBytes } from '../compile.js';
import * as wasm from '../generated/wasm/kernport.js';
import type { CompiledWgsl, Diagnostic, WgslOptions } from '../index.js';
import { call } from '../instance.js';
import { checkOptions } from '../options.js';
import type { Instrumentation } from './sanitizer/sites.js';

export interface CpuOptions {
  common: WgslOptions;
  /** Without it, the kernels are only described. */
  groupSize?: readonly number[];
  sanitize?: boolean;
  sharesMemory?: boolean;
  isConcurrent?: boolean;
}

export interface CpuCode {
  wasm: Uint8Array<ArrayBuffer>;
  tables: Uint8Array;
  objects: CpuObject[];
  uniformOffset: number;
  frameSize: number;
  instrumentation: Instrumentation | undefined;
}

/** Something that the kernel's pointers may point into. */
export interface CpuObject {
  name: string;
  place:
    | { kind: 'null' | 'variables' | 'printf' }
    | { kind: 'argument' | 'localArgument'; ordinal: number }
    | { kind: 'table' | 'local' | 'private'; offset: number; size: number };
  /** Where in the frame its span goes. */
  entry: number;
}

/** One module's IR. The calls share one reading of it. */
export class CpuCompiler {
  readonly #inputs: Uint8Array[];
  readonly #key = nextKey();

  constructor(irs: readonly Ir[]) {
    this.#inputs = toBytes(irs);
  }

  compile(options: CpuOptions): Compiled {
    const compiled = call(() => {
      const common = checkOptions(options.common, wasm.completeWgslOptions);
      return wasm.compileCpu(this.#key, this.#inputs, { ...options, common }) as Compiled;
    });
    listBytes(compiled.module, 'variables');
    return compiled;
  }

  /** Where sites with these origins stand. */
  locate(origins: readonly number[]): Diagnostic[] {
    return call(() => wasm.locateOrigins(this.#key, this.#inputs, Uint32Array.from(origins)));
  }
}

interface Compiled {
  module: CompiledWgsl;
  codes: CpuCode[];
}
