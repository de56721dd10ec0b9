// The math functions that CUDA adds to C's, for the device and the host.
#pragma once

#define __KP_MIN_MAX(R, X, Y)                                                                               \
  __KP_BOTH R min(X x, Y y) { return (R)x < (R)y ? (R)x : (R)y; }                                           \
  __KP_BOTH R max(X x, Y y) { return (R)x > (R)y ? (R)x : (R)y; }
#define __KP_INTEGER_MIN_MAX(T)                                                                             \
  __KP_MIN_MAX(T, T, T) __KP_MIN_MAX(unsigned T, unsigned T, unsigned T)                                    \
  __KP_MIN_MAX(unsigned T, T, unsigned T) __KP_MIN_MAX(unsigned T, unsigned T, T)
#define __KP_FLOAT_MIN_MAX(R, X, Y)                                                                         \
  __KP_BOTH R min(X x, Y y) { return fmin((R)x, (R)y); }                                                    \
  __KP_BOTH R max(X x, Y y) { return fmax((R)x, (R)y); }
__KP_INTEGER_MIN_MAX(int) __KP_INTEGER_MIN_MAX(long) __KP_INTEGER_MIN_MAX(long long)
__KP_FLOAT_MIN_MAX(float, float, float) __KP_FLOAT_MIN_MAX(double, double, double)
__KP_FLOAT_MIN_MAX(double, float, double) __KP_FLOAT_MIN_MAX(double, double, float)

// On Linux `size_t` and `uint64_t` are one type, and so are `long` and `int64_t`.
__KP_MIN_MAX(long long, long, long long) __KP_MIN_MAX(unsigned long long, unsigned long, unsigned long long)
__KP_MIN_MAX(long long, long long, long) __KP_MIN_MAX(unsigned long long, unsigned long long, unsigned long)

#define __KP_NAMED_MIN_MAX(prefix, T)                                                                       \
  __KP_BOTH T prefix##min(T x, T y) { return min(x, y); }                                                   \
  __KP_BOTH T prefix##max(T x, T y) { return max(x, y); }
__KP_NAMED_MIN_MAX(u, unsigned) __KP_NAMED_MIN_MAX(ll, long long) __KP_NAMED_MIN_MAX(ull, unsigned long long)

__KP_BOTH float fdividef(float x, float y) { return x / y; }
__KP_BOTH void sincos(float x, float *sine, float *cosine) { sincosf(x, sine, cosine); }
__KP_BOTH float exp10(float x) { return exp10f(x); }

// `NAME(double)`, `NAME(float)` and `NAMEf`, for the template `__kernport_NAME`.
#define __KP_REAL(name)                                                                                     \
  __KP_BOTH double name(double x) { return __kernport_##name(x); }                                          \
  __KP_BOTH float name##f(float x) { return __kernport_##name(x); }                                         \
  template <class T> __KP_BOTH typename std::enable_if<std::is_same<T, float>::value, T>::type name(T x) {  \
    return __kernport_##name(x);                                                                            \
  }
#define __KP_FORMULA(name, formula)                                                                         \
  template <class T> __KP_BOTH T __kernport_##name(T x) { return formula; }                                 \
  __KP_REAL(name)

// The compiler has these. The host computes them from the formula.
#ifdef __CUDA_ARCH__
#define __KP_BUILTIN(name, formula)                                                                         \
  extern "C" __device__ __attribute__((const)) float __nv_##name##f(float);                                 \
  extern "C" __device__ __attribute__((const)) double __nv_##name(double);                                  \
  __KP_FORMULA(name, sizeof(T) == 4 ? T(__nv_##name##f(x)) : T(__nv_##name(x)))
#else
#define __KP_BUILTIN __KP_FORMULA
#endif
__KP_BUILTIN(rsqrt, 1 / sqrt(x))
__KP_BUILTIN(sinpi, sin(M_PI * fmod(x, 2)))
__KP_BUILTIN(cospi, cos(M_PI * fmod(x, 2)))
__KP_FORMULA(rcbrt, 1 / cbrt(x))
__KP_FORMULA(normcdf, erfc(-x * T(M_SQRT1_2)) / 2)

// Halley's method on `erf(y) - x` or `x - erfc(y)`, whose derivative is the same.
template <class T, class Error> __KP_BOTH T __kernport_solve_erf(T y, Error error) {
  for (int round = 0; round < (sizeof(T) == 4 ? 2 : 3); round++) {
    T step = error(y) * exp(y * y / 2) * exp(y * y / 2) / T(M_2_SQRTPI);
    y -= step / (1 + y * step);
  }
  return y;
}

// Winitzki's estimate of the size of `erfinv(x)`, from the logarithm of 1 - x².
template <class T> __KP_BOTH T __kernport_estimate_erfinv(T logarithm) {
  T a = 0.147, middle = T(M_2_PI) / a + logarithm / 2;
  return sqrt(fmax(sqrt(middle * middle - logarithm / a) - middle, T(0)));
}

// For x from 0 to 1/2, where `erf` itself would lose the digits.
template <class T> __KP_BOTH T __kernport_erfcinv_tail(T x) {
  if (x == 0) return INFINITY;
  return __kernport_solve_erf(__kernport_estimate_erfinv(log(x * (2 - x))), [=](T y) { return x - erfc(y); });
}

template <class T> __KP_BOTH T __kernport_erfinv(T x) {
  if (!(fabs(x) < T(0.5))) return copysign(__kernport_erfcinv_tail(1 - fabs(x)), x);
  return __kernport_solve_erf(x / T(M_2_SQRTPI), [=](T y) { return erf(y) - x; });
}
__KP_REAL(erfinv)
__KP_FORMULA(erfcinv, x < T(0.5) ? __kernport_erfcinv_tail(x) : __kernport_erfinv(1 - x))
__KP_FORMULA(normcdfinv, -T(M_SQRT2) * __kernport_erfcinv(2 * x))

// exp(x²) erfc(x). For a large x neither factor fits, and a continued fraction converges fast.
template <class T> __KP_BOTH T __kernport_erfcx(T x) {
  if (!(x > 4)) return exp(x * x) * (1 + fma(x, x, -(x * x))) * erfc(x);
  T fraction = x;
  for (int k = 24; k > 0; k--) fraction = x + T(k) / 2 / fraction;
  return T(M_2_SQRTPI) / 2 / fraction;
}
__KP_REAL(erfcx)

#define __KP_SEVERAL(T, f)                                                                                  \
  __KP_BOTH void sincospi##f(T x, T *sine, T *cosine) { *sine = sinpi##f(x), *cosine = cospi##f(x); }       \
  __KP_BOTH T rhypot##f(T x, T y) { return 1 / hypot##f(x, y); }                                            \
  __KP_BOTH T norm3d##f(T x, T y, T z) { return hypot##f(hypot##f(x, y), z); }                              \
  __KP_BOTH T norm4d##f(T x, T y, T z, T w) { return hypot##f(hypot##f(x, y), hypot##f(z, w)); }            \
  __KP_BOTH T rnorm3d##f(T x, T y, T z) { return 1 / norm3d##f(x, y, z); }                                  \
  __KP_BOTH T rnorm4d##f(T x, T y, T z, T w) { return 1 / norm4d##f(x, y, z, w); }
__KP_SEVERAL(float, f) __KP_SEVERAL(double, )
