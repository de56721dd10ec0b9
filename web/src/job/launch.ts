// Makes a launch of a kernel, from what still applies of an earlier launch and from defaults.

import type { WgslArgument, WgslKernel } from 'kernport';
import type { JobArgument, JobLaunch, JobNumber } from 'kernport/webgpu';
import type { Kernel, Output } from '../compile/messages.js';
import { defaultArgument, dimensionsOf, type Made } from './defaults.js';
import {
  argumentFor,
  keyOf,
  type Launch,
  memoryName,
  names,
  own,
  type PlaygroundJob,
  scalarSize,
  valueArgument,
} from './job.js';
import { converted, isFloat } from './numbers.js';
import { addCall, callFits, callOf } from './script.js';
import { follow, type Linked } from './sizes/follow.js';
import { guessRange } from './sizes/guess.js';
import { argumentPlace, rangePlace } from './sizes/places.js';
import { countFields, earlierField, structValue } from './structs/value.js';

/** The kernels that a job can name. A script's `init` is not one of them. */
export function launchable({ module }: Output): Kernel[] {
  return module?.kernels.filter((kernel) => !module.script || callOf(module.script, kernel)) ?? [];
}

/** Whether the launch has the arguments that the kernel takes. */
export function fits(launch: Launch, kernel: Kernel | undefined, { module }: Output): boolean {
  if (!kernel) return false;
  if (!('kernel' in launch)) return module?.script !== undefined && callFits(launch, module.script, kernel);
  return (
    !module?.script &&
    (!kernel.takesShared || launch.shared !== undefined) &&
    kernel.arguments.length === Object.keys(launch.args ?? []).length &&
    kernel.arguments.every((parameter) => suits(argumentFor(launch, parameter), parameter))
  );
}

/** Bytes of CUDA's dynamic shared memory: a word for each thread of the largest block. */
const defaultShared = 4096;

/** Appends a launch. `note` hears of each value that its new type cannot hold. */
export function addLaunch(
  job: PlaygroundJob,
  kernel: Kernel,
  output: Output,
  given?: Linked,
  note: (text: string) => void = () => {},
): PlaygroundJob {
  const script = output.module?.script;
  if (script) return addCall(job, script, kernel, given);
  const earlier = given && 'kernel' in given.launch ? given.launch : undefined;
  const start = earlier
    ? { job, range: given?.formulas.global ?? earlier.global.join(', ') }
    : guessRange(job, dimensionsOf(kernel), kernel);

  let extended = start.job;
  const made = kernel.arguments.map((parameter): Made => {
    const key = earlier && earlierKey(earlier, kernel, parameter);
    const old = key === undefined ? undefined : own(earlier?.args as Record<string, JobArgument>, key);
    const argument = old && carried(extended, old, parameter, note);
    if (old && argument && key !== undefined) {
      extended = withRenamedArgument(extended, key, parameter.name);
      const formulaOf = (ending: string) => own(given?.formulas.args, key + ending);
      return { job: extended, argument, formulas: carriedFormulas(old, argument, parameter, formulaOf) };
    }
    const fresh = defaultArgument(extended, kernel, parameter, start.range);
    extended = fresh.job;
    return fresh;
  });

  const args = Object.fromEntries(kernel.arguments.map(({ name }, at) => [name, made[at]?.argument]));
  const shared = kernel.takesShared ? (earlier?.shared ?? defaultShared) : undefined;
  const launch = { ...earlier, kernel: kernel.name, global: [1], args, shared } as JobLaunch;
  const index = job.launches.length;
  extended = { ...extended, launches: [...job.launches, launch] };
  extended = follow(extended, rangePlace(extended, index), start.range);
  for (const { name, ordinal } of kernel.arguments) {
    for (const [ending, formula] of Object.entries(made[ordinal]?.formulas ?? {})) {
      const isPointerField = ending !== '' && Object.hasOwn(args, name + ending);
      if (formula && !isPointerField)
        extended = follow(extended, argumentPlace(extended, index, name + ending), formula);
    }
  }
  return extended;
}

