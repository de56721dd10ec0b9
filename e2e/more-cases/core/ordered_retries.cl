// Work-items retry different numbers of times, with sequentially consistent atomics of both spellings.
kernel void run(global const uint *x, global uint *total, global uint *out) {
  local atomic_uint sum;
  uint id = get_global_id(0);
  if (get_local_id(0) == 0)
    atomic_init(&sum, 0);
  barrier(CLK_LOCAL_MEM_FENCE);
  uint seen = atomic_load(&sum);
  while (!atomic_compare_exchange_weak(&sum, &seen, seen + x[id])) {
  }
  uint old = 0, expected;
  do {
    expected = old;
    old = __sync_val_compare_and_swap(total, expected, expected + id);
  } while (old != expected);
  barrier(CLK_LOCAL_MEM_FENCE);
  out[id] = atomic_load(&sum);
}
