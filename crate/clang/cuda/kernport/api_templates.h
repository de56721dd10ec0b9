// The runtime API's C++ overloads, which take any pointer, variable or kernel without a cast.
#pragma once

template <class T> __KP_API cudaMalloc(T **pointer, size_t size) { return cudaMalloc((void **)pointer, size); }
template <class T> __KP_API cudaMallocManaged(T **pointer, size_t size, unsigned flags = cudaMemAttachGlobal) {
  return cudaMallocManaged((void **)pointer, size, flags);
}
template <class T> __KP_API cudaMallocHost(T **pointer, size_t size, unsigned flags = 0) {
  return cudaHostAlloc((void **)pointer, size, flags);
}
template <class T> __KP_API cudaHostAlloc(T **pointer, size_t size, unsigned flags) {
  return cudaHostAlloc((void **)pointer, size, flags);
}
template <class T> __KP_API cudaMallocPitch(T **pointer, size_t *pitch, size_t width, size_t height) {
  return cudaMallocPitch((void **)pointer, pitch, width, height);
}
template <class T> __KP_API cudaMallocAsync(T **pointer, size_t size, cudaStream_t stream) {
  return cudaMallocAsync((void **)pointer, size, stream);
}
template <class T> __KP_API cudaHostGetDevicePointer(T **device, void *host, unsigned flags) {
  return cudaHostGetDevicePointer((void **)device, host, flags);
}
__KP_API cudaEventCreate(cudaEvent_t *event, unsigned flags) { return cudaEventCreateWithFlags(event, flags); }
// On Linux this type is `size_t`.
__KP_API cudaMemGetInfo(unsigned long long *free, unsigned long long *total) {
  *free = *total = 0;
  return cudaMemGetInfo((size_t *)free, (size_t *)total);
}

#define __KP_SYMBOL (const void *)__builtin_addressof(symbol)

template <class T> __KP_API cudaGetSymbolAddress(void **address, const T &symbol) {
  return cudaGetSymbolAddress(address, __KP_SYMBOL);
}
template <class T> __KP_API cudaGetSymbolSize(size_t *size, const T &symbol) {
  return cudaGetSymbolSize(size, __KP_SYMBOL);
}
template <class T>
__KP_API cudaMemcpyToSymbol(const T &symbol, const void *from, size_t size, size_t offset = 0,
                            cudaMemcpyKind kind = cudaMemcpyHostToDevice) {
  return cudaMemcpyToSymbol(__KP_SYMBOL, from, size, offset, kind);
}
template <class T>
__KP_API cudaMemcpyFromSymbol(void *to, const T &symbol, size_t size, size_t offset = 0,
                              cudaMemcpyKind kind = cudaMemcpyDeviceToHost) {
  return cudaMemcpyFromSymbol(to, __KP_SYMBOL, size, offset, kind);
}
template <class T>
__KP_API cudaMemcpyToSymbolAsync(const T &symbol, const void *from, size_t size, size_t offset = 0,
                                 cudaMemcpyKind kind = cudaMemcpyHostToDevice, __KP_STREAM) {
  return cudaMemcpyToSymbolAsync(__KP_SYMBOL, from, size, offset, kind, stream);
}
template <class T>
__KP_API cudaMemcpyFromSymbolAsync(void *to, const T &symbol, size_t size, size_t offset = 0,
                                   cudaMemcpyKind kind = cudaMemcpyDeviceToHost, __KP_STREAM) {
  return cudaMemcpyFromSymbolAsync(to, __KP_SYMBOL, size, offset, kind, stream);
}

template <class Kernel>
__KP_API cudaLaunchKernel(Kernel *kernel, dim3 grid, dim3 block, void **arguments, size_t shared = 0,
                          __KP_STREAM) {
  return cudaLaunchKernel((const void *)kernel, grid, block, arguments, shared, stream);
}
template <class Kernel> __KP_API cudaFuncSetCacheConfig(Kernel *kernel, cudaFuncCache config) {
  return cudaSuccess;
}
template <class Kernel> __KP_API cudaFuncGetAttributes(cudaFuncAttributes *attributes, Kernel *kernel) {
  return cudaFuncGetAttributes(attributes, (const void *)kernel);
}
template <class Kernel> __KP_API cudaFuncSetAttribute(Kernel *kernel, cudaFuncAttribute attribute, int value) {
  return cudaFuncSetAttribute((const void *)kernel, attribute, value);
}
template <class Kernel>
__KP_API cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, Kernel kernel, int blockSize, size_t shared) {
  return cudaOccupancyMaxActiveBlocksPerMultiprocessor(blocks, (const void *)kernel, blockSize, shared);
}
// Every WebGPU device runs a block of 256 threads as it is.
template <class Kernel>
__KP_API cudaOccupancyMaxPotentialBlockSize(int *gridSize, int *blockSize, Kernel kernel, size_t shared = 0,
                                            int largest = 0) {
  return __KP_THEN(__kernportAnswer(blockSize, largest > 0 && largest < 256 ? largest : 256), __kernportAnswer(gridSize, 64));
}
