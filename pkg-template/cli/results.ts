// A job's results in pieces of text, since the whole may be longer than a string can be.

import type { Job, JobNumber, JobResult, TypedArray } from '../webgpu/index.js';
import { halfValue } from '../webgpu/scalars.js';

/** What was printed, and then a line for each buffer and image. A name that could be misread is quoted. */
export function* asText(job: Job, result: JobResult): Generator<string> {
  yield result.stdout.replace(/[^\n]$/, '$&\n');
  for (const field of ['buffers', 'images'] as const) {
    for (const [name, array] of Object.entries(result[field])) {
      yield `${/^[\p{L}\p{N}_.-]+$/u.test(name) ? name : JSON.stringify(name)}:`;
      for (const values of spell(array, holdsHalves(job, field, name))) yield ` ${values.join(' ')}`;
      yield '\n';
    }
  }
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
  yield `"stdout":${JSON.stringify(result.stdout)}}\n`;
}

function holdsHalves({ buffers, images }: Job, field: 'buffers' | 'images', name: string): boolean {
  return field === 'buffers' ? buffers?.[name]?.type === 'f16' : images?.[name]?.channelType === 'HALF_FLOAT';
}

const pieceLength = 4096;

/** As a job spells numbers: as text where JSON cannot hold them. */
function* spell(array: TypedArray, isHalf: boolean): Generator<JobNumber[]> {
  for (let start = 0; start < array.length; start += pieceLength) {
    yield Array.from<number | bigint, JobNumber>(array.subarray(start, start + pieceLength), (stored) => {
      if (typeof stored === 'bigint') return String(stored);
      const value = isHalf ? halfValue(stored) : stored;
      if (Object.is(value, -0)) return '-0';
      if (!Number.isFinite(value)) return String(value).replace('Infinity', 'inf').toLowerCase();
      return array instanceof Float32Array ? shortestFloat(value) : value;
    });
  }
}

/** 0.1, and not 0.10000000149011612. */
function shortestFloat(value: number): number {
  for (let digits = 6; ; digits++) {
    const rounded = Number(value.toPrecision(digits));
    if (Math.fround(rounded) === value) return rounded;
  }
}
