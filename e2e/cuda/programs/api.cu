// The runtime API, with the errors that CUDA documents for bad calls.
#include "check.h"

#define FAILS(call, error) EXPECT((call) == error && cudaGetLastError() == error && !cudaGetLastError())

__constant__ int taps[4] = {1, 2, 3, 4};
static __device__ int total;
__device__ int unused = 9;
__managed__ int shared_count = 5;

template <class T> __global__ void differences(T *out, const T *in, bool negates) {
  int i = threadIdx.x;
  T difference = in[i] - in[i - 1];
  __syncthreads();
  out[i] = negates ? -difference : difference;
}
__global__ void sum(const int *begin, const int *end, int *optional) {
  for (const int *at = begin; at != end; at++) total += *at * taps[(at - begin) & 3];
  if (optional) *optional = end - begin;
  shared_count++;
}
struct Planes { char tag; struct { short *rows[2]; } inner; double scale; };
__global__ void mix(Planes planes, int from) { planes.inner.rows[!from][1] = planes.inner.rows[from][0] * planes.scale; }
__global__ void count_from_one(int *numbers) { numbers[threadIdx.x + 1] = threadIdx.x + 1; }
template <class F> __global__ void each(F body) { body(threadIdx.x); }

template <class T> void interior_pointers() {
  T host[8] = {1, 4, 9, 16, 25, 36, 49, 64}, *memory;
  cudaMalloc(&memory, sizeof host);
  cudaMemcpy(memory, host, sizeof host, cudaMemcpyDefault);
  differences<<<1, 4>>>(memory + 3, memory + 1, true);
  cudaMemcpy(host, memory, sizeof host, cudaMemcpyDefault);
  EXPECT(host[2] == 9 && host[3] == -3 && host[6] == -9 && host[7] == 64);
  cudaFree(memory);
}

void symbols_and_host_memory() {
  int *pinned, *address, value = 10, plain[2] = {};
  size_t size;
  cudaMallocHost(&pinned, 4 * sizeof(int));
  for (int i = 0; i < 4; i++) pinned[i] = i + 1;
  cudaMemcpyToSymbol(taps, &value, sizeof value, sizeof(int));
  sum<<<1, 1>>>(pinned + 1, pinned + 4, nullptr);
  cudaMemcpyFromSymbol(&value, total, sizeof value);
  EXPECT(value == 2 * 1 + 3 * 10 + 4 * 3 && shared_count == 6);

  cudaGetSymbolAddress((void **)&address, taps);
  cudaHostRegister(plain, sizeof plain, cudaHostRegisterMapped);
  FAILS(cudaHostRegister(plain + 1, 4, 0), cudaErrorHostMemoryAlreadyRegistered);
  shared_count = 20;
  sum<<<1, 1>>>(address, address + 2, plain + 1);
  cudaDeviceSynchronize();
  cudaMemcpyFromSymbol(&value, total, sizeof value);
  EXPECT(value == 44 + 101 && plain[1] == 2 && shared_count == 21);
  EXPECT(!cudaMemcpyFromSymbol(&value, unused, sizeof value) && value == 9);
  EXPECT(!cudaGetSymbolSize(&size, taps) && size == sizeof taps);
  FAILS(cudaMemcpyToSymbol(taps, pinned, 8, 12), cudaErrorInvalidValue);
  FAILS(cudaMemcpyToSymbol(value, pinned, 4), cudaErrorInvalidSymbol);
  EXPECT(!cudaHostUnregister(plain));
  FAILS(cudaHostUnregister(plain), cudaErrorHostMemoryNotRegistered);
  FAILS(cudaFree(pinned), cudaErrorInvalidValue);
  EXPECT(!cudaFreeHost(pinned));
}

void pointers_in_structs() {
  short *a, *b;
  cudaMallocManaged(&a, 16);
  cudaMallocManaged(&b, 16);
  a[3] = 10;
  mix<<<1, 1>>>(Planes{'x', {{b, a + 3}}, 2.5}, 1);
  each<<<1, 2>>>([=] __device__(int i) { a[i] = b[i] + 1; });
  cudaDeviceSynchronize();
  EXPECT(b[1] == 25 && a[0] == 1 && a[1] == 26);
  cudaPointerAttributes attributes;
  EXPECT(!cudaPointerGetAttributes(&attributes, a + 1) && attributes.type == cudaMemoryTypeManaged);
}

