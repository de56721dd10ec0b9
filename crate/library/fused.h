// a * b + c with a single rounding, on bits.

INLINE double_word negate_double(double_word x) { return (double_word)(-x.lo, ~x.hi + (x.lo == 0)); }

// The top bit of x must be clear.
INLINE double_word shift_double_sticky(double_word x, int count) {
  if (count >= WIDTH) return (double_word)(shift_sticky(x.hi, count - WIDTH) | (x.lo != 0), 0);
  return (double_word)(shift_sticky(x.lo, count) | x.hi << 1 << (WIDTH - 1 - count), x.hi >> count);
}

// The result when a factor is zero, or any operand is infinite or NaN.
INLINE word fused_special(word a, word b, word c) {
  word x = a & ~SIGN, y = b & ~SIGN, z = c & ~SIGN, sign = (a ^ b) & SIGN;
  if (x > INFINITE || y > INFINITE || z > INFINITE) return NOT_A_NUMBER;
  if (x != INFINITE && y != INFINITE) return z == 0 ? c & sign : c;
  return x == 0 || y == 0 || (c ^ sign) == (SIGN | INFINITE) ? NOT_A_NUMBER : sign | INFINITE;
}

INLINE word fused(word a, word b, word c, direction way) {
  if (is_special(a & ~SIGN) || is_special(b & ~SIGN) || (c & ~SIGN) >= INFINITE)
    return fused_special(a, b, c);
  wide x = unpack(a & ~SIGN), y = unpack(b & ~SIGN);
  word sign = (a ^ b) & SIGN;
  double_word sum = multiply(x.significand, y.significand >> 2);
  int exponent = x.exponent + y.exponent + 2;

  if ((c & ~SIGN) != 0) {
    wide z = unpack(c & ~SIGN);
    double_word addend = (double_word)(0, z.significand >> 2);
    int gap = exponent - (z.exponent + 2 - WIDTH);
    bool subtract = (c & SIGN) != sign;
    if (gap < 0) {
      double_word product = sum;
      sum = addend, addend = product, sign = c & SIGN, exponent -= gap, gap = -gap;
    }
    addend = shift_double_sticky(addend, gap);
    if (subtract) addend = negate_double(addend);
    word low = sum.lo + addend.lo;
    sum = (double_word)(low, sum.hi + addend.hi + (low < addend.lo));
    if (sum.hi & SIGN) sum = negate_double(sum), sign ^= SIGN;
    if ((sum.lo | sum.hi) == 0) return 0;
  }

  int excess = sum.hi ? WIDTH - leading_zeros(sum.hi) : 0;
  return sign | round_bits(shift_double_sticky(sum, excess).lo, exponent + excess, way);
}
