// Exact remainders.

// The remainder's bits, and the quotient's sign and low seven bits. The quotient is truncated, or
// rounded to the nearest if `to_nearest` is set.
double_word TYPED(divide_whole)(real x, real y, uint to_nearest) {
  if (!is_finite(x) || is_nan(y) || is_zero(y)) return (double_word)(NOT_A_NUMBER, 0);
  if (is_zero(x) || is_infinite(y)) return (double_word)(bits_of(x), 0);
  wide a = unpack(magnitude_of(x)), b = unpack(magnitude_of(y));
  int gap = a.exponent - b.exponent;
  if (gap < -1) return (double_word)(bits_of(x), 0);

  division d = start_division(a.significand >> (gap < 0 ? 2 : 1), b.significand >> 1);
  for (; gap > 0; gap -= DIGIT_BITS) append_digit(&d, gap < DIGIT_BITS ? gap : DIGIT_BITS);
  finish_division(&d);

  word sign = sign_of(x);
  if (to_nearest && 2 * d.rest + (d.quotient & 1) > d.divisor) {
    d.rest = d.divisor - d.rest, d.quotient++, sign ^= SIGN;
  }
  int quotient = d.quotient & 0x7f;
  return (double_word)(sign | TYPED(pack)(d.rest, b.exponent + 1),
                       sign_of(x) == sign_of(y) ? quotient : -quotient);
}

real TYPED(fmod)(real x, real y) { return from_bits(TYPED(divide_whole)(x, y, false).x); }
real TYPED(remainder)(real x, real y) { return from_bits(TYPED(divide_whole)(x, y, true).x); }

real TYPED(remquo)(real x, real y, int *quotient) {
  double_word result = TYPED(divide_whole)(x, y, true);
  *quotient = result.y;
  return from_bits(result.x);
}
