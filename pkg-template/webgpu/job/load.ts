import { checkNames } from '../../options.js';
import type { ArgumentValue } from '../arguments.js';
import type { DeviceBuffer } from '../buffer.js';
import type { AnyDevice } from '../device.js';
import { mergeFindings } from '../findings.js';
import type { DeviceImage } from '../image.js';
import type { LaunchResult } from '../launch.js';
import { maxPrinted, tooMuchText } from '../printed.js';
import type { Program } from '../program.js';
import { volume } from '../range.js';
import type { TypedArray } from '../scalars.js';
import { encodeStructs } from '../structs.js';
import { checkMemory } from './check.js';
import { bufferContents, bufferLength, imageContents, valueContents } from './contents.js';
import { mismatches } from './mismatches.js';
import { resolveCall } from './script.js';
import type { Job, JobArgument, JobContents, JobForEach, JobInvoke, JobLaunch, JobReduce } from './types.js';

type Structs = Record<string, unknown>[];

/** 64-bit integers come as BigInt arrays, and halves as their bits in a `Uint16Array`. */
export interface JobResult extends LaunchResult {
  buffers: Record<string, TypedArray>;
  /** Only for a job that has some. */
  structBuffers?: Record<string, Structs>;
  images: Record<string, TypedArray>;
}

/** A job's buffers and images on the device. */
export class LoadedJob {
  readonly buffers: Readonly<Record<string, DeviceBuffer>>;
  readonly structBuffers: Readonly<Record<string, DeviceBuffer<Structs>>>;
  readonly images: Readonly<Record<string, DeviceImage>>;
  readonly #job: Job;

  /** @internal */
  constructor(device: AnyDevice, job: Job, program: Program<unknown, unknown> | undefined) {
    // The device refuses what is too large for it before any contents are generated.
    this.buffers = mapValues(job.buffers ?? {}, (it) => device.buffer(it.type, bufferLength(it) ?? 0));
    this.images = mapValues(job.images ?? {}, (it) => device.image({ ...it, data: undefined }));
    this.structBuffers = this.#loadStructs(device, job, program);
    for (const [name, buffer] of Object.entries(job.buffers ?? {})) {
      if (hasContents(buffer)) named(this.buffers, name).write(bufferContents(buffer));
    }
    for (const [name, image] of Object.entries(job.images ?? {})) {
      if (hasContents(image)) named(this.images, name).write(imageContents(image));
    }
    this.#job = job;
  }

