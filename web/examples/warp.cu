// The 32 threads of a warp add up their values in five shuffles, with no shared memory.

__device__ unsigned warpSum(unsigned value) {
  for (int reach = warpSize / 2; reach > 0; reach /= 2)
    value += __shfl_down_sync(0xffffffff, value, reach);
  return value;
}

__global__ void sum(const unsigned *values, unsigned *total, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  unsigned ofWarp = warpSum(i < n ? values[i] : 0);
  if (threadIdx.x % warpSize == 0) atomicAdd(total, ofWarp);
}
