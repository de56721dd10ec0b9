// What halves and bfloats share. `H` is one number and `H2` a pair, `name` is the word in their functions' names,
// and `Format` converts their bits. Each operation is computed in `float` and then rounded.
#pragma once

#include <cuda_runtime.h>
#include <math.h>
#include <type_traits>

#define __KP_SHORT_FLOAT(H, H2, name, Format)                                                               \
  __KP_SHORT_TYPES(H, H2, Format)                                                                           \
  __KP_SHORT_CONVERSIONS(H, H2, name)                                                                       \
  __KP_SHORT_PAIRS(H, H2, name)                                                                             \
  __KP_SHORT_ARITHMETIC(H, H2)                                                                              \
  __KP_SHORT_ATOMICS(H, H2, name)

#define __KP_SHORT_TYPES(H, H2, Format)                                                                     \
  struct H##_raw { unsigned short x; };                                                                     \
  struct H2##_raw { unsigned short x, y; };                                                                 \
  struct H {                                                                                                \
    unsigned short __x;                                                                                     \
    H() = default;                                                                                          \
    __KP_METHOD constexpr H(H##_raw raw) : __x(raw.x) {}                                                    \
    __KP_METHOD H(float x) : __x(Format::narrow(x)) {}                                                      \
    __KP_METHOD H(double x) : __x(Format::narrow(x)) {}                                                     \
    template <class T, class = typename std::enable_if<std::is_integral<T>::value>::type>                   \
    __KP_METHOD H(T x) : H((float)x) {}                                                                     \
    __KP_METHOD operator float() const { return Format::widen(__x); }                                       \
    __KP_METHOD operator H##_raw() const { return {__x}; }                                                  \
  };                                                                                                        \
  struct __align__(4) H2 {                                                                                  \
    H x, y;                                                                                                 \
    H2() = default;                                                                                         \
    __KP_METHOD constexpr H2(H2##_raw raw) : x(H##_raw{raw.x}), y(H##_raw{raw.y}) {}                        \
    __KP_METHOD operator H2##_raw() const { return {x.__x, y.__x}; }                                        \
    __KP_METHOD constexpr H2(H x, H y) : x(x), y(y) {}                                                      \
  };

#define __KP_SHORT_INTEGER(H, name, integer, T, least, most)                                                \
  __KP_BOTH H __##integer##2##name##_rn(T x) { return x; }                                                  \
  __KP_BOTH T __##name##2##integer##_rz(H x) {                                                              \
    float wide = x;                                                                                         \
    return wide != wide ? 0 : wide <= (float)least ? least : wide >= (float)most ? most : (T)wide;          \
  }                                                                                                         \
  __KP_BOTH T __##name##2##integer##_rn(H x) { return __##name##2##integer##_rz(rintf(x)); }                \
  __KP_BOTH T __##name##2##integer##_ru(H x) { return __##name##2##integer##_rz(ceilf(x)); }                \
  __KP_BOTH T __##name##2##integer##_rd(H x) { return __##name##2##integer##_rz(floorf(x)); }

#define __KP_SHORT_CONVERSIONS(H, H2, name)                                                                 \
  __KP_BOTH unsigned short __##name##_as_ushort(H x) { return x.__x; }                                      \
  __KP_BOTH short __##name##_as_short(H x) { return x.__x; }                                                \
  __KP_BOTH H __ushort_as_##name(unsigned short bits) { return H##_raw{bits}; }                             \
  __KP_BOTH H __short_as_##name(short bits) { return __ushort_as_##name(bits); }                            \
  __KP_BOTH float __##name##2float(H x) { return x; }                                                       \
  __KP_BOTH H __double2##name(double x) { return x; }                                                       \
  __KP_BOTH H __float2##name(float x) { return x; }                                                         \
  __KP_BOTH H __float2##name##_rn(float x) { return x; }                                                    \
  /* The next number towards zero, or away from it, has the next bits. */                                   \
  __KP_BOTH H __float2##name##_rz(float x) { return __ushort_as_##name(H(x).__x - (fabsf(H(x)) > fabsf(x))); } \
  __KP_BOTH H __float2##name##_ru(float x) {                                                                \
    H inner = __float2##name##_rz(x);                                                                       \
    return __ushort_as_##name(inner.__x + ((float)inner < x));                                              \
  }                                                                                                         \
  __KP_BOTH H __float2##name##_rd(float x) { return __ushort_as_##name(__float2##name##_ru(-x).__x ^ 0x8000); } \
  __KP_SHORT_INTEGER(H, name, int, int, (-__INT_MAX__ - 1), __INT_MAX__)                                    \
  __KP_SHORT_INTEGER(H, name, uint, unsigned, 0, ~0u)                                                       \
  __KP_SHORT_INTEGER(H, name, short, short, -32768, 32767)                                                  \
  __KP_SHORT_INTEGER(H, name, ushort, unsigned short, 0, 65535)                                             \
  __KP_SHORT_INTEGER(H, name, ll, long long, (-__LONG_LONG_MAX__ - 1), __LONG_LONG_MAX__)                   \
  __KP_SHORT_INTEGER(H, name, ull, unsigned long long, 0, ~0ull)

