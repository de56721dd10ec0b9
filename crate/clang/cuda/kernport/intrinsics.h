// The functions that start with two underscores: bits, conversions, and arithmetic that is fast or rounds a set way.
// Those that the compiler itself has go by their names in NVIDIA's device library, which start with `__nv_`.
#pragma once

#define __KP_NV(R, name, T)                                                                                 \
  extern "C" __device__ __attribute__((const)) R __nv_##name(T);                                            \
  __KP_DEVICE R __##name(T x) { return __nv_##name(x); }
#define __KP_NV2(R, name, T)                                                                                \
  extern "C" __device__ __attribute__((const)) R __nv_##name(T, T);                                         \
  __KP_DEVICE R __##name(T x, T y) { return __nv_##name(x, y); }

// Integers.
__KP_DEVICE int __popc(unsigned x) { return __builtin_popcount(x); }
__KP_DEVICE int __popcll(unsigned long long x) { return __builtin_popcountll(x); }
__KP_DEVICE int __clz(int x) { return x ? __builtin_clz(x) : 32; }
__KP_DEVICE int __clzll(long long x) { return x ? __builtin_clzll(x) : 64; }
__KP_DEVICE int __ffs(int x) { return __builtin_ffs(x); }
__KP_DEVICE int __ffsll(long long x) { return __builtin_ffsll(x); }
__KP_DEVICE unsigned __brev(unsigned x) { return __builtin_bitreverse32(x); }
__KP_DEVICE unsigned long long __brevll(unsigned long long x) { return __builtin_bitreverse64(x); }
__KP_DEVICE int __mul24(int x, int y) { return (unsigned)(x << 8 >> 8) * (y << 8 >> 8); }
__KP_DEVICE unsigned __umul24(unsigned x, unsigned y) { return (x & 0xffffff) * (y & 0xffffff); }
__KP_DEVICE unsigned __sad(int x, int y, unsigned z) { return z + (x > y ? 0u + x - y : 0u + y - x); }
__KP_DEVICE unsigned __usad(unsigned x, unsigned y, unsigned z) { return z + (x > y ? x - y : y - x); }
__KP_NV2(int, mulhi, int) __KP_NV2(unsigned, umulhi, unsigned)
__KP_NV2(long long, mul64hi, long long) __KP_NV2(unsigned long long, umul64hi, unsigned long long)
__KP_NV2(int, hadd, int) __KP_NV2(unsigned, uhadd, unsigned)
__KP_NV2(int, rhadd, int) __KP_NV2(unsigned, urhadd, unsigned)

extern "C" __device__ __attribute__((const)) unsigned __nv_byte_perm(unsigned, unsigned, unsigned);
__KP_DEVICE unsigned __byte_perm(unsigned x, unsigned y, unsigned picks) { return __nv_byte_perm(x, y, picks); }

__KP_DEVICE unsigned __funnelshift_l(unsigned low, unsigned high, unsigned shift) {
  return high << (shift & 31) | low >> 1 >> (~shift & 31);
}
__KP_DEVICE unsigned __funnelshift_r(unsigned low, unsigned high, unsigned shift) {
  return low >> (shift & 31) | high << 1 << (~shift & 31);
}
__KP_DEVICE unsigned __funnelshift_lc(unsigned low, unsigned high, unsigned shift) {
  return shift > 31 ? low : __funnelshift_l(low, high, shift);
}
__KP_DEVICE unsigned __funnelshift_rc(unsigned low, unsigned high, unsigned shift) {
  return shift > 31 ? high : __funnelshift_r(low, high, shift);
}

// The position of the `offset`th set bit, counting from `base`.
__KP_DEVICE unsigned __fns(unsigned mask, unsigned base, int offset) {
  if (offset == 0) return mask >> base & 1 ? base : ~0u;
  for (int step = offset > 0 ? 1 : -1; base < 32; base += step)
    if (mask >> base & 1 && (offset -= step) == 0) return base;
  return ~0u;
}

// The same bits as another type.
#define __KP_CAST(To, name, From) __KP_DEVICE To name(From x) { return __builtin_bit_cast(To, x); }
__KP_CAST(int, __float_as_int, float) __KP_CAST(float, __int_as_float, int)
__KP_CAST(unsigned, __float_as_uint, float) __KP_CAST(float, __uint_as_float, unsigned)
__KP_CAST(long long, __double_as_longlong, double) __KP_CAST(double, __longlong_as_double, long long)
__KP_DEVICE int __double2hiint(double x) { return __double_as_longlong(x) >> 32; }
__KP_DEVICE int __double2loint(double x) { return __double_as_longlong(x); }
__KP_DEVICE double __hiloint2double(int high, int low) {
  return __longlong_as_double((unsigned long long)high << 32 | (unsigned)low);
}

