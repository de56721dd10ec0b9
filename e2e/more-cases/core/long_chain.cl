#pragma OPENCL FP_CONTRACT OFF

kernel void chain(global const double *in, global double *out) {
  size_t id = get_global_id(0);
  double x = in[id], a = x, b = in[8], second = 0;
#pragma unroll
  for (int i = 0; i < 24; i++) {
    a = i % 3 ? a * b + x : a / (b + i);
    b = 0.5 - b * 0.25;
    if (i % 5 == 0) out[id * 6 + i / 5] = a;
    if (i == 5) second = a;
  }
  if (x > 0) out[id * 6 + 5] = a + second;
}
