// Inverse sine, cosine and tangent. Each result is some eighths of a turn plus a small rest in
// radians, so the same code serves radians and half turns, given the size of both in its unit.

#define IN_RADIANS M_PI_4, 1
#define IN_HALF_TURNS 0.25, M_1_PI

real TYPED(arctangent)(real y, real x, real eighth, real radian) {
  if (is_nan(x) || is_nan(y)) return REAL_NAN;
  bool steep = magnitude_of(y) > magnitude_of(x);
  real rise = absolute(steep ? x : y), run = absolute(steep ? y : x);
  if (is_special(bits_of(run))) {
    rise = is_infinite(rise), run = 1;
  } else if (!is_moderate(bits_of(run))) {
    int scale = -TYPED(ilogb)(run);
    rise = TYPED(ldexp)(rise, scale), run = TYPED(ldexp)(run, scale);
  }

  // Slopes above a half are measured from the diagonal.
  int eighths = bits_of(rise) + HIDDEN_BIT > bits_of(run);
  real t = (eighths ? rise - run : rise) / (eighths ? rise + run : run), z = t * t;
  real rest = t + t * (z * POLYNOMIAL(ARCTANGENT, z));
  if (steep) eighths = 2 - eighths, rest = -rest;
  if (sign_of(x)) eighths = 4 - eighths, rest = -rest;
  return with_sign(eighths * eighth + rest * radian, sign_of(y));
}

real TYPED(atan)(real x) { return TYPED(arctangent)(x, 1, IN_RADIANS); }
real TYPED(atanpi)(real x) { return TYPED(arctangent)(x, 1, IN_HALF_TURNS); }
real TYPED(atan2)(real y, real x) { return TYPED(arctangent)(y, x, IN_RADIANS); }
real TYPED(atan2pi)(real y, real x) { return TYPED(arctangent)(y, x, IN_HALF_TURNS); }

// The arccosine if `complement` is set.
real TYPED(arcsine)(real x, uint complement, real eighth, real radian) {
  if (magnitude_of(x) > ONE) return REAL_NAN;
  // Near one, asin x = pi / 2 - 2 asin sqrt((1 - x) / 2).
  bool direct = is_within(x, 0.625);
  real z = direct ? x * x : 0.5 * (1 - absolute(x)), s = direct ? absolute(x) : -2 * sqrt(z);
  real rest = s + s * (z * POLYNOMIAL(ARCSINE, z));
  int eighths = direct ? 0 : 2;
  if (complement && sign_of(x)) eighths += 2;
  if (complement && !sign_of(x)) eighths = 2 - eighths, rest = -rest;
  return with_sign(eighths * eighth + rest * radian, complement ? 0 : sign_of(x));
}

real TYPED(asin)(real x) { return TYPED(arcsine)(x, false, IN_RADIANS); }
real TYPED(asinpi)(real x) { return TYPED(arcsine)(x, false, IN_HALF_TURNS); }
real TYPED(acos)(real x) { return TYPED(arcsine)(x, true, IN_RADIANS); }
real TYPED(acospi)(real x) { return TYPED(arcsine)(x, true, IN_HALF_TURNS); }
