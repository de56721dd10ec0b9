kernel void run(global const uint *x, global uint *out) {
  uint id = get_global_id(0) + 6 * get_global_id(1), words[3000];
  uchar bytes[9001];
  for (int i = 0; i < 3000; i++)
    words[i] = i * id + x[i & 7];
  for (int i = 0; i < 9001; i++)
    bytes[i] = words[(i * 7) % 3000] >> 3;
  out[id] = words[x[id & 7] % 3000] + bytes[(x[id & 7] + id) % 9001] + bytes[9000];
}
