// A program's host code runs in a worker, so that it can block and be stopped. These are the messages between that
// worker and the thread that has the device.

/** What `crate/src/dialects/cuda/host.rs` says of the device code of one file. */
export interface DeviceCode {
  kernels: { symbol: string; parameters: { size: number; isPointer: boolean; members: number[] }[] }[];
  variables: { symbol: string; offset: number; size: number }[];
  /** The first contents of all variables. */
  contents: Uint8Array;
}

/** The worker's first message. */
export interface Start {
  host: Uint8Array<ArrayBuffer>;
  modules: DeviceCode[];
  args: string[];
  limits: { largestAllocation: number; sharedMemory: number };
  /** The working folder: these files, or in Node one on disk. */
  files: [string, Uint8Array][];
  folder: string | undefined;
  /** Without it, the process's own. */
  stdin: Uint8Array | undefined;
  /** In Node, the word on which the worker sleeps until it is answered. */
  doorbell: Int32Array | undefined;
}

/** Rows of bytes in one of the device's buffers, which the worker numbers. */
export interface Rows {
  buffer: number;
  offset: number;
  pitch: number;
  width: number;
  height: number;
}

/** A `stray` one is not null, but points to no memory that the device has. */
export type Pointer = { buffer: number; offset: number } | 'null' | 'stray';

export interface Launch {
  module: number;
  symbol: string;
  grid: number[];
  block: number[];
  shared: number;
  /** For each declared argument. A struct has its bytes, and the pointers among them. */
  args: ({ pointer: Pointer } | { bytes: Uint8Array; members: Pointer[] })[];
  variables: number | undefined;
}

/** These are not answered. */
export type Order =
  | { kind: 'output'; stream: 'stdout' | 'stderr'; bytes: Uint8Array }
  | { kind: 'allocate'; buffer: number; size: number }
  | { kind: 'free'; buffer: number }
  | { kind: 'write'; to: Rows; bytes: Uint8Array }
  | { kind: 'fill'; to: Rows; byte: number }
  | { kind: 'copy'; to: Rows; from: Rows }
  | { kind: 'launch'; launch: Launch }
  | { kind: 'record'; event: number }
  | { kind: 'exit'; status: number; files: [string, Uint8Array][] }
  | { kind: 'failure'; message: string };

/** The worker waits for the answer to each. */
export type Question =
  | { kind: 'catch-up' }
  | { kind: 'synchronize' }
  | { kind: 'read'; from: Rows }
  /** Reads those that the last launch may have written. */
  | { kind: 'read-written'; from: Rows[] }
  | { kind: 'elapsed'; start: number; end: number };

export interface Answer {
  /** The error that a kernel has caused, if any. */
  fault?: 'assert' | 'illegalAddress';
  contents?: (Uint8Array | undefined)[];
  milliseconds?: number;
}

/** What the host code may import from us. The headers in `crate/clang/cuda` build the rest of the API on these. */
export const importNames = [
  '__cudaPopCallConfiguration',
  '__cudaPushCallConfiguration',
  '__cudaRegisterFatBinary',
  '__cudaRegisterFatBinaryEnd',
  '__cudaRegisterFunction',
  '__cudaRegisterVar',
  '__cudaUnregisterFatBinary',
  '__kernportCheckStream',
  '__kernportFail',
  '__kernportSharedMemory',
  '__kernportSymbolPart',
  '__kernportSynchronize',
  '__ubsan_handle_type_mismatch_v1',
  '__wrap_pthread_create',
  'cudaDeviceReset',
  'cudaEventCreateWithFlags',
  'cudaEventDestroy',
  'cudaEventElapsedTime',
  'cudaEventRecord',
  'cudaEventSynchronize',
  'cudaFree',
  'cudaFreeHost',
  'cudaGetLastError',
  'cudaGetSymbolAddress',
  'cudaGetSymbolSize',
  'cudaHostAlloc',
  'cudaHostGetDevicePointer',
  'cudaHostRegister',
  'cudaHostUnregister',
  'cudaLaunchKernel',
  'cudaMalloc',
  'cudaMallocManaged',
  'cudaMallocPitch',
  'cudaMemGetInfo',
  'cudaMemcpy2D',
  'cudaMemset2D',
  'cudaPeekAtLastError',
  'cudaPointerGetAttributes',
  'cudaStreamCreate',
  'cudaStreamDestroy',
  'cudaStreamWaitEvent',
] as const;

/** Host memory ends here, and device addresses start. So host code that follows a device pointer traps. */
export const firstDeviceAddress = 2 ** 31;
