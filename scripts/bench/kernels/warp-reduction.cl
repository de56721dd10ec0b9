__attribute__((intel_reqd_sub_group_size(32)))
kernel void run(global const uint *in, global uint *out, uint n) {
  uint id = get_global_id(0), sum = 0;
  for (uint i = id; i < n; i += get_global_size(0))
    sum += in[i];
  for (int mask = 16; mask > 0; mask /= 2)
    sum += sub_group_shuffle_xor(sum, mask);
  if (id % 32 == 0)
    out[id / 32] = sum;
}
