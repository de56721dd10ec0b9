kernel void run(global int *seen, uint capacity) {
  local uint count;
  if (get_local_id(0) == 0) count = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  uint ticket = atomic_inc(&count);
  uint now = *(volatile local uint *)&count;
  if (now > capacity) return;
  barrier(CLK_LOCAL_MEM_FENCE);
  seen[get_global_id(0)] = now > ticket;
}
