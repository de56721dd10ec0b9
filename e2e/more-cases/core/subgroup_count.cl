// However a device divides a group, its subgroups are numbered from 0 and counted by their first lanes.
kernel void count(global uint *out, uint row) {
  local uint first_lanes, highest_id;
  bool is_first = get_local_linear_id() == 0;
  if (is_first) first_lanes = highest_id = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  if (get_sub_group_local_id() == 0) atomic_inc(&first_lanes);
  atomic_max(&highest_id, get_sub_group_id());
  barrier(CLK_LOCAL_MEM_FENCE);
  if (is_first) {
    out[2 * row] = get_num_sub_groups() == first_lanes;
    out[2 * row + 1] = get_num_sub_groups() == highest_id + 1;
  }
}
