// The one device: what it says of itself, and the settings that change nothing on it.
#pragma once

// Each attribute's name without `cudaDevAttr`, its number, its field of `cudaDeviceProp` and its value.
#define __KP_EACH_ATTRIBUTE(X)                                                                              \
  X(MaxThreadsPerBlock, 1, maxThreadsPerBlock, 1024)                                                        \
  X(MaxBlockDimX, 2, maxThreadsDim[0], 1024)                                                                \
  X(MaxBlockDimY, 3, maxThreadsDim[1], 1024)                                                                \
  X(MaxBlockDimZ, 4, maxThreadsDim[2], 64)                                                                  \
  X(MaxGridDimX, 5, maxGridSize[0], 0x7fffffff)                                                             \
  X(MaxGridDimY, 6, maxGridSize[1], 65535)                                                                  \
  X(MaxGridDimZ, 7, maxGridSize[2], 65535)                                                                  \
  X(MaxSharedMemoryPerBlock, 8, sharedMemPerBlock, __kernportSharedMemory())                                \
  X(TotalConstantMemory, 9, totalConstMem, 65536)                                                           \
  X(WarpSize, 10, warpSize, 32)                                                                             \
  X(MaxPitch, 11, memPitch, 0x7fffffff)                                                                     \
  X(MaxRegistersPerBlock, 12, regsPerBlock, 65536)                                                          \
  X(ClockRate, 13, clockRate, 1000000)                                                                      \
  X(TextureAlignment, 14, textureAlignment, 256)                                                            \
  X(GpuOverlap, 15, deviceOverlap, 0)                                                                       \
  X(MultiProcessorCount, 16, multiProcessorCount, 8)                                                        \
  X(KernelExecTimeout, 17, kernelExecTimeoutEnabled, 0)                                                     \
  X(Integrated, 18, integrated, 0)                                                                          \
  X(CanMapHostMemory, 19, canMapHostMemory, 1)                                                              \
  X(ComputeMode, 20, computeMode, cudaComputeModeDefault)                                                   \
  X(ConcurrentKernels, 31, concurrentKernels, 0)                                                            \
  X(EccEnabled, 32, ECCEnabled, 0)                                                                          \
  X(PciBusId, 33, pciBusID, 0)                                                                              \
  X(PciDeviceId, 34, pciDeviceID, 0)                                                                        \
  X(TccDriver, 35, tccDriver, 0)                                                                            \
  X(MemoryClockRate, 36, memoryClockRate, 1000000)                                                          \
  X(GlobalMemoryBusWidth, 37, memoryBusWidth, 128)                                                          \
  X(L2CacheSize, 38, l2CacheSize, 1 << 20)                                                                  \
  X(MaxThreadsPerMultiProcessor, 39, maxThreadsPerMultiProcessor, 2048)                                     \
  X(AsyncEngineCount, 40, asyncEngineCount, 0)                                                              \
  X(UnifiedAddressing, 41, unifiedAddressing, 1)                                                            \
  X(PciDomainId, 50, pciDomainID, 0)                                                                        \
  X(ComputeCapabilityMajor, 75, major, 7)                                                                   \
  X(ComputeCapabilityMinor, 76, minor, 0)                                                                   \
  X(StreamPrioritiesSupported, 78, streamPrioritiesSupported, 0)                                            \
  X(MaxSharedMemoryPerMultiprocessor, 81, sharedMemPerMultiprocessor, __kernportSharedMemory())             \
  X(MaxRegistersPerMultiprocessor, 82, regsPerMultiprocessor, 65536)                                        \
  X(ManagedMemory, 83, managedMemory, 1)                                                                    \
  X(IsMultiGpuBoard, 84, isMultiGpuBoard, 0)                                                                \
  X(PageableMemoryAccess, 88, pageableMemoryAccess, 0)                                                      \
  X(ConcurrentManagedAccess, 89, concurrentManagedAccess, 1)                                                \
  X(CooperativeLaunch, 95, cooperativeLaunch, 0)                                                            \
  X(MaxSharedMemoryPerBlockOptin, 97, sharedMemPerBlockOptin, __kernportSharedMemory())                     \
  X(MaxBlocksPerMultiprocessor, 106, maxBlocksPerMultiProcessor, 32)                                        \
  X(MemoryPoolsSupported, 115, memoryPoolsSupported, 0)

#define __KP_ATTRIBUTE_NUMBER(name, number, field, value) cudaDevAttr##name = number,
#define __KP_ATTRIBUTE_CASE(name, number, field, value) case number: return *result = value, cudaSuccess;
#define __KP_ATTRIBUTE_FIELD(name, number, field, value) properties->field = value;

typedef enum cudaDeviceAttr { __KP_EACH_ATTRIBUTE(__KP_ATTRIBUTE_NUMBER) } cudaDeviceAttr;

enum cudaComputeMode {
  cudaComputeModeDefault,
  cudaComputeModeExclusive,
  cudaComputeModeProhibited,
  cudaComputeModeExclusiveProcess
};

typedef struct cudaDeviceProp {
  char name[256], gcnArchName[256];
  size_t totalGlobalMem, totalConstMem, sharedMemPerBlock, sharedMemPerBlockOptin, sharedMemPerMultiprocessor;
  size_t memPitch, textureAlignment;
  int major, minor, warpSize, maxThreadsPerBlock, maxThreadsDim[3], maxGridSize[3];
  int multiProcessorCount, maxThreadsPerMultiProcessor, maxBlocksPerMultiProcessor;
  int regsPerBlock, regsPerMultiprocessor, clockRate, memoryClockRate, memoryBusWidth, l2CacheSize;
  int deviceOverlap, concurrentKernels, asyncEngineCount, kernelExecTimeoutEnabled, computeMode;
  int integrated, canMapHostMemory, unifiedAddressing, managedMemory, concurrentManagedAccess;
  int pageableMemoryAccess, cooperativeLaunch, streamPrioritiesSupported, memoryPoolsSupported;
  int ECCEnabled, tccDriver, isMultiGpuBoard, pciBusID, pciDeviceID, pciDomainID;
} cudaDeviceProp;

