// `fma` of floats, for a device that does not fuse.

#define WIDTH 32
#include "bits.h"

#define CHOOSE(condition, if_true, if_false) select(if_false, if_true, (uint)(condition))

// Subnormals are on the scale of the smallest normals, and are not normalized.
INLINE uint scale_of(uint x) { return max(x >> FRACTION_BITS & 0xff, 1u); }
INLINE uint significand_of(uint x) { return (x & ~SIGN) + HIDDEN_BIT - (scale_of(x) << FRACTION_BITS); }

// Negates a number of two words where `mask` is all ones, and keeps it where that is zero.
#define NEGATE_IF(mask, low, high) high = (high ^ mask) - CHOOSE(low == 0, mask, 0u), low = (low ^ mask) - mask

// In integers. Kernels call it many times over, so it has no branch, which a driver is slow to compile.
float kp_fma_f32(float a, float b, float c) {
  uint x = as_uint(a), y = as_uint(b), z = as_uint(c);

  // Both terms are below 2^62. Their scales are those of bit 0, plus 188.
  uint first = significand_of(x) << 7, second = significand_of(y) << 7;
  uint product_low = first * second, product_high = mul_hi(first, second), addend = significand_of(z) << 6;
  int product_scale = CHOOSE(min(first, second) == 0, 0, (int)(scale_of(x) + scale_of(y)) - 126);
  int gap = product_scale - scale_of(z), scale = max(product_scale, (int)scale_of(z));

  // The term with the lower scale moves down to the other's, and keeps in its last bit whether anything fell off.
  bool addend_stays = gap < 0;
  uint low = CHOOSE(addend_stays, product_low, 0u), high = CHOOSE(addend_stays, product_high, addend);
  uint count = min(abs(gap), 63u);
  uint upper = CHOOSE(count < 32, high, 0u), lower = CHOOSE(count < 32, low, high);
  uint lost = lower << 1 << ~count | CHOOSE(count < 32, 0u, low);
  low = upper << 1 << ~count | lower >> count | min(lost, 1u);
  high = upper >> count;

  uint differ = (int)(x ^ y ^ z) >> 31;
  NEGATE_IF(differ, low, high);
  uint other_low = CHOOSE(addend_stays, 0u, product_low);
  low += other_low;
  high += CHOOSE(addend_stays, addend, product_high) + (low < other_low);
  uint overtaken = (int)high >> 31;
  NEGATE_IF(overtaken, low, high);
  uint sign = CHOOSE(addend_stays, z, x ^ y) ^ overtaken;

  uint top = CHOOSE(high == 0, low, high), rest = CHOOSE(high == 0, 0u, low), zeros = clz(top | 1);
  uint significand = top << zeros | rest >> 1 >> ~zeros | min(rest << zeros, 1u);
  int field = scale + CHOOSE(high == 0, -31, 1) - zeros;
  uint below = min(max(-field, 0), 31);
  significand = significand >> below | min(significand << 1 << ~below, 1u);
  // The hidden bit, and any carry from rounding, add to the exponent field.
  uint kept = significand >> 8, rounds_up = ((significand & 0xff) + (kept & 1) + 0x7f) >> 8;
  uint magnitude = min((max(field, 0) << FRACTION_BITS) + kept + rounds_up, INFINITE);
  uint finite = CHOOSE(top == 0, (x ^ y) & z & SIGN, (sign & SIGN) | magnitude);

  // With an infinity or a NaN, nothing is rounded.
  uint special = CHOOSE(max(scale_of(x), scale_of(y)) == 0xff, as_uint(a * b + c), z);
  return as_float(CHOOSE(max(max(scale_of(x), scale_of(y)), scale_of(z)) == 0xff, special, finite));
}

// What adding two floats lost, by Knuth's method.
INLINE float lost_in_sum(float a, float b, float sum) {
  float taken = sum - a;
  return (a - (sum - taken)) + (b - taken);
}

INLINE float top_12_bits(float x) { return as_float((as_uint(x) + 0x800) & ~0xfff); }

// A third as long for the usual numbers, where float sums keep their order. It follows Boldo and Melquiond,
// "Emulation of FMA and correctly rounded sums" (2008).
float kp_fma_in_order(float a, float b, float c) {
  // Within these bounds no step overflows or is subnormal. Zero passes, since subtracting one wraps it around.
  uint x = as_uint(a) & ~SIGN, y = as_uint(b) & ~SIGN, z = as_uint(c) & ~SIGN;
  bool is_large = max(max(x, y), z) > POWER_BITS(62);
  bool is_small = min(x - 1, y - 1) < POWER_BITS(-39) | z - 1 < POWER_BITS(-100);
  if (is_large | is_small) return kp_fma_f32(a, b, c);

  float a_high = top_12_bits(a), a_low = a - a_high, b_high = top_12_bits(b), b_low = b - b_high;
  float product = a * b, sum = product + c;
  // With `mad`, a driver would be free to factor this, and so to lose it.
  float from_product = a_high * b_high - product + a_high * b_low + a_low * b_high + a_low * b_low;
  float from_sum = lost_in_sum(product, c, sum), rest = from_product + from_sum;

  // The rest is rounded to odd, so that the last sum rounds as the exact one would.
  float lost = lost_in_sum(from_product, from_sum, rest);
  uint odd = (as_uint(rest) - ((as_uint(lost) ^ as_uint(rest)) >> 31)) | 1;
  return CHOOSE(rest == 0, sum, sum + CHOOSE(lost == 0, rest, as_float(odd)));
}
