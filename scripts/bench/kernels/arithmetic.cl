// The same chain of multiplications and additions in the type T.
kernel void run(global const uint *in, global uint *out, int n) {
  T x = in[get_global_id(0)] & 0xffff, factor = (T)(in[0] | 1) / (T)SCALE, sum = 0;
  for (int i = 0; i < n; i++)
    sum = sum * factor + x;
  out[get_global_id(0)] = FINISH;
}
