// The typed face of `crate/src/cli`.

import type { DiskOptions } from '../clang/disk.js';
import type { Language } from '../clang/languages.js';
import * as wasm from '../generated/wasm/kernport.js';
import type { Options } from '../generated/wasm/types.js';
import { call } from '../instance.js';

export type Command =
  | { kind: 'print'; text: string }
  | { kind: 'build'; inputs: string[]; protected: string[] }
  | { kind: 'precompile'; inputs: string[]; output: string; options: Options }
  | JobRun
  | ProgramRun
  | { kind: 'check'; paths: string[]; json: boolean; options: Options };

export interface JobRun {
  kind: 'run';
  job: string;
  json: boolean;
  choice: DeviceChoice;
}

export interface ProgramRun {
  kind: 'program';
  sources: string[];
  flags: string[];
  arguments: string[];
  choice: DeviceChoice;
  doublesAsFloats: boolean;
}

export interface DeviceChoice {
  device: 'cpu' | 'webgpu' | undefined;
  sanitize: boolean;
}

export class UsageError extends Error {}

export function parseCommand(commandLine: string[]): Command {
  try {
    return call(() => wasm.parseCommand(commandLine)) as Command;
  } catch (thrown) {
    throw typeof thrown === 'string' ? new UsageError(thrown) : thrown;
  }
}

/** How clang must compile an input, or undefined if that is IR already. */
export function clangOptions(
  commandLine: string[],
  path: string,
  content: Uint8Array,
): DiskOptions | undefined {
  const language = call(() => wasm.clangCall(commandLine, path, content)) as
    | (Language & { bitcode: boolean })
    | undefined;
  return language && { language, output: language.bitcode ? 'bitcode' : 'text' };
}
