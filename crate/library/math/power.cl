// Powers and roots.

// |x|^y, where y is significand * 2^exponent, negated if `negative` is set. The significand's top bit is set.
real TYPED(raise)(real x, word significand, int exponent, uint negative) {
  x = absolute(x);
  bool is_first_power = significand == SIGN && exponent == 1 - WIDTH && !negative;
  if (is_nan(x) || bits_of(x) == ONE || is_first_power) return x;
  bool shrinks = is_within(x, 1) != negative;
  if (is_special(bits_of(x))) return shrinks ? 0 : REAL_INFINITY;
  wide t = times(absolute_log2(x), (wide){significand, exponent});
  return TYPED(exp2_wide)(t.significand, t.exponent, shrinks);
}

// |x|^(+-y), with the sign of x if `odd` is set.
INLINE real signed_power(real x, wide y, bool negative, bool odd) {
  return flip_sign(TYPED(raise)(x, y.significand, y.exponent, negative), odd ? sign_of(x) : 0);
}

real TYPED(pow)(real x, real y) {
  if (bits_of(y) == bits_of(2) && is_moderate(magnitude_of(x))) return x * x;
  if (is_zero(y) || bits_of(x) == ONE) return 1;
  if (is_nan(y) || (sign_of(x) && !is_special(magnitude_of(x)) && !is_whole(y))) return REAL_NAN;
  // An infinite y unpacks as a huge even number, which has the same effect.
  return signed_power(x, unpack(magnitude_of(y)), sign_of(y), parity_and_fraction(y) == SIGN);
}

real TYPED(powr)(real x, real y) {
  bool indeterminate = is_zero(y) ? is_special(magnitude_of(x)) : bits_of(x) == ONE && !is_finite(y);
  return indeterminate || bits_of(x) > SIGN ? REAL_NAN : TYPED(pow)(absolute(x), y);
}

INLINE wide magnitude_of_int(int n) { return normalized(n < 0 ? -(uint)n : n, 0); }

real TYPED(pown)(real x, int n) { return n == 0 ? 1 : signed_power(x, magnitude_of_int(n), n < 0, n & 1); }

real TYPED(rootn)(real x, int n) {
  if (n == 0 || (bits_of(x) > SIGN && n % 2 == 0)) return REAL_NAN;
  return signed_power(x, over(unpack(ONE), magnitude_of_int(n)), n < 0, n & 1);
}

real TYPED(cbrt)(real x) {
  if (is_special(magnitude_of(x))) return x;
  wide value = unpack(magnitude_of(x));
  uint lifted = value.exponent + WIDTH - 1 + 3 * BIAS;
  word bits = POWER_BITS(lifted % 3) | (value.significand >> SPARE_BITS & FRACTION);
  // Bits grow nearly as the logarithm does, so a third of them is within 6%. Newton's method does the rest.
  const int coarse = FRACTION_BITS - 16;
  real m = from_bits(bits), root = from_bits(ONE + ((word)((uint)((bits - ONE) >> coarse) / 3) << coarse));
  for (int step = 0; step < BY_WIDTH(3, 4); step++) root += (m / (root * root) - root) * (1.0 / 3);
  return from_bits(sign_of(x) | (bits_of(root) + (((word)(lifted / 3) - BIAS) << FRACTION_BITS)));
}