void pitched_memory() {
  char host[2][3][5], back[2][3][5];
  for (int i = 0; i < 30; i++) (&host[0][0][0])[i] = i;
  cudaMemcpy3DParms copy = {};
  copy.extent = make_cudaExtent(5, 3, 2);
  cudaMalloc3D(&copy.dstPtr, copy.extent);
  copy.srcPtr = make_cudaPitchedPtr(host, 5, 5, 3);
  copy.kind = cudaMemcpyHostToDevice;
  EXPECT(!cudaMemcpy3D(&copy));
  char *memory = (char *)copy.dstPtr.ptr;
  size_t pitch = copy.dstPtr.pitch;
  cudaMemset2D(memory + pitch + 1, pitch, 99, 2, 2);
  cudaMemcpy2D(memory + 3, pitch, memory + 4 * pitch, pitch, 1, 2, cudaMemcpyDeviceToDevice);
  cudaMemcpy2D(back, 5, memory, pitch, 5, 6, cudaMemcpyDeviceToHost);
  EXPECT(back[0][2][2] == 99 && back[0][2][3] == 13 && back[0][1][3] == 25 && back[1][2][4] == 29);
  FAILS(cudaMemcpy2D(back, 4, memory, pitch, 5, 6, cudaMemcpyDeviceToHost), cudaErrorInvalidPitchValue);
}

void bad_calls() {
  int *memory, host[4];
  cudaMalloc(&memory, sizeof host);
  // The fifth thread is one too many.
  count_from_one<<<1, 5>>>(memory - 1);
  EXPECT(!cudaMemcpy(host, memory, sizeof host, cudaMemcpyDeviceToHost) && host[0] == 1 && host[3] == 4);
  FAILS(cudaMemcpy(memory + 1, host, sizeof host, cudaMemcpyHostToDevice), cudaErrorInvalidValue);
  FAILS(cudaMemcpy(host, memory, sizeof host, cudaMemcpyHostToDevice), cudaErrorInvalidValue);
  FAILS(cudaMemcpy(nullptr, memory, 4, cudaMemcpyDeviceToHost), cudaErrorInvalidValue);
  FAILS(cudaMemcpy(host, memory, 4, (cudaMemcpyKind)7), cudaErrorInvalidMemcpyDirection);
  FAILS(cudaMemset(host, 0, 4), cudaErrorInvalidValue);
  FAILS(cudaMalloc((void **)nullptr, 4), cudaErrorInvalidValue);
  FAILS(cudaFree(memory + 1), cudaErrorInvalidValue);
  FAILS(cudaSetDevice(1), cudaErrorInvalidDevice);
  for (dim3 block : {dim3(0), dim3(33, 32), dim3(1, 1, 65)}) {
    differences<<<1, block>>>(memory, memory, false);
    FAILS(cudaPeekAtLastError(), cudaErrorInvalidConfiguration);
  }
  EXPECT(!cudaFree(memory) && !cudaFree(nullptr));
  FAILS(cudaFree(memory), cudaErrorInvalidValue);

  cudaStream_t stream;
  cudaEvent_t start, end;
  float time = -1;
  cudaStreamCreate(&stream);
  cudaEventCreate(&start);
  cudaEventCreate(&end);
  cudaEventRecord(start, stream);
  FAILS(cudaEventElapsedTime(&time, start, end), cudaErrorInvalidResourceHandle);
  cudaEventRecord(end, stream);
  EXPECT(!cudaEventElapsedTime(&time, start, end) && time >= 0);
  cudaLaunchHostFunc(stream, [](void *time) { *(float *)time = -2; }, &time);
  EXPECT(!cudaStreamSynchronize(stream) && time == -2 && !cudaStreamDestroy(stream));
  FAILS(cudaStreamSynchronize(stream), cudaErrorInvalidResourceHandle);
}

// What glibc gives.
void habits_from_linux() {
  EXPECT(rand() == 1804289383);
  int numbers[] = {3, 1, 4, 1, 5, 0};
  qsort(numbers, 6, sizeof(int), [](const void *a, const void *b) -> int { return *(int *)a > *(int *)b; });
  EXPECT(numbers[0] == 0 && numbers[2] == 1 && numbers[3] == 3 && numbers[5] == 5);
}

int main() {
  cudaDeviceProp properties;
  EXPECT(!cudaGetDeviceProperties(&properties, 0) && properties.warpSize == 32);
  EXPECT(properties.sharedMemPerBlock >= 16384);
  interior_pointers<signed char>();
  interior_pointers<float>();
  symbols_and_host_memory();
  pointers_in_structs();
  pitched_memory();
  bad_calls();
  habits_from_linux();
  puts("done");
}
