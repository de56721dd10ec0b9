import type { WgslArgument, WgslKernel } from 'kernport';
import type { JobArgument } from 'kernport/webgpu';
import type { Output } from '../compile/messages.js';
import { scalarSize } from '../result/elements.js';
import { defaultArgument, defaultRange } from './defaults.js';
import { addForEach, forEachFits } from './for-each.js';
import { argumentFor, kernelOf, type Launch, type PlaygroundJob, withoutUnused } from './job.js';

/** The job itself if it can launch these kernels, or else one that keeps as much of it as still applies. */
export function fitJob(job: PlaygroundJob, output: Output): PlaygroundJob {
  const kernels = launchable(output);
  const exact = (launch: Launch) => kernels.find(({ name }) => name === kernelOf(launch));
  const isRefused = (launch: Launch) => output.webgpu?.refused.some(({ name }) => name === kernelOf(launch));
  const isFit = (launch: Launch) => isRefused(launch) || fits(launch, exact(launch), output);
  if (!kernels[0] || (job.launches.length > 0 && job.launches.every(isFit))) return job;

  // A kernel with another name and the same parameters was renamed.
  const pairs = job.launches.flatMap((launch) => {
    const kernel = exact(launch) ?? kernels.find((other) => fits(launch, other, output));
    return kernel ? [{ launch, kernel }] : [];
  });
  if (pairs.length === 0) return addLaunch({ launches: [] }, kernels[0], output);
  const empty: PlaygroundJob = { ...job, launches: [] };
  return withoutUnused(
    pairs.reduce((built, { launch, kernel }) => addLaunch(built, kernel, output, launch), empty),
  );
}

/** The kernels that a job can name. A script's `init` is not one of them. */
export function launchable({ webgpu }: Output): WgslKernel[] {
  return (
    webgpu?.kernels.filter(({ name }) => webgpu.script?.forEach.some((it) => it.name === name) ?? true) ?? []
  );
}

/** Appends a launch with working defaults, or with what still applies of an earlier one. */
export function addLaunch(
  job: PlaygroundJob,
  kernel: WgslKernel,
  output: Output,
  given?: Launch,
): PlaygroundJob {
  const script = output.webgpu?.script;
  if (script) return addForEach(job, script, kernel, given && 'forEach' in given ? given : undefined);
  const earlier = given && 'kernel' in given ? given : undefined;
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

export function fits(launch: Launch, kernel: WgslKernel | undefined, { webgpu }: Output): boolean {
  if (!kernel) return false;
  if ('forEach' in launch) return webgpu?.script !== undefined && forEachFits(launch, webgpu.script, kernel);
  return (
    !webgpu?.script &&
    kernel.arguments.length === Object.keys(launch.args ?? []).length &&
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
