// Integer operations that WGSL lacks.

#define WIDTH 32
#include "bits.h"

INLINE ulong multiply_halves(uint a, uint b) { return join(mul_hi(a, b), a * b); }

// The low and the high half of the 128-bit product.
ulong2 kp_multiply_u64(ulong a, ulong b) {
  ulong lowest = multiply_halves(a, b);
  ulong first = multiply_halves(high(a), b) + high(lowest);
  ulong second = multiply_halves(a, high(b)) + (uint)first;
  return (ulong2)(join(second, lowest), multiply_halves(high(a), high(b)) + high(first) + high(second));
}

// The quotient and the remainder. Division by zero gives what WGSL's does: the dividend and zero.
ulong2 kp_divide_u64(ulong a, ulong b) {
  if (b == 0) return (ulong2)(a, 0);
  if (high(a | b) == 0) return (ulong2)((uint)a / (uint)b, (uint)a % (uint)b);
  // Dividing by the top 16 bits, rounded up, never overshoots and gains 14 bits or more a round.
  int divisor_zeros = leading_zeros_64(b);
  uint divisor_top = (high(b << divisor_zeros) >> 16) + 1;
  ulong quotient = 0;
  while (a >= b) {
    int zeros = leading_zeros_64(a);
    uint digit = high(a << zeros) / divisor_top;
    int place = divisor_zeros - zeros - 16;
    ulong part = place >= 0 ? (ulong)digit << place : digit >> -place;
    part += part == 0;
    quotient += part;
    a -= part * b;
  }
  return (ulong2)(quotient, a);
}

INLINE ulong negate_if(bool condition, ulong x) { return condition ? -x : x; }
INLINE ulong2 divide_magnitudes(long a, long b) {
  return kp_divide_u64(negate_if(a < 0, a), negate_if(b < 0, b));
}

ulong kp_udiv_u64(ulong a, ulong b) { return kp_divide_u64(a, b).x; }
ulong kp_urem_u64(ulong a, ulong b) { return kp_divide_u64(a, b).y; }
long kp_sdiv_i64(long a, long b) { return negate_if((a ^ b) < 0, divide_magnitudes(a, b).x); }
long kp_srem_i64(long a, long b) { return negate_if(a < 0, divide_magnitudes(a, b).y); }
