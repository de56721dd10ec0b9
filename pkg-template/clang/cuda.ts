// What the pinned clang needs for CUDA, beyond the flags that any clang gets.

import type { FileSystem } from './files.js';
import type { Language } from './languages.js';

export function isCuda(language: Language | undefined): boolean {
  return language?.flags.includes('-xcuda') ?? false;
}

/** Its driver crashes on `--cuda-device-only`, so the driver plans the host's side and we swap the targets. */
const deviceSide =
  '-triple nvptx-nvidia-cuda -aux-triple wasm32-unknown-wasip1 -fcuda-is-device -target-cpu sm_70';

/** WASI's headers refuse to be included without these. */
const emulated = ['MMAN', 'PROCESS_CLOCKS', 'SIGNAL', 'GETPID'].map((name) => `-D_WASI_EMULATED_${name}`);

/** WASI has no clocks of processor time. The time on the wall is the nearest. */
const clocks = ['PROCESS', 'THREAD'].map((name) => `-DCLOCK_${name}_CPUTIME_ID=CLOCK_MONOTONIC`);

export async function prepareCuda(language: Language, files: FileSystem) {
  const { headers, support } = await import('../generated/cuda-files.js');
  const flags = language.flags.flatMap((flag) =>
    flag === '--cuda-device-only' ? ['--cuda-host-only', ...forFrontEnd(deviceSide)] : flag,
  );
  return {
    language: { flags: [...flags, ...emulated, ...clocks], headers: [...headers, ...support] },
    // Clang has its own C library there, which the machine's must not join.
    files: (path: string) => (path.startsWith('/usr/include/') ? undefined : files(path)),
  };
}

export function forFrontEnd(flags: string): string[] {
  return flags.split(' ').flatMap((flag) => ['-Xclang', flag]);
}

/** By how the paths of their headers start. */
const libraries = {
  'tensor cores': /^(mma\.h|rocwmma)/,
  'the driver API': /^(nvrtc|cudaGL|hip\/hiprtc)/,
  'textures and surfaces': /^(texture|surface|cuda_texture)_/,
  'graphics interoperation': /^cuda_(gl|egl|d3d\d+)_interop/,
  'asynchronous copies': /^(cuda_pipeline|cooperative_groups\/memcpy_async)/,
  Thrust: /^thrust\//,
  CUB: /^(cub|hipcub|rocprim)\//,
  cuBLAS: /^(cu|hip|roc)blas/,
  cuFFT: /^(cu|hip|roc)fft/,
  cuRAND: /^(cu|hip|roc)rand/,
  cuSPARSE: /^(cu|hip|roc)sparse/,
  cuSOLVER: /^(cu|hip|roc)solver/,
  cuDNN: /^(cudnn|miopen)/,
  NCCL: /^[nr]ccl/,
  NPP: /^npp/,
  NVTX: /^(nvtx|nvToolsExt)/,
  'libcu++': /^cuda\//,
};

/** Clang's words for these would send the user to look for a toolkit, or for a flag. */
export function explainRefusals(log: string): string {
  return log
    .replace(/error: '(.+)' file not found$/gm, (message, path: string) => {
      const [library] = Object.entries(libraries).find(([, pattern]) => pattern.test(path)) ?? [];
      return library ? `error: Kernport does not support ${library} ('${path}')` : message;
    })
    .replace(
      /error: (kernel launch from __device__|reference to __global__ function .* in __(global|device)__).*$/gm,
      'error: Kernport does not support launches from the device',
    );
}
