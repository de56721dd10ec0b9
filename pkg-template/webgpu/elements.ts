// How the elements of a buffer or an image turn into bytes and back.

import type { ScalarType, StructType } from '../index.js';
import { arrayTypes, bytesOf, encode, fits, type TypedArray } from './scalars.js';
import { decodeStructs, encodeStructs } from './structs.js';

/** @internal */
export interface Elements<Contents> {
  /** In bytes. */
  size: number;
  structType?: StructType;
  /** Takes a list of values. */
  encode(values: unknown): Uint8Array;
  decode(bytes: ArrayBuffer): Contents;
}

interface ArrayType {
  new (buffer: ArrayBuffer): TypedArray;
  readonly BYTES_PER_ELEMENT: number;
}

/** @internal */
export function scalarElements(
  type: ScalarType,
  arrayType: ArrayType = arrayTypes[type],
): Elements<TypedArray> {
  return {
    size: arrayType.BYTES_PER_ELEMENT,
    encode(values) {
      const list = listed(values, 'numbers');
      const wrong = list.findIndex((value) => typeof value === 'string' || !fits(type, value));
      if (wrong >= 0) throw new TypeError(`Value ${wrong} must be a number that fits ${type}.`);
      return bytesOf(encode(type, list as number[]));
    },
    decode: (bytes) => new arrayType(bytes),
  };
}

/** @internal Those of a typed array. Other bytes are `u8`. */
export function elementsLike(data: object): Elements<TypedArray> {
  // By its tag, so that Node's Buffer and arrays of other realms give the standard class.
  const name: string = Reflect.get(data, Symbol.toStringTag);
  const [, kind, bits] = /(Int|Uint|Float)(\d+)/.exec(name) ?? [];
  if (!kind) return scalarElements('u8');
  return scalarElements(
    `${kind.charAt(0).toLowerCase()}${bits}` as ScalarType,
    Reflect.get(globalThis, name),
  );
}

/** @internal */
export function structElements(structType: StructType): Elements<object[]> {
  return {
    size: structType.size,
    structType,
    encode: (values) =>
      encodeStructs(structType, listed(values, 'objects'), (index, problem) => {
        throw new TypeError(`Struct ${index}: ${problem}.`);
      }),
    decode: (bytes) => decodeStructs(structType, bytes),
  };
}

function listed(values: unknown, what: string): unknown[] {
  if (Array.isArray(values)) return values;
  throw new TypeError(`The data must be a typed array, an ArrayBuffer or a list of ${what}.`);
}
