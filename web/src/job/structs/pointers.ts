// A CUDA struct that is passed by value may hold pointers. Each is also a parameter, named like `matrix.values`.

import type { JobArgument, JobLaunch } from 'kernport/webgpu';
import type { Kernel, Output } from '../../compile/messages.js';
import { argumentFor, type PlaygroundJob } from '../job.js';
import { type Fields, withLeaf } from './value.js';

/** A job may give a pointer's buffer in its field. The form has it as an argument beside the struct. */
export function withPointersBeside(job: PlaygroundJob, { module }: Output): PlaygroundJob {
  const launches = job.launches.map((launch) => {
    if (!('kernel' in launch)) return launch;
    const kernel = module?.kernels.find(({ name }) => name === launch.kernel);
    return kernel ? takePointers(launch, kernel) : launch;
  });
  return launches.every((launch, index) => launch === job.launches[index]) ? job : { ...job, launches };
}

function takePointers(launch: JobLaunch, kernel: Kernel): JobLaunch {
  const args = new Map(kernel.arguments.map((it) => [it.name, argumentFor(launch, it)]));
  const missing = [...args.keys()].filter((name) => !args.get(name));
  for (const name of missing) {
    const [owner = '', ...path] = name.split('.');
    const argument = args.get(owner);
    if (!argument || !('struct' in argument)) return launch;
    const pointer = path.reduce<unknown>((holder, key) => Object(holder)[key], argument.struct);
    if (!('buffer' in Object(pointer))) return launch;
    args.set(owner, { struct: withLeaf(argument.struct, path, 0) as Fields });
    args.set(name, pointer as JobArgument);
  }
  return missing.length > 0 ? { ...launch, args: Object.fromEntries(args) as JobLaunch['args'] } : launch;
}
