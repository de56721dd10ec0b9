// The runtime API. What is only declared here is in the npm package's `cuda/host/api.ts`.
//
// All streams are one queue, in the order of the calls, which is an order that CUDA allows. So an asynchronous call
// is the plain one, after a check of its stream.
#pragma once

#include "errors.h"

typedef struct CUstream_st *cudaStream_t;
typedef struct CUevent_st *cudaEvent_t;
typedef void (*cudaHostFn_t)(void *data);
typedef void (*cudaStreamCallback_t)(cudaStream_t stream, cudaError_t status, void *data);

#define cudaStreamLegacy ((cudaStream_t)1)
#define cudaStreamPerThread ((cudaStream_t)2)
#define cudaStreamDefault 0
#define cudaStreamNonBlocking 1
#define cudaEventDefault 0
#define cudaEventBlockingSync 1
#define cudaEventDisableTiming 2
#define cudaHostAllocDefault 0
#define cudaHostAllocPortable 1
#define cudaHostAllocMapped 2
#define cudaHostAllocWriteCombined 4
#define cudaHostRegisterDefault 0
#define cudaHostRegisterPortable 1
#define cudaHostRegisterMapped 2
#define cudaMemAttachGlobal 1
#define cudaMemAttachHost 2
#define cudaMemAttachSingle 4
#define cudaDeviceScheduleAuto 0
#define cudaDeviceScheduleSpin 1
#define cudaDeviceScheduleYield 2
#define cudaDeviceScheduleBlockingSync 4
#define cudaDeviceBlockingSync 4
#define cudaDeviceMapHost 8
#define cudaCpuDeviceId (-1)

typedef enum cudaMemcpyKind {
  cudaMemcpyHostToHost,
  cudaMemcpyHostToDevice,
  cudaMemcpyDeviceToHost,
  cudaMemcpyDeviceToDevice,
  cudaMemcpyDefault
} cudaMemcpyKind;

typedef enum cudaMemoryType {
  cudaMemoryTypeUnregistered,
  cudaMemoryTypeHost,
  cudaMemoryTypeDevice,
  cudaMemoryTypeManaged
} cudaMemoryType;

typedef enum cudaMemoryAdvise {
  cudaMemAdviseSetReadMostly = 1,
  cudaMemAdviseUnsetReadMostly,
  cudaMemAdviseSetPreferredLocation,
  cudaMemAdviseUnsetPreferredLocation,
  cudaMemAdviseSetAccessedBy,
  cudaMemAdviseUnsetAccessedBy
} cudaMemoryAdvise;

typedef struct cudaPointerAttributes {
  cudaMemoryType type;
  int device;
  void *devicePointer, *hostPointer;
} cudaPointerAttributes;

typedef struct cudaExtent { size_t width, height, depth; } cudaExtent;
typedef struct cudaPos { size_t x, y, z; } cudaPos;
typedef struct cudaPitchedPtr { void *ptr; size_t pitch, xsize, ysize; } cudaPitchedPtr;

typedef struct cudaMemcpy3DParms {
  struct cudaArray *srcArray;
  cudaPos srcPos;
  cudaPitchedPtr srcPtr;
  struct cudaArray *dstArray;
  cudaPos dstPos;
  cudaPitchedPtr dstPtr;
  cudaExtent extent;
  cudaMemcpyKind kind;
} cudaMemcpy3DParms;

#define __KP_API static inline cudaError_t
#define __KP_STREAM cudaStream_t stream __KP_DEFAULT(0)
// The second call is made only if the first succeeds.
#define __KP_THEN(first, second) (cudaError_t)((first) ?: (second))
#define __KP_IN_STREAM(call) __KP_THEN(__kernportCheckStream(stream), call)

#ifdef __cplusplus
extern "C" {
#endif

// Errors. The first keeps an error as the last one, and returns it.
cudaError_t __kernportFail(cudaError_t error);
cudaError_t cudaGetLastError(void);
cudaError_t cudaPeekAtLastError(void);

// Streams and events.
cudaError_t __kernportCheckStream(cudaStream_t stream);
cudaError_t __kernportSynchronize(void);
cudaError_t cudaStreamCreate(cudaStream_t *stream);
cudaError_t cudaStreamDestroy(cudaStream_t stream);
cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned flags __KP_DEFAULT(0));
cudaError_t cudaEventCreateWithFlags(cudaEvent_t *event, unsigned flags);
cudaError_t cudaEventDestroy(cudaEvent_t event);
cudaError_t cudaEventRecord(cudaEvent_t event, __KP_STREAM);
cudaError_t cudaEventSynchronize(cudaEvent_t event);
cudaError_t cudaEventElapsedTime(float *milliseconds, cudaEvent_t start, cudaEvent_t end);
cudaError_t cudaDeviceReset(void);

