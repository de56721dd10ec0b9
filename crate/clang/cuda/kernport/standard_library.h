// Lets device code call the host's own C library. The compiler knows the math functions, `printf` and `assert` by
// their names, and refuses a call of any other.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <limits>
#include <type_traits>
#include <limits.h>
#include <stdint.h>

// GNU's C++ wrappers are `constexpr`, which is as good, and they include much that must not be marked.
#define _GLIBCXX_INCLUDE_NEXT_C_HEADERS
#pragma clang force_cuda_host_device begin
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#pragma clang force_cuda_host_device end
#undef _GLIBCXX_INCLUDE_NEXT_C_HEADERS

#include <math.h>
#include <stdlib.h>

// This comes before <cstdio>, which then puts both in `std`.
extern "C" __device__ int printf(const char *format, ...);
#include <stdio.h>

#include <new>
#if defined(_LIBCPP_VERSION) && defined(__CLANG_CUDA_WRAPPERS_NEW)
// Clang's wrapper of <cmath> would declare these two again.
#define logb __kernport_logb
#define scalbn __kernport_scalbn
#include <cmath>
#undef logb
#undef scalbn
namespace std { using ::logb, ::scalbn; }
#endif
#include <cmath>
#include <cstdlib>

// Not every clang has its wrappers on the include path.
#ifndef __CLANG_CUDA_WRAPPERS_NEW
__device__ __KP_INLINE void *operator new(size_t size) { return malloc(size); }
__device__ __KP_INLINE void *operator new[](size_t size) { return malloc(size); }
__device__ __KP_INLINE void *operator new(size_t, void *place) noexcept { return place; }
__device__ __KP_INLINE void operator delete(void *pointer) noexcept { free(pointer); }
__device__ __KP_INLINE void operator delete[](void *pointer) noexcept { free(pointer); }
#endif

#include <assert.h>
#ifdef __GLIBC__
typedef unsigned __kernport_line;
#else
typedef int __kernport_line;
#endif
extern "C" __device__ __attribute__((noreturn)) void __assert_fail(const char *condition, const char *file,
                                                                   __kernport_line line, const char *function);