// Conversions that round to the nearest, towards zero, up or down.
#define __KP_CONVERT(To, name, From)                                                                        \
  __KP_NV(To, name##_rn, From) __KP_NV(To, name##_rz, From)                                                 \
  __KP_NV(To, name##_ru, From) __KP_NV(To, name##_rd, From)
#define __KP_CONVERT_BOTH_WAYS(name, T)                                                                     \
  __KP_CONVERT(T, float2##name, float) __KP_CONVERT(float, name##2float, T)                                 \
  __KP_CONVERT(T, double2##name, double) __KP_CONVERT(double, name##2double, T)
__KP_CONVERT_BOTH_WAYS(int, int) __KP_CONVERT_BOTH_WAYS(uint, unsigned)
__KP_CONVERT_BOTH_WAYS(ll, long long) __KP_CONVERT_BOTH_WAYS(ull, unsigned long long)
__KP_CONVERT(float, double2float, double)

// The hardware's approximations. They are macros because glibc declares functions of these names.
extern "C" __device__ __attribute__((const)) float __nv_fast_expf(float), __nv_fast_exp10f(float),
    __nv_fast_logf(float), __nv_fast_log2f(float), __nv_fast_log10f(float), __nv_fast_sinf(float),
    __nv_fast_cosf(float), __nv_fast_tanf(float), __nv_fast_powf(float, float), __nv_fast_fdividef(float, float);
#define __expf __nv_fast_expf
#define __exp10f __nv_fast_exp10f
#define __logf __nv_fast_logf
#define __log2f __nv_fast_log2f
#define __log10f __nv_fast_log10f
#define __sinf __nv_fast_sinf
#define __cosf __nv_fast_cosf
#define __tanf __nv_fast_tanf
#define __tanhf tanhf
#define __powf __nv_fast_powf
#define __fdividef __nv_fast_fdividef
#define __sincosf __kernport_fast_sincosf
__KP_DEVICE void __sincosf(float x, float *sine, float *cosine) { *sine = __sinf(x), *cosine = __cosf(x); }
__KP_DEVICE float __saturatef(float x) { return fminf(fmaxf(x, 0.0f), 1.0f); }

// Moves the nearest result one step, if it lies on the wrong side of the exact one. That is `nearest + error`.
#define __KP_ROUND_rn(nearest, error) (nearest)
#define __KP_ROUND_ru(nearest, error) ((error) > 0 ? nextafter(nearest, decltype(nearest)(INFINITY)) : (nearest))
#define __KP_ROUND_rd(nearest, error) ((error) < 0 ? nextafter(nearest, decltype(nearest)(-INFINITY)) : (nearest))
#define __KP_ROUND_rz(nearest, error) (nearest < 0 ? __KP_ROUND_ru(nearest, error) : __KP_ROUND_rd(nearest, error))

#define __KP_ARITHMETIC(T, f, mode)                                                                         \
  __KP_DEVICE T __##f##add_##mode(T x, T y) {                                                               \
    T sum = x + y, fromY = sum - x;                                                                         \
    return __KP_ROUND_##mode(sum, (x - (sum - fromY)) + (y - fromY));                                       \
  }                                                                                                         \
  __KP_DEVICE T __##f##sub_##mode(T x, T y) { return __##f##add_##mode(x, -y); }                            \
  __KP_DEVICE T __##f##mul_##mode(T x, T y) {                                                               \
    T product = x * y;                                                                                      \
    return __KP_ROUND_##mode(product, fma(x, y, -product));                                                 \
  }                                                                                                         \
  __KP_DEVICE T __##f##div_##mode(T x, T y) {                                                               \
    T quotient = x / y;                                                                                     \
    return __KP_ROUND_##mode(quotient, y < 0 ? fma(quotient, y, -x) : fma(-quotient, y, x));                \
  }                                                                                                         \
  __KP_DEVICE T __##f##rcp_##mode(T x) { return __##f##div_##mode(1, x); }                                  \
  __KP_DEVICE T __##f##sqrt_##mode(T x) {                                                                   \
    T root = sqrt(x);                                                                                       \
    return __KP_ROUND_##mode(root, fma(-root, root, x));                                                    \
  }
#define __KP_EACH_MODE(T, f)                                                                                \
  __KP_ARITHMETIC(T, f, rn) __KP_ARITHMETIC(T, f, rz) __KP_ARITHMETIC(T, f, ru) __KP_ARITHMETIC(T, f, rd)
__KP_EACH_MODE(float, f) __KP_EACH_MODE(double, d)
__KP_DEVICE float __fmaf_rn(float x, float y, float z) { return fmaf(x, y, z); }
__KP_DEVICE double __fma_rn(double x, double y, double z) { return fma(x, y, z); }
__KP_DEVICE float __frsqrt_rn(float x) { return 1.0f / sqrtf(x); }
