// A thread's place in its launch, barriers, fences, and loads and stores with cache hints.
#pragma once

#include <__clang_cuda_builtin_vars.h>

#define __KP_CONVERSIONS(Variable)                                                                          \
  __device__ __KP_INLINE Variable::operator dim3() const { return dim3(x, y, z); }                          \
  __device__ __KP_INLINE Variable::operator uint3() const { return uint3{x, y, z}; }
__KP_CONVERSIONS(__cuda_builtin_threadIdx_t)
__KP_CONVERSIONS(__cuda_builtin_blockIdx_t)
__KP_CONVERSIONS(__cuda_builtin_blockDim_t)
__KP_CONVERSIONS(__cuda_builtin_gridDim_t)

// Clang has `__syncthreads` itself.
__KP_DEVICE int __syncthreads_count(int holds) { return __nvvm_bar0_popc(holds); }
__KP_DEVICE int __syncthreads_and(int holds) { return __nvvm_bar0_and(holds); }
__KP_DEVICE int __syncthreads_or(int holds) { return __nvvm_bar0_or(holds); }
__KP_DEVICE void __threadfence_block() { __nvvm_membar_cta(); }
__KP_DEVICE void __threadfence() { __nvvm_membar_gl(); }
__KP_DEVICE void __threadfence_system() { __nvvm_membar_sys(); }
__KP_DEVICE void __trap() { __builtin_trap(); }
__KP_DEVICE void __nanosleep(unsigned nanoseconds) {}
extern "C" __device__ long long clock64();

template <class T> struct __kernport_same { typedef T type; };

#define __KP_LOAD(name) template <class T> __KP_DEVICE T name(const T *from) { return *from; }
#define __KP_STORE(name)                                                                                    \
  template <class T> __KP_DEVICE void name(T *to, typename __kernport_same<T>::type value) { *to = value; }
__KP_LOAD(__ldg) __KP_LOAD(__ldca) __KP_LOAD(__ldcg) __KP_LOAD(__ldcs) __KP_LOAD(__ldlu) __KP_LOAD(__ldcv)
__KP_STORE(__stwb) __KP_STORE(__stcg) __KP_STORE(__stcs) __KP_STORE(__stwt)
