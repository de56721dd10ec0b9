// 8-bit floats, with four bits of exponent or five. They have conversions, and no arithmetic of their own.
#pragma once

#include "cuda_bf16.h"

typedef unsigned char __nv_fp8_storage_t;
typedef unsigned short __nv_fp8x2_storage_t;
typedef unsigned int __nv_fp8x4_storage_t;
typedef enum { __NV_NOSAT, __NV_SATFINITE } __nv_saturation_t;
typedef enum { __NV_E4M3, __NV_E5M2 } __nv_fp8_interpretation_t;

// E4M3 has no infinity, and its one NaN has all bits set.
template <class T>
__KP_BOTH __nv_fp8_storage_t __kernport_to_fp8(T x, __nv_saturation_t saturation, __nv_fp8_interpretation_t format) {
  const int fraction = format == __NV_E4M3 ? 3 : 2, leastExponent = format == __NV_E4M3 ? -6 : -14;
  const int largest = format == __NV_E4M3 ? 0x7e : 0x7b;
  if (x != x) return 0x7f;
  const T size = fmin(fabs(x), T(1 << 20));
  const int exponent = size < ldexp(T(1), leastExponent) ? leastExponent : ilogb(size);
  // A carry out of the fraction raises the exponent, as it should.
  int bits = ((exponent - leastExponent) << fraction) + (int)rint(ldexp(size, fraction - exponent));
  if (bits > largest) bits = largest + (saturation == __NV_NOSAT);
  return bits | signbit(x) << 7;
}

__KP_BOTH float __kernport_from_fp8(__nv_fp8_storage_t bits, __nv_fp8_interpretation_t format) {
  if (format == __NV_E5M2) return __ushort_as_half(bits << 8);
  if ((bits & 0x7f) == 0x7f) return NAN;
  // As the bits of a half, it is 256 times too small.
  return 256 * (float)__ushort_as_half((bits & 0x80) << 8 | (bits & 0x7f) << 7);
}

#define __KP_FP8_FROM(name, pair, T, Pair, as)                                                              \
  __KP_BOTH __nv_fp8_storage_t __nv_cvt_##name##_to_fp8(T x, __nv_saturation_t saturation,                  \
                                                        __nv_fp8_interpretation_t format) {                 \
    return __kernport_to_fp8(as(x), saturation, format);                                                    \
  }                                                                                                         \
  __KP_BOTH __nv_fp8x2_storage_t __nv_cvt_##pair##_to_fp8x2(Pair a, __nv_saturation_t saturation,           \
                                                            __nv_fp8_interpretation_t format) {             \
    return __kernport_to_fp8(as(a.x), saturation, format) | __kernport_to_fp8(as(a.y), saturation, format) << 8; \
  }
__KP_FP8_FROM(float, float2, float, float2, float)
__KP_FP8_FROM(double, double2, double, double2, double)
__KP_FP8_FROM(halfraw, halfraw2, __half, __half2, float)
__KP_FP8_FROM(bfloat16raw, bfloat16raw2, __nv_bfloat16, __nv_bfloat162, float)

__KP_BOTH __half_raw __nv_cvt_fp8_to_halfraw(__nv_fp8_storage_t bits, __nv_fp8_interpretation_t format) {
  return __half(__kernport_from_fp8(bits, format));
}
__KP_BOTH __half2_raw __nv_cvt_fp8x2_to_halfraw2(__nv_fp8x2_storage_t bits, __nv_fp8_interpretation_t format) {
  return __half2(__kernport_from_fp8(bits, format), __kernport_from_fp8(bits >> 8, format));
}

#define __KP_FP8_TYPES(name, format)                                                                        \
  struct __nv_fp8_##name {                                                                                  \
    __nv_fp8_storage_t __x;                                                                                 \
    __nv_fp8_##name() = default;                                                                            \
    __KP_METHOD explicit __nv_fp8_##name(double x) : __x(__kernport_to_fp8(x, __NV_SATFINITE, format)) {}   \
    template <class T>                                                                                      \
    __KP_METHOD explicit __nv_fp8_##name(T x) : __x(__kernport_to_fp8((float)x, __NV_SATFINITE, format)) {} \
    template <class T, class = typename std::enable_if<std::is_convertible<float, T>::value>::type>         \
    __KP_METHOD explicit operator T() const { return __kernport_from_fp8(__x, format); }                    \
  };                                                                                                        \
  struct __nv_fp8x2_##name {                                                                                \
    __nv_fp8x2_storage_t __x;                                                                               \
    __nv_fp8x2_##name() = default;                                                                          \
    template <class Pair> __KP_METHOD explicit __nv_fp8x2_##name(Pair a)                                    \
        : __x(__nv_fp8_##name(a.x).__x | __nv_fp8_##name(a.y).__x << 8) {}                                  \
    __KP_METHOD explicit operator __half2() const { return __nv_cvt_fp8x2_to_halfraw2(__x, format); }       \
    __KP_METHOD explicit operator float2() const { return __half22float2(operator __half2()); }             \
  };                                                                                                        \
  struct __nv_fp8x4_##name {                                                                                \
    __nv_fp8x4_storage_t __x;                                                                               \
    __nv_fp8x4_##name() = default;                                                                          \
    template <class Pair> __KP_METHOD explicit __nv_fp8x4_##name(Pair low, Pair high)                       \
        : __x(__nv_fp8x2_##name(low).__x | (unsigned)__nv_fp8x2_##name(high).__x << 16) {}                  \
    __KP_METHOD explicit __nv_fp8x4_##name(float4 a) : __nv_fp8x4_##name(float2{a.x, a.y}, float2{a.z, a.w}) {} \
    __KP_METHOD explicit operator float4() const {                                                          \
      return {__kernport_from_fp8(__x, format), __kernport_from_fp8(__x >> 8, format),                      \
              __kernport_from_fp8(__x >> 16, format), __kernport_from_fp8(__x >> 24, format)};              \
    }                                                                                                       \
  };
__KP_FP8_TYPES(e4m3, __NV_E4M3)
__KP_FP8_TYPES(e5m2, __NV_E5M2)
