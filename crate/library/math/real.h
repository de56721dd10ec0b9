// `real` is float or double, as WIDTH says. These helpers look at its bits.

typedef BY_WIDTH(float, double) real;
typedef BY_WIDTH(float4, double4) real4;

INLINE word bits_of(real x) { return __builtin_astype(x, word); }
INLINE real from_bits(word bits) { return __builtin_astype(bits, real); }
INLINE word sign_of(real x) { return bits_of(x) & SIGN; }
INLINE word magnitude_of(real x) { return bits_of(x) & ~SIGN; }
INLINE real absolute(real x) { return from_bits(magnitude_of(x)); }
INLINE real flip_sign(real x, word sign) { return from_bits(bits_of(x) ^ sign); }
INLINE real with_sign(real x, word sign) { return from_bits(magnitude_of(x) | sign); }
INLINE real power_of_two(int exponent) { return from_bits(POWER_BITS(exponent)); }

#define REAL_INFINITY from_bits(INFINITE)
#define REAL_NAN from_bits(NOT_A_NUMBER)

INLINE bool is_nan(real x) { return magnitude_of(x) > INFINITE; }
INLINE bool is_infinite(real x) { return magnitude_of(x) == INFINITE; }
INLINE bool is_finite(real x) { return magnitude_of(x) < INFINITE; }
INLINE bool is_zero(real x) { return magnitude_of(x) == 0; }

// |x| < limit, which is false for NaN.
INLINE bool is_within(real x, real limit) { return magnitude_of(x) < bits_of(limit); }

// An integer that sorts as x does, and is the same for both zeros.
INLINE signed_word rank(real x) { return sign_of(x) ? -magnitude_of(x) : bits_of(x); }

// The top bit is the lowest bit of trunc(x), and the others are zero if x is whole. Infinity is even.
INLINE word parity_and_fraction(real x) {
  int exponent = exponent_field(bits_of(x)) - BIAS;
  if (exponent < 0) return !is_zero(x);
  return exponent < WIDTH ? (bits_of(x) << SPARE_BITS | SIGN) << exponent : 0;
}

INLINE bool is_whole(real x) { return (parity_and_fraction(x) & ~SIGN) == 0; }

// The low word of x * 2^fraction_bits. The product must be whole, and its lowest bit within the word.
INLINE word fixed_point(real x, int fraction_bits) {
  int shift = exponent_field(bits_of(x)) - BIAS - FRACTION_BITS + fraction_bits;
  word magnitude = ((bits_of(x) & FRACTION) | HIDDEN_BIT) << shift;
  return sign_of(x) ? -magnitude : magnitude;
}

INLINE wide times(wide a, wide b) {
  double_word product = multiply(a.significand, b.significand);
  int exponent = a.exponent + b.exponent + WIDTH;
  if (product.hi & SIGN) return (wide){product.hi, exponent};
  return (wide){product.hi << 1 | product.lo >> (WIDTH - 1), exponent - 1};
}

INLINE wide over(wide a, wide b) { return divide(a, b, WIDTH - 1); }
INLINE real rounded(wide x) { return from_bits(TYPED(pack)(x.significand, x.exponent)); }
