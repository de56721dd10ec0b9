// Complex numbers, as pairs of the real and the imaginary part.
#pragma once

#include <cuda_runtime.h>
#include <math.h>

typedef float2 cuFloatComplex, cuComplex;
typedef double2 cuDoubleComplex;

#define __KP_COMPLEX(C, T, f)                                                                               \
  __KP_BOTH C make_##C(T real, T imaginary) { return make_##T##2(real, imaginary); }                        \
  __KP_BOTH T cuCreal##f(C a) { return a.x; }                                                               \
  __KP_BOTH T cuCimag##f(C a) { return a.y; }                                                               \
  __KP_BOTH T cuCabs##f(C a) { return hypot##f(a.x, a.y); }                                                 \
  __KP_BOTH C cuConj##f(C a) { return make_##C(a.x, -a.y); }                                                \
  __KP_BOTH C cuCadd##f(C a, C b) { return make_##C(a.x + b.x, a.y + b.y); }                                \
  __KP_BOTH C cuCsub##f(C a, C b) { return make_##C(a.x - b.x, a.y - b.y); }                                \
  __KP_BOTH C cuCmul##f(C a, C b) { return make_##C(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x); }        \
  __KP_BOTH C cuCfma##f(C a, C b, C c) { return cuCadd##f(cuCmul##f(a, b), c); }                            \
  /* Scaling both first keeps the squares from overflowing. */                                              \
  __KP_BOTH C cuCdiv##f(C a, C b) {                                                                         \
    T scale = fabs##f(b.x) + fabs##f(b.y);                                                                  \
    C unit = make_##C(b.x / scale, b.y / scale);                                                            \
    C product = cuCmul##f(make_##C(a.x / scale, a.y / scale), cuConj##f(unit));                             \
    T square = unit.x * unit.x + unit.y * unit.y;                                                           \
    return make_##C(product.x / square, product.y / square);                                                \
  }
__KP_COMPLEX(cuFloatComplex, float, f)
__KP_COMPLEX(cuDoubleComplex, double, )

__KP_BOTH cuComplex make_cuComplex(float real, float imaginary) { return make_float2(real, imaginary); }
__KP_BOTH cuDoubleComplex cuComplexFloatToDouble(cuFloatComplex a) { return make_double2(a.x, a.y); }
__KP_BOTH cuFloatComplex cuComplexDoubleToFloat(cuDoubleComplex a) { return make_float2(a.x, a.y); }
