// The gamma function and its logarithm. Both step to 2 + r, |r| <= 1/2, by gamma(x + 1) = x gamma(x).

// ln gamma(2 + r)
real TYPED(lgamma_near_two)(real r) { return r * POLYNOMIAL(LOG_GAMMA, r); }

INLINE bool is_pole(real x) { return is_zero(x) || (sign_of(x) && is_whole(x)); }
INLINE word sign_of_gamma(real x) { return sign_of(x) & ~parity_and_fraction(x); }

real TYPED(tgamma)(real x) {
  if (is_zero(x)) return with_sign(REAL_INFINITY, sign_of(x));
  if (is_nan(x) || is_pole(x)) return REAL_NAN;
  if (!is_within(x, BY_WIDTH(48, 192))) return sign_of(x) ? from_bits(sign_of_gamma(x)) : REAL_INFINITY;

  real nearest = rint(x);
  int steps = (int)nearest - 2;
  bool above = steps >= 0;
  real factor = above ? x - 1 : x;
  wide product = unpack(ONE);
  for (int left = above ? steps : -steps; left > 0; left--) {
    product = times(product, unpack(magnitude_of(factor)));
    factor += above ? -1 : 1;
  }
  wide base = unpack(bits_of(1 + expm1_near_zero(TYPED(lgamma_near_two)(x - nearest))));
  return flip_sign(rounded(above ? times(base, product) : over(base, product)), sign_of_gamma(x));
}

// For a finite x above -1/2, other than zero.
INLINE real lgamma_without_reflection(real x) {
  bool large = !is_within(x, 8);
  real nearest = large ? 1 : rint(x);
  int steps = (int)nearest - 2;
  real product = steps >= 0 ? 1 : absolute(x);
  if (steps == -2) product *= x + 1;
  for (int step = 1; step <= steps; step++) product *= x - step;
  real logarithm = TYPED(log)(product);

  if (large) {
    // Stirling's series, scaled down so that only the last step can overflow.
    real w = 1 / x, series = STIRLING_CONSTANT + w * POLYNOMIAL(STIRLING, w * w);
    return TYPED(ldexp)(TYPED(ldexp)(x - 0.5, -10) * (logarithm - 1) + series * 0x1p-10, 10);
  }
  real base = TYPED(lgamma_near_two)(x - nearest);
  return steps >= 0 ? base + logarithm : base - logarithm;
}

real TYPED(lgamma)(real x) {
  if (!is_finite(x)) return absolute(x);
  if (is_pole(x)) return REAL_INFINITY;
  bool reflected = sign_of(x) && !is_within(x, 0.5);
  real result = lgamma_without_reflection(reflected ? -x : x);
  return reflected ? TYPED(log)(M_PI / absolute(x * TYPED(sinpi)(x))) - result : result;
}

real TYPED(lgamma_r)(real x, int *sign) {
  *sign = is_nan(x) || is_pole(x) ? 0 : sign_of_gamma(x) ? -1 : 1;
  return TYPED(lgamma)(x);
}