#define __KP_SHORT_PAIRS(H, H2, name)                                                                       \
  __KP_BOTH H2 make_##name##2(H x, H y) { return {x, y}; }                                                  \
  __KP_BOTH H2 __halves2##name##2(H x, H y) { return {x, y}; }                                              \
  __KP_BOTH H2 __##name##2##name##2(H x) { return {x, x}; }                                                 \
  __KP_BOTH H2 __float2##name##2_rn(float x) { return {x, x}; }                                             \
  __KP_BOTH H2 __floats2##name##2_rn(float x, float y) { return {x, y}; }                                   \
  __KP_BOTH H2 __float22##name##2_rn(float2 a) { return {a.x, a.y}; }                                       \
  __KP_BOTH float2 __##name##22float2(H2 a) { return make_float2(a.x, a.y); }                               \
  __KP_BOTH H __low2##name(H2 a) { return a.x; }                                                            \
  __KP_BOTH H __high2##name(H2 a) { return a.y; }                                                           \
  __KP_BOTH float __low2float(H2 a) { return a.x; }                                                         \
  __KP_BOTH float __high2float(H2 a) { return a.y; }                                                        \
  __KP_BOTH H2 __low2##name##2(H2 a) { return {a.x, a.x}; }                                                 \
  __KP_BOTH H2 __high2##name##2(H2 a) { return {a.y, a.y}; }                                                \
  __KP_BOTH H2 __lows2##name##2(H2 a, H2 b) { return {a.x, b.x}; }                                          \
  __KP_BOTH H2 __highs2##name##2(H2 a, H2 b) { return {a.y, b.y}; }                                         \
  __KP_BOTH H2 __lowhigh2highlow(H2 a) { return {a.y, a.x}; }

// In each formula, `a`, `b` and `c` are the operands as floats.
#define __KP_SHORT_UNARY(H, H2, one, pair, formula)                                                         \
  __KP_BOTH H one(H x) { float a = x; return formula; }                                                     \
  __KP_BOTH H2 pair(H2 a) { return {one(a.x), one(a.y)}; }
#define __KP_SHORT_BINARY(H, H2, one, pair, formula)                                                        \
  __KP_BOTH H one(H x, H y) { float a = x, b = y; return formula; }                                         \
  __KP_BOTH H2 pair(H2 a, H2 b) { return {one(a.x, b.x), one(a.y, b.y)}; }
#define __KP_SHORT_TERNARY(H, H2, one, pair, formula)                                                       \
  __KP_BOTH H one(H x, H y, H z) { float a = x, b = y, c = z; return formula; }                             \
  __KP_BOTH H2 pair(H2 a, H2 b, H2 c) { return {one(a.x, b.x, c.x), one(a.y, b.y, c.y)}; }
#define __KP_SHORT_MATH(H, H2, name, formula) __KP_SHORT_UNARY(H, H2, h##name, h2##name, formula)
#define __KP_SATURATED(x) fminf(fmaxf(x, 0), 1)

