import { addressingBits, filterBits, normalizedBit } from '../generated/facts.js';

/** How a kernel reads an image. The names are OpenCL's, without `CL_ADDRESS_` and `CL_FILTER_`. */
export interface Sampler {
  normalized: boolean;
  addressing: 'NONE' | 'CLAMP_TO_EDGE' | 'CLAMP' | 'REPEAT' | 'MIRRORED_REPEAT';
  filter: 'NEAREST' | 'LINEAR';
}

/** The field of a sampler that is wrong, and what it must be. */
export function samplerFault(sampler: Partial<Record<keyof Sampler, unknown>>): [string, string] | undefined {
  if (typeof sampler.normalized !== 'boolean') return ['normalized', 'true or false'];
  const tables = { addressing: addressingBits, filter: filterBits };
  for (const field of ['addressing', 'filter'] as const) {
    const names: unknown[] = Object.keys(tables[field]);
    if (!names.includes(sampler[field])) return [field, `one of ${names.join(', ')}`];
  }
  return undefined;
}

/** OpenCL's `CLK_*` bits. */
export function samplerMask({ normalized, addressing, filter }: Sampler): number {
  return (normalized ? normalizedBit : 0) | addressingBits[addressing] | filterBits[filter];
}
