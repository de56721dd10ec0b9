// Each group sums its share of the values as a tree, halving the active work-items at every step.

kernel void sum(global const uint *values, global uint *sums, local uint *scratch) {
  uint lane = get_local_id(0);
  scratch[lane] = values[get_global_id(0)];
  for (uint reach = get_local_size(0) / 2; reach > 0; reach /= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (lane < reach) scratch[lane] += scratch[lane + reach];
  }
  if (lane == 0) sums[get_group_id(0)] = scratch[0];
}
