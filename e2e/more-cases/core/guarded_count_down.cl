kernel void run(global uint *out, uint n) {
  uint left = n;
  if (left > 0) do out[0] += left; while (--left != 0);
  char i = 0, old;
#pragma nounroll
  do {
    out[1] = out[1] * 3 + i;
    old = i;
    i += 20;
  } while (old < 120);
}
