import type { WgslKernel } from 'kernport';
import type { JobForEach, JobLaunch } from 'kernport/webgpu';
import { Field, Select } from '../../ui/controls.js';
import { addLaunch, fits, launchable } from '../fit.js';
import { kernelOf, type Launch, own, type PlaygroundJob, withoutUnused } from '../job.js';
import { withDims, withGlobalSize } from '../resize.js';
import { setJob } from '../state.js';
import { ArgumentRow } from './argument.js';
import { ForEachRows } from './for-each.js';
import { attempt, type FormProps, Named, parseNumbers } from './parts.js';

export function LaunchesForm({ job, built }: FormProps) {
  const kernels = launchable(built);
  const next = kernels.find(({ name }) => !job.launches.map(kernelOf).includes(name)) ?? kernels[0];
  return (
    <>
      {job.launches.map((launch, index) => (
        <LaunchForm
          key={`${index} ${kernelOf(launch)}`}
          job={job}
          built={built}
          launch={launch}
          index={index}
        />
      ))}
      {next && (
        <button type="button" onClick={() => attempt(() => setJob(addLaunch(job, next, built)))}>
          Add a launch
        </button>
      )}
    </>
  );
}

function LaunchForm({ job, built, launch, index }: FormProps & { launch: Launch; index: number }) {
  const kernels = launchable(built);
  const kernel = kernels.find(({ name }) => name === kernelOf(launch));
  const replace = (changed: Launch, within: PlaygroundJob = job) =>
    setJob({ ...within, launches: job.launches.with(index, changed) });
  const remove = () => setJob(withoutUnused({ ...job, launches: job.launches.toSpliced(index, 1) }));
  const chooseKernel = (name: string, earlier?: Launch) => {
    const chosen = kernels.find((other) => other.name === name);
    if (!chosen) return;
    const added = addLaunch(job, chosen, built, earlier);
    const launches = job.launches.with(index, added.launches.at(-1) as Launch);
    attempt(() => setJob(withoutUnused({ ...added, launches })));
  };
  const rows = (kernel: WgslKernel) => {
    const shared = { job, kernel, replace };
    if ('forEach' in launch)
      return built.webgpu && <ForEachRows {...shared} launch={launch} webgpu={built.webgpu} />;
    return kernel.arguments.map((it) => (
      <ArgumentRow key={it.name} {...shared} launch={launch} parameter={it} />
    ));
  };

  const names = [...new Set([...kernels.map(({ name }) => name), kernelOf(launch)])];
  return (
    <fieldset aria-label={`Launch ${index + 1}`}>
      <div class="heading">
        <Select label="Kernel" value={kernelOf(launch)} options={names} onChoice={chooseKernel} />
        {'forEach' in launch ? (
          <Cells job={job} launch={launch} />
        ) : (
          <Range job={job} launch={launch} replace={replace} />
        )}
        {job.launches.length > 1 && (
          <button type="button" aria-label={`Remove launch ${index + 1}`} onClick={remove}>
            ×
          </button>
        )}
      </div>
      {kernel && fits(launch, kernel, built) ? (
        rows(kernel)
      ) : (
        <p class="caption">
          {kernel
            ? "The arguments do not match the kernel's."
            : 'No kernel of this name compiled for WebGPU.'}
          {kernel && (
            <button type="button" onClick={() => chooseKernel(kernel.name, launch)}>
              Make them match
            </button>
          )}
        </p>
      )}
    </fieldset>
  );
}

function Range({
  job,
  launch,
  replace,
}: {
  job: PlaygroundJob;
  launch: JobLaunch;
  replace: (launch: Launch) => void;
}) {
  const setSizes = (field: 'global' | 'local' | 'offset', text: string) => {
    const sizes = parseNumbers(text) as number[];
    if (field === 'global') setJob(withGlobalSize(job, launch, sizes));
    else replace({ ...launch, [field]: sizes.length > 0 ? sizes : undefined });
  };
  return (['global', 'local', 'offset'] as const).map((field) => (
    <Named key={field} name={field}>
      <Field
        label={`${field} size`}
        value={launch[field]?.join(', ') ?? ''}
        placeholder={field === 'local' ? 'any' : '0'}
        onText={(text) => setSizes(field, text)}
      />
    </Named>
  ));
}

function Cells({ job, launch }: { job: PlaygroundJob; launch: JobForEach }) {
  const dims = launch.dims ?? own(job.buffers, launch.output ?? launch.inputs?.[0] ?? '')?.dims;
  if (!dims) return null;
  return (
    <Named name="cells">
      <Field
        label="Cells"
        value={dims.join(', ')}
        onText={(text) => setJob(withDims(job, dims, parseNumbers(text) as number[]))}
      />
    </Named>
  );
}
