// Keeps a job in step with the kernels as they are edited.

import type { WgslKernel } from 'kernport';
import type { Output } from '../compile/messages.js';
import { dimensionsOf } from './defaults.js';
import {
  argumentFor,
  isGiven,
  isUsed,
  kernelOf,
  type Launch,
  names,
  own,
  type PlaygroundJob,
  withoutData,
} from './job.js';
import { addLaunch, fits, launchable } from './launch.js';
import { linkedLaunches, withLaunches } from './sizes/follow.js';
import { withGuessedSizes } from './sizes/guess.js';
import { withPointersBeside } from './structs/pointers.js';
import { withBuffersRetyped, withTypesNoted } from './types.js';

/** The same job, with all that the form needs to know of it written down. */
export function annotateJob(job: PlaygroundJob, output: Output): PlaygroundJob {
  return withTypesNoted(withGuessedSizes(withPointersBeside(job, output), output), output);
}

/** A job that can launch these kernels, with as much of this one as still applies, and notes on what changed. */
export function fitJob(job: PlaygroundJob, output: Output): { job: PlaygroundJob; notes: string[] } {
  const notes = new Set<string>();
  const note = (text: string) => notes.add(text);
  const launching = withLaunchesFitted(annotateJob(job, output), output, note);
  return { job: withTypesNoted(withBuffersRetyped(launching, output, note), output), notes: [...notes] };
}

function withLaunchesFitted(job: PlaygroundJob, output: Output, note: (text: string) => void): PlaygroundJob {
  const kernels = launchable(output);
  const exact = (launch: Launch) => kernels.find(({ name }) => name === kernelOf(launch));
  const isRefused = (launch: Launch) =>
    output.module?.refused.some(({ name }) => [name, `${name}.accumulate`].includes(kernelOf(launch)));
  const isFit = (launch: Launch) => isRefused(launch) || fits(launch, exact(launch), output);
  if (!kernels[0] || (job.launches.length > 0 && job.launches.every(isFit))) return job;

  const unlaunched = kernels.filter(({ name }) => !job.launches.map(kernelOf).includes(name));
  let fitted = withLaunches(job, []);
  for (const linked of linkedLaunches(job)) {
    const { launch } = linked;
    const kernel = exact(launch) ?? unlaunched.find((other) => isRenamed(launch, other, output));
    if (isFit(launch)) fitted = withLaunches(fitted, [...linkedLaunches(fitted), linked]);
    else if (kernel) fitted = addLaunch(fitted, kernel, output, linked, note);
  }

  // Data that the user typed or loaded stays until they remove it.
  const isLeftOver = (name: string) =>
    !isUsed(fitted, name) && !isGiven(own(job.buffers, name) ?? own(job.images, name) ?? {});
  if (fitted.launches.length > 0) {
    return withoutData(
      fitted,
      names(job).filter((name) => isLeftOver(name) && isUsed(job, name)),
    );
  }
  const { buffers, images, follows } = withoutData(fitted, names(job).filter(isLeftOver));
  return addLaunch(
    { program: job.program, buffers, images, launches: [], follows: buffers || images ? follows : {} },
    kernels[0],
    output,
  );
}

/** A kernel with another name is the same one if it takes the same arguments, or most of them by name. */
function isRenamed(launch: Launch, kernel: WgslKernel, output: Output): boolean {
  if (!('kernel' in launch)) return fits(launch, kernel, output);
  if (output.module?.script || dimensionsOf(kernel) !== launch.global.length) return false;
  const shared = kernel.arguments.filter((parameter) => argumentFor(launch, parameter));
  const count = Math.max(kernel.arguments.length, Object.keys(launch.args ?? []).length);
  return fits(launch, kernel, output) || (!Array.isArray(launch.args) && shared.length > count / 2);
}
