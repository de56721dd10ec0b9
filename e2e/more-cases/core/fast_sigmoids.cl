kernel void sigmoids(global const float *x, global float2 *y) {
  size_t i = get_global_id(0);
  y[i] = (float2)(tanh(x[i]), erf(x[i]));
}
