// Hyperbolic functions and their inverses, through expm1 and log1p so that nothing cancels near zero.

// Beyond this, e^-x is nothing beside e^x.
#define ONE_SIDED 20

// Beyond this, one is nothing beside x^2.
#define HUGE_ARGUMENT power_of_two(FRACTION_BITS / 2 + 2)

real TYPED(sinh)(real x) {
  if (!is_within(x, ONE_SIDED)) return with_sign(TYPED(exp_scaled)(absolute(x), -1), sign_of(x));
  real t = TYPED(expm1)(absolute(x));
  return with_sign(0.5 * (t + t / (t + 1)), sign_of(x));
}

real TYPED(cosh)(real x) {
  real rising = TYPED(exp_scaled)(absolute(x), -1);
  return is_within(x, ONE_SIDED) ? rising + 0.25 / rising : rising;
}

real TYPED(tanh)(real x) {
  if (!is_within(x, ONE_SIDED)) return is_nan(x) ? x : with_sign(1, sign_of(x));
  real t = TYPED(expm1)(2 * absolute(x));
  return with_sign(t / (t + 2), sign_of(x));
}

INLINE real log_of_twice(real x) { return is_finite(x) ? TYPED(log)(x) + M_LN2 : x; }

real TYPED(asinh)(real x) {
  real a = absolute(x);
  if (!is_within(a, HUGE_ARGUMENT)) return with_sign(log_of_twice(a), sign_of(x));
  return with_sign(TYPED(log1p)(a + a * a / (1 + sqrt(1 + a * a))), sign_of(x));
}

real TYPED(acosh)(real x) {
  if (sign_of(x) || is_within(x, 1)) return REAL_NAN;
  if (!is_within(x, HUGE_ARGUMENT)) return log_of_twice(x);
  real t = x - 1;
  return TYPED(log1p)(t + sqrt(2 * t + t * t));
}

real TYPED(atanh)(real x) {
  if (!is_within(x, 1)) return magnitude_of(x) == ONE ? with_sign(REAL_INFINITY, sign_of(x)) : REAL_NAN;
  real a = absolute(x);
  return with_sign(0.5 * TYPED(log1p)(2 * a / (1 - a)), sign_of(x));
}
