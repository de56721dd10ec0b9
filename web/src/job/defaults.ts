// Guesses that give most kernels something to show on their first run.

import type { WgslArgument, WgslKernel } from 'kernport';
import type { JobArgument, JobBuffer, JobFill, JobImage } from 'kernport/webgpu';
import { type ElementType, elementTypeOf } from './element-type.js';
import { freeName, own, type PlaygroundJob, valueArgument, withData } from './job.js';
import { follow, sizesOf } from './sizes/follow.js';
import { evaluate, namesIn, timesVolume } from './sizes/formula.js';
import { guessInteger } from './sizes/guess.js';
import { dataPlace } from './sizes/places.js';
import { countFields, structValue } from './structs/value.js';

export function dimensionsOf(kernel: WgslKernel): number {
  const required = kernel.requiredGroupSize ?? [];
  return Math.max(kernel.dimensions ?? 1, required.findLastIndex((size) => size > 1) + 1);
}

/** An argument with any formula for it, and the job with any buffer or image that it needs. */
export interface Made {
  job: PlaygroundJob;
  argument: JobArgument;
  /** By what comes after the parameter's name: nothing, or `.field`. */
  formulas?: Record<string, string | undefined>;
}

/** `range` is the launch's global size, as a formula or as numbers. */
export function defaultArgument(
  job: PlaygroundJob,
  kernel: WgslKernel,
  parameter: WgslArgument,
  range: string,
  { shared = true } = {},
): Made {
  const { kind, size, dataType, structType } = parameter;
  // Kernels of one file tend to call the same data by the same name.
  const isThere = shared && own<unknown>(kind === 'image' ? job.images : job.buffers, parameter.name);
  const name = isThere ? parameter.name : freeName(job, parameter.name);
  const withNew = (data: JobBuffer | JobImage, formula: string) => {
    const added = withData(job, name, data);
    return follow(added, dataPlace(added, name), formula);
  };

  switch (kind) {
    case 'buffer': {
      const { buffer, length } = defaultBuffer(job, kernel, parameter, range);
      return { job: isThere ? job : withNew(buffer, length), argument: { buffer: name } };
    }
    case 'image': {
      const { image, size } = defaultImage(parameter, range);
      return { job: isThere ? job : withNew(image, size), argument: { image: name } };
    }
    case 'local':
      // Room for an element for each work-item of the largest group that is chosen, and usually for two.
      return { job, argument: { local: Math.max(256 * size, Math.min(4096, 512 * Math.max(size, 4))) } };
    case 'sampler':
      return {
        job,
        argument: { sampler: { normalized: false, addressing: 'CLAMP_TO_EDGE', filter: 'NEAREST' } },
      };
    case 'value': {
      if (structType) {
        const argument = { struct: structValue(structType, undefined, () => {}) };
        const guesses = countFields(structType).map((name) => [`.${name}`, guessInteger(name, range)]);
        return { job, argument, formulas: Object.fromEntries(guesses) };
      }
      if (!dataType) return { job, argument: valueArgument('u8', Array(size).fill(0)) };
      const { scalar, lanes } = dataType;
      const guess = /^f|8$/.test(scalar) ? '1' : guessInteger(parameter.name, range);
      const [value = 1] = evaluate(guess, sizesOf(job));
      const most = scalar.endsWith('16') ? 2 ** 15 - 1 : 2 ** 31 - 1;
      const argument = valueArgument(scalar, Array(lanes).fill(Math.min(value, most)));
      return { job, argument, formulas: lanes === 1 && value <= most ? { '': guess } : {} };
    }
  }
}

function defaultBuffer(job: PlaygroundJob, kernel: WgslKernel, parameter: WgslArgument, range: string) {
  // Where the IR does not tell the type, there is room for the largest vector of floats.
  const element: ElementType = elementTypeOf(parameter) ?? { scalar: 'f32', lanes: 16, room: 16 };
  const { scalar: type, room: channels } = element;
  const wanted = timesVolume(channels, range);
  const [count = 0] = evaluate(wanted, sizesOf(job));
  const length = count > maxLength ? String(maxLength) : wanted;

  // With no other input, a buffer that is written is probably changed in place.
  const hasInput = kernel.arguments.some((other) => other.binding !== undefined && !other.written);
  const [width = 1, ...others] = evaluate(range, sizesOf(job));
  const isFlat = others.length === 1 || namesIn(range).length === 2;
  const isPicture = isFlat && !element.struct && channels <= 4 && ['u8', 'f32'].includes(type);
  const fill: JobFill = isPicture ? { kind: 'picture', width: width || 1, channels } : { kind: 'ramp' };
  const isZeros = (parameter.written && hasInput) || element.isMixed;
  const buffer: JobBuffer = { type, length: 0, fill: isZeros ? undefined : fill };
  return { buffer, length };
}

const maxLength = 1 << 24;

function defaultImage({ image: type }: WgslArgument, range: string) {
  const kind = type?.kind ?? '2d';
  const rank = Number.parseInt(kind, 10) + Number(kind.endsWith('_array'));
  const sides = namesIn(range).length > 1 ? namesIn(range) : range.split(', ');
  const [width = '1', height = '256', depth = '4'] = sides.map((side) => (side === '0' ? '1' : side));
  const fill: JobFill | undefined = type?.access === 'write_only' ? undefined : { kind: 'picture' };
  const image: JobImage = { kind, size: [], order: 'RGBA', channelType: 'UNORM_INT8', fill };
  return { image, size: [width, height, depth].slice(0, rank).join(', ') };
}
