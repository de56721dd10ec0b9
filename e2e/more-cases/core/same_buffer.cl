kernel void run(global const int *a, global const int *b, global int *out) {
  out[0] = (a == b) + 10 * (a + 1 == b + 1) + 100 * (b == 0) + 1000 * a[0];
}
