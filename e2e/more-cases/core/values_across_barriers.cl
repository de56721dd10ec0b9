kernel void run(global uint *out, uint rounds, uint never) {
  local uint tile[8];
  uint l = get_local_id(0), acc = l, keep = l * 7 + 1;
  if (l >= 6) return;
  if (l == never)
    for (;;) atomic_inc(out + 7);
  for (uint r = 0; r < rounds; r++) {
    tile[l] = acc;
    if (r % 2 == 0) {
      barrier(CLK_LOCAL_MEM_FENCE);
      acc += tile[(l + 1) % 6] * (r + 1);
      barrier(CLK_LOCAL_MEM_FENCE);
    } else {
      acc ^= keep;
    }
  }
  out[l] = acc + keep;
}
