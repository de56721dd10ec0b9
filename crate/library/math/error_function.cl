// The error function and its complement.

// As x + x * p, the second term could be flushed while it still matters.
real TYPED(erf_near_zero)(real x) { return with_sign(x * (1 + POLYNOMIAL(ERF, x * x)), sign_of(x)); }

// erfc |x| for |x| >= 1.
real TYPED(erf_tail)(real x) {
  if (!is_within(x, ERFC_VANISHES)) return 0;
  // x^2 is split into a square that is exact, and a small rest.
  real a = absolute(x), head = from_bits(bits_of(a) & -(HIDDEN_BIT >> (FRACTION_BITS - 1) / 2));
  real factor = POLYNOMIAL(ERFC, (a - 3) / (a + 3)) / a;
  real rest = (head - a) * (head + a);
  return TYPED(exp)(-head * head) * (factor + factor * expm1_near_zero(rest));
}

real TYPED(erf)(real x) {
  if (is_nan(x)) return x;
  return is_within(x, 1) ? TYPED(erf_near_zero)(x) : with_sign(1 - TYPED(erf_tail)(x), sign_of(x));
}

real TYPED(erfc)(real x) {
  if (is_nan(x)) return x;
  if (is_within(x, 1)) return 1 - TYPED(erf_near_zero)(x);
  real tail = TYPED(erf_tail)(x);
  return sign_of(x) ? 2 - tail : tail;
}
