// A job's values reach a kernel as their bytes. That is what some jobs mean, but more often it is a slip.

import type { DataType, ScalarType, Script, WgslKernel } from '../../index.js';
import { isScalarType } from '../scalars.js';
import type { Job, JobArgument, JobBuffer } from './types.js';

/** @internal A warning for each argument or global whose type is not that of its parameter. */
export function mismatches(
  job: Job,
  launch: Job['launches'][number],
  { kernels, script }: { kernels: readonly WgslKernel[]; script: Script | undefined },
): string[] {
  const compare = (subject: string, given: object = {}, parameters: readonly Parameter[] = []) =>
    parameters.flatMap(({ name, dataType }, ordinal) => {
      const key = Array.isArray(given) ? ordinal : name;
      const argument = Object.hasOwn(given, key) ? (Reflect.get(given, key) as JobArgument) : undefined;
      const source = argument && dataType && mismatch(job, argument, dataType.scalar);
      if (!source) return [];
      return `${subject} \`${name}\` takes ${dataType.scalar}, but ${source}. The bits are passed as they are, not converted.`;
    });
  if ('kernel' in launch) {
    const kernel = kernels.find(({ name }) => name === launch.kernel);
    return compare(`Kernel \`${launch.kernel}\`: argument`, launch.args, kernel?.arguments);
  }
  const slips = compare('The global', launch.globals, script?.globals);
  if ('invoke' in launch) {
    const invoked = script?.functions?.find(({ name }) => name === launch.invoke);
    slips.push(...compare(`Function \`${launch.invoke}\`: argument`, launch.args, invoked?.parameters));
  } else if ('reduce' in launch) {
    const reduction = script?.reductions?.filter(({ name }) => name === launch.reduce);
    slips.push(...compare('The output of', [{ buffer: launch.output }], reduction));
  }
  return slips;
}

interface Parameter {
  name: string;
  dataType?: DataType;
}

function mismatch({ buffers }: Job, argument: JobArgument, wanted: ScalarType): string | undefined {
  if (!('buffer' in argument)) {
    const [type] = Object.keys(argument);
    return isScalarType(type) && differ(type, wanted) ? `the job gives ${type}` : undefined;
  }
  const buffer = argument.buffer === null ? undefined : buffers?.[argument.buffer];
  if (!buffer?.type || isByte(wanted) || isRawBytes(buffer) || !differ(buffer.type, wanted)) return undefined;
  return `the buffer \`${argument.buffer}\` is ${buffer.type}`;
}

/** Signs do not count, since IR without type names does not tell them. */
function differ(a: ScalarType, b: ScalarType): boolean {
  return a.replace('u', 'i') !== b.replace('u', 'i');
}

function isByte(type: ScalarType): boolean {
  return type === 'i8' || type === 'u8';
}

/** Bytes that are a file's or a picture's may be read as anything. Bytes that are numbers may not. */
function isRawBytes({ type, data, fill }: JobBuffer): boolean {
  return isByte(type) && !data && (fill?.kind ?? 'picture') === 'picture';
}
