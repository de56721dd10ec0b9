// Conversions to and from float and half. Doubles and halves travel as their bits.

#define WIDTH 32
#include "bits.h"

uint kp_pack_f32(uint significand, int exponent) { return round_bits(significand, exponent, NEAREST); }

INLINE uint half_bits(uint significand, int exponent, bool negative, uint mode) {
  return negative << 15 | round_to_format(significand, exponent, direction_of(mode, negative), 10, 15);
}

INLINE float float_of(uint significand, int exponent, bool negative, uint mode) {
  return as_float((uint)negative << 31 | round_bits(significand, exponent, direction_of(mode, negative)));
}

INLINE uint high_sticky(ulong x) { return high(x) | ((uint)x != 0); }
INLINE int double_field(ulong bits) { return high(bits) >> 20 & 0x7ff; }

// A finite double to 32 bits. Subnormals are far below any float, so they need only be other than zero.
INLINE wide narrow_double(ulong bits) {
  int field = double_field(bits);
  return (wide){high_sticky(bits << 11) | (field ? SIGN : 0), field - 1023 - 31};
}

ulong kp_f64_from_f32(float x) {
  uint sign = as_uint(x) & SIGN, magnitude = as_uint(x) & ~SIGN;
  if (magnitude == 0) return join(sign, 0);
  wide value = unpack(magnitude);
  uint field = magnitude >= INFINITE ? 0x7ff : value.exponent + 31 + 1023;
  return join(sign | field << 20 | (value.significand & ~SIGN) >> 11, value.significand << 21);
}

float kp_f32_from_f64(ulong x, uint mode) {
  if (double_field(x) == 0x7ff) return as_float((high(x) & SIGN) | (x << 12 ? NOT_A_NUMBER : INFINITE));
  wide value = narrow_double(x);
  return float_of(value.significand, value.exponent, x >> 63, mode);
}

uint kp_f16_from_f64(ulong x, uint mode) {
  if (double_field(x) == 0x7ff) return high(x) >> 31 << 15 | (x << 12 ? 0x7e00 : 0x7c00);
  wide value = narrow_double(x);
  return half_bits(value.significand, value.exponent, x >> 63, mode);
}

// The next three are in the inner loops of all code on halves, so they are short and have no branch.

float kp_f32_from_f16(uint x) {
  uint magnitude = x & 0x7fff;
  uint normal = (magnitude << 13) + (magnitude >= 0x7c00 ? (255 - 31) << 23 : (127 - 15) << 23);
  uint subnormal = as_uint((int)magnitude * 0x1p-24f);
  return as_float(x >> 15 << 31 | select(normal, subnormal, (uint)(magnitude < 0x400)));
}

#define SMALLEST_NORMAL_HALF POWER_BITS(-14)
#define HALF_OVERFLOWS 0x477ff000

// The bits of a float, with its top ten bits of fraction rounded to the nearest.
INLINE uint carry_into_half(uint bits) { return bits + 0xfff + (bits >> 13 & 1); }

uint kp_nearest_f16(float x) {
  uint magnitude = as_uint(x) & ~SIGN;
  uint normal = min((carry_into_half(magnitude) >> 13) - ((127 - 15) << 10), 0x7c00u);
  uint subnormal = (int)rint(as_float(min(magnitude, SMALLEST_NORMAL_HALF)) * 0x1p24f);
  uint finite = select(normal, subnormal, (uint)(magnitude < SMALLEST_NORMAL_HALF));
  return as_uint(x) >> 31 << 15 | select(finite, 0x7e00u, (uint)(magnitude > INFINITE));
}

// The same number as a float, which spares a chain of operations the way there and back.
float kp_round_to_f16(float x) {
  uint magnitude = as_uint(x) & ~SIGN;
  uint subnormal = as_uint(rint(as_float(magnitude) * 0x1p24f) * 0x1p-24f);
  uint finite = select(carry_into_half(magnitude) & ~0x1fff, subnormal, (uint)(magnitude < SMALLEST_NORMAL_HALF));
  uint rounded = select(finite, max(magnitude, INFINITE), (uint)(magnitude >= HALF_OVERFLOWS));
  return as_float((as_uint(x) & SIGN) | rounded);
}

uint kp_f16_from_f32(float x, uint mode) {
  uint bits = as_uint(x);
  int field = exponent_field(bits);
  if (field == 0xff) return bits >> 31 << 15 | (bits & FRACTION ? 0x7e00 : 0x7c00);
  return half_bits((bits & FRACTION) | (field ? HIDDEN_BIT : 0), field - BIAS - FRACTION_BITS, bits >> 31,
                   mode);
}

float kp_f32_from_int(ulong magnitude, uint negative, uint mode) {
  int zeros = leading_zeros_64(magnitude);
  return float_of(high_sticky(magnitude << zeros), 32 - zeros, negative, mode);
}

ulong kp_int_from_f32(float x) {
  uint bits = as_uint(x);
  int exponent = exponent_field(bits) - BIAS;
  ulong magnitude = exponent < 0 ? 0 : join(bits << SPARE_BITS | SIGN, 0) >> (63 - exponent);
  return bits & SIGN ? -magnitude : magnitude;
}
