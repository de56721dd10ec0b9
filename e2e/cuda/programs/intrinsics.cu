// Device functions against values that follow from their definitions. Operands come as arguments, or clang would
// compute the results itself.
#include <cooperative_groups/reduce.h>
#include <cuda_fp8.h>

#include "check.h"

namespace cg = cooperative_groups;

#define NEAR(x, y) EXPECT(fabsf((x) - (y)) <= 2e-6f * fabsf(y))

__global__ void integers(unsigned word, int minus) {
  EXPECT(__clz(word - word) == 32 && __ffs(word) == 4 && __popcll(0x100000001ull * word) == 26);
  EXPECT(__mulhi(minus, word) == -1 && __umulhi(minus, word) == word - 1 && __mul24(minus, word) == -3 * 0x345678);
  EXPECT(__byte_perm(word, minus, 0x4031) == 0xfd781256 && __funnelshift_l(word, 1, 8) == 0x112);
  EXPECT(__sad(minus, 4, 1) == 8 && __hadd(minus, 0) == -2 && __dp4a(minus, 0x01010102, 1) == -8);
  EXPECT(__vaddus4(word, 0xf0f00101) == 0xffff5779 && __vcmpgts2(minus, 0xfffe0000) == 0xffff0000);
  EXPECT(__vsadu4(word, 0) == 0x114 && __vnegss2(0x80000000 - minus) == 0x7ffffffd);
}

__global__ void floats(float half, float third) {
  EXPECT(__float2int_rn(5 * half) == 2 && __float2int_ru(half) == 1 && __float2uint_rd(-half) == 0);
  EXPECT(__int2float_ru(16777217 * int(2 * half)) == 16777218 && llroundf(-5 * half) == -3);
  EXPECT(__fadd_ru(half, 1e-20f) > half && __fadd_rz(-half, 1e-20f) > -half && __fadd_rd(half, 1e-20f) == half);
  EXPECT(__fmul_rd(third, third) < __fmul_ru(third, third) && __saturatef(-half) == 0);
  NEAR(erfinvf(half), 0.47693628f), NEAR(erfinvf(half / 500), 8.8622716e-4f), NEAR(erfcinvf(half * 2e-10f), 4.5728249f);
  NEAR(normcdff(half), 0.69146246f), NEAR(erfcxf(20 * half), 0.056140993f), NEAR(sinpif(third), 0.8660254f);
  NEAR(norm3df(4 * half, 3, 6), 7.0f), NEAR(powf(half, -3), 8.0f), NEAR(ldexpf(third, 2), 4.0f / 3);
  int exponent;
  EXPECT(frexpf(12 * half, &exponent) == 0.75f && exponent == 3 && isinf(1 / (half - 0.5f)));

  __half h = third;
  EXPECT(__half_as_ushort(h) == 0x3555 && __half_as_ushort(__float2half_ru(third)) == 0x3556);
  EXPECT(__high2float(make_half2(h, 3) * __float2half2_rn(half)) == 1.5f && __half2int_rn(h * __half(8)) == 3);
  EXPECT(__bfloat16_as_ushort(third) == 0x3eab);
  EXPECT(__nv_fp8_e4m3(third).__x == 0x2b && float(__nv_fp8_e4m3(-1e9f * half)) == -448);
  EXPECT(float(__nv_fp8_e4m3(half / 256)) == 1.0f / 512 && __nv_fp8_e5m2(third).__x == 0x35);
}

// One block of 8 by 8 threads.
__global__ void warps(int one, __half *halves, unsigned *counter) {
  __shared__ volatile int sums[64];
  const dim3 place = threadIdx;
  const int id = place.y * 8 + place.x, lane = id % 32;
  EXPECT(__shfl_xor_sync(~0u, id * (1ll << 33), one) == (id ^ 1) * (1ll << 33));
  EXPECT(__match_any_sync(~0u, lane / 4) == 0xfu << (lane & ~3) && __reduce_add_sync(~0u, lane) == 496);
  EXPECT(__syncthreads_count(id % 3 == 0) == 22 && __syncthreads_and(id < 64) && !__syncthreads_and(id));
  if (lane & 1) EXPECT(__activemask() == 0xaaaaaaaa && __reduce_max_sync(0xaaaaaaaa, -lane) == -1);
  if (lane % 3 == 0) EXPECT(cg::reduce(cg::coalesced_threads(), one, cg::plus<int>()) == 11);
  auto tile = cg::tiled_partition<8>(cg::this_thread_block());
  EXPECT(tile.ballot(id == 9) == (id / 8 == 1 ? 2 : 0) && cg::inclusive_scan(tile, one) == id % 8 + 1);

  // This counts on the lanes of a warp to run in step.
  sums[id] = id;
  __syncthreads();
  if (id < 32)
    for (int step = 32; step > 0; step /= 2) sums[id] += sums[id + step];
  EXPECT(id > 0 || sums[0] == 2016);

  atomicAdd(halves + id % 3, __half(one));
  atomicDec(counter, 9);
}

__global__ void formats(long narrow, long long wide) { printf("%ld %zu %lld %c %5.1lf\n", narrow, sizeof narrow, wide, 65, 2.25); }

int main() {
  __half *halves;
  unsigned *counter;
  cudaMallocManaged(&halves, 8);
  cudaMallocManaged(&counter, 4);
  integers<<<1, 1>>>(0x12345678, -3);
  floats<<<1, 1>>>(0.5f, 1.0f / 3);
  warps<<<1, dim3(8, 8)>>>(1, halves, counter);
  cudaDeviceSynchronize();
  EXPECT(float(halves[0]) == 22 && float(halves[1]) == 21 && float(halves[3]) == 0 && *counter == 6);
  formats<<<1, 1>>>(-5, 1ll << 40);
  cudaDeviceSynchronize();
  puts("done");
}
