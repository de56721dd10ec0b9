// What Kernport does not support is declared all the same, so that a use of it gets an error which says so.
#pragma once

#define __KP_TEXTURES __KP_REFUSED("textures and surfaces")
#define __KP_GRAPHS __KP_REFUSED("graphs")
#define __KP_DRIVER __KP_REFUSED("the driver API")

typedef unsigned long long cudaTextureObject_t __KP_TEXTURES, cudaSurfaceObject_t __KP_TEXTURES;
typedef struct cudaArray *cudaArray_t __KP_TEXTURES;
typedef struct __KP_TEXTURES cudaChannelFormatDesc { int x, y, z, w, f; } cudaChannelFormatDesc __KP_TEXTURES;
typedef struct __KP_TEXTURES cudaResourceDesc { int resType; } cudaResourceDesc __KP_TEXTURES;
typedef struct __KP_TEXTURES cudaTextureDesc { int readMode; } cudaTextureDesc __KP_TEXTURES;
enum __KP_TEXTURES cudaTextureReadMode { cudaReadModeElementType, cudaReadModeNormalizedFloat };

typedef struct CUgraph_st *cudaGraph_t __KP_GRAPHS, *cudaGraphExec_t __KP_GRAPHS, *cudaGraphNode_t __KP_GRAPHS;

typedef int CUresult __KP_DRIVER, CUdevice __KP_DRIVER;
typedef unsigned long long CUdeviceptr __KP_DRIVER;
typedef struct CUctx_st *CUcontext __KP_DRIVER, *CUmodule __KP_DRIVER, *CUfunction __KP_DRIVER;
typedef struct CUstream_st *CUstream __KP_DRIVER;

#ifdef __cplusplus
template <class T, int dimensions = 1, int mode = 0> struct __KP_TEXTURES texture {};
template <class T, int dimensions = 1> struct __KP_TEXTURES surface {};

#define __KP_REFUSE(name, why) template <class T = float, class... A> __host__ __device__ T name(A...) why;
__KP_REFUSE(tex1D, __KP_TEXTURES)
__KP_REFUSE(tex1Dfetch, __KP_TEXTURES)
__KP_REFUSE(tex2D, __KP_TEXTURES)
__KP_REFUSE(tex3D, __KP_TEXTURES)
__KP_REFUSE(surf2Dread, __KP_TEXTURES)
__KP_REFUSE(surf2Dwrite, __KP_TEXTURES)
__KP_REFUSE(cudaMallocArray, __KP_TEXTURES)
__KP_REFUSE(cudaBindTexture, __KP_TEXTURES)
__KP_REFUSE(cudaCreateChannelDesc, __KP_TEXTURES)
__KP_REFUSE(cudaCreateTextureObject, __KP_TEXTURES)
__KP_REFUSE(cudaStreamBeginCapture, __KP_GRAPHS)
__KP_REFUSE(cudaLaunchCooperativeKernel, __KP_REFUSED("cooperative launches"))
__KP_REFUSE(cuInit, __KP_DRIVER)
__KP_REFUSE(cuDeviceGet, __KP_DRIVER)
__KP_REFUSE(cuDeviceGetCount, __KP_DRIVER)
__KP_REFUSE(cuDriverGetVersion, __KP_DRIVER)
__KP_REFUSE(cuCtxSynchronize, __KP_DRIVER)
__KP_REFUSE(cuMemAlloc, __KP_DRIVER)
__KP_REFUSE(cuMemGetInfo, __KP_DRIVER)
__KP_REFUSE(cuLaunchKernel, __KP_DRIVER)
#endif
