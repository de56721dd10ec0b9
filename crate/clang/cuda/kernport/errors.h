// The runtime's errors: each one's name without `cudaError`, its number and its text.
#pragma once

#define __KP_EACH_ERROR(X)                                                                                  \
  X(InvalidValue, 1, "invalid argument")                                                                    \
  X(MemoryAllocation, 2, "out of memory")                                                                   \
  X(InitializationError, 3, "initialization error")                                                         \
  X(CudartUnloading, 4, "driver shutting down")                                                             \
  X(InvalidConfiguration, 9, "invalid configuration argument")                                              \
  X(InvalidPitchValue, 12, "invalid pitch argument")                                                        \
  X(InvalidSymbol, 13, "invalid device symbol")                                                             \
  X(InvalidHostPointer, 16, "invalid host pointer")                                                         \
  X(InvalidDevicePointer, 17, "invalid device pointer")                                                     \
  X(InvalidMemcpyDirection, 21, "invalid copy direction for memcpy")                                        \
  X(InsufficientDriver, 35, "CUDA driver version is insufficient for CUDA runtime version")                 \
  X(MissingConfiguration, 52, "__global__ function call is not configured")                                 \
  X(InvalidDeviceFunction, 98, "invalid device function")                                                   \
  X(NoDevice, 100, "no CUDA-capable device is detected")                                                    \
  X(InvalidDevice, 101, "invalid device ordinal")                                                           \
  X(InvalidResourceHandle, 400, "invalid resource handle")                                                  \
  X(NotReady, 600, "device not ready")                                                                      \
  X(IllegalAddress, 700, "an illegal memory access was encountered")                                        \
  X(LaunchOutOfResources, 701, "too many resources requested for launch")                                   \
  X(LaunchTimeout, 702, "the launch timed out and was terminated")                                          \
  X(PeerAccessAlreadyEnabled, 704, "peer access is already enabled")                                        \
  X(Assert, 710, "device-side assert triggered")                                                            \
  X(HostMemoryAlreadyRegistered, 712, "part or all of the requested memory range is already mapped")        \
  X(HostMemoryNotRegistered, 713, "pointer does not correspond to a registered memory region")              \
  X(MisalignedAddress, 716, "misaligned address")                                                           \
  X(LaunchFailure, 719, "unspecified launch failure")                                                       \
  X(NotSupported, 801, "operation not supported")                                                           \
  X(Unknown, 999, "unknown error")

#define __KP_ERROR_NUMBER(name, number, text) cudaError##name = number,
#define __KP_ERROR_NAME(name, number, text) case number: return "cudaError" #name;
#define __KP_ERROR_TEXT(name, number, text) case number: return text;

typedef enum cudaError { cudaSuccess = 0, __KP_EACH_ERROR(__KP_ERROR_NUMBER) } cudaError_t;

static inline const char *cudaGetErrorName(cudaError_t error) {
  switch ((int)error) { __KP_EACH_ERROR(__KP_ERROR_NAME) }
  return error == cudaSuccess ? "cudaSuccess" : "unrecognized error code";
}

static inline const char *cudaGetErrorString(cudaError_t error) {
  switch ((int)error) { __KP_EACH_ERROR(__KP_ERROR_TEXT) }
  return error == cudaSuccess ? "no error" : "unrecognized error code";
}
