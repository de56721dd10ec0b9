// Long division of significands, each digit guessed in float. Between digits the rest stays below
// twice the divisor, so one correction at the end makes the result exact.

#define DIGIT_BITS 18

typedef struct {
  word quotient, rest, divisor;
  float reciprocal;
} division;

// 31 bits, as converting a full unsigned word takes a routine on WebGPU.
INLINE float leading_part(word x) { return (int)(x >> (WIDTH - 31)); }

// The divisor's highest set bit must be the word's second, and the dividend below twice the divisor.
INLINE division start_division(word dividend, word divisor) {
  // Scaled down by more than the loosest hardware errs, so that no guess is too high.
  return (division){0, dividend, divisor, (1 - 0x1p-20f) / leading_part(divisor)};
}

// Appends up to DIGIT_BITS bits to the quotient.
INLINE void append_digit(division *d, int bits) {
  uint digit = leading_part(d->rest) * (d->reciprocal * (1 << bits));
  d->rest = (d->rest << bits) - digit * d->divisor;
  d->quotient = (d->quotient << bits) + digit;
}

INLINE void finish_division(division *d) {
  if (d->rest >= d->divisor) d->rest -= d->divisor, d->quotient++;
}

// a / b, truncated to `bits` bits after the leading one. Its lowest bit is also set if it is inexact.
INLINE wide divide(wide a, wide b, int bits) {
  int doubled = a.significand < b.significand;
  division d = start_division(a.significand >> !doubled, b.significand >> 1);
#pragma unroll
  for (int left = bits; left > 0; left -= DIGIT_BITS) append_digit(&d, left < DIGIT_BITS ? left : DIGIT_BITS);
  finish_division(&d);
  return (wide){d.quotient << (WIDTH - 1 - bits) | (d.rest != 0),
                a.exponent - b.exponent - doubled - (WIDTH - 1)};
}
