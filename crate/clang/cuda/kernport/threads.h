// A thread's place in its launch, barriers, fences, and loads and stores with cache hints.
#pragma once

// These are variables, so that host code may have its own of the same names. Reading a member calls its getter.
#define __KP_AXIS(source, axis)                                                                             \
  __declspec(property(get = get_##axis)) unsigned axis;                                                     \
  __KP_DEVICE unsigned get_##axis() { return __nvvm_read_ptx_sreg_##source##_##axis(); }
#define __KP_COORDINATES(name, source)                                                                      \
  struct __kernport_##name {                                                                                \
    __KP_AXIS(source, x) __KP_AXIS(source, y) __KP_AXIS(source, z)                                          \
    __device__ __KP_INLINE operator dim3() const { return dim3(x, y, z); }                                  \
    __device__ __KP_INLINE operator uint3() const { return uint3{x, y, z}; }                                \
  };                                                                                                        \
  constexpr __kernport_##name name = {};
__KP_COORDINATES(threadIdx, tid)
__KP_COORDINATES(blockIdx, ctaid)
__KP_COORDINATES(blockDim, ntid)
__KP_COORDINATES(gridDim, nctaid)
constexpr int warpSize = 32;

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
