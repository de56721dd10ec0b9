// Reads nvcc's flags, so that a Makefile's can be passed as they are. Clang gets all that are not listed here.

export interface BuildFlags {
  clang: string[];
  /** For the device's side alone. */
  device: string[];
  /** Whether the device code of all files is one module. */
  linksDeviceCode: boolean;
  fastMath: boolean;
}

/** They choose a GPU, a library to link or debug information, or allow what clang does anyway. */
const ignored =
  /^(-[lL].*|-[gG]|--?(arch|code|gencode|gpu-architecture|offload-arch|maxrregcount|Xcompiler|Xptxas)=.*|--?(expt-relaxed-constexpr|(expt-)?extended-lambda|m64|pthread|fopenmp))$/;
const linking = /^(--?(rdc|relocatable-device-code)=true|-dc|-fgpu-rdc)$/;
const fastMath = /^(--?use_fast_math|-ffast-math)$/;

export function readFlags(flags: readonly string[]): BuildFlags {
  const others = flags.filter((flag) => ![ignored, linking, fastMath].some((pattern) => pattern.test(flag)));
  const generation = Number(/^--?(?:arch|gpu-architecture)=\w+?_(\d+)/m.exec(flags.join('\n'))?.[1]);
  return {
    // Sources leave out what an older GPU lacks, such as arithmetic on bfloats.
    device: generation > 70 ? ['-U__CUDA_ARCH__', `-D__CUDA_ARCH__=${generation}0`] : [],
    clang: others.map((flag) => flag.replace(/^-include=/, '--include=').replace(/^--std=/, '-std=')),
    linksDeviceCode: flags.some((flag) => linking.test(flag)),
    fastMath: flags.some((flag) => fastMath.test(flag)),
  };
}
