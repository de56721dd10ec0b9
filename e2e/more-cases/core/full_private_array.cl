kernel void run(global float *out, int n) {
  float a[2048];
  for (int i = 0; i < n; i++) a[i * 37 % 2048] = i;
  out[0] = a[(n - 1) * 37 % 2048] + a[37];
}
