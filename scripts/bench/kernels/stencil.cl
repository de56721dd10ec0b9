kernel void run(global const float *in, global float *out, int n) {
  int x = get_global_id(0), y = get_global_id(1), at = y * n + x;
  if (x > 0 && y > 0 && x < n - 1 && y < n - 1)
    out[at] = 0.5f * in[at] + 0.125f * (in[at - 1] + in[at + 1] + in[at - n] + in[at + n]);
}
