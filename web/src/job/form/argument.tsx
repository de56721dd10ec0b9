import type { WgslArgument, WgslKernel } from 'kernport';
import type { JobArgument, JobLaunch, JobValue, Sampler } from 'kernport/webgpu';
import { Field, Select } from '../../ui/controls.js';
import { defaultArgument } from '../defaults.js';
import { argumentFor, memoryName, own, type PlaygroundJob, withArgument } from '../job.js';
import { attempt, MemorySummary, memoryOptions, Named, parseNumber, Row } from './parts.js';
import { ValueControls } from './value.js';

interface Props {
  job: PlaygroundJob;
  kernel: WgslKernel;
  launch: JobLaunch;
  parameter: WgslArgument;
  replace: (launch: JobLaunch, within?: PlaygroundJob) => void;
}

export function ArgumentRow(props: Props) {
  const { job, launch, parameter, replace } = props;
  const { name, kind } = parameter;
  const argument = argumentFor(launch, parameter) as JobArgument;
  const set = (value: JobArgument) => replace(withArgument(launch, parameter, value));
  const fed = (job.animation?.time === name && 'time') || (job.animation?.pointer === name && 'pointer');
  return (
    <Row name={name} type={parameter.typeName}>
      {(kind === 'buffer' || kind === 'image') && <MemoryChoice {...props} argument={argument} />}
      {'local' in argument && (
        <Named name="local bytes">
          <Field
            label={`${name}, in bytes`}
            value={String(argument.local)}
            onText={(text) => set({ local: parseNumber(text) })}
          />
        </Named>
      )}
      {'sampler' in argument && (
        <SamplerControls name={name} sampler={argument.sampler} onChange={(sampler) => set({ sampler })} />
      )}
      {kind === 'value' && fed !== 'time' && (
        <ValueControls
          name={name}
          value={argument as JobValue}
          ends={own(job.sliders, name)}
          onChange={set}
        />
      )}
      {kind === 'value' && fed && <small>follows the {fed}</small>}
    </Row>
  );
}

function MemoryChoice({
  job,
  kernel,
  launch,
  parameter,
  replace,
  argument,
}: Props & { argument: JobArgument }) {
  const { kind } = parameter;
  const name = memoryName(argument);
  const options = [...memoryOptions(job, kind), ...(kind === 'buffer' ? [['null', 'Null'] as const] : [])];
  const onChoice = (choice: string) => {
    const made =
      choice === 'new'
        ? defaultArgument(job, kernel, parameter, launch.global, { shared: false })
        : { job, argument: { [kind]: choice === 'null' ? null : choice.slice(1) } as JobArgument };
    attempt(() => replace(withArgument(launch, parameter, made.argument), made.job));
  };
  return (
    <>
      <Select<string>
        label={parameter.name}
        value={name === undefined ? 'null' : `=${name}`}
        options={options}
        onChoice={onChoice}
      />
      <MemorySummary job={job} name={name} />
    </>
  );
}

function SamplerControls({
  name,
  sampler,
  onChange,
}: {
  name: string;
  sampler: Sampler;
  onChange: (sampler: Sampler) => void;
}) {
  return (
    <>
      <Select
        label={`Coordinates of ${name}`}
        value={sampler.normalized ? 'normalized' : 'pixels'}
        options={['pixels', 'normalized']}
        onChoice={(choice) => onChange({ ...sampler, normalized: choice === 'normalized' })}
      />
      <Select
        label={`Addressing of ${name}`}
        value={sampler.addressing}
        options={['NONE', 'CLAMP_TO_EDGE', 'CLAMP', 'REPEAT', 'MIRRORED_REPEAT']}
        onChoice={(addressing) => onChange({ ...sampler, addressing })}
      />
      <Select
        label={`Filter of ${name}`}
        value={sampler.filter}
        options={['NEAREST', 'LINEAR']}
        onChoice={(filter) => onChange({ ...sampler, filter })}
      />
    </>
  );
}
