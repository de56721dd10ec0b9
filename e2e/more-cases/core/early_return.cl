// Undefined in OpenCL, but common, and it works on GPUs.
kernel void run(global const int *x, global int *out, int n) {
  local int tile[8];
  int i = get_global_id(0), l = get_local_id(0), sum = 0;
  if (i >= n)
    return;
  for (int round = 0; round < 3; round++) {
    tile[l] = x[i] + round;
    barrier(CLK_LOCAL_MEM_FENCE);
    sum += tile[l / 2];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  out[i] = sum;
}
