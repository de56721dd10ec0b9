// `__nv_bfloat16` and `__nv_bfloat162`: the upper half of a float.
#pragma once

#include "cuda_fp16.h"

struct __kernport_bfloat16_format {
  __KP_BOTH unsigned short narrow(float x) {
    unsigned bits = __builtin_bit_cast(unsigned, x);
    // A tie goes to the even neighbour.
    return (bits & 0x7fffffff) > 0x7f800000 ? 0x7fff : (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
  }
  __KP_BOTH float widen(unsigned short bits) { return __builtin_bit_cast(float, (unsigned)bits << 16); }
};

__KP_SHORT_FLOAT(__nv_bfloat16, __nv_bfloat162, bfloat16, __kernport_bfloat16_format)

typedef __nv_bfloat16 nv_bfloat16;
typedef __nv_bfloat162 nv_bfloat162;
