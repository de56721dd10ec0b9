// A job's results in pieces of text, since the whole may be longer than a string can be.

import type { StructField } from '../index.js';
import type { Job, JobNumber, JobResult, TypedArray } from '../webgpu/index.js';
import { halfValue } from '../webgpu/scalars.js';

/** What was printed, and then a line for each buffer, image and struct. A name that could be misread is quoted. */
export function* asText(job: Job, result: JobResult): Generator<string> {
  yield result.stdout.replace(/[^\n]$/, '$&\n');
  for (const field of ['buffers', 'images'] as const) {
    for (const [name, array] of Object.entries(result[field])) {
      yield `${label(name)}:`;
      for (const values of spell(array, holdsHalves(job, field, name))) yield ` ${values.join(' ')}`;
      yield '\n';
    }
  }
  for (const [name, structs] of Object.entries(result.structBuffers ?? {})) {
    for (const [index, struct] of structs.entries())
      yield `${label(name)}[${index}]: ${JSON.stringify(struct)}\n`;
  }
}

function label(name: string): string {
  return /^[\p{L}\p{N}_.-]+$/u.test(name) ? name : JSON.stringify(name);
}

export function* asJson(job: Job, result: JobResult): Generator<string> {
  yield '{';
  for (const field of ['buffers', 'images'] as const) {
    yield `"${field}":{`;
    for (const [index, [name, array]] of Object.entries(result[field]).entries()) {
      yield `${index ? ',' : ''}${JSON.stringify(name)}:[`;
      let separator = '';
      for (const values of spell(array, holdsHalves(job, field, name))) {
        yield separator + JSON.stringify(values).slice(1, -1);
        separator = ',';
      }
      yield ']';
    }
    yield '},';
  }
  if (result.structBuffers) {
    yield '"structBuffers":{';
    for (const [position, [name, structs]] of Object.entries(result.structBuffers).entries()) {
      yield `${position ? ',' : ''}${JSON.stringify(name)}:[`;
      for (const [index, struct] of structs.entries()) yield (index ? ',' : '') + JSON.stringify(struct);
      yield ']';
    }
    yield '},';
  }
  if (result.findings) yield `"findings":${JSON.stringify(result.findings)},`;
  yield `"stdout":${JSON.stringify(result.stdout)}}\n`;
}

function holdsHalves({ buffers, images }: Job, field: 'buffers' | 'images', name: string): boolean {
  return field === 'buffers' ? buffers?.[name]?.type === 'f16' : images?.[name]?.channelType === 'HALF_FLOAT';
}

const pieceLength = 4096;

function* spell(array: TypedArray, isHalf: boolean): Generator<JobNumber[]> {
  const isSingle = array instanceof Float32Array;
  for (let start = 0; start < array.length; start += pieceLength) {
    yield Array.from<number | bigint, JobNumber>(array.subarray(start, start + pieceLength), (stored) =>
      spellNumber(isHalf ? halfValue(Number(stored)) : stored, isSingle),
    );
  }
}

/** As a job spells numbers: as text where JSON cannot hold them. */
function spellNumber(value: number | bigint, isSingle: boolean): JobNumber {
  if (typeof value === 'bigint') return String(value);
  if (Object.is(value, -0)) return '-0';
  if (!Number.isFinite(value)) return String(value).replace('Infinity', 'inf').toLowerCase();
  return isSingle ? shortestFloat(value) : value;
}

/** Takes a struct with its `structType`, or the value of a field with that field. */
export function spellField(value: unknown, type: Pick<StructField, 'dataType' | 'structType'>): unknown {
  if (Array.isArray(value)) return value.map((element) => spellField(element, type));
  if (!type.structType) return spellNumber(value as number | bigint, type.dataType?.scalar === 'f32');
  const spelled = (field: StructField) => spellField(Reflect.get(value as object, field.name), field);
  return Object.fromEntries(type.structType.fields.map((field) => [field.name, spelled(field)]));
}

/** 0.1, and not 0.10000000149011612. */
function shortestFloat(value: number): number {
  for (let digits = 6; ; digits++) {
    const rounded = Number(value.toPrecision(digits));
    if (Math.fround(rounded) === value) return rounded;
  }
}