/** The earlier argument of this name, or else the one in its position whose name is gone. */
function earlierKey(earlier: JobLaunch, kernel: WgslKernel, parameter: WgslArgument): string | undefined {
  if (argumentFor(earlier, parameter)) return keyOf(earlier, parameter);
  const key = Object.keys(earlier.args ?? [])[parameter.ordinal];
  return kernel.arguments.some(({ name }) => name === key) ? undefined : key;
}

/** The argument as the parameter now takes it, unless it is of another kind. */
function carried(
  job: PlaygroundJob,
  argument: JobArgument,
  parameter: WgslArgument,
  note: (text: string) => void,
): JobArgument | undefined {
  const memory = memoryName(argument);
  if (memory !== undefined && !names(job).includes(memory)) return undefined;
  if (suits(argument, parameter)) return argument;
  if ('struct' in argument && parameter.kind === 'value' && parameter.structType) {
    return { struct: structValue(parameter.structType, argument.struct, note) };
  }
  const [values] = Object.values(argument);
  if (parameter.kind !== 'value' || !parameter.dataType || !Array.isArray(values)) return undefined;

  const { scalar, lanes } = parameter.dataType;
  const before: JobNumber[] = Array.from({ length: lanes }, (_, lane) => values[lane] ?? values[0] ?? 0);
  const after = before.map((value) => converted(value, scalar));
  if (String(after.slice(0, values.length)) !== String(values)) {
    note(`${parameter.name} was ${values.join(', ')}, and with its new type is ${after.join(', ')}.`);
  }
  return valueArgument(scalar, after);
}

/** What is still one integer goes on following its formula. */
function carriedFormulas(
  before: JobArgument,
  after: JobArgument,
  { kind, dataType, structType }: WgslArgument,
  formulaOf: (ending: string) => string | undefined,
): Made['formulas'] {
  if ('struct' in before && 'struct' in after && structType) {
    const positions = Object.keys(after.struct);
    const formulas = countFields(structType, after.struct).map((name) => {
      const earlier = earlierField(structType, before.struct, name, positions.indexOf(name));
      return [`.${name}`, formulaOf(`.${earlier}`)];
    });
    return Object.fromEntries(formulas);
  }
  const isInteger = kind === 'local' || (dataType?.lanes === 1 && !isFloat(dataType.scalar));
  return isInteger ? { '': formulaOf('') } : {};
}

function suits(
  argument: JobArgument | undefined,
  { kind, size, dataType, structType }: WgslArgument,
): boolean {
  if (argument && 'struct' in argument) {
    const fitting = kind === 'value' && structType && structValue(structType, argument.struct, () => {});
    return JSON.stringify(fitting) === JSON.stringify(argument.struct);
  }
  const [form, values] = Object.entries(argument ?? {})[0] ?? [];
  if (kind !== 'value' || form === undefined) return form === kind;
  if (!Array.isArray(values)) return false;
  const bytes = values.length * scalarSize(form);
  // Integers of any width may spell an integer's bytes.
  const isSameType = !dataType || form === dataType.scalar || !(isFloat(form) || isFloat(dataType.scalar));
  return isSameType && (bytes === size || (dataType?.lanes === 3 && bytes * 3 === size * 4));
}

/** The sliders and the animation know arguments by name. */
function withRenamedArgument(job: PlaygroundJob, before: string, after: string): PlaygroundJob {
  if (before === after) return job;
  const renamed = (name: string | undefined) => (name === before ? after : name);
  const { animation, sliders } = job;
  const ends = own(sliders, before);
  return {
    ...job,
    animation: animation && {
      ...animation,
      time: renamed(animation.time),
      pointer: renamed(animation.pointer),
    },
    sliders: ends ? { ...sliders, [after]: ends } : sliders,
  };
}
