kernel void run(global atomic_int *numbers, global atomic_uint *ticket) {
  int id = get_global_id(0);
  atomic_fetch_min_explicit(numbers, 5 - id, memory_order_relaxed);
  atomic_fetch_max(numbers + 1, id - 40);
  int seen = atomic_load(numbers + 2);
  while (!atomic_compare_exchange_weak(numbers + 2, &seen, seen + id)) {
  }
  atomic_fetch_xor_explicit(ticket, 1u << id, memory_order_acq_rel, memory_scope_device);
}
