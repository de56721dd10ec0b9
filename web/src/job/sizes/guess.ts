// First guesses at what follows which size. The form shows each, and the user has the last word.

import type { WgslKernel } from 'kernport';
import type { Output } from '../../compile/messages.js';
import { keyOf, type Launch, names, own, type PlaygroundJob, volume, withFollows } from '../job.js';
import { sizesOf, withSizes } from './follow.js';
import { evaluate, namesIn, timesVolume } from './formula.js';
import { argumentPlace, dataPlace, type Place, rangePlace } from './places.js';

const sizeNames = [['n'], ['width', 'height'], ['width', 'height', 'depth']];

/** A formula for a new launch's range, and the job with any sizes that it lacked. */
export function guessRange(job: PlaygroundJob, dimensions: number, kernel: WgslKernel) {
  const isThere = (name: string) => own(sizesOf(job), name) !== undefined;
  const takes = (pattern: RegExp) => kernel.arguments.some(({ name }) => pattern.test(name));
  // One dimension may walk a whole picture.
  const isPicture = (isThere('width') && isThere('height')) || (takes(widthName) && takes(heightName));
  const isFlattened = dimensions === 1 && isPicture && !isThere('n');
  const wanted = sizeNames[isFlattened ? 1 : dimensions - 1] ?? [];
  const side = [1024, 256, 32][wanted.length - 1] ?? 1;
  const added = wanted.flatMap((name, axis) => {
    const group = kernel.requiredGroupSize?.[axis] ?? 1;
    return isThere(name) ? [] : [[name, Math.ceil(side / group) * group]];
  });
  return { job: withSizes(job, Object.fromEntries(added)), range: wanted.join(isFlattened ? ' * ' : ', ') };
}

const widthName = /width|col(umn)?s|^w$/i;
const heightName = /height|rows|^h$/i;

/** A formula for an integer parameter of a launch over this range. */
export function guessInteger(name: string, range: string): string {
  const [width = range.split(',')[0] as string, height = width, depth = height] = namesIn(range);
  const guesses: [RegExp, string][] = [
    [/offset|start|begin|base|first|shift|seed/i, '0'],
    [/iter/i, '64'],
    [/radius|step|pass|stage|level|inc/i, '1'],
    [/depth/i, depth],
    [heightName, height],
    [widthName, width],
    [/^m$/i, height],
  ];
  return guesses.find(([pattern]) => pattern.test(name))?.[1] ?? (range.split(',')[0] as string);
}

function sidesOf({ buffers }: PlaygroundJob, launch: Launch): readonly number[] {
  if ('kernel' in launch) return launch.global;
  if ('invoke' in launch) return [];
  if ('reduce' in launch) return own(buffers, launch.inputs?.[0] ?? '')?.dims ?? [];
  return launch.dims ?? own(buffers, launch.output ?? launch.inputs?.[0] ?? '')?.dims ?? [];
}

/** Names the first launch's sizes in a job that has none, and links what agrees. No number changes. */
export function withGuessedSizes(job: PlaygroundJob, { module }: Output): PlaygroundJob {
  const [first] = job.launches;
  if (job.follows || !first) return job;
  const sides = sidesOf(job, first);
  if (volume(sides) <= 1) return withFollows(job, { sizes: {} });
  const named = sizeNames[sides.length - 1] ?? [];
  const sizes = Object.fromEntries(named.map((name, axis) => [name, sides[axis] as number]));
  const range = named.join(', ');

  let linked = withFollows(job, { sizes });
  const link = (place: Place, guesses: readonly string[]) => {
    const agreeing = guesses.find((guess) => String(evaluate(guess, sizes)) === String(place.numbers));
    if (agreeing && namesIn(agreeing).length > 0) linked = place.set(linked, place.numbers, agreeing);
  };
  const lengths = [1, 2, 3, 4, 8, 16].map((lanes) => timesVolume(lanes, range));
  for (const name of names(job)) link(dataPlace(job, name), [range, ...lengths]);
  for (const [index, launch] of job.launches.entries()) {
    link(rangePlace(job, index), [range, timesVolume(1, range)]);
    if (!('kernel' in launch)) continue;
    for (const parameter of module?.kernels.find(({ name }) => name === launch.kernel)?.arguments ?? []) {
      if (parameter.kind !== 'value') continue;
      link(argumentPlace(job, index, keyOf(launch, parameter)), [guessInteger(parameter.name, range)]);
    }
  }
  return linked;
}
