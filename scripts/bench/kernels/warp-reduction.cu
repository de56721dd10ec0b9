__global__ void run(const unsigned *in, unsigned *out, unsigned n) {
  unsigned id = blockIdx.x * blockDim.x + threadIdx.x, sum = 0;
  for (unsigned i = id; i < n; i += gridDim.x * blockDim.x)
    sum += in[i];
  for (int mask = 16; mask > 0; mask /= 2)
    sum += __shfl_xor_sync(0xffffffff, sum, mask);
  if (id % 32 == 0)
    out[id / 32] = sum;
}
