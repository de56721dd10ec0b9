// HIP, as CUDA under other names.
#pragma once

#include <cuda_runtime.h>

#include "../kernport/hip_names.h"

#define HIP_VERSION_MAJOR 6
#define HIP_VERSION_MINOR 0
#ifdef __CUDA_ARCH__
#define __HIP_DEVICE_COMPILE__ 1
#endif

#define hipHostMallocCoherent 0
#define hipHostMallocNonCoherent 0
#define HIP_SYMBOL(variable) variable
#define HIP_KERNEL_NAME(...) __VA_ARGS__
#define HIP_DYNAMIC_SHARED(T, name) extern __shared__ T name[];
#define hipLaunchKernelGGL(kernel, grid, block, shared, stream, ...) kernel<<<grid, block, shared, stream>>>(__VA_ARGS__)

#define hipThreadIdx_x threadIdx.x
#define hipThreadIdx_y threadIdx.y
#define hipThreadIdx_z threadIdx.z
#define hipBlockIdx_x blockIdx.x
#define hipBlockIdx_y blockIdx.y
#define hipBlockIdx_z blockIdx.z
#define hipBlockDim_x blockDim.x
#define hipBlockDim_y blockDim.y
#define hipBlockDim_z blockDim.z
#define hipGridDim_x gridDim.x
#define hipGridDim_y gridDim.y
#define hipGridDim_z gridDim.z

#define __KP_HIP_ATTRIBUTE(name, number, field, value)                                                      \
  static const cudaDeviceAttr hipDeviceAttribute##name = cudaDevAttr##name;
__KP_EACH_ATTRIBUTE(__KP_HIP_ATTRIBUTE)

#define __KP_HIP_ERROR_NAME(name, number, text) case number: return "hipError" #name;
static inline const char *hipGetErrorName(hipError_t error) {
  if (error == hipErrorOutOfMemory) return "hipErrorOutOfMemory";
  if (error == hipErrorInvalidHandle) return "hipErrorInvalidHandle";
  switch ((int)error) { __KP_EACH_ERROR(__KP_HIP_ERROR_NAME) }
  return error == hipSuccess ? "hipSuccess" : "hipErrorUnknown";
}

__KP_API hipInit(unsigned flags) { return hipSuccess; }
__KP_API hipMemcpyHtoD(void *to, const void *from, size_t size) { return hipMemcpy(to, from, size, hipMemcpyHostToDevice); }
__KP_API hipMemcpyDtoH(void *to, const void *from, size_t size) { return hipMemcpy(to, from, size, hipMemcpyDeviceToHost); }
__KP_API hipMemcpyDtoD(void *to, const void *from, size_t size) { return hipMemcpy(to, from, size, hipMemcpyDeviceToDevice); }

#ifdef __CUDA__
#define unsafeAtomicAdd atomicAdd
#define atomicAddNoRet atomicAdd

// HIP's vectors have arithmetic. These are templates, so that a program's own operators win.
template <class V> struct __kernport_vector {};
#define __KP_HIP_VECTOR(V, T, count)                                                                        \
  template <> struct __kernport_vector<V> { typedef T Lane; enum { lanes = count }; };
#define __KP_HIP_VECTORS(name, T)                                                                           \
  __KP_HIP_VECTOR(name##1, T, 1) __KP_HIP_VECTOR(name##2, T, 2)                                             \
  __KP_HIP_VECTOR(name##3, T, 3) __KP_HIP_VECTOR(name##4, T, 4)
__KP_EACH_VECTOR(__KP_HIP_VECTORS)

#define __KP_LANE typename __kernport_vector<V>::Lane
#define __KP_OF_VECTORS template <class V, class T = __KP_LANE> __KP_BOTH
#define __KP_EACH_LANE for (int i = 0; i < __kernport_vector<V>::lanes; i++)
#define __KP_HIP_OPERATOR(op)                                                                               \
  __KP_OF_VECTORS V operator op(V a, V b) { __KP_EACH_LANE ((T *)&a)[i] op##= ((T *)&b)[i]; return a; }     \
  __KP_OF_VECTORS V operator op(V a, __KP_LANE b) { __KP_EACH_LANE ((T *)&a)[i] op##= b; return a; }        \
  __KP_OF_VECTORS V operator op(__KP_LANE a, V b) { __KP_EACH_LANE ((T *)&b)[i] = a op ((T *)&b)[i]; return b; } \
  __KP_OF_VECTORS V &operator op##=(V &a, V b) { return a = a op b; }                                       \
  __KP_OF_VECTORS V &operator op##=(V &a, __KP_LANE b) { return a = a op b; }
__KP_HIP_OPERATOR(+) __KP_HIP_OPERATOR(-) __KP_HIP_OPERATOR(*) __KP_HIP_OPERATOR(/)
__KP_OF_VECTORS V operator-(V a) { return a * -1; }
#endif
