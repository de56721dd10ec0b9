// What `kernport/webgpu` and `kernport/cpu` both export.

export type { ArgumentValue } from './arguments.js';
export type { Place, Region } from './box.js';
export type { DeviceBuffer } from './buffer.js';
export type { AnyDevice } from './device.js';
export type { Finding, FindingPlace } from './findings.js';
export type { ChannelOrder, ChannelType } from './formats.js';
export type { DeviceImage, ImageOptions } from './image.js';
export { checkJob } from './job/check.js';
export type { JobResult, LoadedJob } from './job/load.js';
export type {
  Job,
  JobArgument,
  JobBuffer,
  JobContents,
  JobFill,
  JobForEach,
  JobImage,
  JobInvoke,
  JobLaunch,
  JobNumber,
  JobReduce,
  JobScriptValue,
  JobStructBuffer,
  JobValue,
} from './job/types.js';
export type { LaunchOptions, LaunchResult } from './launch.js';
export type { DeviceLimits } from './limits.js';
export type { CopyOptions, HostRegion } from './memory.js';
export type { DrawTarget, PixelLayout } from './pixels.js';
export type { Program, ProgramOptions } from './program.js';
export type { Sampler } from './sampler.js';
export type { TypedArray } from './scalars.js';
export type { Allocation } from './script/allocations.js';
export type { GlobalValue, ScriptSampler } from './script/values.js';
export type { ForEachOptions, ReduceOptions } from './script.js';
export type { ProgramSource } from './source.js';
export type { Struct } from './structs.js';
