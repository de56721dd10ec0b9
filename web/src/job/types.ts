// A buffer's type follows its parameter's. One that the user chose stays until the parameter changes.

import type { DataType, ScalarType } from 'kernport';
import type { JobBuffer } from 'kernport/webgpu';
import type { Output } from '../compile/messages.js';
import { allocationsOf, bufferFor } from './for-each.js';
import {
  argumentFor,
  isGiven,
  kernelOf,
  lengthOf,
  memoryName,
  own,
  type PlaygroundJob,
  roomFor,
  scalarSize,
  withData,
  withFollows,
} from './job.js';
import { launchable } from './launch.js';
import { converted, isFloat } from './numbers.js';
import { follow } from './sizes/follow.js';
import { formulaText, parseFormula } from './sizes/formula.js';
import { dataPlace } from './sizes/places.js';

/** The elements that the first parameter to take this buffer points to. */
export function elementType(job: PlaygroundJob, output: Output, name: string): DataType | undefined {
  const script = output.webgpu?.script;
  const takers = job.launches.flatMap((launch): readonly { dataType?: DataType }[] => {
    const kernel = launchable(output).find((kernel) => kernel.name === kernelOf(launch));
    if (!kernel) return [];
    if ('kernel' in launch)
      return kernel.arguments.filter((it) => memoryName(argumentFor(launch, it)) === name);
    return script ? allocationsOf(script, kernel).filter((it) => bufferFor(launch, it) === name) : [];
  });
  return takers.find(({ dataType }) => dataType)?.dataType;
}

/** Whether a kernel that takes one type would misread the other's bytes. IR may not tell the sign. */
export function isMisread(held: ScalarType, taken: ScalarType): boolean {
  return isFloat(held) !== isFloat(taken) || scalarSize(held) !== scalarSize(taken);
}

/** Writes down what the kernels take each buffer for, where that is not yet known. */
export function withTypesNoted(job: PlaygroundJob, output: Output): PlaygroundJob {
  const added = Object.keys(job.buffers ?? {}).flatMap((name) => {
    const type = own(job.follows?.types, name) === undefined && elementType(job, output, name);
    return type ? [[name, typeText(type)]] : [];
  });
  if (added.length === 0) return job;
  return withFollows(job, { types: { ...job.follows?.types, ...Object.fromEntries(added) } });
}

export function withBuffersRetyped(job: PlaygroundJob, output: Output, note: (text: string) => void) {
  let retyped = job;
  for (const [name, buffer] of Object.entries(job.buffers ?? {})) {
    const before = own(job.follows?.types, name);
    const type = elementType(job, output, name);
    if (!before || !type || before === typeText(type)) continue;
    const changed = withType(buffer, type.scalar, (text) => note(`${name}: ${text}`));
    retyped = withData(retyped, name, changed);
    retyped = withFollows(retyped, { types: { ...retyped.follows?.types, [name]: typeText(type) } });
    const lanes = Number(before.split('x')[1] ?? 1);
    if (!isGiven(changed)) retyped = withLanes(retyped, name, roomFor(lanes), roomFor(type.lanes));
  }
  return retyped;
}

/** Typed values are converted, and a file's bytes stay as they are. `note` hears what that did to them. */
export function withType(buffer: JobBuffer, type: ScalarType, note: (text: string) => void): JobBuffer {
  if (buffer.base64 !== undefined) {
    const length = lengthOf({ ...buffer, type });
    if (!Number.isInteger(length) || (buffer.dims && length !== lengthOf(buffer))) {
      note(`its file does not hold whole ${type} values, so it is still ${buffer.type}.`);
      return buffer;
    }
    if (isMisread(buffer.type, type)) note(`its file's bytes are now read as ${type}. Load a picture again.`);
    return { ...buffer, type, length: buffer.dims ? buffer.length : undefined };
  }
  const data = buffer.data?.map((value) => converted(value, type));
  const first = data?.findIndex((value, index) => String(value) !== String(buffer.data?.[index])) ?? -1;
  if (first >= 0)
    note(`${type} cannot hold all of its values, so ${buffer.data?.[first]} became ${data?.[first]}.`);
  return { ...buffer, type, data };
}

/** Keeps the number of elements of generated data, when each has more lanes or fewer. */
function withLanes(job: PlaygroundJob, name: string, before: number, after: number): PlaygroundJob {
  const buffer = own(job.buffers, name) as JobBuffer;
  if (before === after) return job;
  const fill =
    buffer.fill?.kind === 'picture' ? { ...buffer.fill, channels: Math.min(after, 4) } : buffer.fill;
  if (buffer.dims) {
    return after > 4 ? job : withData(job, name, { ...buffer, fill, vector: after, length: undefined });
  }
  const refilled = withData(job, name, { ...buffer, fill });
  const place = dataPlace(refilled, name);
  const terms = parseFormula(place.formula ?? place.numbers.join(', '));
  const scaled = terms.map((term) => ({ ...term, factor: Math.ceil(term.factor / before) * after }));
  return follow(refilled, place, formulaText(scaled));
}

function typeText({ scalar, lanes }: DataType): string {
  return lanes === 1 ? scalar : `${scalar}x${lanes}`;
}
