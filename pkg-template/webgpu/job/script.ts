import type { Allocation } from '../script/allocations.js';
import { bufferLength, cellLanes, valueContents } from './contents.js';
import type { Job, JobForEach, JobInvoke, JobReduce, JobScriptValue } from './types.js';

/** @internal All that a job's call of a script is given, with the buffer that `named` gives for each name. */
export function resolveCall<Buffer>(
  call: JobForEach | JobInvoke | JobReduce,
  specs: Job['buffers'],
  named: (name: string) => Buffer,
) {
  const { inputs = [], output, dims, region, globals = {}, args = [] } = call as JobForEach & JobInvoke;
  const allocation = (name: string): Allocation<Buffer> => {
    const [buffer, spec = { type: 'u8' }] = [named(name), specs?.[name]];
    const { dims = [(bufferLength(spec) ?? 0) / (cellLanes(spec) ?? 1)], format, mipmaps } = spec;
    return { buffer, dims, format, mipmaps };
  };
  const resolve = (value: JobScriptValue) => {
    if ('buffer' in value) return allocation(value.buffer);
    return 'sampler' in value ? value : valueContents(value);
  };
  const resolveAll = (values: object) =>
    Object.fromEntries(Object.entries(values).map(([name, value]) => [name, resolve(value)]));
  return {
    globals: resolveAll(globals),
    args: Array.isArray(args) ? args.map(resolve) : resolveAll(args),
    options: {
      inputs: inputs.map(allocation),
      output: output === undefined ? output : allocation(output),
      dims,
      region,
    },
  };
}
