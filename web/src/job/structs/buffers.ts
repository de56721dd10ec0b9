// A job from elsewhere may give buffers by field, as `structBuffers`. The form has one kind of buffer, so they become
// their bytes.

import type { StructField, StructType } from 'kernport';
import type { JobBuffer, JobStructBuffer } from 'kernport/webgpu';
import { toBase64 } from '../../bytes.js';
import type { Module } from '../../compile/messages.js';
import { putValue } from '../../data/pack.js';
import { type ElementType, elementTypeOf } from '../element-type.js';
import { own, type PlaygroundJob } from '../job.js';
import { converted, isFloat, isJobNumber } from '../numbers.js';
import { sizeOfField } from './layout.js';
import { type Fields, membersToGive } from './value.js';

/** Throws for a struct that no kernel takes, and for data that does not have its fields. */
export function withStructsPacked(job: PlaygroundJob, { kernels }: Module): PlaygroundJob {
  const { structBuffers = {}, ...rest } = job;
  const parameters = kernels.flatMap((kernel) => kernel.arguments);
  const bare = (name = '') => name.replace(/^(struct|union|class) |\s*\*$/g, '');
  const packed = Object.entries(structBuffers).map(([name, given]) => {
    const path = `structBuffers.${name}`;
    const struct = parameters.find(
      (it) => it.structType && bare(it.typeName) === bare(given.type),
    )?.structType;
    if (!struct?.size) throw new Error(`The job's \`${path}\`: no kernel takes a struct \`${given.type}\`.`);
    return [name, bufferOf(struct, given, path)];
  });
  return { ...rest, buffers: { ...job.buffers, ...Object.fromEntries(packed) } };
}

function bufferOf(struct: StructType, { length = 0, data, about }: JobStructBuffer, path: string): JobBuffer {
  const { scalar: type, room } = elementTypeOf({ structType: struct }) as ElementType;
  if (!data) return { type, length: length * room, about };
  const bytes = new DataView(new ArrayBuffer(data.length * struct.size));
  for (const [index, value] of data.entries()) {
    putStruct({ bytes, offset: index * struct.size, path: `${path}.data[${index}]` }, struct, value);
  }
  return { type, base64: toBase64(bytes), about };
}

/** Where a value goes, and what the job calls it. */
interface Slot {
  bytes: DataView;
  offset: number;
  path: string;
}

function putStruct(slot: Slot, struct: StructType, value: unknown): void {
  const given = Object(value) as Fields;
  const wanted = membersToGive(struct, given);
  const unknown = Object.keys(given).find((key) => wanted.every(({ name }) => name !== key));
  if (unknown !== undefined) refuse(slot, `have only ${wanted.map(({ name }) => name).join(', ')}`);
  for (const field of wanted) {
    const place = { ...slot, offset: slot.offset + field.offset, path: `${slot.path}.${field.name}` };
    putField(place, field, own(given, field.name));
  }
}

function putField(slot: Slot, field: StructField, value: unknown): void {
  const { structType, dataType = { scalar: 'u8', lanes: 1 }, lengths: [length, ...lengths] = [] } = field;
  const { scalar, lanes } = dataType;
  if (length !== undefined) putList(slot, { ...field, lengths }, length, value);
  else if (structType) putStruct(slot, structType, value);
  else if (lanes > 1) putList(slot, { ...field, dataType: { scalar, lanes: 1 } }, lanes, value);
  else {
    const number = typeof value === 'boolean' ? Number(value) : value;
    if (!isJobNumber(number) || (!isFloat(scalar) && String(converted(number, scalar)) !== String(number))) {
      refuse(slot, `be a number that fits ${scalar}`);
    }
    putValue(slot.bytes, slot.offset, scalar, number);
  }
}

function putList(slot: Slot, element: StructField, length: number, value: unknown): void {
  if (!Array.isArray(value) || value.length !== length) refuse(slot, `be a list of ${length}`);
  for (const [index, item] of value.entries()) {
    const offset = slot.offset + index * sizeOfField(element);
    putField({ ...slot, offset, path: `${slot.path}[${index}]` }, element, item);
  }
}

function refuse({ path }: Slot, what: string): never {
  throw new Error(`The job's \`${path}\` must ${what}.`);
}
