kernel void run(global const uint *in, global uint *out) {
  local uint sums[128];
  uint at = get_local_id(0), sum = in[get_global_id(0)];
  for (uint distance = 1; distance < get_local_size(0); distance *= 2) {
    sums[at] = sum;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (at >= distance)
      sum += sums[at - distance];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  out[get_global_id(0)] = sum;
}
