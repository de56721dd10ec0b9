// The intrinsics that take a word as four bytes or two shorts.
#pragma once

#define __KP_DOT(T, Byte, Vector)                                                                           \
  __KP_DEVICE T __dp4a(Vector a, Vector b, T sum) { return sum + a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w; } \
  __KP_DEVICE T __dp4a(T a, T b, T sum) {                                                                   \
    for (int shift = 0; shift < 32; shift += 8) sum += (Byte)(a >> shift) * (Byte)(b >> shift);             \
    return sum;                                                                                             \
  }
__KP_DOT(int, signed char, char4) __KP_DOT(unsigned, unsigned char, uchar4)

// Puts together what `lane` makes of each pair of lanes, or with `Sums` adds that up.
template <class Lane, bool Sums = false, class Operation>
__KP_DEVICE unsigned __kernport_packed(unsigned x, unsigned y, Operation lane) {
  const int bits = 8 * sizeof(Lane);
  unsigned result = 0;
  for (int shift = 0; shift < 32; shift += bits)
    result += (unsigned)(lane((Lane)(x >> shift), (Lane)(y >> shift)) & ((1 << bits) - 1)) << (Sums ? 0 : shift);
  return result;
}

template <class Lane> __KP_DEVICE int __kernport_saturate(int x) {
  const int least = std::numeric_limits<Lane>::min(), most = std::numeric_limits<Lane>::max();
  return x < least ? least : x > most ? most : x;
}

// These are templates only so that a file which does not use them compiles sooner.
#define __KP_PACKED(name, Lane, result)                                                                     \
  template <class L = Lane> __KP_DEVICE unsigned name(unsigned x, unsigned y) {                             \
    return __kernport_packed<L>(x, y, [](int a, int b) { return result; });                                 \
  }
#define __KP_PACKED_TEST(name, Lane, op)                                                                    \
  __KP_PACKED(__vcmp##name, Lane, -(a op b)) __KP_PACKED(__vset##name, Lane, a op b)
#define __KP_PACKED_SIGNED(sign, n, Lane)                                                                   \
  __KP_PACKED(__vmin##sign##n, Lane, a < b ? a : b) __KP_PACKED(__vmax##sign##n, Lane, a > b ? a : b)       \
  __KP_PACKED(__vadd##sign##s##n, Lane, __kernport_saturate<L>(a + b))                                      \
  __KP_PACKED(__vsub##sign##s##n, Lane, __kernport_saturate<L>(a - b))                                      \
  __KP_PACKED(__vavg##sign##n, Lane, (a + b + (a + b >= 0)) >> 1)                                           \
  __KP_PACKED(__vabsdiff##sign##n, Lane, a > b ? a - b : b - a)                                             \
  __KP_PACKED_TEST(lt##sign##n, Lane, <) __KP_PACKED_TEST(le##sign##n, Lane, <=)                            \
  __KP_PACKED_TEST(gt##sign##n, Lane, >) __KP_PACKED_TEST(ge##sign##n, Lane, >=)                            \
  template <class L = Lane> __KP_DEVICE unsigned __vsad##sign##n(unsigned x, unsigned y) {                  \
    return __kernport_packed<L, true>(x, y, [](int a, int b) { return a > b ? a - b : b - a; });            \
  }
#define __KP_PACKED_UNARY(name, Lane, result)                                                               \
  template <class L = Lane> __KP_DEVICE unsigned name(unsigned x) {                                         \
    return __kernport_packed<L>(x, 0, [](int a, int) { return result; });                                   \
  }
#define __KP_PACKED_ALL(n, Lane)                                                                            \
  __KP_PACKED_SIGNED(s, n, signed Lane) __KP_PACKED_SIGNED(u, n, unsigned Lane)                             \
  __KP_PACKED(__vadd##n, Lane, a + b) __KP_PACKED(__vsub##n, Lane, a - b)                                   \
  __KP_PACKED(__vhaddu##n, unsigned Lane, (a + b) >> 1)                                                     \
  __KP_PACKED_TEST(eq##n, Lane, ==) __KP_PACKED_TEST(ne##n, Lane, !=)                                       \
  __KP_PACKED_UNARY(__vabs##n, signed Lane, a < 0 ? -a : a) __KP_PACKED_UNARY(__vneg##n, Lane, -a)          \
  __KP_PACKED_UNARY(__vabsss##n, signed Lane, __kernport_saturate<L>(a < 0 ? -a : a))                       \
  __KP_PACKED_UNARY(__vnegss##n, signed Lane, __kernport_saturate<L>(-a))
__KP_PACKED_ALL(4, char)
__KP_PACKED_ALL(2, short)
