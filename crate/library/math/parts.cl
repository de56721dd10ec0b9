// Functions that take a number apart or put it together. All are exact or correctly rounded.

real TYPED(ldexp)(real x, int n) {
  uint field = exponent_field(bits_of(x));
  if (field - 1 < 2 * BIAS && field + n - 1 < 2 * BIAS)
    return from_bits(bits_of(x) + ((word)n << FRACTION_BITS));
  if (is_special(magnitude_of(x))) return x;
  wide value = unpack(magnitude_of(x));
  value.exponent += n < -4 * BIAS ? -4 * BIAS : n > 4 * BIAS ? 4 * BIAS : n;
  return flip_sign(rounded(value), sign_of(x));
}

int TYPED(ilogb)(real x) {
  if (is_special(magnitude_of(x))) return is_zero(x) ? FP_ILOGB0 : is_nan(x) ? FP_ILOGBNAN : INT_MAX;
  return unpack(magnitude_of(x)).exponent + WIDTH - 1;
}

real TYPED(logb)(real x) {
  if (is_special(magnitude_of(x))) return is_zero(x) ? -REAL_INFINITY : absolute(x);
  return TYPED(ilogb)(x);
}

real TYPED(frexp)(real x, int *exponent) {
  int scale = is_special(magnitude_of(x)) ? 0 : TYPED(ilogb)(x) + 1;
  *exponent = scale;
  return TYPED(ldexp)(x, -scale);
}

real TYPED(modf)(real x, real *whole) {
  if (!is_finite(x)) {
    *whole = x;
    return is_nan(x) ? x : from_bits(sign_of(x));
  }
  real truncated = with_sign(trunc(x), sign_of(x));
  *whole = truncated;
  return is_within(x, 1) ? x : with_sign(x - truncated, sign_of(x));
}

real TYPED(fract)(real x, real *whole) {
  if (is_special(magnitude_of(x))) {
    *whole = x;
    return is_nan(x) ? x : from_bits(sign_of(x));
  }
  real below = floor(x);
  word fraction = magnitude_of(x - below);
  *whole = below;
  return from_bits(fraction < ONE ? fraction : ONE - 1);
}

real TYPED(round)(real x) {
  int exponent = exponent_field(bits_of(x)) - BIAS;
  if (exponent >= FRACTION_BITS) return x;
  if (exponent < 0) return from_bits(sign_of(x) | (exponent == -1 ? ONE : 0));
  return from_bits((bits_of(x) + (HIDDEN_BIT / 2 >> exponent)) & ~(FRACTION >> exponent));
}

real TYPED(nextafter)(real x, real y) {
  if (is_nan(x) || is_nan(y)) return REAL_NAN;
  if (rank(x) == rank(y)) return y;
  if (is_zero(x)) return from_bits(sign_of(y) | 1);
  return from_bits((rank(x) < rank(y)) == (rank(x) > 0) ? bits_of(x) + 1 : bits_of(x) - 1);
}

real TYPED(fdim)(real x, real y) {
  if (is_nan(x) || is_nan(y)) return REAL_NAN;
  if (rank(x) <= rank(y)) return 0;
  return is_finite(x) && is_finite(y) ? x - y : REAL_INFINITY;
}

// Sorts by magnitude, and a negative number just before its positive twin.
INLINE word magnitude_rank(real x) { return bits_of(x) << 1 | !sign_of(x); }

real TYPED(maxmag)(real x, real y) {
  return is_nan(y) || (!is_nan(x) && magnitude_rank(x) > magnitude_rank(y)) ? x : y;
}
real TYPED(minmag)(real x, real y) { return magnitude_rank(x) < magnitude_rank(y) ? x : y; }

#if WIDTH == 64
ulong kp_f64_fma(ulong a, ulong b, ulong c);
double kp_fma_f64(double a, double b, double c) {
  return from_bits(kp_f64_fma(bits_of(a), bits_of(b), bits_of(c)));
}
#endif
