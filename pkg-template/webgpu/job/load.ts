import { checkNames } from '../../options.js';
import type { ArgumentValue } from '../arguments.js';
import type { DeviceBuffer } from '../buffer.js';
import type { Device } from '../device.js';
import type { DeviceImage } from '../image.js';
import type { LaunchResult } from '../launch.js';
import { maxPrinted, tooMuchText } from '../printf/records.js';
import type { Program } from '../program.js';
import type { TypedArray } from '../scalars.js';
import { bufferContents, bufferLength, imageContents, valueContents } from './contents.js';
import { resolveForEach } from './for-each.js';
import type { Job, JobArgument, JobContents, JobForEach, JobLaunch } from './types.js';

/** 64-bit integers come as BigInt arrays, and halves as their bits in a `Uint16Array`. */
export interface JobResult extends LaunchResult {
  buffers: Record<string, TypedArray>;
  images: Record<string, TypedArray>;
}

/** A job's buffers and images on the device. */
export class LoadedJob {
  readonly buffers: Readonly<Record<string, DeviceBuffer>>;
  readonly images: Readonly<Record<string, DeviceImage>>;
  readonly #job: Job;

  /** @internal */
  constructor(device: Device, job: Job) {
    // The device refuses what is too large for it before any contents are generated.
    this.buffers = mapValues(job.buffers ?? {}, (it) => device.buffer(it.type, bufferLength(it) ?? 0));
    this.images = mapValues(job.images ?? {}, (it) => device.image({ ...it, data: undefined }));
    for (const [name, buffer] of Object.entries(job.buffers ?? {})) {
      if (hasContents(buffer)) named(this.buffers, name).write(bufferContents(buffer));
    }
    for (const [name, image] of Object.entries(job.images ?? {})) {
      if (hasContents(image)) named(this.images, name).write(imageContents(image));
    }
    this.#job = job;
  }

  /** Runs the job's launches, or others on the same names, and joins their output and their times. */
  async run(
    program: Program,
    options: { launches?: Job['launches']; timed?: boolean } = {},
  ): Promise<LaunchResult> {
    checkNames(options, ['launches', 'timed']);
    const { launches = this.#job.launches, timed } = options;
    const total: LaunchResult = { stdout: '', warnings: [] };
    for (const launch of launches) {
      const { stdout, warnings, gpuTime } = await ('forEach' in launch
        ? this.#forEach(program, launch, timed)
        : this.#launch(program, launch, timed));
      if (total.stdout.length <= maxPrinted) total.stdout += stdout;
      total.warnings.push(...warnings);
      if (gpuTime !== undefined) total.gpuTime = (total.gpuTime ?? 0) + gpuTime;
    }
    if (total.stdout.length > maxPrinted) {
      total.stdout = total.stdout.slice(0, maxPrinted);
      total.warnings.push(tooMuchText('The job'));
    }
    return total;
  }

  /** The contents of every buffer and image. */
  async read(): Promise<Pick<JobResult, 'buffers' | 'images'>> {
    const [buffers, images] = await Promise.all([readAll(this.buffers), readAll(this.images)]);
    return { buffers, images };
  }

  destroy(): void {
    for (const memory of [...Object.values(this.buffers), ...Object.values(this.images)]) memory.destroy();
  }

  #launch(program: Program, { kernel, global, local, offset, args: given = [] }: JobLaunch, timed?: boolean) {
    const resolve = (argument: JobArgument) => this.#resolve(argument);
    const args = isList(given) ? given.map(resolve) : mapValues(given, resolve);
    return program.launch(kernel, { global, local, offset, args, timed });
  }

  #forEach(program: Program, launch: JobForEach, timed?: boolean) {
    const { globals, options } = resolveForEach(launch, this.#job.buffers, (name) =>
      named(this.buffers, name),
    );
    program.setGlobals(globals);
    return program.forEach(launch.forEach, { ...options, timed });
  }

  #resolve(argument: JobArgument): ArgumentValue {
    if ('buffer' in argument) return argument.buffer === null ? null : named(this.buffers, argument.buffer);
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

async function readAll(record: Readonly<Record<string, DeviceBuffer | DeviceImage>>) {
  const entries = Object.entries(record).map(async ([name, memory]) => [name, await memory.read()] as const);
  return Object.fromEntries(await Promise.all(entries));
}

function mapValues<T, U>(record: Readonly<Record<string, T>>, convert: (value: T) => U): Record<string, U> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, convert(value)]));
}

function isList(args: object): args is readonly JobArgument[] {
  return Array.isArray(args);
}
