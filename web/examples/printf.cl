// Work-items print in whatever order they run.

kernel void report(float scale) {
  int id = get_global_id(0), group = get_group_id(0);
  float4 powers = pown((float4)(scale), id + (int4)(0, 1, 2, 3));
  printf("item %d of group %d, mask %#04x: %7.2v4hlf\n", id, group, 1 << id, powers);
  if (id == 0) printf("%s has %d work-items\n", "this launch", (int)get_global_size(0));
}
