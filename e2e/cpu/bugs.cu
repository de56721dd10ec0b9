// Each kernel has one bug, with its finding in a comment. `main` runs them all.
#include <cassert>

__device__ int before[4], table[4], after[4];

struct View {
  int *data;
  int length;
  __device__ int &operator[](int index) const { return data[index]; }
};

__global__ void through_a_struct(View view) {
  view[threadIdx.x] = 1; // out-of-bounds: work-item (64, 0, 0) writes `view.data[64]`, but `view.data` has 64 elements (256 bytes)
}

__global__ void variable(int *out) {
  out[threadIdx.x] = before[0] + table[threadIdx.x] + after[0]; // out-of-bounds: work-item (4, 0, 0) reads `table[4]`, but `table` has 4 elements (16 bytes)
}

__global__ void dynamic_shared() {
  extern __shared__ float staged[];
  staged[threadIdx.x] = 1; // out-of-bounds: work-item (8, 0, 0) writes `staged[8]`, but `staged` has 8 elements (32 bytes)
}

__global__ void warp_barrier_for_a_block(int *out) {
  __shared__ int tile[64];
  if (threadIdx.x == 0) tile[1] = 5;
  __syncwarp();
  if (threadIdx.x == 1 || threadIdx.x == 32) out[threadIdx.x] = tile[1]; // race
}

__global__ void never_set(int *out) {
  int sum;
  out[threadIdx.x] = sum + 1; // uninitialized: work-item (0, 0, 0) writes an uninitialized value to `out[0]`, which comes from `sum` before that is set
}

__global__ void atomic_past_the_end(int *out) {
  atomicAdd(out + threadIdx.x + 1, 1); // out-of-bounds: work-item (63, 0, 0) writes `out[64]`, but `out` has 64 elements (256 bytes)
}

__global__ void asserted() {
  assert(threadIdx.x != 9); // trap: work-item (9, 0, 0) fails this assertion
}

int main() {
  int *out;
  cudaMalloc(&out, 64 * sizeof(int));
  through_a_struct<<<1, 65>>>(View{out, 64});
  variable<<<1, 5>>>(out);
  dynamic_shared<<<1, 9, 32>>>();
  warp_barrier_for_a_block<<<1, 64>>>(out);
  never_set<<<1, 1>>>(out);
  atomic_past_the_end<<<1, 64>>>(out);
  asserted<<<1, 32>>>();
}
