// A horizontal blur of 8-bit RGBA pixels, written byte by byte as such code often is.
kernel void run(global const uchar *in, global uchar *out, int n) {
  int x = get_global_id(0), row = get_global_id(1) * n;
  int left = 4 * (row + max(x - 1, 0)), at = 4 * (row + x), right = 4 * (row + min(x + 1, n - 1));
  for (int channel = 0; channel < 4; channel++)
    out[at + channel] = (in[left + channel] + 2 * in[at + channel] + in[right + channel]) >> 2;
}
