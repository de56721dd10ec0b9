import type { WgslArgument, WgslKernel } from 'kernport';
import type { JobArgument, JobLaunch } from 'kernport/webgpu';
import type { Output } from '../compile/messages.js';
import { scalarSize } from '../result/elements.js';
import { defaultArgument, defaultRange } from './defaults.js';
import { argumentFor, type PlaygroundJob, withoutUnused } from './job.js';

/** The job itself if it can launch these kernels, or else one that keeps as much of it as still applies. */
export function fitJob(job: PlaygroundJob, output: Output): PlaygroundJob {
  const kernels = output.webgpu?.kernels ?? [];
  const exact = (launch: JobLaunch) => kernels.find(({ name }) => name === launch.kernel);
  const isRefused = (launch: JobLaunch) => output.webgpu?.refused.some(({ name }) => name === launch.kernel);
  const isFit = (launch: JobLaunch) => isRefused(launch) || fits(launch, exact(launch));
  if (!kernels[0] || (job.launches.length > 0 && job.launches.every(isFit))) return job;

  // A kernel with another name and the same parameters was renamed.
  const pairs = job.launches.flatMap((launch) => {
    const kernel = exact(launch) ?? kernels.find((other) => fits(launch, other));
    return kernel ? [{ launch, kernel }] : [];
  });
  if (pairs.length === 0) return addLaunch({ launches: [] }, kernels[0], output);
  const empty: PlaygroundJob = { ...job, launches: [] };
  return withoutUnused(
    pairs.reduce((built, { launch, kernel }) => addLaunch(built, kernel, output, launch), empty),
  );
}

/** Appends a launch with working defaults, or with what still applies of an earlier one. */
export function addLaunch(
  job: PlaygroundJob,
  kernel: WgslKernel,
  output: Output,
  earlier?: JobLaunch,
): PlaygroundJob {
  const range = earlier ?? defaultRange(kernel, output.ir);
  let extended = job;
  const args = kernel.arguments.map((parameter) => {
    const kept = earlier && argumentFor(earlier, parameter);
    if (suits(kept, parameter)) return [parameter.name, kept];
    const made = defaultArgument(extended, kernel, parameter, range.global);
    extended = made.job;
    return [parameter.name, made.argument];
  });
  const { global, local, offset } = range;
  const launch = { kernel: kernel.name, global, local, offset, args: Object.fromEntries(args) };
  return { ...extended, launches: [...job.launches, launch] };
}

export function fits(launch: JobLaunch, kernel: WgslKernel | undefined): boolean {
  return (
    kernel?.arguments.length === Object.keys(launch.args ?? []).length &&
    kernel.arguments.every((parameter) => suits(argumentFor(launch, parameter), parameter))
  );
}

function suits(argument: JobArgument | undefined, { kind, size, dataType }: WgslArgument): boolean {
  const [form, values] = Object.entries(argument ?? {})[0] ?? [];
  if (kind !== 'value' || form === undefined) return form === kind;
  if (!Array.isArray(values)) return false;
  const bytes = values.length * scalarSize(form);
  const isSameFamily = !dataType || (dataType.scalar[0] === 'f') === (form[0] === 'f');
  return isSameFamily && (bytes === size || (dataType?.lanes === 3 && bytes * 3 === size * 4));
}
