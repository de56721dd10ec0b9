import type { ScalarType, WgslArgument } from 'kernport';
import type {
  Job,
  JobArgument,
  JobBuffer,
  JobContents,
  JobForEach,
  JobImage,
  JobInvoke,
  JobLaunch,
  JobNumber,
  JobScriptValue,
  JobValue,
} from 'kernport/webgpu';

/** A job with the fields that only the playground reads. */
export interface PlaygroundJob extends Job {
  view?: View;
  animation?: Animation;
  /** The ends of the slider of each argument, by name. */
  sliders?: Record<string, [number, number]>;
  follows?: Follows;
  /** For a source with `main`. With `false`, the launches run in its place. */
  program?: ProgramInput | false;
}

export interface ProgramInput {
  args?: readonly string[];
  stdin?: string;
}

/** What the form keeps in step. The job's own fields always hold the outcome. */
export interface Follows {
  sizes?: Readonly<Record<string, number>>;
  /** For buffers and images, by name. */
  data?: Formulas;
  /** In the order of the job's launches. */
  launches?: readonly LaunchFormulas[];
  /** The elements that the kernels last took each buffer for, such as `f32` or `u8x4`. */
  types?: Readonly<Record<string, string | undefined>>;
}

export interface LaunchFormulas {
  global?: string;
  args?: Formulas;
}

type Formulas = Readonly<Record<string, string | undefined>>;

/** A launch of an OpenCL kernel or of a RenderScript one. */
export type Launch = Job['launches'][number];

export type ScriptLaunch = Exclude<Launch, JobLaunch>;

/** How the result is shown. What is absent is guessed. */
export interface View {
  /** A buffer or an image. */
  show?: string;
  as?: (typeof viewForms)[number];
  /** Of a buffer's picture. */
  width?: number;
  pixels?: (typeof pixelForms)[number];
}

export const viewForms = ['table', 'plot', 'picture'] as const;
export const pixelForms = ['rgba8', 'rgbaFloat', 'values'] as const;

/** Runs the launches again for each frame. */
export interface Animation {
  /** The name of the arguments that take the time: seconds for a float, or the frame for an integer. */
  time?: string;
  /** The name of the arguments that take the pointer's place on the picture, from 0 to 1. */
  pointer?: string;
  /** Buffers or images that trade names after each frame. */
  swap?: [string, string][];
}

/** Of the job's buffers and images. */
export function names({ buffers, images }: Job): string[] {
  return [...Object.keys(buffers ?? {}), ...Object.keys(images ?? {})];
}

/** A member by a user's name, which may be `__proto__`. */
export function own<T>(record: Readonly<Record<string, T>> | undefined, name: string): T | undefined {
  return record && Object.hasOwn(record, name) ? record[name] : undefined;
}

/** What a launch passes for a parameter, whether its arguments are in a list or by name. */
export function argumentFor(launch: JobLaunch, parameter: WgslArgument): JobArgument | undefined {
  return own(launch.args as Record<string, JobArgument> | undefined, keyOf(launch, parameter));
}

export function keyOf({ args }: JobLaunch, { name, ordinal }: WgslArgument): string {
  return Array.isArray(args) ? String(ordinal) : name;
}

export function withArgument(
  launch: JobLaunch,
  { name, ordinal }: WgslArgument,
  value: JobArgument,
): JobLaunch {
  const { args = {} } = launch;
  return { ...launch, args: Array.isArray(args) ? args.with(ordinal, value) : { ...args, [name]: value } };
}

export function valueArgument(type: string, numbers: readonly JobNumber[]): JobValue {
  return { [type]: numbers } as Record<ScalarType, readonly JobNumber[]>;
}

/** The buffer or image that an argument names. */
export function memoryName(argument: JobArgument | JobScriptValue | undefined): string | undefined {
  if (argument && 'image' in argument) return argument.image;
  return argument && 'buffer' in argument ? (argument.buffer ?? undefined) : undefined;
}

export function volume(sizes: readonly number[]): number {
  return sizes.reduce((product, size) => product * size, 1);
}

/** A reduction goes by its first kernel. */
export function kernelOf(launch: Launch): string {
  if ('reduce' in launch) return `${launch.reduce}.accumulate`;
  if ('invoke' in launch) return launch.invoke;
  return 'forEach' in launch ? launch.forEach : launch.kernel;
}

export function uses(launch: Launch, name: string): boolean {
  const { inputs = [], output, globals = {}, args = [] } = launch as JobForEach & JobInvoke;
  const values = [...Object.values(globals), ...Object.values(args)];
  return [...inputs, output, ...values.map(memoryName)].includes(name);
}

/** The name itself, or with a number after it if the job has a buffer or an image of that name. */
export function freeName(job: Job, wanted: string): string {
  let name = wanted;
  for (let count = 2; names(job).includes(name); count++) name = wanted + count;
  return name;
}

export function isUsed(job: Job, name: string): boolean {
  return job.launches.some((launch) => uses(launch, name));
}

/** Whether the contents were typed or loaded, and so cannot be made again. */
export function isGiven({ data, base64 }: JobContents): boolean {
  return data !== undefined || base64 !== undefined;
}

/** In scalars. */
export function lengthOf({ type, length, data, base64, dims = [], vector = 1 }: JobBuffer): number {
  if (base64 !== undefined) return Math.floor((base64.replaceAll('=', '').length * 3) / 4) / scalarSize(type);
  return length ?? data?.length ?? roomFor(vector) * volume(dims);
}

/** The scalars that a vector takes in memory. Three lanes take the room of four. */
export function roomFor(lanes: number): number {
  return lanes === 3 ? 4 : lanes;
}

export function scalarSize(type: string): number {
  return Number(type.slice(1)) / 8;
}

/** Adds or replaces a buffer or an image. */
export function withData(job: PlaygroundJob, name: string, data: JobBuffer | JobImage): PlaygroundJob {
  if ('type' in data) return { ...job, buffers: { ...job.buffers, [name]: data } };
  return { ...job, images: { ...job.images, [name]: data } };
}

/** Drops buffers and images, and all that the playground's fields say of them. */
export function withoutData(job: PlaygroundJob, dropped: readonly string[]): PlaygroundJob {
  const kept = <T>(record: Readonly<Record<string, T>> = {}) => {
    const entries = Object.entries(record).filter(([name]) => !dropped.includes(name));
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  };
  const swap = job.animation?.swap?.filter((pair) => !pair.some((name) => dropped.includes(name)));
  const animation = job.animation && { ...job.animation, swap };
  const rest = { ...job, buffers: kept(job.buffers), images: kept(job.images), animation };
  return withFollows(rest, { data: kept(job.follows?.data), types: kept(job.follows?.types) });
}

export function withFollows(job: PlaygroundJob, changes: Follows): PlaygroundJob {
  return { ...job, follows: { ...job.follows, ...changes } };
}
