// The last group has only two work-items, so the launch runs as two dispatches.

kernel void where(global uint4 *rows, uchar tag, float3 weights) {
  size_t index = get_global_id(0) - get_global_offset(0);
  uint missing = get_enqueued_local_size(0) - get_local_size(0);
  uint label = tag + (uint)(weights.x + weights.y + weights.z) * get_num_groups(0);
  rows[index] = (uint4)(get_global_id(0), get_group_id(0), missing, label);
}
