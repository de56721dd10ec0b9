import type { Allocation, ForEachOptions, GlobalValue } from '../script.js';
import { bufferLength, cellLanes, valueContents } from './contents.js';
import type { Job, JobForEach } from './types.js';

/** @internal A job's forEach launch, with the buffer that `named` gives for each name. */
export function resolveForEach<Buffer>(
  { inputs = [], output, dims, region, globals = {} }: JobForEach,
  specs: Job['buffers'],
  named: (name: string) => Buffer,
): { globals: Record<string, GlobalValue<Buffer>>; options: ForEachOptions<Buffer> } {
  const allocation = (name: string): Allocation<Buffer> => {
    const [buffer, spec = { type: 'u8' }] = [named(name), specs?.[name]];
    return { buffer, dims: spec.dims ?? [(bufferLength(spec) ?? 0) / (cellLanes(spec) ?? 1)] };
  };
  const values = Object.entries(globals).map(([name, value]) => [
    name,
    'buffer' in value ? allocation(value.buffer) : valueContents(value),
  ]);
  return {
    globals: Object.fromEntries(values),
    options: {
      inputs: inputs.map(allocation),
      output: output === undefined ? output : allocation(output),
      dims,
      region,
    },
  };
}