typedef enum cudaFuncCache {
  cudaFuncCachePreferNone,
  cudaFuncCachePreferShared,
  cudaFuncCachePreferL1,
  cudaFuncCachePreferEqual
} cudaFuncCache;

typedef enum cudaSharedMemConfig {
  cudaSharedMemBankSizeDefault,
  cudaSharedMemBankSizeFourByte,
  cudaSharedMemBankSizeEightByte
} cudaSharedMemConfig;

typedef enum cudaFuncAttribute {
  cudaFuncAttributeMaxDynamicSharedMemorySize = 8,
  cudaFuncAttributePreferredSharedMemoryCarveout
} cudaFuncAttribute;

typedef struct cudaFuncAttributes {
  size_t sharedSizeBytes, constSizeBytes, localSizeBytes;
  int maxThreadsPerBlock, maxDynamicSharedSizeBytes, numRegs, ptxVersion, binaryVersion;
} cudaFuncAttributes;

typedef enum cudaLimit { cudaLimitStackSize, cudaLimitPrintfFifoSize, cudaLimitMallocHeapSize } cudaLimit;

#ifdef __cplusplus
extern "C" {
#endif

int __kernportSharedMemory(void);

__KP_API cudaSetDevice(int device) { return device ? __kernportFail(cudaErrorInvalidDevice) : cudaSuccess; }

__KP_API __kernportAnswer(int *result, int value) {
  return result ? (*result = value, cudaSuccess) : __kernportFail(cudaErrorInvalidValue);
}
__KP_API cudaGetDevice(int *device) { return __kernportAnswer(device, 0); }
__KP_API cudaGetDeviceCount(int *count) { return __kernportAnswer(count, 1); }
__KP_API cudaDriverGetVersion(int *version) { return __kernportAnswer(version, CUDART_VERSION); }
__KP_API cudaRuntimeGetVersion(int *version) { return __kernportAnswer(version, CUDART_VERSION); }
__KP_API cudaChooseDevice(int *device, const cudaDeviceProp *wishes) { return cudaGetDevice(device); }
__KP_API cudaDeviceCanAccessPeer(int *can, int device, int peer) {
  return __KP_THEN(cudaSetDevice(device | peer), __kernportAnswer(can, 0));
}
__KP_API cudaDeviceEnablePeerAccess(int peer, unsigned flags) { return __kernportFail(cudaErrorInvalidDevice); }
__KP_API cudaDeviceDisablePeerAccess(int peer) { return __kernportFail(cudaErrorInvalidDevice); }
__KP_API cudaDeviceGetStreamPriorityRange(int *least, int *greatest) {
  if (least) *least = 0;
  if (greatest) *greatest = 0;
  return cudaSuccess;
}

__KP_API cudaDeviceGetAttribute(int *result, cudaDeviceAttr attribute, int device) {
  if (device) return cudaSetDevice(device);
  if (result) switch ((int)attribute) { __KP_EACH_ATTRIBUTE(__KP_ATTRIBUTE_CASE) }
  return __kernportFail(cudaErrorInvalidValue);
}

__KP_API cudaGetDeviceProperties(cudaDeviceProp *properties, int device) {
  size_t unused;
  if (device) return cudaSetDevice(device);
  if (!properties) return __kernportFail(cudaErrorInvalidValue);
  strcpy(properties->name, "Kernport");
  strcpy(properties->gcnArchName, "");
  __KP_EACH_ATTRIBUTE(__KP_ATTRIBUTE_FIELD)
  return cudaMemGetInfo(&unused, &properties->totalGlobalMem);
}

__KP_API cudaSetDeviceFlags(unsigned flags) { return cudaSuccess; }
__KP_API cudaDeviceSetLimit(cudaLimit limit, size_t value) { return cudaSuccess; }
__KP_API cudaDeviceSetCacheConfig(cudaFuncCache config) { return cudaSuccess; }
__KP_API cudaDeviceSetSharedMemConfig(cudaSharedMemConfig config) { return cudaSuccess; }
__KP_API cudaFuncSetCacheConfig(const void *kernel, cudaFuncCache config) { return cudaSuccess; }
__KP_API cudaFuncSetAttribute(const void *kernel, cudaFuncAttribute attribute, int value) {
  int isTooMuch = attribute == cudaFuncAttributeMaxDynamicSharedMemorySize && value > __kernportSharedMemory();
  return isTooMuch ? __kernportFail(cudaErrorInvalidValue) : cudaSuccess;
}
// A kernel is not compiled before its launch, so only its limits are known.
__KP_API cudaFuncGetAttributes(cudaFuncAttributes *attributes, const void *kernel) {
  cudaFuncAttributes limits = {0, 0, 0, 1024, __kernportSharedMemory(), 0, 70, 70};
  return attributes ? (*attributes = limits, cudaSuccess) : __kernportFail(cudaErrorInvalidValue);
}
__KP_API cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, const void *kernel, int blockSize,
                                                       size_t shared) {
  if (blockSize <= 0) return __kernportFail(cudaErrorInvalidValue);
  return __kernportAnswer(blocks, blockSize < 64 ? 32 : 2048 / blockSize);
}

#ifdef __cplusplus
}
#endif
