// A job's values reach a kernel as their bytes. That is what some jobs mean, but more often it is a slip.

import type { DataType, ScalarType, Script, WgslKernel } from '../../index.js';
import { isScalarType } from '../scalars.js';
import type { Job, JobArgument, JobBuffer, JobForEach, JobLaunch } from './types.js';

/** @internal A warning for each argument or global whose type is not that of its parameter. */
export function mismatches(
  job: Job,
  launch: JobLaunch | JobForEach,
  program: { kernels: readonly WgslKernel[]; script: Script | undefined },
): string[] {
  const isScript = 'forEach' in launch;
  const given = (isScript ? launch.globals : launch.args) ?? {};
  const parameters: readonly { name: string; dataType?: DataType }[] | undefined = isScript
    ? program.script?.globals
    : program.kernels.find(({ name }) => name === launch.kernel)?.arguments;
  return (parameters ?? []).flatMap(({ name, dataType }, ordinal) => {
    const key = Array.isArray(given) ? ordinal : name;
    const argument = Object.hasOwn(given, key) ? (Reflect.get(given, key) as JobArgument) : undefined;
    const source = argument && dataType && mismatch(job, argument, dataType.scalar);
    if (!source) return [];
    const subject = isScript ? `The global \`${name}\`` : `Kernel \`${launch.kernel}\`: argument \`${name}\``;
    return `${subject} takes ${dataType.scalar}, but ${source}. The bits are passed as they are, not converted.`;
  });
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
