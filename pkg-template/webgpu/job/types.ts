import type { ImageKind, ScalarType } from '../../index.js';
import type { ChannelOrder, ChannelType } from '../formats.js';
import type { RangeOptions } from '../range.js';
import type { Sampler } from '../sampler.js';
import type { Allocation } from '../script/allocations.js';
import type { ScriptSampler } from '../script/values.js';
import type { ForEachOptions } from '../script.js';

/** Data and launches, as JSON: all that running a module takes. Other top-level fields are ignored. */
export interface Job {
  /** The format's version. A job without one is version 1, for good. */
  version?: 1;
  /** The kernels' file, relative to the job's. `runJob` has the IR already, and ignores it. */
  source?: string;
  /** Clang's options for `source`. */
  flags?: readonly string[];
  buffers?: Readonly<Record<string, JobBuffer>>;
  /** Buffers that are given and read by field. Launches name them as they do the others. */
  structBuffers?: Readonly<Record<string, JobStructBuffer>>;
  images?: Readonly<Record<string, JobImage>>;
  /** Run in order, on the same buffers and images. */
  launches: readonly (JobLaunch | JobForEach | JobInvoke | JobReduce)[];
}

/** A number, or as text one that JSON cannot hold: a 64-bit integer, `nan`, `-nan`, `inf`, `-inf` or `-0`. */
export type JobNumber = number | string;

/** What a buffer or image starts with: at most one of these, or else zeros. */
export interface JobContents {
  data?: readonly JobNumber[];
  /** The raw bytes. */
  base64?: string;
  fill?: JobFill;
  /** A comment. */
  about?: string;
}

/** Generated values, the same on every machine. */
export type JobFill =
  /** `start` (0), and then `step` (1) more for each. */
  | { kind: 'ramp'; start?: number; step?: number }
  /** Even from `min` (0) up to but without `max` (1 for floats, 100 for integers). */
  | { kind: 'random'; seed?: number; min?: number; max?: number }
  /** A landscape. A buffer needs the `width`, and has `channels` (4) values a pixel. */
  | { kind: 'picture'; width?: number; channels?: number };

export interface JobBuffer extends JobContents, Pick<Allocation, 'format' | 'mipmaps'> {
  type: ScalarType;
  /** In scalars. Not needed with `data` or `base64`. */
  length?: number;
  /** A RenderScript allocation's one to three sizes. */
  dims?: readonly number[];
  /** The lanes in a cell of a RenderScript allocation. */
  vector?: number;
}

/** A struct by field. A vector or an array is a list, and numbers are spelled as anywhere in a job. A pointer in CUDA is `{ buffer }`. */
export type JobFields = { readonly [field: string]: unknown };

export interface JobStructBuffer {
  /** The name of a struct that a kernel takes. */
  type: string;
  /** In structs, which start as zeros. Not needed with `data`. */
  length?: number;
  data?: readonly JobFields[];
  /** A comment. */
  about?: string;
}

export interface JobImage extends JobContents {
  kind: ImageKind;
  /** Width first. An array's last size is its number of layers. */
  size: readonly number[];
  order: ChannelOrder;
  channelType: ChannelType;
}

export interface JobLaunch extends RangeOptions {
  kernel: string;
  /** In a list, or by name. */
  args?: readonly JobArgument[] | Readonly<Record<string, JobArgument>>;
  /** For CUDA, the bytes of `extern __shared__` memory. */
  shared?: number;
  /** A comment. */
  about?: string;
}

export type JobScriptValue = { buffer: string } | { sampler: ScriptSampler } | JobValue;

/** What all calls of a script have. Allocations are the names of buffers. */
interface JobScriptCall {
  /** Set first. They keep their values for later launches. */
  globals?: Readonly<Record<string, JobScriptValue>>;
  /** A comment. */
  about?: string;
}

/** A launch of a RenderScript kernel. */
export interface JobForEach extends JobScriptCall, Pick<ForEachOptions, 'dims' | 'region'> {
  forEach: string;
  inputs?: readonly string[];
  output?: string;
}

/** A call of a script's function. */
export interface JobInvoke extends JobScriptCall {
  invoke: string;
  /** In a list, or by name. */
  args?: readonly JobScriptValue[] | Readonly<Record<string, JobScriptValue>>;
}

/** A script's reduction. */
export interface JobReduce extends JobScriptCall, Pick<ForEachOptions, 'region'> {
  reduce: string;
  inputs: readonly string[];
  /** A buffer of the result's size. */
  output: string;
}

export type JobArgument =
  | { buffer: string | null }
  | { image: string }
  | { local: number }
  | { sampler: Sampler }
  | { struct: JobFields }
  | JobValue;

/** A typed list of exactly a value's bytes, such as `{ f32: [2.5] }`. */
export type JobValue = { [Type in ScalarType]: Record<Type, readonly JobNumber[]> }[ScalarType];
