// Lets device code call the host's own C library. The compiler knows the math functions, `printf` and `assert` by
// their names, and refuses a call of any other.
#pragma once

#include <cstddef>
#include <limits>
#include <type_traits>
#include <limits.h>
#include <stdint.h>

// GNU's C++ wrappers are `constexpr`, which is as good, and they include much that must not be marked.
#define _GLIBCXX_INCLUDE_NEXT_C_HEADERS
#pragma clang force_cuda_host_device begin
#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#ifdef _LIBCPP_VERSION
#include <cmath>
#endif
#pragma clang force_cuda_host_device end
#undef _GLIBCXX_INCLUDE_NEXT_C_HEADERS

#include <math.h>
#include <stdlib.h>

// This comes before <cstdio>, which then puts both in `std`.
extern "C" __device__ int printf(const char *format, ...);
#include <stdio.h>

#include <cmath>
#include <cstdlib>
#include <new>

// A source that undefines `NDEBUG` itself gets no declaration from the lines above.
#ifdef NDEBUG
extern "C" __device__ __attribute__((noreturn)) void __assert_fail(const char *, const char *, unsigned,
                                                                   const char *);
#endif
