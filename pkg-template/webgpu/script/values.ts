// The bytes of a script's globals, and of its functions' parameters.

import type { ScriptGlobal } from '../../index.js';
import type { DeviceBuffer } from '../buffer.js';
import { arrayTypes, bytesOf, encode, fits } from '../scalars.js';
import type { Allocation } from './allocations.js';

// The numbers are Android's.
const filters = { NEAREST: 0, LINEAR: 1 };
const mipFilters = { ...filters, LINEAR_MIP_LINEAR: 2, LINEAR_MIP_NEAREST: 5 };
const wraps = { WRAP: 3, CLAMP: 4, MIRRORED_REPEAT: 6 };

/** An `rs_sampler`. As with Android's builder, the defaults are `NEAREST` and `WRAP`. */
export interface ScriptSampler {
  minification?: keyof typeof mipFilters;
  magnification?: keyof typeof filters;
  wrapS?: keyof typeof wraps;
  wrapT?: keyof typeof wraps;
}

/**
 * A number, the lanes of a vector, matrix or array in memory order, the bytes of any value, an allocation or a
 * sampler.
 */
export type GlobalValue<Buffer = DeviceBuffer> =
  | number
  | bigint
  | boolean
  | readonly (number | bigint)[]
  | ArrayBufferView
  | Allocation<Buffer>
  | { sampler: ScriptSampler };

type Fail = (problem: string) => never;

/** @internal For anything but an allocation. */
export function encodeValue(target: ScriptGlobal, value: unknown, subject: string): Uint8Array {
  const fail: Fail = (problem) => {
    throw new TypeError(`${subject} ${problem}.`);
  };
  const { sampler, buffer } = (ArrayBuffer.isView(value) ? {} : (value ?? {})) as Record<string, unknown>;
  if (target.kind === 'sampler' || (target.kind === 'object' && sampler)) return encodeSampler(sampler, fail);
  // The function does nothing with this handle.
  if (target.kind === 'object' && (buffer || value === null)) return new Uint8Array();
  return encodeData(target, value, fail);
}

function encodeSampler(sampler: unknown, fail: Fail): Uint8Array {
  const settings = { minification: mipFilters, magnification: filters, wrapS: wraps, wrapT: wraps };
  if (
    typeof sampler !== 'object' ||
    !sampler ||
    Object.keys(sampler).some((key) => !Object.hasOwn(settings, key))
  ) {
    return fail(`takes { sampler: { ${Object.keys(settings).join(', ')} } }`);
  }
  return Uint8Array.from(Object.entries(settings), ([setting, codes]) => {
    const names = Object.keys(codes);
    const chosen = Reflect.get(sampler, setting) ?? names[0];
    if (!names.includes(chosen)) fail(`takes as \`${setting}\` one of ${names.join(', ')}`);
    return Reflect.get(codes, chosen);
  });
}

function encodeData({ size, dataType }: ScriptGlobal, value: unknown, fail: Fail): Uint8Array {
  const scalarSize = dataType ? arrayTypes[dataType.scalar].BYTES_PER_ELEMENT : 1;
  // One vector of three lanes may come without its padding.
  const least = dataType?.lanes === 3 && size === 4 * scalarSize ? 3 * scalarSize : size;
  if (ArrayBuffer.isView(value)) {
    const { byteLength } = value;
    return byteLength === size || byteLength === least
      ? bytesOf(value)
      : fail(`has ${least} bytes, but got ${byteLength}`);
  }
  if (!dataType) return fail(`takes a typed array of ${size} bytes`);
  const lanes = [value].flat().map((lane) => (typeof lane === 'boolean' ? Number(lane) : lane));
  if (lanes.length * scalarSize !== size && lanes.length * scalarSize !== least) {
    fail(
      least === scalarSize
        ? 'takes one number'
        : `takes ${least / scalarSize} numbers, but got ${lanes.length}`,
    );
  }
  const { scalar } = dataType;
  const checked = lanes.map((lane) =>
    fits(scalar, lane) ? lane : fail(`is ${scalar}, which cannot hold ${lane}`),
  );
  return bytesOf(encode(scalar, checked));
}
