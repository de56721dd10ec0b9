// What the page and the compiler's worker send each other.

import type { Compiled, CompiledWgsl, Diagnostic, Ir } from 'kernport';
import type { Progress } from 'kernport/clang';
import type { ProgramOptions } from 'kernport/webgpu';
import type { Project } from '../project/project.js';

/** Lets every view point back into the source. */
export const lineTables = '-gline-tables-only';

/** The form needs the fields of structs too. Only whole debug information has them, and it clutters the IR. */
export function debugFlag(files: Project['files']): string {
  return files.some(({ text }) => /\b(struct|union|class)\b/.test(text)) ? '-g' : lineTables;
}

export interface Request extends Omit<Project, 'job'> {
  /** Each reply has the id of its request. */
  id: number;
  /** What clang would make of the source, if that is known. */
  ir: string | undefined;
  compiler: WebAssembly.Module;
  clangUrl: string;
}

export type Reply =
  | { kind: 'downloading'; progress: Progress }
  | { kind: 'compiling' }
  | { kind: 'noClang'; message: string }
  | { kind: 'done'; problems: Diagnostic[]; output?: Output };

/** A compile that succeeded for at least one target. */
export interface Output {
  ir: Ir;
  vulkan?: Compiled;
  webgpu?: CompiledWgsl;
  programOptions: ProgramOptions;
  milliseconds: { clang?: number; vulkan?: number; webgpu?: number };
}
