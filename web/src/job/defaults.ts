// Guesses that give most kernels something to show on their first run.

import type { Ir, WgslArgument, WgslKernel } from 'kernport';
import type { JobArgument, JobBuffer, JobFill, JobImage, JobLaunch } from 'kernport/webgpu';
import { freeName, own, type PlaygroundJob, valueArgument, volume } from './job.js';

export function defaultRange(kernel: WgslKernel, ir: Ir): Omit<JobLaunch, 'kernel'> {
  const required = kernel.requiredGroupSize ?? [1, 1, 1];
  const rank = Math.max(dimensionsUsed(kernel, ir), required.findLastIndex((size) => size > 1) + 1);
  const side = [1024, 256, 32][rank - 1] ?? 1;
  return { global: required.slice(0, rank).map((size) => Math.ceil(side / size) * size) };
}

/** An argument for a parameter, and the job with any buffer or image that it needs. */
export function defaultArgument(
  job: PlaygroundJob,
  kernel: WgslKernel,
  parameter: WgslArgument,
  global: readonly number[],
  { shared = true } = {},
): { job: PlaygroundJob; argument: JobArgument } {
  const { kind, size } = parameter;
  // Kernels of one file tend to call the same data by the same name.
  const isThere = shared && own<unknown>(kind === 'image' ? job.images : job.buffers, parameter.name);
  const name = isThere ? parameter.name : freeName(job, parameter.name);

  switch (kind) {
    case 'buffer': {
      const buffers = { [name]: defaultBuffer(kernel, parameter, global) };
      return {
        job: isThere ? job : { ...job, buffers: { ...job.buffers, ...buffers } },
        argument: { buffer: name },
      };
    }
    case 'image': {
      const images = { [name]: defaultImage(parameter, global) };
      return {
        job: isThere ? job : { ...job, images: { ...job.images, ...images } },
        argument: { image: name },
      };
    }
    case 'local':
      return { job, argument: { local: Math.min(4096, 512 * Math.max(size, 4)) } };
    case 'sampler':
      return {
        job,
        argument: { sampler: { normalized: false, addressing: 'CLAMP_TO_EDGE', filter: 'NEAREST' } },
      };
    case 'value':
      return { job, argument: defaultValue(parameter, global) };
  }
}

/** The highest dimension that the kernel, or else its module, asks an id for. Bitcode does not show it. */
function dimensionsUsed(kernel: WgslKernel, ir: Ir): number {
  if (typeof ir !== 'string') return kernel.arguments.some(({ image }) => image?.kind === '2d') ? 2 : 1;
  const asked = (text: string) =>
    Array.from(text.matchAll(/get_(?:global|group|local)_idj\(i32 (?:noundef )?([0-2])\)/g), ([, axis]) =>
      Number(axis),
    );
  const body = ir.split(/^define /m).find((text) => text.split('\n', 1)[0]?.includes(`@${kernel.name}(`));
  const inKernel = asked(body ?? '');
  return 1 + (inKernel.length > 0 ? inKernel : asked(ir)).reduce((most, axis) => Math.max(most, axis), 0);
}

function defaultBuffer(
  kernel: WgslKernel,
  { dataType, written }: WgslArgument,
  global: readonly number[],
): JobBuffer {
  const { scalar: type, lanes } = dataType ?? { scalar: 'f32', lanes: 16 };
  const channels = lanes === 3 ? 4 : lanes;
  const length = Math.min(channels * volume(global), 1 << 24);
  // With no other input, a buffer that is written is probably changed in place.
  const hasInput = kernel.arguments.some((other) => other.binding !== undefined && !other.written);
  if (written && hasInput) return { type, length };
  const isPicture = global.length === 2 && channels <= 4 && ['u8', 'f32'].includes(type);
  const fill: JobFill = isPicture ? { kind: 'picture', width: global[0] || 1, channels } : { kind: 'ramp' };
  return { type, length, fill };
}

function defaultImage(
  { image }: WgslArgument,
  [width = 1, height = 256, depth = 4]: readonly number[],
): JobImage {
  const kind = image?.kind ?? '2d';
  const rank = Number.parseInt(kind, 10) + Number(kind.endsWith('_array'));
  const size = [width, height, depth].slice(0, rank).map((side) => Math.max(side, 1));
  const fill: JobFill | undefined = image?.access === 'write_only' ? undefined : { kind: 'picture' };
  return { kind, size, order: 'RGBA', channelType: 'UNORM_INT8', fill };
}

function defaultValue(
  { name, dataType, size }: WgslArgument,
  [width = 1, height = width]: readonly number[],
): JobArgument {
  if (!dataType) return size % 4 ? { u8: Array(size).fill(0) } : { u32: Array(size / 4).fill(0) };
  const { scalar, lanes } = dataType;
  const guesses: [RegExp, number][] = [
    [/offset|start|begin|base|first|shift|seed/i, 0],
    [/iter/i, 64],
    [/radius|step|pass|stage|level|inc/i, 1],
    [/height|rows|^h$/i, height],
  ];
  const integer = guesses.find(([pattern]) => pattern.test(name))?.[1] ?? width;
  const value =
    scalar[0] === 'f' || scalar.endsWith('8')
      ? 1
      : Math.min(integer, scalar.endsWith('16') ? 32767 : 2 ** 30);
  return valueArgument(scalar, Array(lanes).fill(value));
}
