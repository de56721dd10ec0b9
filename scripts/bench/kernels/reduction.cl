kernel void run(global const uint *in, global uint *out, uint n) {
  local uint partial[128];
  uint at = get_local_id(0), sum = 0;
  for (size_t i = get_global_id(0); i < n; i += get_global_size(0))
    sum += in[i];
  partial[at] = sum;
  for (uint half_size = get_local_size(0) / 2; half_size > 0; half_size /= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (at < half_size)
      partial[at] += partial[at + half_size];
  }
  if (at == 0)
    out[get_group_id(0)] = partial[0];
}
