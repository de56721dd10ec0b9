// In 32 bits, LLVM splits these indices into terms whose bytes add up only modulo 2^32.
kernel void run(global const uint *keys, global const int *table, global int *out) {
  uint id = get_global_id(0);
  out[id] = table[keys[id] - 0x80000000u] + 100 * table[keys[id + 4] - 0x40000001u];
}
