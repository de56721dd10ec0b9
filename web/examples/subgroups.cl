// A random walk is the running sum of its steps. Each subgroup sums its own without
// barriers, and then adds the totals of those before it. Any subgroup size will do.

kernel void walk(global const float *steps, global float *places) {
  local float totals[256];
  size_t i = get_global_id(0);
  float place = sub_group_scan_inclusive_add(steps[i]);
  if (get_sub_group_local_id() == get_sub_group_size() - 1)
    totals[get_sub_group_id()] = place;
  barrier(CLK_LOCAL_MEM_FENCE);

  for (uint earlier = 0; earlier < get_sub_group_id(); earlier++)
    place += totals[earlier];
  places[i] = place;
}
