import type { Script, ScriptGlobal, WgslKernel } from 'kernport';
import type { JobValue } from 'kernport/webgpu';
import type { Module } from '../../compile/messages.js';
import { attempt } from '../../notice.js';
import { elementsOf, jobNumbers } from '../../result/elements.js';
import { Select } from '../../ui/controls.js';
import { freeName, own, type PlaygroundJob, type ScriptLaunch, valueArgument } from '../job.js';
import {
  type Allocation,
  allocationsOf,
  argumentsByName,
  bufferFor,
  parametersOf,
  withBuffer,
  withNamedArguments,
  withNewAllocation,
} from '../script.js';
import { MemorySummary, memoryOptions, Row } from './parts.js';
import { ValueControls } from './value.js';

interface Props {
  job: PlaygroundJob;
  module: Module;
  kernel: WgslKernel;
  launch: ScriptLaunch;
  replace: (launch: ScriptLaunch, within?: PlaygroundJob) => void;
}

/** The allocations, arguments and globals of a RenderScript launch. */
export function ScriptRows({ job, module, kernel, launch: given, replace }: Props) {
  const script = module.script as Script;
  const launch = withNamedArguments(given, script);
  const choose = (allocation: Allocation, choice: string) => {
    const name = choice === 'new' ? freeName(job, allocation.name) : choice.slice(1);
    const within = choice === 'new' ? withNewAllocation(job, name, allocation) : job;
    if (choice) attempt(() => replace(withBuffer(launch, allocation, name), within));
  };
  const allocations = allocationsOf(script, kernel).map((allocation) => {
    const name = bufferFor(launch, allocation);
    const unset = name === undefined ? [['', 'As set before'] as const] : [];
    return (
      <Row key={allocation.name} name={allocation.name} type="allocation">
        <Select
          label={allocation.name}
          value={name === undefined ? '' : `=${name}`}
          options={[...unset, ...memoryOptions(job, 'buffer')]}
          onChoice={(choice) => choose(allocation, choice)}
        />
        <MemorySummary job={job} name={name} />
      </Row>
    );
  });

  const args = argumentsByName(launch);
  const parameters = parametersOf(script, kernel)
    .filter(({ kind }) => kind === 'value')
    .map(({ name }) => (
      <Row key={name} name={name} type="argument">
        <ValueControls
          name={name}
          value={own(args, name) as JobValue}
          ends={own(job.sliders, name)}
          onChange={(value) => replace({ ...launch, args: { ...args, [name]: value } })}
        />
      </Row>
    ));

  // A global keeps its value from one launch to the next.
  const setters = job.launches
    .slice(0, job.launches.indexOf(given) + 1)
    .filter((it): it is ScriptLaunch => !('kernel' in it));
  const values = script.globals
    .filter(({ kind }) => kind === 'value')
    .map((global) => {
      const { name } = global;
      const set = setters
        .map(({ globals }) => own(globals, name))
        .findLast((value) => value && !('buffer' in value));
      return (
        <Row key={name} name={name} type="global">
          <ValueControls
            name={name}
            value={(set as JobValue | undefined) ?? initialValue(global, module)}
            ends={own(job.sliders, name)}
            onChange={(value) => replace({ ...launch, globals: { ...launch.globals, [name]: value } })}
          />
        </Row>
      );
    });
  return <>{[allocations, parameters, values]}</>;
}

function initialValue({ offset = 0, size, dataType }: ScriptGlobal, { variables = [] }: Module): JobValue {
  const type = dataType?.scalar ?? 'u8';
  const elements = elementsOf(Uint8Array.from(variables.slice(offset, offset + size)), type);
  return valueArgument(type, jobNumbers(elements));
}
