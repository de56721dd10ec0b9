import type { WgslKernel } from 'kernport';
import { attempt } from '../../notice.js';
import { opening } from '../../project/state.js';
import { RemoveButton, Select } from '../../ui/controls.js';
import { kernelOf, type Launch, type PlaygroundJob } from '../job.js';
import { addLaunch, fits, launchable } from '../launch.js';
import { type Linked, linkedLaunches, withLaunches } from '../sizes/follow.js';
import { setJob, setJobWithUndo } from '../state.js';
import { ArgumentRow } from './argument.js';
import type { FormProps } from './parts.js';
import { RangeFields } from './range.js';
import { ScriptRows } from './script.js';
import { SizesForm } from './sizes.js';

/** What each launch was when another kernel was chosen for it, by its index and its kernel's name. */
const shelved = new Map<string, Linked>();
opening.subscribe(() => shelved.clear());

export function LaunchesForm({ job, built }: FormProps) {
  const kernels = launchable(built);
  const next = kernels.find(({ name }) => !job.launches.map(kernelOf).includes(name)) ?? kernels[0];
  return (
    <>
      <SizesForm job={job} />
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
  const remove = () => {
    shelved.clear();
    const rest = linkedLaunches(job).toSpliced(index, 1);
    setJobWithUndo(withLaunches(job, rest), `Launch ${index + 1} is removed. Its data is still under Data.`);
  };
  const chooseKernel = (name: string) => {
    const chosen = kernels.find((other) => other.name === name);
    if (!chosen) return;
    const before = linkedLaunches(job);
    shelved.set(`${index} ${kernelOf(launch)}`, before[index] as Linked);
    const added = addLaunch(job, chosen, built, shelved.get(`${index} ${name}`));
    setJob(withLaunches(added, before.with(index, linkedLaunches(added).at(-1) as Linked)));
  };
  const rows = (kernel: WgslKernel) => {
    const shared = { job, kernel, replace };
    if (!('kernel' in launch))
      return built.module && <ScriptRows {...shared} launch={launch} module={built.module} />;
    return kernel.arguments.map((it) => (
      <ArgumentRow key={it.name} {...shared} launch={launch} index={index} parameter={it} />
    ));
  };

  const names = [...new Set([...kernels.map(({ name }) => name), kernelOf(launch)])];
  return (
    <fieldset aria-label={`Launch ${index + 1}`}>
      <div class="heading">
        <Select
          label="Kernel"
          value={kernelOf(launch)}
          options={names.map((name) => [name, name.replace(/\.accumulate$/, '')] as const)}
          onChoice={(name) => attempt(() => chooseKernel(name))}
        />
        <RangeFields job={job} launch={launch} index={index} kernel={kernel} replace={replace} />
        {job.launches.length > 1 && <RemoveButton what={`launch ${index + 1}`} onClick={remove} />}
      </div>
      {kernel && fits(launch, kernel, built) ? (
        rows(kernel)
      ) : (
        <p class="caption">
          {kernel
            ? "The arguments do not match the kernel's."
            : 'No kernel of this name compiled for this device.'}
          {kernel && (
            <button type="button" onClick={() => attempt(() => chooseKernel(kernel.name))}>
              Make them match
            </button>
          )}
        </p>
      )}
    </fieldset>
  );
}
