import type { WgslArgument, WgslKernel } from 'kernport';
import type { JobArgument, JobLaunch } from 'kernport/webgpu';
import { argumentFor, memoryName, type PlaygroundJob, withArgument } from '../job/job.js';

/** What differs from one frame of an animation to the next. */
export interface Frame {
  index: number;
  seconds: number;
  /** From 0 to 1, while the pointer is over the picture. */
  pointer: readonly [number, number] | undefined;
}

/** The job's launches with the frame's time, pointer and swaps in their arguments. */
export function launchesFor(job: PlaygroundJob, kernels: readonly WgslKernel[], frame: Frame): JobLaunch[] {
  const feed = (given: JobArgument | undefined, { name, kind, dataType }: WgslArgument) => {
    const memory = memoryName(given);
    if (memory !== undefined) return { [kind]: swapped(job, memory, frame.index) };
    if (kind !== 'value' || !dataType) return undefined;
    const { scalar, lanes } = dataType;
    if (name === job.animation?.time && lanes === 1)
      return { [scalar]: [scalar[0] === 'f' ? frame.seconds : frame.index] };
    return name === job.animation?.pointer && lanes === 2 && frame.pointer
      ? { [scalar]: frame.pointer }
      : undefined;
  };
  return job.launches.map((launch) => {
    const parameters = kernels.find(({ name }) => name === launch.kernel)?.arguments ?? [];
    return parameters.reduce((fed, parameter) => {
      const given = argumentFor(launch, parameter);
      const value = given && feed(given, parameter);
      return value ? withArgument(fed, parameter, value as JobArgument) : fed;
    }, launch);
  });
}

/** The buffer or image that stands for a name in this frame. */
export function swapped(job: PlaygroundJob, name: string, frame: number): string {
  const pair = frame % 2 ? job.animation?.swap?.find((names) => names.includes(name)) : undefined;
  return pair?.find((other) => other !== name) ?? name;
}
