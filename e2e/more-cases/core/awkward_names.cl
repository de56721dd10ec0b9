__attribute__((noinline)) static int fn(int let, int f32) { return let * 3 + f32; }

kernel void loop(global int *var, global int *array, int args, int __proto__, int größe) {
  local int workgroupBarrier[4];
  int global_id = get_global_id(0);
  workgroupBarrier[global_id] = fn(var[global_id], args);
  barrier(CLK_LOCAL_MEM_FENCE);
  array[global_id] = workgroupBarrier[3 - global_id] + __proto__ * größe;
}
