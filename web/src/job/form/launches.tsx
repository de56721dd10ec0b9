import type { JobLaunch } from 'kernport/webgpu';
import { Field, Select } from '../../ui/controls.js';
import { addLaunch, fits } from '../fit.js';
import { type PlaygroundJob, withoutUnused } from '../job.js';
import { withGlobalSize } from '../resize.js';
import { setJob } from '../state.js';
import { ArgumentRow } from './argument.js';
import { attempt, type FormProps, Named, parseNumbers } from './parts.js';

export function LaunchesForm({ job, built }: FormProps) {
  const kernels = built.webgpu?.kernels ?? [];
  const next = kernels.find(({ name }) => !job.launches.some(({ kernel }) => kernel === name)) ?? kernels[0];
  return (
    <>
      {job.launches.map((launch, index) => (
        <LaunchForm key={`${index} ${launch.kernel}`} job={job} built={built} launch={launch} index={index} />
      ))}
      {next && (
        <button type="button" onClick={() => attempt(() => setJob(addLaunch(job, next, built)))}>
          Add a launch
        </button>
      )}
    </>
  );
}

function LaunchForm({ job, built, launch, index }: FormProps & { launch: JobLaunch; index: number }) {
  const kernels = built.webgpu?.kernels ?? [];
  const kernel = kernels.find(({ name }) => name === launch.kernel);
  const replace = (changed: JobLaunch, within: PlaygroundJob = job) =>
    setJob({ ...within, launches: job.launches.with(index, changed) });
  const remove = () => setJob(withoutUnused({ ...job, launches: job.launches.toSpliced(index, 1) }));
  const chooseKernel = (name: string, earlier?: JobLaunch) => {
    const chosen = kernels.find((other) => other.name === name);
    if (!chosen) return;
    const added = addLaunch(job, chosen, built, earlier);
    const launches = job.launches.with(index, added.launches.at(-1) as JobLaunch);
    attempt(() => setJob(withoutUnused({ ...added, launches })));
  };
  const setSizes = (field: 'global' | 'local' | 'offset', text: string) => {
    const sizes = parseNumbers(text) as number[];
    if (field !== 'global') return replace({ ...launch, [field]: sizes.length > 0 ? sizes : undefined });
    setJob(withGlobalSize(job, index, sizes));
  };

  const names = [...new Set([...kernels.map(({ name }) => name), launch.kernel])];
  return (
    <fieldset aria-label={`Launch ${index + 1}`}>
      <div class="heading">
        <Select label="Kernel" value={launch.kernel} options={names} onChoice={chooseKernel} />
        {(['global', 'local', 'offset'] as const).map((field) => (
          <Named key={field} name={field}>
            <Field
              label={`${field} size`}
              value={launch[field]?.join(', ') ?? ''}
              placeholder={field === 'local' ? 'any' : '0'}
              onText={(text) => setSizes(field, text)}
            />
          </Named>
        ))}
        {job.launches.length > 1 && (
          <button type="button" aria-label={`Remove launch ${index + 1}`} onClick={remove}>
            ×
          </button>
        )}
      </div>
      {kernel && fits(launch, kernel) ? (
        kernel.arguments.map((parameter) => (
          <ArgumentRow
            key={parameter.name}
            job={job}
            kernel={kernel}
            launch={launch}
            parameter={parameter}
            replace={replace}
          />
        ))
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
