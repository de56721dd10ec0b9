kernel void run(global uint *out, global char *a, global char *b, uint size) {
  size_t first = (size_t)a, second = (size_t)b;
  out[0] = out[0] * 2 + (first < second + size && second < first + size);
  out[1] += first & 15;
}
