// Logarithms. With x = m * 2^e and s = (m - 1) / (m + 1), ln m is 2 atanh s, and |s| is at most 0.2.

// ln(1 + f) - f
real TYPED(log_tail)(real f) {
  real s = f / (2 + f), z = s * s;
  return s * (z * POLYNOMIAL(LOG_TAIL, z) - f);
}

INLINE bool has_finite_log(real x) { return !is_special(bits_of(x)); }
INLINE real special_log(real x) { return is_zero(x) ? -REAL_INFINITY : sign_of(x) ? REAL_NAN : x; }

// The m between the roots of a half and of two, for which x = m * 2^e.
INLINE real split_near_one(real x, int *e) {
  wide value = unpack(bits_of(x));
  int halved = value.significand > SQRT_2_WIDE.significand;
  *e = value.exponent + WIDTH - 1 + halved;
  return from_bits(POWER_BITS(-halved) | (value.significand >> SPARE_BITS & FRACTION));
}

real TYPED(log)(real x) {
  if (!has_finite_log(x)) return special_log(x);
  int e;
  real f = split_near_one(x, &e) - 1;
  return e * M_LN2 + (f + TYPED(log_tail)(f));
}

real TYPED(log2)(real x) {
  if (!has_finite_log(x)) return special_log(x);
  int e;
  real f = split_near_one(x, &e) - 1;
  return e + (f + (f * LOG2_E_MINUS_1 + TYPED(log_tail)(f) * M_LOG2E));
}

real TYPED(log1p)(real x) {
  if (bits_of(x) == (SIGN | ONE)) return -REAL_INFINITY;
  if (!is_within(x, sign_of(x) ? 1 : power_of_two(FRACTION_BITS + 1))) return TYPED(log)(x);
  // f is (1 + x) / 2^e - 1, between -1/4 and 1/2, without rounding 1 + x. Setting the sign as
  // bits keeps the two sums apart.
  int e = exponent_field(bits_of(1 + x) + HIDDEN_BIT / 2) - BIAS;
  real scale = power_of_two(-e), f = x * scale + with_sign(scale - 1, e > 0 ? SIGN : 0);
  return with_sign(e * M_LN2 + (f + TYPED(log_tail)(f)), sign_of(x));
}

// |log2 m| for an m near one, but not one.
INLINE wide log2_near_one(real m) {
  const int point = FRACTION_BITS + 1;
  word fixed = fixed_point(m, point), one = (word)1 << point;
  wide s = over(normalized(fixed > one ? fixed - one : one - fixed, 0), normalized(fixed + one, 0));
  // 2 / ln 2 * (1 + z / 3 + z^2 / 5 + ...), with two whole bits. Only the small terms are floats.
  int shift = -2 * (s.exponent + WIDTH);
  word z = shift < WIDTH ? multiply(s.significand, s.significand).hi >> shift : 0;
  real square = (signed_word)z * power_of_two(-WIDTH);
  word tail = square * POLYNOMIAL(LOG2_WIDE_TAIL, square) * power_of_two(WIDTH - 2);
  word series = LOG2_E_WIDE.significand + multiply(z, LOG2_E_WIDE.significand / 3 + tail).hi;
  return times(s, (wide){series, 2 - WIDTH});
}

// The significand and exponent of |log2 x|, for a finite positive x other than one.
double_word TYPED(log2_wide)(real x) {
  int e;
  real m = split_near_one(x, &e);
  wide result = normalized(e < 0 ? -e : e, 0);
  if (bits_of(m) != ONE) {
    wide part = log2_near_one(m);
    int gap = result.exponent - part.exponent;
    word aligned = gap < WIDTH ? part.significand >> gap : 0;
    if ((bits_of(m) < ONE) != (e < 0)) aligned = -aligned;
    result = e == 0 ? part : normalized(result.significand + aligned, result.exponent);
  }
  return (double_word)(result.significand, result.exponent);
}

INLINE wide absolute_log2(real x) {
  double_word result = TYPED(log2_wide)(x);
  return (wide){result.x, result.y};
}

// Takes the precise route so that powers of ten give whole numbers.
real TYPED(log10)(real x) {
  if (!has_finite_log(x)) return special_log(x);
  if (bits_of(x) == ONE) return 0;
  return flip_sign(rounded(times(absolute_log2(x), LOG10_2_WIDE)), is_within(x, 1) ? SIGN : 0);
}