// What kernels have printed must come after what the host has.
__KP_API cudaDeviceSynchronize(void) { return fflush(stdout), __kernportSynchronize(); }
__KP_API cudaThreadSynchronize(void) { return cudaDeviceSynchronize(); }
__KP_API cudaThreadExit(void) { return cudaDeviceReset(); }
__KP_API cudaStreamSynchronize(cudaStream_t stream) { return __KP_IN_STREAM(cudaDeviceSynchronize()); }
__KP_API cudaStreamQuery(cudaStream_t stream) { return cudaStreamSynchronize(stream); }
__KP_API cudaStreamCreateWithFlags(cudaStream_t *stream, unsigned flags) { return cudaStreamCreate(stream); }
__KP_API cudaStreamCreateWithPriority(cudaStream_t *stream, unsigned flags, int priority) {
  return cudaStreamCreate(stream);
}
__KP_API cudaEventCreate(cudaEvent_t *event) { return cudaEventCreateWithFlags(event, cudaEventDefault); }
__KP_API cudaEventQuery(cudaEvent_t event) { return cudaEventSynchronize(event); }
__KP_API cudaLaunchHostFunc(cudaStream_t stream, cudaHostFn_t function, void *data) {
  return __KP_THEN(cudaStreamSynchronize(stream), (function(data), cudaSuccess));
}
__KP_API cudaStreamAddCallback(cudaStream_t stream, cudaStreamCallback_t function, void *data, unsigned flags) {
  return __KP_IN_STREAM((function(stream, cudaDeviceSynchronize(), data), cudaSuccess));
}
__KP_API cudaProfilerStart(void) { return cudaSuccess; }
__KP_API cudaProfilerStop(void) { return cudaSuccess; }

// Allocation.
cudaError_t cudaMalloc(void **pointer, size_t size);
cudaError_t cudaMallocManaged(void **pointer, size_t size, unsigned flags __KP_DEFAULT(cudaMemAttachGlobal));
cudaError_t cudaHostAlloc(void **pointer, size_t size, unsigned flags);
cudaError_t cudaHostRegister(void *pointer, size_t size, unsigned flags);
cudaError_t cudaHostUnregister(void *pointer);
cudaError_t cudaHostGetDevicePointer(void **device, void *host, unsigned flags);
cudaError_t cudaFree(void *pointer);
cudaError_t cudaFreeHost(void *pointer);
cudaError_t cudaMemGetInfo(size_t *free, size_t *total);
cudaError_t cudaPointerGetAttributes(cudaPointerAttributes *attributes, const void *pointer);
cudaError_t cudaMallocPitch(void **pointer, size_t *pitch, size_t width, size_t height);

__KP_API cudaMallocHost(void **pointer, size_t size) { return cudaHostAlloc(pointer, size, 0); }
__KP_API cudaMallocAsync(void **pointer, size_t size, cudaStream_t stream) {
  return __KP_IN_STREAM(cudaMalloc(pointer, size));
}
__KP_API cudaFreeAsync(void *pointer, cudaStream_t stream) { return __KP_IN_STREAM(cudaFree(pointer)); }
__KP_API cudaMalloc3D(cudaPitchedPtr *pitched, cudaExtent extent) {
  pitched->xsize = extent.width;
  pitched->ysize = extent.height;
  return cudaMallocPitch(&pitched->ptr, &pitched->pitch, extent.width, extent.height * extent.depth);
}
__KP_API cudaMemPrefetchAsync(const void *pointer, size_t size, int device, __KP_STREAM) {
  return __KP_IN_STREAM(cudaSuccess);
}
__KP_API cudaMemAdvise(const void *pointer, size_t size, cudaMemoryAdvise advice, int device) {
  return cudaSuccess;
}
__KP_API cudaStreamAttachMemAsync(cudaStream_t stream, void *pointer, size_t size __KP_DEFAULT(0),
                                  unsigned flags __KP_DEFAULT(cudaMemAttachSingle)) {
  return __KP_IN_STREAM(cudaSuccess);
}

// Copies and fills.
cudaError_t cudaMemcpy2D(void *to, size_t toPitch, const void *from, size_t fromPitch, size_t width,
                         size_t height, cudaMemcpyKind kind);
cudaError_t cudaMemset2D(void *to, size_t pitch, int byte, size_t width, size_t height);

