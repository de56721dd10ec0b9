// `kernport run JOB.json`

import { dirname, resolve } from 'node:path';
import { clangOnDisk } from '../clang/disk.js';
import { languageOf } from '../clang/languages.js';
import { checkJob, connect, type Job, type JobResult, type TypedArray } from '../webgpu/index.js';
import { readInput } from './files.js';

export async function run(path: string, json: boolean): Promise<void> {
  const job = readJob(path);
  if (job.source === undefined) throw new Error(`\`${path}\` has no \`source\``);
  // Paths in the job and in its flags are relative to it.
  process.chdir(dirname(resolve(path)));
  const source = readInput(job.source);
  const compiled = languageOf(job.source) && (await clangOnDisk(job.source, source, { flags: job.flags }));
  process.stderr.write(compiled?.log ?? '');

  const device = await connect();
  try {
    const result = await device.runJob(compiled?.ir ?? source, job);
    process.stdout.write(format(job, result, json));
  } finally {
    device.destroy();
  }
}

function readJob(path: string): Job {
  const text = new TextDecoder().decode(readInput(path));
  try {
    return checkJob(JSON.parse(text));
  } catch (cause) {
    throw new Error(`\`${path}\` is not a job: ${(cause as Error).message}`, { cause });
  }
}

function format(job: Job, result: JobResult, json: boolean): string {
  const spell = (arrays: Record<string, TypedArray>, isHalf: (name: string) => boolean) =>
    Object.entries(arrays).map(([name, array]) => [name, spellArray(array, isHalf(name))] as const);
  const buffers = spell(result.buffers, (name) => job.buffers?.[name]?.type === 'f16');
  const images = spell(result.images, (name) => job.images?.[name]?.channelType === 'HALF_FLOAT');
  const { stdout } = result;
  if (json) {
    return `${JSON.stringify({ buffers: Object.fromEntries(buffers), images: Object.fromEntries(images), stdout })}\n`;
  }
  const lines = [...buffers, ...images].map(([name, values]) => `${name}: ${values.join(' ')}\n`);
  return stdout.replace(/[^\n]$/, '$&\n') + lines.join('');
}

/** As a job spells numbers: as text where JSON cannot hold them. */
function spellArray(array: TypedArray, isHalf: boolean): (number | string)[] {
  return Array.from<number | bigint, number | string>(array, (stored) => {
    if (typeof stored === 'bigint') return String(stored);
    const value = isHalf ? halfValue(stored) : stored;
    if (Object.is(value, -0)) return '-0';
    if (!Number.isFinite(value)) return String(value).replace('Infinity', 'inf').toLowerCase();
    return array instanceof Float32Array ? shortestFloat(value) : value;
  });
}

function halfValue(bits: number): number {
  const [sign, exponent, fraction] = [bits >> 15 ? -1 : 1, (bits >> 10) & 31, (bits & 1023) / 1024];
  if (exponent === 31) return fraction ? Number.NaN : sign * Number.POSITIVE_INFINITY;
  return sign * (exponent ? (1 + fraction) * 2 ** (exponent - 15) : fraction * 2 ** -14);
}

/** 0.1, and not 0.10000000149011612. */
function shortestFloat(value: number): number {
  for (let digits = 6; ; digits++) {
    const rounded = Number(value.toPrecision(digits));
    if (Math.fround(rounded) === value) return rounded;
  }
}
