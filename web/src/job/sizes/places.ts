// The fields of a job that can follow a formula. The job keeps each one's numbers, so any tool can run it.

import type { JobArgument, JobBuffer, JobLaunch } from 'kernport/webgpu';
import {
  isGiven,
  type Launch,
  type LaunchFormulas,
  lengthOf,
  names,
  own,
  type PlaygroundJob,
  valueArgument,
  volume,
  withData,
  withFollows,
} from '../job.js';
import { evaluate, namesIn } from './formula.js';

export interface Place {
  numbers: readonly number[];
  /** What the numbers follow. */
  formula: string | undefined;
  /** Whether these are the sizes of the user's own data, which no formula can change. */
  isGiven?: boolean;
  /** A job with these numbers here, following this formula or none. */
  set(job: PlaygroundJob, numbers: readonly number[], formula: string | undefined): PlaygroundJob;
}

export function placesOf(job: PlaygroundJob): Place[] {
  const ofLaunches = job.launches.flatMap((launch, index) => [
    rangePlace(job, index),
    ...argumentKeys(launch).map((key) => argumentPlace(job, index, key)),
  ]);
  return [...names(job).map((name) => dataPlace(job, name)), ...ofLaunches];
}

/** A buffer's length, an allocation's dimensions, or an image's size. */
export function dataPlace(job: PlaygroundJob, name: string): Place {
  const [buffer, image] = [own(job.buffers, name), own(job.images, name)];
  const numbers = buffer ? (buffer.dims ?? [lengthOf(buffer)]) : (image?.size ?? []);
  const stored = own(job.follows?.data, name);
  const given = isGiven(buffer ?? image ?? {});
  return {
    numbers,
    formula: given ? stored : ifTrue(job, stored, numbers),
    isGiven: given,
    set(within, numbers, formula) {
      const linked = withFollows(within, { data: { ...within.follows?.data, [name]: formula } });
      if (given) return linked;
      if (buffer) return withData(linked, name, resized(buffer, numbers, widthIn(within, formula)));
      return image ? withData(linked, name, { ...image, size: numbers }) : linked;
    },
  };
}

/** A launch's global size, or the dimensions of a RenderScript one. */
export function rangePlace(job: PlaygroundJob, index: number): Place {
  const launch = job.launches[index] as Launch;
  const numbers = 'kernel' in launch ? launch.global : ('forEach' in launch && launch.dims) || [];
  return {
    numbers,
    formula: ifTrue(job, job.follows?.launches?.[index]?.global, numbers),
    set(within, global, formula) {
      const now = within.launches[index] as Launch;
      if ('forEach' in now) return withLinked(within, index, { ...now, dims: global }, { global: formula });
      if (!('kernel' in now)) return within;
      const local = now.local && global.map((_, axis) => now.local?.[axis] ?? 1);
      const offset = now.offset && global.map((_, axis) => now.offset?.[axis] ?? 0);
      return withLinked(within, index, { ...now, global, local, offset }, { global: formula });
    },
  };
}

/** The keys of a launch's arguments, and of its structs' own fields as `params.width`. */
export function argumentKeys(launch: Launch): string[] {
  const args: [string, JobArgument][] = 'kernel' in launch ? Object.entries(launch.args ?? []) : [];
  return args.flatMap(([key, argument]) =>
    'struct' in argument ? Object.keys(argument.struct).map((field) => `${key}.${field}`) : key,
  );
}

/** An integer argument or field, or local memory's bytes. An argument's key is its name, or its index in a list. */
export function argumentPlace(job: PlaygroundJob, index: number, key: string): Place {
  const argumentIn = (within: PlaygroundJob, key: string) =>
    own((within.launches[index] as JobLaunch).args as Record<string, JobArgument> | undefined, key);
  const [, whole = key, field] = (!argumentIn(job, key) && /^(.*)\.(.*)$/s.exec(key)) || [];
  const numbers = integersOf(argumentIn(job, whole), field);
  return {
    numbers,
    formula: ifTrue(job, own(job.follows?.launches?.[index]?.args, key), numbers),
    set(within, numbers, formula) {
      const now = within.launches[index] as JobLaunch;
      const argument = withInteger(argumentIn(within, whole) as JobArgument, field, onlyOne(numbers));
      const args = Array.isArray(now.args)
        ? now.args.with(Number(whole), argument)
        : { ...now.args, [whole]: argument };
      const formulas = { ...within.follows?.launches?.[index]?.args, [key]: formula };
      return withLinked(within, index, { ...now, args }, { args: formulas });
    },
  };
}

function integersOf(argument: JobArgument | undefined, field: string | undefined): number[] {
  const [form = '', value] = Object.entries(argument ?? {})[0] ?? [];
  if (field === undefined) return /^(local|[iu]\d+)$/.test(form) ? [value].flat().map(Number) : [];
  const member = argument && 'struct' in argument ? own(argument.struct, field) : undefined;
  return Number.isInteger(member) ? [Number(member)] : [];
}

function withInteger(argument: JobArgument, field: string | undefined, integer: number): JobArgument {
  if ('struct' in argument && field !== undefined)
    return { struct: { ...argument.struct, [field]: integer } };
  return 'local' in argument ? { local: integer } : valueArgument(Object.keys(argument)[0] ?? '', [integer]);
}

/** The width of a picture whose formula names two sizes: the first of them. */
export function widthIn(job: PlaygroundJob, formula: string | undefined): number | undefined {
  const [first, second] = formula === undefined ? [] : namesIn(formula);
  return first && second ? own(job.follows?.sizes, first) : undefined;
}

/** A number that was changed in the JSON no longer follows its formula. */
function ifTrue(job: PlaygroundJob, formula: string | undefined, numbers: readonly number[]) {
  const isTrue = formula && String(evaluate(formula, job.follows?.sizes ?? {})) === String(numbers);
  return isTrue ? formula : undefined;
}

function withLinked(job: PlaygroundJob, index: number, launch: Launch, changes: LaunchFormulas) {
  const formulas = job.launches.map((_, at) => job.follows?.launches?.[at] ?? {});
  const launches = formulas.with(index, { ...formulas[index], ...changes });
  return withFollows({ ...job, launches: job.launches.with(index, launch) }, { launches });
}

function resized(buffer: JobBuffer, numbers: readonly number[], width: number | undefined): JobBuffer {
  const { dims, length, fill } = buffer;
  if (dims) return { ...buffer, dims: numbers, length: length && (length / volume(dims)) * volume(numbers) };
  const isPicture = fill?.kind === 'picture' && width !== undefined;
  return { ...buffer, length: onlyOne(numbers), fill: isPicture ? { ...fill, width } : fill };
}

function onlyOne([number, ...rest]: readonly number[]): number {
  if (number === undefined || rest.length > 0) throw new Error('This takes one size.');
  return number;
}