__KP_API cudaMemcpy(void *to, const void *from, size_t size, cudaMemcpyKind kind) {
  return cudaMemcpy2D(to, size, from, size, size, 1, kind);
}
__KP_API cudaMemset(void *to, int byte, size_t size) { return cudaMemset2D(to, size, byte, size, 1); }
__KP_API cudaMemcpyAsync(void *to, const void *from, size_t size, cudaMemcpyKind kind, __KP_STREAM) {
  return __KP_IN_STREAM(cudaMemcpy(to, from, size, kind));
}
__KP_API cudaMemcpy2DAsync(void *to, size_t toPitch, const void *from, size_t fromPitch, size_t width,
                           size_t height, cudaMemcpyKind kind, __KP_STREAM) {
  return __KP_IN_STREAM(cudaMemcpy2D(to, toPitch, from, fromPitch, width, height, kind));
}
__KP_API cudaMemsetAsync(void *to, int byte, size_t size, __KP_STREAM) {
  return __KP_IN_STREAM(cudaMemset(to, byte, size));
}
__KP_API cudaMemset2DAsync(void *to, size_t pitch, int byte, size_t width, size_t height, __KP_STREAM) {
  return __KP_IN_STREAM(cudaMemset2D(to, pitch, byte, width, height));
}

static inline cudaExtent make_cudaExtent(size_t width, size_t height, size_t depth) {
  cudaExtent extent = {width, height, depth};
  return extent;
}
static inline cudaPos make_cudaPos(size_t x, size_t y, size_t z) {
  cudaPos position = {x, y, z};
  return position;
}
static inline cudaPitchedPtr make_cudaPitchedPtr(void *pointer, size_t pitch, size_t xsize, size_t ysize) {
  cudaPitchedPtr pitched = {pointer, pitch, xsize, ysize};
  return pitched;
}
static inline char *__kernportSlice(cudaPitchedPtr pitched, cudaPos start, size_t z) {
  return (char *)pitched.ptr + ((start.z + z) * pitched.ysize + start.y) * pitched.pitch + start.x;
}
__KP_API cudaMemcpy3D(const cudaMemcpy3DParms *copy) {
  cudaError_t error = cudaSuccess;
  for (size_t z = 0; z < copy->extent.depth && !error; z++)
    error = cudaMemcpy2D(__kernportSlice(copy->dstPtr, copy->dstPos, z), copy->dstPtr.pitch,
                         __kernportSlice(copy->srcPtr, copy->srcPos, z), copy->srcPtr.pitch,
                         copy->extent.width, copy->extent.height, copy->kind);
  return error;
}
__KP_API cudaMemcpy3DAsync(const cudaMemcpy3DParms *copy, __KP_STREAM) {
  return __KP_IN_STREAM(cudaMemcpy3D(copy));
}
__KP_API cudaMemset3D(cudaPitchedPtr to, int byte, cudaExtent extent) {
  cudaError_t error = cudaSuccess;
  for (size_t z = 0; z < extent.depth && !error; z++)
    error = cudaMemset2D(__kernportSlice(to, make_cudaPos(0, 0, 0), z), to.pitch, byte, extent.width,
                         extent.height);
  return error;
}

// `__device__` and `__constant__` variables.
cudaError_t cudaGetSymbolAddress(void **address, const void *symbol);
cudaError_t cudaGetSymbolSize(size_t *size, const void *symbol);
cudaError_t __kernportSymbolPart(void **address, const void *symbol, size_t offset, size_t size);

__KP_API cudaMemcpyToSymbol(const void *symbol, const void *from, size_t size, size_t offset __KP_DEFAULT(0),
                            cudaMemcpyKind kind __KP_DEFAULT(cudaMemcpyHostToDevice)) {
  void *to;
  return __KP_THEN(__kernportSymbolPart(&to, symbol, offset, size), cudaMemcpy(to, from, size, kind));
}
__KP_API cudaMemcpyFromSymbol(void *to, const void *symbol, size_t size, size_t offset __KP_DEFAULT(0),
                              cudaMemcpyKind kind __KP_DEFAULT(cudaMemcpyDeviceToHost)) {
  void *from;
  return __KP_THEN(__kernportSymbolPart(&from, symbol, offset, size), cudaMemcpy(to, from, size, kind));
}
__KP_API cudaMemcpyToSymbolAsync(const void *symbol, const void *from, size_t size, size_t offset,
                                 cudaMemcpyKind kind, __KP_STREAM) {
  return __KP_IN_STREAM(cudaMemcpyToSymbol(symbol, from, size, offset, kind));
}
__KP_API cudaMemcpyFromSymbolAsync(void *to, const void *symbol, size_t size, size_t offset,
                                   cudaMemcpyKind kind, __KP_STREAM) {
  return __KP_IN_STREAM(cudaMemcpyFromSymbol(to, symbol, size, offset, kind));
}

// Launches. Clang turns `<<<...>>>` into the second, or before CUDA 9 the third, and then calls the first.
cudaError_t cudaLaunchKernel(const void *kernel, dim3 grid, dim3 block, void **arguments,
                             size_t shared __KP_DEFAULT(0), __KP_STREAM);
unsigned __cudaPushCallConfiguration(dim3 grid, dim3 block, size_t shared __KP_DEFAULT(0), __KP_STREAM);
cudaError_t cudaConfigureCall(dim3 grid, dim3 block, size_t shared __KP_DEFAULT(0), __KP_STREAM);

#ifdef __cplusplus
}
#endif
