// Exponentials: a power of two, times e^r for an |r| of at most a half.

// e^r - 1 - r
real TYPED(exp_tail)(real r) { return r * r * POLYNOMIAL(EXP_TAIL, r); }

INLINE real expm1_near_zero(real r) { return r + TYPED(exp_tail)(r); }

// Beyond this, an argument makes every exponential overflow or vanish.
#define EXP_LIMIT 2048

INLINE real exp_beyond_limit(real x) { return is_nan(x) ? x : sign_of(x) ? 0 : REAL_INFINITY; }

// x - k * ln 2. The whole parts cancel, so only the fractions are computed, in wrapping integers.
INLINE real reduce_by_ln_2(real x, int *k) {
  *k = 0;
  if (is_within(x, 0.5)) return x;
  *k = rint(x * M_LOG2E);
  return (signed_word)(fixed_point(x, WIDTH) - *k * LN_2_FIXED) * power_of_two(-WIDTH);
}

// e^x * 2^n
real TYPED(exp_scaled)(real x, int n) {
  if (!is_within(x, EXP_LIMIT)) return exp_beyond_limit(x);
  int k;
  real r = reduce_by_ln_2(x, &k);
  return TYPED(ldexp)(1 + expm1_near_zero(r), k + n);
}

real TYPED(exp)(real x) { return TYPED(exp_scaled)(x, 0); }

real TYPED(exp2)(real x) {
  if (!is_within(x, EXP_LIMIT)) return exp_beyond_limit(x);
  real k = rint(x);
  return TYPED(ldexp)(1 + expm1_near_zero((x - k) * M_LN2), k);
}

real TYPED(expm1)(real x) {
  if (!is_within(x, 40)) return sign_of(x) && !is_nan(x) ? -1 : TYPED(exp)(x);
  int k;
  real r = reduce_by_ln_2(x, &k), scale = power_of_two(k);
  return with_sign(scale * expm1_near_zero(r) + (scale - 1), sign_of(x));
}

// 2^t, where t is significand * 2^exponent, negated if `negative` is set. The significand's top bit is set.
real TYPED(exp2_wide)(word significand, int exponent, uint negative) {
  int whole_bits = exponent + WIDTH;
  if (whole_bits > 11) return negative ? 0 : REAL_INFINITY;
  if (whole_bits <= -WIDTH) return 1;
  int k = whole_bits > 0 ? significand >> -exponent : 0;
  word fraction = whole_bits > 0 ? significand << whole_bits : significand >> -whole_bits;
  if (negative) k = ~k + (fraction == 0), fraction = -fraction;

  signed_word r = multiply(fraction, LN_2_FIXED).hi;
  if (fraction & SIGN) k++, r -= LN_2_FIXED;
  word tail = TYPED(exp_tail)(r * power_of_two(-WIDTH)) * power_of_two(WIDTH - 1);
  return from_bits(TYPED(pack)(SIGN + (r >> 1) + tail, k - (WIDTH - 1)));
}

real TYPED(exp10)(real x) {
  if (is_special(magnitude_of(x))) return is_zero(x) ? 1 : exp_beyond_limit(x);
  wide t = times(unpack(magnitude_of(x)), LOG2_10_WIDE);
  return TYPED(exp2_wide)(t.significand, t.exponent, sign_of(x) != 0);
}
