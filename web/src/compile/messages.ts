// What the page and the compiler's worker send each other.

import type { Compiled, CompiledWgsl, Diagnostic, Ir, WgslKernel, WgslOptions } from 'kernport';
import type { Progress } from 'kernport/clang';
import type { Executable } from 'kernport/cuda';
import type { ProgramOptions } from 'kernport/webgpu';
import type { Project } from '../project/project.js';

export interface Request extends Omit<Project, 'job'> {
  /** Each reply has the id of its request. */
  id: number;
  target: Target;
  goal: Goal | undefined;
  /** What clang would make of the source, if that is known. */
  known: { ir: string; prepared?: Prepared } | undefined;
  compiler: WebAssembly.Module;
  clangUrl: string;
}

/** The device in use. Without `wgslOptions`, the WGSL is for any GPU. */
export interface Target {
  device: 'gpu' | 'cpu';
  wgslOptions?: WgslOptions;
}

/** What a run may need besides the IR. Each takes clang longer, so it is built only when a run asks. */
export type Goal = 'check' | 'program' | 'checkedProgram';

export interface Prepared {
  goal: Goal;
  code: Ir | Executable;
}

export type Reply =
  | { kind: 'downloading'; progress: Progress }
  | { kind: 'compiling' }
  | { kind: 'noClang'; message: string }
  | { kind: 'done'; problems: Diagnostic[]; output?: Output };

/** A compile that succeeded for at least one target, or a whole program that has no kernels. */
export interface Output {
  ir: Ir;
  vulkan?: Compiled;
  webgpu?: CompiledWgsl;
  target: Target;
  /** What the device in use can run. */
  module?: Module;
  prepared?: Prepared;
  programOptions: ProgramOptions;
  milliseconds: { clang?: number; vulkan?: number; webgpu?: number };
}

export interface Module extends Pick<CompiledWgsl, 'script' | 'refused' | 'variables'> {
  kernels: Kernel[];
}

/** CUDA's `extern __shared__` memory is not among the arguments here, since a launch gives it as `shared`. */
export interface Kernel extends WgslKernel {
  takesShared?: boolean;
}
