import type { WgslArgument, WgslKernel } from 'kernport';
import type { JobArgument, JobLaunch, JobValue, Sampler } from 'kernport/webgpu';
import { attempt } from '../../notice.js';
import { findings } from '../../run/outcome.js';
import { Named, Select } from '../../ui/controls.js';
import { defaultArgument } from '../defaults.js';
import { argumentFor, keyOf, memoryName, own, type PlaygroundJob, withArgument } from '../job.js';
import { follow } from '../sizes/follow.js';
import { argumentPlace, rangePlace } from '../sizes/places.js';
import { setJob } from '../state.js';
import { MemorySummary, memoryOptions, Row, SizeField } from './parts.js';
import { StructRows } from './struct.js';
import { ValueControls } from './value.js';

interface Props {
  job: PlaygroundJob;
  kernel: WgslKernel;
  launch: JobLaunch;
  /** Of the launch. */
  index: number;
  parameter: WgslArgument;
  replace: (launch: JobLaunch, within?: PlaygroundJob) => void;
}

export function ArgumentRow(props: Props) {
  const { job, kernel, launch, index, parameter, replace } = props;
  const { name, kind, typeName, dataType, structType } = parameter;
  const argument = argumentFor(launch, parameter) as JobArgument;
  if ('struct' in argument && structType) {
    return (
      <StructRows
        job={job}
        index={index}
        name={name}
        argumentKey={keyOf(launch, parameter)}
        type={structType}
        value={argument.struct}
        except={kernel.arguments.map((it) => it.name)}
        onChange={(struct, within) => replace(withArgument(launch, parameter, { struct }), within)}
      />
    );
  }
  const place = argumentPlace(job, index, keyOf(launch, parameter));
  const onFormula = (text: string) => setJob(follow(job, place, text));
  const set = (value: JobArgument) => {
    const unlinked = place.formula ? place.set(job, place.numbers, undefined) : job;
    replace(withArgument(launch, parameter, value), unlinked);
  };
  const fed = (job.animation?.time === name && 'time') || (job.animation?.pointer === name && 'pointer');
  const isOverrun = findings.value?.some(
    (it) => it.kind === 'out-of-bounds' && it.kernel === kernel.name && it.variable === name,
  );
  return (
    <Row name={name} type={typeName}>
      {(kind === 'buffer' || kind === 'image') && <MemoryChoice {...props} argument={argument} />}
      {'local' in argument && (
        <Named name="local bytes">
          <SizeField label={`${name}, in bytes`} place={place} onText={onFormula} />
        </Named>
      )}
      {'sampler' in argument && (
        <SamplerControls name={name} sampler={argument.sampler} onChange={(sampler) => set({ sampler })} />
      )}
      {kind === 'value' && fed !== 'time' && (
        <ValueControls
          name={name}
          value={argument as JobValue}
          declared={typeName ? dataType?.scalar : undefined}
          ends={own(job.sliders, name)}
          onChange={set}
          follows={place.numbers.length === 1 ? { formula: place.formula, onFormula } : undefined}
        />
      )}
      {kind === 'value' && !dataType && !structType && <small>its bytes, since the IR names no fields</small>}
      {kind === 'value' && fed && <small>follows the {fed}</small>}
      {isOverrun && (
        <span class="tag">
          {kernel.name} goes outside {name}: do the sizes fit?
        </span>
      )}
    </Row>
  );
}

function MemoryChoice({
  job,
  kernel,
  launch,
  index,
  parameter,
  replace,
  argument,
}: Props & { argument: JobArgument }) {
  const { kind } = parameter;
  const name = memoryName(argument);
  const options = [...memoryOptions(job, kind), ...(kind === 'buffer' ? [['null', 'Null'] as const] : [])];
  const onChoice = (choice: string) => {
    const range = rangePlace(job, index).formula ?? launch.global.join(', ');
    const made =
      choice === 'new'
        ? defaultArgument(job, kernel, parameter, range, { shared: false })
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
      <MemorySummary job={job} name={name} takes={parameter.dataType} />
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
