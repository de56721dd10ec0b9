// Correctly rounded double arithmetic on bits, for targets that have no doubles.

#define WIDTH 64
#include "bits.h"
#include "division.h"
#include "fused.h"

ulong kp_pack_f64(ulong significand, int exponent) { return round_bits(significand, exponent, NEAREST); }

// A finite magnitude's exponent field, with subnormals on the scale of the smallest normals.
INLINE int scale_of(ulong magnitude) { return exponent_field(magnitude) ?: 1; }
INLINE ulong significand_of(ulong magnitude) {
  return magnitude - ((ulong)(scale_of(magnitude) - 1) << FRACTION_BITS);
}

ulong kp_f64_add(ulong a, ulong b) {
  bool ordered = (a & ~SIGN) >= (b & ~SIGN);
  ulong first = ordered ? a : b, larger = first & ~SIGN, smaller = (ordered ? b : a) & ~SIGN;
  if (larger >= INFINITE) return larger > INFINITE || (a ^ b) == SIGN ? NOT_A_NUMBER : first;
  const int guard_bits = 9;
  ulong x = significand_of(larger) << guard_bits;
  ulong y = shift_sticky(significand_of(smaller) << guard_bits, scale_of(larger) - scale_of(smaller));
  ulong sum = (a ^ b) & SIGN ? x - y : x + y;
  return ((sum ? first : a & b) & SIGN) |
         kp_pack_f64(sum, scale_of(larger) - BIAS - FRACTION_BITS - guard_bits);
}

ulong kp_f64_mul(ulong a, ulong b) {
  ulong x = a & ~SIGN, y = b & ~SIGN, sign = (a ^ b) & SIGN;
  if (x >= INFINITE || y >= INFINITE) {
    return x - 1 >= INFINITE || y - 1 >= INFINITE ? NOT_A_NUMBER : sign | INFINITE;
  }
  // Normalizing the smaller factor is enough: if both are subnormal, the product rounds to zero.
  ulong larger = x > y ? x : y, smaller = x > y ? y : x;
  wide factor = normalized(significand_of(smaller), scale_of(smaller) - BIAS - FRACTION_BITS);
  ulong2 product = multiply(larger << SPARE_BITS | SIGN, factor.significand);
  return sign |
         kp_pack_f64(product.hi | (product.lo != 0), factor.exponent + exponent_field(larger) - BIAS + 1);
}

ulong kp_f64_div(ulong a, ulong b) {
  ulong x = a & ~SIGN, y = b & ~SIGN, sign = (a ^ b) & SIGN;
  if (is_special(x) || is_special(y)) {
    if (x > INFINITE || y > INFINITE || x == y) return NOT_A_NUMBER;
    return x > y ? sign | INFINITE : sign;
  }
  wide quotient = divide(unpack(x), unpack(y), 3 * DIGIT_BITS);
  return sign | kp_pack_f64(quotient.significand, quotient.exponent);
}

// Appends `bits` bits to a square root. `guess` is the float estimate of the digit; the rest may be negative.
INLINE void extend_root(ulong *root, long *rest, int bits, float guess) {
  long digit = (int)rint(guess);
  *root <<= bits;
  *rest = ((ulong)*rest << 2 * bits) - digit * (2 * *root + digit);
  *root += digit;
}

ulong kp_f64_sqrt(ulong a) {
  if (a - 1 >= INFINITE - 1) return a == INFINITE || (a & ~SIGN) == 0 ? a : NOT_A_NUMBER;
  wide x = unpack(a);
  int odd = (x.exponent + SPARE_BITS) & 1;
  ulong square = x.significand >> SPARE_BITS << odd;
  float top = 2.0f * (int)(square >> 23), reciprocal = native_rsqrt(top);
  uint guess = top * reciprocal * 0x1p11f;
  ulong root = guess;
  long rest = square - root * root;
  extend_root(&root, &rest, 11, (int)(rest >> 5) * reciprocal * 0x1p4f);
  extend_root(&root, &rest, 17, (int)(rest >> 12) * reciprocal * 0x1p6f);
  // The root is now off by less than one, and the sign of the rest says to which side.
  return kp_pack_f64(2 * root + (rest > 0) - (rest < 0), ((x.exponent + SPARE_BITS) >> 1) - 29);
}

ulong kp_f64_fma(ulong a, ulong b, ulong c) { return fused(a, b, c, NEAREST); }

INLINE ulong integral(ulong a, direction way) {
  ulong magnitude = a & ~SIGN;
  int exponent = exponent_field(a) - BIAS;
  if (exponent >= FRACTION_BITS) return a;
  if (exponent < 0) {
    bool up = way == NEAREST ? magnitude > POWER_BITS(-1) : way == AWAY_FROM_ZERO && magnitude != 0;
    return (a & SIGN) | (up ? ONE : 0);
  }
  ulong fraction = FRACTION >> exponent;
  if (way == NEAREST) a += (fraction >> 1) + ((a & (fraction + 1)) != 0);
  if (way == AWAY_FROM_ZERO) a += fraction;
  return a & ~fraction;
}

ulong kp_f64_floor(ulong a) { return integral(a, a & SIGN ? AWAY_FROM_ZERO : TOWARD_ZERO); }
ulong kp_f64_ceil(ulong a) { return integral(a, a & SIGN ? TOWARD_ZERO : AWAY_FROM_ZERO); }
ulong kp_f64_trunc(ulong a) { return integral(a, TOWARD_ZERO); }
ulong kp_f64_rint(ulong a) { return integral(a, NEAREST); }

INLINE bool are_ordered(ulong a, ulong b) { return (a & ~SIGN) <= INFINITE & (b & ~SIGN) <= INFINITE; }

// An integer that sorts as the double does, and is the same for both zeros.
INLINE long rank(ulong a) { return a & SIGN ? SIGN - a : a; }

uint kp_f64_less(ulong a, ulong b) { return are_ordered(a, b) & (rank(a) < rank(b)); }
uint kp_f64_less_equal(ulong a, ulong b) { return are_ordered(a, b) & (rank(a) <= rank(b)); }
uint kp_f64_equal(ulong a, ulong b) { return are_ordered(a, b) & (rank(a) == rank(b)); }

ulong kp_f64_from_int(ulong magnitude, uint negative, uint mode) {
  return (ulong)negative << 63 | round_bits(magnitude, 0, direction_of(mode, negative));
}

ulong kp_int_from_f64(ulong a) {
  int exponent = exponent_field(a) - BIAS;
  ulong magnitude = exponent < 0 ? 0 : (a << SPARE_BITS | SIGN) >> (63 - exponent);
  return a & SIGN ? -magnitude : magnitude;
}
