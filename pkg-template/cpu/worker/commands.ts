// What a device and its workers say to each other. All layouts count from the start of linear memory.

import type { Extent, Layout } from '../../webgpu/box.js';
import type { Triple } from '../../webgpu/range.js';
import type { Fault, WatchedRegion } from '../sanitizer/sites.js';

export type Command =
  /** Without a shared memory, the worker makes its own. */
  | { kind: 'start'; memory: WebAssembly.Memory | undefined }
  | { kind: 'write'; bytes: Uint8Array; to: Layout; extent: Extent }
  | { kind: 'read'; from: Layout; extent: Extent }
  | { kind: 'fill'; pattern: Uint8Array; to: Layout; extent: Extent }
  | { kind: 'copy'; from: Layout; to: Layout; extent: Extent }
  | Run
  /** Has the sanitizer follow the groups of a launch's next region. */
  | { kind: 'watch'; region: WatchedRegion }
  | { kind: 'unwatch' }
  | { kind: 'forget'; id: number };

/** Runs groups until none is left, or the time is up. */
export interface Run {
  kind: 'run';
  id: number;
  /** The first time that the worker meets this id. */
  wasm: Uint8Array<ArrayBuffer> | undefined;
  frame: number;
  header: Uint8Array;
  groups: Triple;
  /** How many groups a thread takes at a time. */
  share: number;
  /** Counts the shares that all threads have taken. */
  taken: Int32Array;
  milliseconds: number;
}

export interface Results {
  start: undefined;
  write: undefined;
  read: Uint8Array<ArrayBuffer>;
  fill: undefined;
  copy: undefined;
  /** How many shares are taken. */
  run: number;
  watch: undefined;
  unwatch: Fault[];
  forget: undefined;
}

export interface Request {
  command: Command;
  /** The bytes that the memory must have. */
  top: number;
}

export type Answer = { result: unknown } | { error: Error };