#define __KP_SHORT_OPERATOR(H, H2, name, op)                                                                \
  __KP_SHORT_BINARY(H, H2, operator op, operator op, a op b)                                                \
  __KP_SHORT_BINARY(H, H2, __h##name, __h##name##2, a op b)                                                 \
  __KP_SHORT_BINARY(H, H2, __h##name##_rn, __h##name##2_rn, a op b)                                         \
  __KP_SHORT_BINARY(H, H2, __h##name##_sat, __h##name##2_sat, __KP_SATURATED(a op b))                       \
  __KP_BOTH H &operator op##=(H &a, H b) { return a = a op b; }                                             \
  __KP_BOTH H2 &operator op##=(H2 &a, H2 b) { return a = a op b; }

// A `u` in the name means that a NaN makes it true.
#define __KP_SHORT_TEST(H, H2, name, formula)                                                               \
  __KP_BOTH bool __h##name(H x, H y) { float a = x, b = y; return formula; }                                \
  __KP_BOTH H2 __h##name##2(H2 a, H2 b) { return {__h##name(a.x, b.x), __h##name(a.y, b.y)}; }              \
  __KP_BOTH bool __hb##name##2(H2 a, H2 b) { return __h##name(a.x, b.x) && __h##name(a.y, b.y); }
#define __KP_SHORT_COMPARISON(H, H2, name, op)                                                              \
  __KP_SHORT_TEST(H, H2, name, a op b && a == a && b == b)                                                  \
  __KP_SHORT_TEST(H, H2, name##u, a op b || a != a || b != b)                                               \
  __KP_BOTH bool operator op(H a, H b) { return (float)a op(float) b; }                                     \
  __KP_BOTH bool operator op(H2 a, H2 b) { return a.x op b.x && a.y op b.y; }

#define __KP_SHORT_ARITHMETIC(H, H2)                                                                        \
  __KP_SHORT_OPERATOR(H, H2, add, +) __KP_SHORT_OPERATOR(H, H2, sub, -)                                     \
  __KP_SHORT_OPERATOR(H, H2, mul, *) __KP_SHORT_OPERATOR(H, H2, div, /)                                     \
  __KP_SHORT_COMPARISON(H, H2, eq, ==) __KP_SHORT_COMPARISON(H, H2, ne, !=)                                 \
  __KP_SHORT_COMPARISON(H, H2, lt, <) __KP_SHORT_COMPARISON(H, H2, le, <=)                                  \
  __KP_SHORT_COMPARISON(H, H2, gt, >) __KP_SHORT_COMPARISON(H, H2, ge, >=)                                  \
  __KP_BOTH H2 __h2div(H2 a, H2 b) { return a / b; }                                                        \
  __KP_BOTH H &operator++(H &a) { return a += 1; }                                                          \
  __KP_BOTH H &operator--(H &a) { return a -= 1; }                                                          \
  __KP_BOTH H operator++(H &a, int) { H old = a; return ++a, old; }                                         \
  __KP_BOTH H operator--(H &a, int) { H old = a; return --a, old; }                                         \
  __KP_BOTH bool __hisnan(H a) { return a != a; }                                                           \
  __KP_BOTH H2 __hisnan2(H2 a) { return {__hisnan(a.x), __hisnan(a.y)}; }                                   \
  __KP_BOTH int __hisinf(H a) { return ((float)a == INFINITY) - ((float)a == -INFINITY); }                  \
  __KP_SHORT_UNARY(H, H2, operator+, operator+, a) __KP_SHORT_UNARY(H, H2, operator-, operator-, -a)        \
  __KP_SHORT_UNARY(H, H2, __hneg, __hneg2, -a) __KP_SHORT_UNARY(H, H2, __habs, __habs2, fabsf(a))           \
  __KP_SHORT_BINARY(H, H2, __hmin, __hmin2, fminf(a, b))                                                    \
  __KP_SHORT_BINARY(H, H2, __hmax, __hmax2, fmaxf(a, b))                                                    \
  __KP_SHORT_BINARY(H, H2, __hmin_nan, __hmin2_nan, a != a || a < b ? a : b)                                \
  __KP_SHORT_BINARY(H, H2, __hmax_nan, __hmax2_nan, a != a || a > b ? a : b)                                \
  __KP_SHORT_TERNARY(H, H2, __hfma, __hfma2, a * b + c)                                                     \
  __KP_SHORT_TERNARY(H, H2, __hfma_sat, __hfma2_sat, __KP_SATURATED(a * b + c))                             \
  __KP_SHORT_TERNARY(H, H2, __hfma_relu, __hfma2_relu, a * b + c < 0 ? 0 : a * b + c)                       \
  __KP_SHORT_MATH(H, H2, sqrt, sqrtf(a)) __KP_SHORT_MATH(H, H2, rsqrt, 1 / sqrtf(a))                        \
  __KP_SHORT_MATH(H, H2, rcp, 1 / a) __KP_SHORT_MATH(H, H2, tanh, tanhf(a))                                 \
  __KP_SHORT_MATH(H, H2, sin, sinf(a)) __KP_SHORT_MATH(H, H2, cos, cosf(a))                                 \
  __KP_SHORT_MATH(H, H2, exp, expf(a)) __KP_SHORT_MATH(H, H2, log, logf(a))                                 \
  __KP_SHORT_MATH(H, H2, exp2, exp2f(a)) __KP_SHORT_MATH(H, H2, log2, log2f(a))                             \
  __KP_SHORT_MATH(H, H2, exp10, powf(10, a)) __KP_SHORT_MATH(H, H2, log10, log10f(a))                       \
  __KP_SHORT_MATH(H, H2, floor, floorf(a)) __KP_SHORT_MATH(H, H2, ceil, ceilf(a))                           \
  __KP_SHORT_MATH(H, H2, trunc, truncf(a)) __KP_SHORT_MATH(H, H2, rint, rintf(a))

#ifdef __CUDA__
#define __KP_SHORT_ATOMICS(H, H2, name)                                                                     \
  __KP_DEVICE H atomicAdd(H *address, H value) {                                                            \
    auto add = [=](unsigned short old) { return (__ushort_as_##name(old) + value).__x; };                   \
    return __ushort_as_##name(__kernport_update_short(address, add));                                       \
  }                                                                                                         \
  __KP_DEVICE H2 atomicAdd(H2 *address, H2 value) {                                                         \
    return {atomicAdd(&address->x, value.x), atomicAdd(&address->y, value.y)};                              \
  }
#else
#define __KP_SHORT_ATOMICS(H, H2, name)
#endif
