// Sine, cosine and tangent, right for arguments of any size.

// A count of quarter turns, of which two bits matter, and a rest of at most 0.8 radians either way.
typedef struct {
  real rest;
  uint quadrant;
} angle;

// Angles cross function boundaries as vectors.
INLINE double_word pack_angle(real rest, uint quadrant) { return (double_word)(bits_of(rest), quadrant); }
INLINE angle unpack_angle(double_word pair) { return (angle){from_bits(pair.x), pair.y}; }

INLINE word bits_of_2_over_pi(uint position) {
  constant word *words = TYPED(two_over_pi) + position / WIDTH;
  return words[0] << position % WIDTH | words[1] >> 1 >> (WIDTH - 1 - position % WIDTH);
}

// Payne and Hanek's reduction: earlier bits of 2 / pi than these three words only add whole turns.
INLINE double_word reduce_huge(word magnitude) {
  word significand = (magnitude & FRACTION) | HIDDEN_BIT;
  uint position = exponent_field(magnitude) - BIAS - FRACTION_BITS + WIDTH - 2;
  double_word middle = multiply(significand, bits_of_2_over_pi(position + WIDTH));
  word lower = middle.lo + multiply(significand, bits_of_2_over_pi(position + 2 * WIDTH)).hi;
  word upper = significand * bits_of_2_over_pi(position) + middle.hi + (lower < middle.lo);

  uint quadrant = (upper + (SIGN >> 2)) >> (WIDTH - 2);
  upper = upper << 2 | lower >> (WIDTH - 2), lower <<= 2;
  word sign = upper & SIGN;
  if (sign) upper = ~upper, lower = ~lower;
  // No float or double is so near a multiple of pi / 2 that the upper word is zero.
  int zeros = leading_zeros(upper);
  wide quarters = {upper << zeros | lower >> 1 >> (WIDTH - 1 - zeros), -WIDTH - zeros};
  return pack_angle(flip_sign(rounded(times(quarters, HALF_PI_WIDE)), sign), quadrant);
}

// Reduces a finite x >= 0.
double_word TYPED(reduce_radians)(real x) {
  if (is_within(x, M_PI_4)) return pack_angle(x, 0);
  if (!is_within(x, power_of_two(WIDTH / 2 - 1))) return reduce_huge(bits_of(x));
  // x - k * pi / 2, with pi / 2 in three pieces: a word, half a word, and a float for what is left.
  real k = rint(x * M_2_PI);
  uint count = k;
  word middle = count * HALF_PI_MIDDLE;
  signed_word head = fixed_point(x, WIDTH - 1) - count * HALF_PI_HEAD - (middle >> WIDTH / 2);
  real tail = (uint)(middle << WIDTH / 2 >> WIDTH / 2) * power_of_two(-WIDTH / 2) + k * HALF_PI_TAIL;
  return pack_angle((head - tail) * power_of_two(1 - WIDTH), count);
}

// Reduces |x| * pi for a finite x.
double_word TYPED(reduce_half_turns)(real x) {
  if (!is_within(x, power_of_two(FRACTION_BITS + 1))) return pack_angle(0, 0);
  real k = rint(2 * absolute(x));
  return pack_angle((absolute(x) - 0.5 * k) * M_PI, (word)k);
}

INLINE angle from_radians(real x) { return unpack_angle(TYPED(reduce_radians)(absolute(x))); }
INLINE angle from_half_turns(real x) { return unpack_angle(TYPED(reduce_half_turns)(x)); }
INLINE word sign_in_lower_half(uint quadrant) { return quadrant & 2 ? SIGN : 0; }

// Zeros are positive.
real TYPED(sine_in_quadrant)(real r, uint quadrant) {
  real z = r * r;
  if (quadrant & 1) return flip_sign(1 + z * POLYNOMIAL(COSINE, z), sign_in_lower_half(quadrant));
  return is_zero(r) ? 0 : flip_sign(r + r * (z * POLYNOMIAL(SINE, z)), sign_in_lower_half(quadrant));
}

real TYPED(tangent_in_quadrant)(real r, uint quadrant) {
  if (is_zero(r)) return from_bits(sign_in_lower_half(quadrant) | (quadrant & 1 ? INFINITE : 0));
  real z = r * r, tangent = r + r * (z * POLYNOMIAL(TANGENT, z));
  return quadrant & 1 ? -1 / tangent : tangent;
}

INLINE real sine(angle a, word sign) { return flip_sign(TYPED(sine_in_quadrant)(a.rest, a.quadrant), sign); }
INLINE real cosine(angle a) { return TYPED(sine_in_quadrant)(a.rest, a.quadrant + 1); }
INLINE real tangent(angle a, word sign) {
  return flip_sign(TYPED(tangent_in_quadrant)(a.rest, a.quadrant), sign);
}

real TYPED(sin)(real x) { return is_finite(x) ? sine(from_radians(x), sign_of(x)) : REAL_NAN; }
real TYPED(cos)(real x) { return is_finite(x) ? cosine(from_radians(x)) : REAL_NAN; }
real TYPED(tan)(real x) { return is_finite(x) ? tangent(from_radians(x), sign_of(x)) : REAL_NAN; }
real TYPED(sinpi)(real x) { return is_finite(x) ? sine(from_half_turns(x), sign_of(x)) : REAL_NAN; }
real TYPED(cospi)(real x) { return is_finite(x) ? cosine(from_half_turns(x)) : REAL_NAN; }
real TYPED(tanpi)(real x) { return is_finite(x) ? tangent(from_half_turns(x), sign_of(x)) : REAL_NAN; }

real TYPED(sincos)(real x, real *cos) {
  if (!is_finite(x)) return *cos = REAL_NAN;
  angle a = from_radians(x);
  *cos = cosine(a);
  return sine(a, sign_of(x));
}
