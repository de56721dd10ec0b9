// POLYNOMIAL(coefficients, x), by Horner's rule. The argument and every partial sum must be within (-1, 1).

#define POLYNOMIAL(coefficients, x) horner(x, coefficients, sizeof(coefficients) / sizeof(real))

#if WIDTH == 32

INLINE float horner(float x, constant float *coefficients, int count) {
  float sum = coefficients[count - 1];
#pragma unroll
  for (int power = count - 2; power >= 0; power--) sum = sum * x + coefficients[power];
  return sum;
}

#else

// Doubles take the steps in fixed point. Where they are emulated, that is a small part of the code and
// the time of a multiplication and an addition. Sums have 63 bits after the point, and |x| has 64.
long kp_horner_step(long sum, ulong size, uint negative, long coefficient) {
  // The product of the low words is beyond the last bit.
  ulong product = join(mul_hi(high(sum), high(size)), high(sum) * high(size)) +
                  mul_hi(high(sum), (uint)size) + mul_hi((uint)sum, high(size)) - (sum < 0 ? size : 0);
  return coefficient + (negative ? -product : product);
}

INLINE double horner(double x, constant double *coefficients, int count) {
  int shift = BIAS - 1 - exponent_field(bits_of(x));
  ulong size = shift < WIDTH ? (bits_of(x) << SPARE_BITS | SIGN) >> shift : 0;
  long sum = coefficients[count - 1] * 0x1p63;
#pragma unroll
  for (int power = count - 2; power >= 0; power--) {
    sum = kp_horner_step(sum, size, sign_of(x) != 0, coefficients[power] * 0x1p63);
  }
  return from_bits((sum & SIGN) | kp_pack_f64(sum < 0 ? -sum : sum, -63));
}

#endif
