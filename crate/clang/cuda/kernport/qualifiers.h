// CUDA's keywords. In plain C and C++ they mean nothing.
#pragma once

#ifdef __CUDA__
// Sources test for these before they mark their functions for the device.
#define __NVCC__
#define __CUDACC_VER_MAJOR__ 12
#define __CUDACC_VER_MINOR__ 0

#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __launch_bounds__(...) __attribute__((launch_bounds(__VA_ARGS__)))
#ifdef __CUDA_ARCH__
#define __managed__ __device__
#else
// The runtime knows a managed variable by this section.
#define __managed__ __device__ __attribute__((section("kernport_managed")))
#endif
#else
#define __host__
#define __device__
#define __global__
#define __shared__
#define __constant__
#define __managed__
#define __launch_bounds__(...)
#endif

#define __forceinline__ __inline__ __attribute__((always_inline))
#define __align__(bytes) __attribute__((aligned(bytes)))
#define __builtin_align__(bytes) __align__(bytes)
#define __grid_constant__
#define CUDARTAPI
#define CUDART_CB

// With `nodebug`, an error in one of our functions is reported at the line that calls it.
#define __KP_INLINE __inline__ __attribute__((always_inline, nodebug))
#define __KP_DEVICE static __device__ __KP_INLINE
#define __KP_BOTH static __host__ __device__ __KP_INLINE
#define __KP_METHOD __host__ __device__ __KP_INLINE
#define __KP_REFUSED(what) __attribute__((unavailable("Kernport does not support " what)))

#ifdef __cplusplus
#define __KP_DEFAULT(value) = value
#else
#define __KP_DEFAULT(value)
#endif
