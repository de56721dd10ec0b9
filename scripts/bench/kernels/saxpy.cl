kernel void run(global const float4 *x, global float4 *y, uint n, float a) {
  size_t i = get_global_id(0);
  if (i < n)
    y[i] = a * x[i] + y[i];
}
