// IEEE 754 numbers as integers. The including file sets WIDTH to 32 (float) or 64 (double).

#define INLINE static inline __attribute__((always_inline))

INLINE uint high(ulong x) { return x >> 32; }
INLINE ulong join(uint high, uint low) { return (ulong)high << 32 | low; }
INLINE int leading_zeros_64(ulong x) { return clz(high(x) ? high(x) : (uint)x) + (high(x) ? 0 : 32); }

ulong2 kp_multiply_u64(ulong a, ulong b);

#if WIDTH == 32
typedef uint word;
typedef int signed_word;
typedef uint2 double_word;
#define FRACTION_BITS 23
#define BIAS 127
#define TYPED(name) kp_##name##_f32
#define BY_WIDTH(narrow, wide) narrow
INLINE int leading_zeros(word x) { return clz(x); }
INLINE double_word multiply(word a, word b) { return (double_word)(a * b, mul_hi(a, b)); }
#else
typedef ulong word;
typedef long signed_word;
typedef ulong2 double_word;
#define FRACTION_BITS 52
#define BIAS 1023
#define TYPED(name) kp_##name##_f64
#define BY_WIDTH(narrow, wide) wide
INLINE int leading_zeros(word x) { return leading_zeros_64(x); }
INLINE double_word multiply(word a, word b) { return kp_multiply_u64(a, b); }
#endif

#define SPARE_BITS (WIDTH - 1 - FRACTION_BITS)
#define SIGN ((word)1 << (WIDTH - 1))
#define HIDDEN_BIT ((word)1 << FRACTION_BITS)
#define FRACTION (HIDDEN_BIT - 1)
#define POWER_BITS(exponent) ((word)(BIAS + (exponent)) << FRACTION_BITS)
#define ONE POWER_BITS(0)
#define INFINITE POWER_BITS(BIAS + 1)
#define NOT_A_NUMBER (INFINITE | HIDDEN_BIT >> 1)

INLINE int exponent_field(word bits) { return (bits & ~SIGN) >> FRACTION_BITS; }

// Whether a magnitude is zero, infinite or NaN.
INLINE bool is_special(word magnitude) { return magnitude - 1 >= INFINITE - 1; }

// Shifts right, and sets the lowest bit if a set bit fell off, so that rounding still sees it.
INLINE word shift_sticky(word x, int count) {
  count = count < WIDTH ? count : WIDTH - 1;
  word kept = x >> count;
  return kept | (kept << count != x);
}

// The positive number significand * 2^exponent, with the significand's top bit set. It has
// SPARE_BITS more precision than the floating-point type of its width, and no limit to its range.
typedef struct {
  word significand;
  int exponent;
} wide;

INLINE wide normalized(word significand, int exponent) {
  int zeros = leading_zeros(significand);
  return (wide){significand << zeros, exponent - zeros};
}

// The value of a finite magnitude other than zero.
INLINE wide unpack(word magnitude) {
  int field = exponent_field(magnitude);
  if (field == 0) return normalized(magnitude, 1 - BIAS - FRACTION_BITS);
  return (wide){magnitude << SPARE_BITS | SIGN, field - BIAS - (WIDTH - 1)};
}

// Which way a magnitude rounds. TO_ODD lets a later rounding to a narrower type be correct.
typedef enum { NEAREST, TOWARD_ZERO, AWAY_FROM_ZERO, TO_ODD } direction;

// A mode is 0 for rte, 1 for rtz, 2 for rtp and 3 for rtn.
INLINE direction direction_of(uint mode, bool negative) {
  if (mode == 0) return NEAREST;
  return mode == 2 + negative ? AWAY_FROM_ZERO : TOWARD_ZERO;
}

// The bits of significand * 2^exponent in the format that has this fraction and exponent bias.
INLINE word round_to_format(word significand, int exponent, direction way, int fraction_bits, int bias) {
  if (significand == 0) return 0;
  wide x = normalized(significand, exponent);
  int field = x.exponent + WIDTH - 1 + bias;
  if (field > 2 * bias) return ((word)(2 * bias + 1) << fraction_bits) - (way == TOWARD_ZERO);
  if (field < 1) {
    x.significand = shift_sticky(x.significand, 1 - field);
    field = 1;
  }
  // The hidden bit, and any carry from rounding, add to the exponent field.
  int dropped = WIDTH - 1 - fraction_bits;
  word bits = ((word)(field - 1) << fraction_bits) + (x.significand >> dropped);
  uint rest = (uint)x.significand << (32 - dropped);
  if (way == TO_ODD) return bits | (rest != 0);
  if (way == NEAREST) return bits + ((rest | ((uint)bits & 1)) > 0x80000000);
  return bits + (way == AWAY_FROM_ZERO && rest != 0);
}

INLINE word round_bits(word significand, int exponent, direction way) {
  return round_to_format(significand, exponent, way, FRACTION_BITS, BIAS);
}

// `round_bits` to the nearest, as one function that all callers share.
word TYPED(pack)(word significand, int exponent);
