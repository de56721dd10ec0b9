import type { ScriptGlobal, WgslArgument } from 'kernport';
import type { JobArgument, Program } from 'kernport/webgpu';
import {
  argumentFor,
  type Launch,
  memoryName,
  own,
  type PlaygroundJob,
  valueArgument,
  withArgument,
} from '../job/job.js';
import { argumentsByName } from '../job/script.js';
import { withGroupSizes } from '../job/sizes/group.js';

/** What differs from one frame of an animation to the next. */
export interface Frame {
  index: number;
  seconds: number;
  /** From 0 to 1, while the pointer is over the picture. */
  pointer: readonly [number, number] | undefined;
}

/** The job's launches with the frame's time, pointer and swaps in their arguments. */
export function launchesFor(job: PlaygroundJob, { kernels, script }: Program, frame: Frame): Launch[] {
  const renamed = (name: string) => swapped(job, name, frame.index);
  const feed = (given: JobArgument | undefined, { name, kind, dataType }: WgslArgument | ScriptGlobal) => {
    if (given && 'image' in given) return { image: renamed(given.image) };
    const buffer = memoryName(given);
    if (buffer !== undefined) return { buffer: renamed(buffer) };
    if (kind !== 'value' || !dataType) return given;
    const { scalar, lanes } = dataType;
    const time = name === job.animation?.time &&
      lanes === 1 && [scalar[0] === 'f' ? frame.seconds : frame.index];
    const numbers = time || (name === job.animation?.pointer && lanes === 2 && frame.pointer);
    return numbers ? valueArgument(scalar, numbers) : given;
  };

  return withGroupSizes(job.launches, kernels).map((launch) => {
    if (!('kernel' in launch)) {
      const feedAll = (given: object, targets: readonly ScriptGlobal[] = []) => {
        const fed = targets.map((it) => [
          it.name,
          feed(own(given as Record<string, JobArgument>, it.name), it),
        ]);
        return { ...given, ...Object.fromEntries(fed.filter(([, value]) => value)) };
      };
      const globals = feedAll(launch.globals ?? {}, script?.globals);
      if ('invoke' in launch) {
        const parameters = script?.functions?.find(({ name }) => name === launch.invoke)?.parameters;
        return { ...launch, globals, args: feedAll(argumentsByName(launch, parameters), parameters) };
      }
      const { inputs, output } = launch;
      return {
        ...launch,
        globals,
        inputs: inputs?.map(renamed),
        output: output && renamed(output),
      } as Launch;
    }
    const parameters = kernels.find(({ name }) => name === launch.kernel)?.arguments ?? [];
    return parameters.reduce((fed, parameter) => {
      const given = argumentFor(launch, parameter);
      return given ? withArgument(fed, parameter, feed(given, parameter) ?? given) : fed;
    }, launch);
  });
}

/** The buffer or image that stands for a name in this frame. */
export function swapped(job: PlaygroundJob, name: string, frame: number): string {
  const pair = frame % 2 ? job.animation?.swap?.find((names) => names.includes(name)) : undefined;
  return pair?.find((other) => other !== name) ?? name;
}
