// The half functions that cannot go through their float counterparts. Halves travel as their bits.

#define WIDTH 32
#include "bits.h"
#include "fused.h"

float kp_f32_from_f16(uint x);
uint kp_f16_from_f32(float x, uint mode);

INLINE uint widen(uint x) { return as_uint(kp_f32_from_f16(x)); }

uint kp_fma_f16(uint a, uint b, uint c) {
  return kp_f16_from_f32(as_float(fused(widen(a), widen(b), widen(c), TO_ODD)), 0);
}

INLINE int rank(uint x) { return x & 0x8000 ? -(x & 0x7fff) : x & 0x7fff; }

uint kp_nextafter_f16(uint x, uint y) {
  if ((x & 0x7fff) > 0x7c00 || (y & 0x7fff) > 0x7c00) return 0x7e00;
  if (rank(x) == rank(y)) return y;
  if (rank(x) == 0) return (y & 0x8000) | 1;
  return (rank(x) < rank(y)) == (rank(x) > 0) ? x + 1 : x - 1;
}
