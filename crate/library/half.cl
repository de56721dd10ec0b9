// The half functions that cannot go through their float counterparts.
// Halves travel as their bits, or as floats of the same value.

#define WIDTH 32
#include "bits.h"

// The product of two halves is exact. The sum is rounded to odd: its last bit says whether anything was lost, so
// that rounding it to a half is rounding once.
float kp_fma_f16(float a, float b, float c) {
  float product = a * b, sum = product + c, taken = sum - product;
  float lost = (product - (sum - taken)) + (c - taken);
  uint bits = as_uint(sum), is_below = (as_uint(lost) ^ bits) >> 31;
  uint is_inexact = (as_uint(lost) << 1 != 0) & ((bits & ~SIGN) < INFINITE);
  return as_float(select(bits, (bits - is_below) | 1, is_inexact));
}

INLINE int rank(uint x) { return x & 0x8000 ? -(x & 0x7fff) : x & 0x7fff; }

uint kp_nextafter_f16(uint x, uint y) {
  if ((x & 0x7fff) > 0x7c00 || (y & 0x7fff) > 0x7c00) return 0x7e00;
  if (rank(x) == rank(y)) return y;
  if (rank(x) == 0) return (y & 0x8000) | 1;
  return (rank(x) < rank(y)) == (rank(x) > 0) ? x + 1 : x - 1;
}

// A half must be rounded correctly, but the hardware's float division and root may be off by a few ULP.
// So their result is moved to the nearest number of 12 bits, which are all halves and all ties between
// them. Its product with a half is exact, and shows on which side the true result lies.

INLINE float to_12_bits(float x) { return as_float((as_uint(x) + 0x800) & ~0xfff); }

// Grows or shrinks it by the least amount, which decides a tie and changes nothing else.
INLINE float lean(float x, float rest) { return as_float(as_uint(x) + (rest > 0) - (rest < 0)); }

float kp_divide_f16(float a, float b) {
  float quotient = a / b;
  if (is_special(as_uint(quotient) & 0x7fffffff)) return quotient;
  float guess = to_12_bits(quotient);
  return lean(guess, fabs(a) - fabs(guess * b));
}

float kp_sqrt_f16(float x) {
  float root = sqrt(x);
  if (is_special(as_uint(root) & 0x7fffffff)) return root;
  float guess = to_12_bits(root);
  return lean(guess, x - guess * guess);
}
