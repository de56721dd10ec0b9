// The floating-point types: their limits, and how their values lie in a buffer.

/** `flushes` says that a device may treat subnormals as zero, which OpenCL allows for float alone. */
export const formats = {
  float: {
    name: 'float',
    precision: 24,
    maxExponent: 127,
    buffer: 'u32',
    flushes: true,
    ...viewedAs(Float32Array, Uint32Array),
  },
  double: {
    name: 'double',
    precision: 53,
    maxExponent: 1023,
    buffer: 'u64',
    ...viewedAs(Float64Array, BigUint64Array),
  },
  half: {
    name: 'half',
    precision: 11,
    maxExponent: 15,
    buffer: 'u16',
    encode: encodeHalf,
    decode: decodeHalf,
  },
};

export const smallestNormal = ({ maxExponent }) => 2 ** (1 - maxExponent);
export const smallest = (format) => smallestNormal(format) * 2 ** (1 - format.precision);
export const largest = ({ precision, maxExponent }) => (2 - 2 ** (1 - precision)) * 2 ** maxExponent;
export const isNegative = (x) => x < 0 || Object.is(x, -0);

/** A value of the format near x. */
export const near = (format, x) => format.decode(format.encode(x));

function viewedAs(Values, Bits) {
  const value = new Values(1);
  const bits = new Bits(value.buffer);
  return { encode: (x) => value.fill(x) && bits[0], decode: (x) => bits.fill(x) && value[0] };
}

function encodeHalf(x) {
  if (Number.isNaN(x)) return 0x7e00;
  const exponent = Math.min(Math.max(Math.floor(Math.log2(Math.abs(x))), -14), 16);
  const magnitude = (exponent + 14) * 1024 + Math.round(Math.abs(x) * 2 ** (10 - exponent));
  return (isNegative(x) ? 0x8000 : 0) | Math.min(magnitude, 0x7c00);
}

function decodeHalf(bits) {
  const sign = bits & 0x8000 ? -1 : 1;
  const field = (bits >> 10) & 31;
  const fraction = bits & 1023;
  if (field === 31) return fraction ? NaN : sign * Infinity;
  return sign * (field ? (1024 + fraction) * 2 ** (field - 25) : fraction * 2 ** -24);
}
