#define RIGHT(x, n) rotate(x, 32u - n)

// One block for each work-item. The round constants come in a buffer.
kernel void run(global const uint *blocks, global const uint *k, global uint *digests) {
  uint id = get_global_id(0), w[16];
  uint a = 0x6a09e667, b = 0xbb67ae85, c = 0x3c6ef372, d = 0xa54ff53a;
  uint e = 0x510e527f, f = 0x9b05688c, g = 0x1f83d9ab, h = 0x5be0cd19;
  for (int i = 0; i < 64; i++) {
    uint word;
    if (i < 16) {
      word = blocks[id * 16 + i];
    } else {
      uint x = w[(i + 1) & 15], y = w[(i + 14) & 15];
      word = w[i & 15] + (RIGHT(x, 7) ^ RIGHT(x, 18) ^ (x >> 3)) + w[(i + 9) & 15] +
             (RIGHT(y, 17) ^ RIGHT(y, 19) ^ (y >> 10));
    }
    w[i & 15] = word;
    uint t = h + (RIGHT(e, 6) ^ RIGHT(e, 11) ^ RIGHT(e, 25)) + bitselect(g, f, e) + k[i] + word;
    uint u = (RIGHT(a, 2) ^ RIGHT(a, 13) ^ RIGHT(a, 22)) + bitselect(a, b, a ^ c);
    h = g, g = f, f = e, e = d + t, d = c, c = b, b = a, a = t + u;
  }
  vstore4((uint4)(a, b, c, d) + (uint4)(0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a), 2 * id, digests);
  vstore4((uint4)(e, f, g, h) + (uint4)(0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19), 2 * id + 1, digests);
}
