// Each group should reverse its 64 values, by way of local memory.
// Press Check, mend the kernel, and press Check again.

kernel void reverse(global const int *values, global int *reversed) {
  local int tile[64];
  size_t lane = get_local_id(0);
  tile[lane] = values[get_global_id(0)];

  reversed[get_global_id(0)] = tile[63 - lane];
}