  /**
   * Runs the job's launches, or others on the same names, and joins their output and their times. They are
   * all submitted before this returns, so no later call comes between them.
   */
  async run(
    program: Program<unknown, unknown>,
    options: { launches?: Job['launches']; timed?: boolean } = {},
  ): Promise<LaunchResult> {
    checkNames(options, ['launches', 'timed']);
    const { launches = this.#job.launches, timed } = options;
    const total: LaunchResult = { stdout: '', warnings: [] };
    const join = ({ stdout, warnings, gpuTime, findings }: LaunchResult) => {
      if (total.stdout.length <= maxPrinted) total.stdout += stdout;
      total.warnings.push(...warnings);
      if (findings) total.findings = mergeFindings([...(total.findings ?? []), ...findings]);
      if (gpuTime !== undefined) total.gpuTime = (total.gpuTime ?? 0) + gpuTime;
    };
    let joined: Promise<unknown> = Promise.resolve();
    try {
      for (const launch of launches) {
        const result =
          'kernel' in launch ? this.#launch(program, launch, timed) : this.#call(program, launch, timed);
        joined = Promise.all([joined, result]).then(([, result]) => join(result));
      }
    } finally {
      await joined;
    }
    if (total.stdout.length > maxPrinted) {
      total.stdout = total.stdout.slice(0, maxPrinted);
      total.warnings.push(tooMuchText('The job'));
    }
    const slips = new Set(launches.flatMap((launch) => mismatches(this.#job, launch, program)));
    return { ...total, warnings: [...slips, ...total.warnings] };
  }

  /** The contents of every buffer and image. */
  async read(): Promise<Pick<JobResult, 'buffers' | 'structBuffers' | 'images'>> {
    const [buffers, structBuffers, images] = await Promise.all([
      readAll<TypedArray>(this.buffers),
      readAll<Structs>(this.structBuffers),
      readAll<TypedArray>(this.images),
    ]);
    return { buffers, ...(this.#job.structBuffers && { structBuffers }), images };
  }

  destroy(): void {
    for (const record of [this.buffers, this.structBuffers, this.images]) {
      for (const memory of Object.values(record)) memory.destroy();
    }
  }

  #loadStructs(
    device: AnyDevice,
    { structBuffers = {} }: Job,
    program: Program<unknown, unknown> | undefined,
  ) {
    const others = [...Object.values(this.buffers), ...Object.values(this.images)];
    let memory = others.reduce((sum, { grid }) => sum + grid.unit * volume(grid.size), 0);
    const entries = Object.entries(structBuffers).map(([name, { type, length, data }]) => {
      if (!program)
        throw new TypeError('A job with `structBuffers` needs its program: loadJob(job, program).');
      const struct = (program as Program).struct(type);
      memory += struct.size * (length ?? data?.length ?? 0);
      checkMemory(memory);
      const fail = (index: number, problem: string): never => {
        throw new TypeError(`The job's \`structBuffers.${name}.data[${index}]\`: ${problem}.`);
      };
      return [name, device.buffer(struct, data ? encodeStructs(struct, data, fail) : (length ?? 0))] as const;
    });
    return Object.fromEntries(entries);
  }

  #launch(
    program: Program<unknown, unknown>,
    { kernel, global, local, offset, shared, args: given = [] }: JobLaunch,
    timed?: boolean,
  ) {
    const resolve = (argument: JobArgument) => this.#resolve(argument);
    const args = isList(given) ? given.map(resolve) : mapValues(given, resolve);
    return program.start(kernel, { global, local, offset, shared, args, timed });
  }

  #call(program: Program<unknown, unknown>, call: JobForEach | JobInvoke | JobReduce, timed?: boolean) {
    const buffer = (name: string) => named(this.buffers, name);
    const { globals, args, options } = resolveCall(call, this.#job.buffers, buffer);
    program.setGlobals(globals);
    const calls = program.calls();
    if ('invoke' in call) return calls.invoke(call.invoke, args, timed);
    if ('reduce' in call) return calls.reduceInto(call.reduce, options, buffer(call.output), timed);
    return calls.forEach(call.forEach, { ...options, timed });
  }

  /** A struct's field, with a buffer for each `{ buffer: name }`. */
  #withBuffers(field: unknown): unknown {
    if (typeof field !== 'object' || field === null) return field;
    if (Array.isArray(field)) return field.map((element) => this.#withBuffers(element));
    const { buffer, ...others } = field as { buffer?: string | null };
    const isNamed =
      typeof buffer === 'string' && Object.hasOwn({ ...this.buffers, ...this.structBuffers }, buffer);
    if ((isNamed || buffer === null) && Object.keys(others).length === 0) return this.#resolve({ buffer });
    return mapValues(field as Record<string, unknown>, (member) => this.#withBuffers(member));
  }

  #resolve(argument: JobArgument): ArgumentValue {
    if ('buffer' in argument) {
      const { buffer: name } = argument;
      if (name === null) return null;
      return Object.hasOwn(this.structBuffers, name)
        ? named(this.structBuffers, name)
        : named(this.buffers, name);
    }
    if ('struct' in argument) return this.#withBuffers(argument.struct) as object;
    if ('image' in argument) return named(this.images, argument.image);
    return 'local' in argument || 'sampler' in argument ? argument : valueContents(argument);
  }
}

function hasContents({ data, base64, fill }: JobContents): boolean {
  return Boolean(data || base64 || fill);
}

function named<T>(record: Readonly<Record<string, T>>, name: string): T {
  if (!Object.hasOwn(record, name)) throw new TypeError(`The job has no buffer or image \`${name}\`.`);
  return record[name] as T;
}

async function readAll<T>(record: Readonly<Record<string, { read(): Promise<T> }>>) {
  const entries = Object.entries(record).map(async ([name, memory]) => [name, await memory.read()] as const);
  return Object.fromEntries(await Promise.all(entries));
}

function mapValues<T, U>(record: Readonly<Record<string, T>>, convert: (value: T) => U): Record<string, U> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, convert(value)]));
}

function isList(args: object): args is readonly JobArgument[] {
  return Array.isArray(args);
}
