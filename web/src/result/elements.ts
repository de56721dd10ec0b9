import type { ScalarType, StructType } from 'kernport';
import type { Job, JobNumber } from 'kernport/webgpu';
import { own, scalarSize } from '../job/job.js';
import { type Column, columnsOf } from '../job/structs/layout.js';

const readers = {
  f32: 'getFloat32',
  f64: 'getFloat64',
  f16: 'getFloat16',
  i8: 'getInt8',
  u8: 'getUint8',
  i16: 'getInt16',
  u16: 'getUint16',
  i32: 'getInt32',
  u32: 'getUint32',
  i64: 'getBigInt64',
  u64: 'getBigUint64',
} as const satisfies Record<ScalarType, keyof DataView>;

export const scalarTypes = Object.keys(readers) as ScalarType[];

/** Bytes, read as values of one type. */
export interface Elements {
  bytes: DataView;
  length: number;
  number(index: number): number;
  /** As a job spells it, with the fewest digits that give the value back. */
  json(index: number): JobNumber;
}

export function elementsOf({ buffer, byteOffset, byteLength }: ArrayBufferView, type: ScalarType): Elements {
  const view = new DataView(buffer, byteOffset, byteLength);
  const size = scalarSize(type);
  const at = (index: number) => view[readers[type]](index * size, true);
  const json = (index: number): JobNumber => {
    const value = at(index);
    if (typeof value === 'bigint') return String(value);
    if (!Number.isFinite(value)) return Number.isNaN(value) ? 'nan' : value > 0 ? 'inf' : '-inf';
    if (Object.is(value, -0)) return '-0';
    return type === 'f32' || type === 'f16' ? shortest(value, type) : value;
  };
  return { bytes: view, length: Math.floor(byteLength / size), number: (index) => Number(at(index)), json };
}

/** Numbers in rows, with a heading for each column. */
export interface Records extends Pick<Elements, 'length' | 'json'> {
  headings: string[];
}

export function recordsOf({ buffer, byteOffset, byteLength }: DataView, struct: StructType): Records {
  const columns = columnsOf(struct);
  const json = (index: number) => {
    const { offset, type } = columns[index % columns.length] as Column;
    const start = byteOffset + Math.floor(index / columns.length) * struct.size + offset;
    return elementsOf(new DataView(buffer, start, scalarSize(type)), type).json(0);
  };
  const length = Math.floor(byteLength / struct.size) * columns.length;
  return { headings: columns.map(({ name }) => name), length, json };
}

/** All of the values, as a job spells them. */
export function jobNumbers(elements: Elements | Records): JobNumber[] {
  return Array.from({ length: elements.length }, (_, index) => elements.json(index));
}

/** The type of a job's buffer, or of an image's stored values. */
export function typeOf(job: Job, name: string): ScalarType {
  const channelType = own(job.images, name)?.channelType ?? '';
  const [, sign, bits] = /^([US]).*?(\d+)$/.exec(channelType) ?? [];
  const stored = bits ? `${sign === 'U' ? 'u' : 'i'}${bits}` : channelType === 'FLOAT' ? 'f32' : 'f16';
  return own(job.buffers, name)?.type ?? (stored as ScalarType);
}

function shortest(value: number, type: 'f16' | 'f32'): number {
  if (Number.isInteger(value) && Math.abs(value) < 1e9) return value;
  // A value that has fewer digits than the type's precision gives them here too, followed by zeros.
  const [round, precision] = type === 'f32' ? [Math.fround, 6] : [Math.f16round, 3];
  for (let digits = precision; ; digits++) {
    const candidate = Number(value.toPrecision(digits));
    if (round(candidate) === value) return candidate;
  }
}
