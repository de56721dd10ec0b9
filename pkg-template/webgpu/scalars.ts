import type { ScalarType } from '../index.js';

/** Halves are held as their bits. */
export const arrayTypes = {
  i8: Int8Array,
  u8: Uint8Array,
  i16: Int16Array,
  u16: Uint16Array,
  i32: Int32Array,
  u32: Uint32Array,
  i64: BigInt64Array,
  u64: BigUint64Array,
  f16: Uint16Array,
  f32: Float32Array,
  f64: Float64Array,
} as const satisfies Record<ScalarType, unknown>;

export type ArrayOf<T extends ScalarType> = (typeof arrayTypes)[T]['prototype'];
export type TypedArray = ArrayOf<ScalarType> | Uint8ClampedArray;

/** A number, or as text one that JSON cannot hold: a 64-bit integer, `nan`, `-nan`, `inf`, `-inf` or `-0`. */
export type Scalar = number | bigint | string;

export function isScalarType(name: unknown): name is ScalarType {
  return typeof name === 'string' && Object.hasOwn(arrayTypes, name);
}

export function bytesOf(view: ArrayBufferView): Uint8Array {
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}

/** A typed array, a `DataView`, or a whole buffer, shared or not. */
export type Bytes = ArrayBufferView | ArrayBufferLike;

/** A view of the value's bytes, if it has any. Unlike `instanceof`, this holds for those of another realm. */
export function asBytes(value: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(value)) return bytesOf(value);
  const isBuffer = Object.prototype.toString.call(value).endsWith('ArrayBuffer]');
  return isBuffer ? new Uint8Array(value as ArrayBuffer) : undefined;
}

/** The bytes of a string that has one in each character. `Uint8Array.from` would first make a list of them. */
export function charCodes(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/**
 * Whether `type` can hold the value. An integer may have either signedness, as in C: IR without
 * argument metadata does not tell `int` from `uint`.
 */
export function fits(type: ScalarType, value: unknown): value is Scalar {
  if (type[0] === 'f') return typeof value === 'number' || specialFloats.has(value);
  const bits = arrayTypes[type].BYTES_PER_ELEMENT * 8;
  if (typeof value === 'number') {
    return Number.isSafeInteger(value) && value >= -(2 ** (bits - 1)) && value < 2 ** bits;
  }
  if (typeof value !== 'bigint' && !(typeof value === 'string' && /^-?\d{1,20}$/.test(value))) return false;
  const integer = BigInt(value);
  return integer === BigInt.asIntN(bits, integer) || integer === BigInt.asUintN(bits, integer);
}

/** Makes an array whose elements `at` gives in order. Integers wrap. */
export function generate(type: ScalarType, length: number, at: (index: number) => Scalar): TypedArray {
  const array = new arrayTypes[type](length);
  for (let index = 0; index < length; index++) {
    const value = at(index);
    if (type === 'i64' || type === 'u64') {
      array[index] = BigInt(typeof value === 'number' ? Math.trunc(value) : value);
      continue;
    }
    const number = typeof value === 'number' ? value : (specialFloats.get(value) ?? Number(value));
    array[index] = type === 'f16' ? halfBits(number) : number;
    if (value === '-nan') {
      const bytes = bytesOf(array.subarray(index, index + 1));
      bytes[bytes.length - 1] = (bytes.at(-1) ?? 0) | 0x80;
    }
  }
  return array;
}

export function encode(type: ScalarType, values: ArrayLike<Scalar>): TypedArray {
  return generate(type, values.length, (index) => values[index] ?? 0);
}

const specialFloats = new Map<unknown, number>([
  ['nan', Number.NaN],
  ['-nan', Number.NaN],
  ['inf', Number.POSITIVE_INFINITY],
  ['-inf', Number.NEGATIVE_INFINITY],
  ['-0', -0],
]);

/** The nearest half, ties to even. */
function halfBits(value: number): number {
  if (Number.isNaN(value)) return 0x7e00;
  const sign = value < 0 || Object.is(value, -0) ? 0x8000 : 0;
  const magnitude = Math.abs(value);
  if (magnitude >= 65520) return sign | 0x7c00;
  const exponent = Math.max(Math.floor(Math.log2(magnitude)), -14);
  const scaled = magnitude / 2 ** (exponent - 10);
  const significand = scaled % 1 === 0.5 ? 2 * Math.round(scaled / 2) : Math.round(scaled);
  return sign | (((exponent + 14) << 10) + significand);
}

export function halfValue(bits: number): number {
  const sign = bits & 0x8000 ? -1 : 1;
  const exponent = (bits >> 10) & 31;
  const fraction = bits & 1023;
  if (exponent === 31) return fraction ? Number.NaN : sign * Number.POSITIVE_INFINITY;
  return sign * (exponent ? (1024 + fraction) * 2 ** (exponent - 25) : fraction * 2 ** -24);
}
