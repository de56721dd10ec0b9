// Lengths without needless overflow or underflow. Shorter vectors come padded with zeros.

INLINE word larger(word a, word b) { return a > b ? a : b; }

// Whether this magnitude can be squared, or divided by, as it is.
INLINE bool is_moderate(word magnitude) {
  return magnitude - POWER_BITS(-BIAS / 3) < (word)(2 * BIAS / 3) << FRACTION_BITS;
}

real TYPED(hypot)(real x, real y) {
  word largest = larger(magnitude_of(x), magnitude_of(y));
  int scale = 0;
  if (!is_moderate(largest)) {
    if (is_special(largest)) return is_infinite(x) || is_infinite(y) ? REAL_INFINITY : from_bits(largest);
    scale = TYPED(ilogb)(from_bits(largest));
    x = TYPED(ldexp)(x, -scale), y = TYPED(ldexp)(y, -scale);
  }
  real root = sqrt(x * x + y * y);
  return scale ? TYPED(ldexp)(root, scale) : root;
}

INLINE word largest_lane(real4 v) {
  return larger(larger(magnitude_of(v.x), magnitude_of(v.y)), larger(magnitude_of(v.z), magnitude_of(v.w)));
}

INLINE real plain_length(real4 v) { return sqrt(v.x * v.x + v.y * v.y + v.z * v.z + v.w * v.w); }

INLINE real4 scale_lanes(real4 v, int n) {
  return (real4)(TYPED(ldexp)(v.x, n), TYPED(ldexp)(v.y, n), TYPED(ldexp)(v.z, n), TYPED(ldexp)(v.w, n));
}

real TYPED(length)(real4 v) {
  word largest = largest_lane(v);
  if (is_moderate(largest)) return plain_length(v);
  if (is_special(largest)) return from_bits(largest);
  int scale = TYPED(ilogb)(from_bits(largest));
  return TYPED(ldexp)(plain_length(scale_lanes(v, -scale)), scale);
}

INLINE real one_if_infinite(real x) { return from_bits(sign_of(x) | (is_infinite(x) ? ONE : 0)); }

real4 TYPED(normalize)(real4 v) {
  word largest = largest_lane(v);
  if (!is_moderate(largest)) {
    if (largest == 0) return v;
    if (largest > INFINITE) return REAL_NAN;
    v = largest == INFINITE
            ? (real4)(one_if_infinite(v.x), one_if_infinite(v.y), one_if_infinite(v.z), one_if_infinite(v.w))
            : scale_lanes(v, -TYPED(ilogb)(from_bits(largest)));
  }
  return v / plain_length(v);
}
