// `__half` and `__half2`.
#pragma once

#include "kernport/short_floats.h"

struct __kernport_half_format {
  template <class T> __KP_BOTH unsigned short narrow(T x) {
    __fp16 rounded = x;
    return __builtin_bit_cast(unsigned short, rounded);
  }
  __KP_BOTH float widen(unsigned short bits) { return __builtin_bit_cast(__fp16, bits); }
};

__KP_SHORT_FLOAT(__half, __half2, half, __kernport_half_format)

#ifndef CUDA_NO_HALF
typedef __half half;
typedef __half2 half2;
#endif
typedef __half __nv_half, nv_half;
typedef __half2 __nv_half2, nv_half2;
