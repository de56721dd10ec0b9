@id(0) override group_size_x: u32 = 1;
@id(1) override group_size_y: u32 = 1;
@id(2) override group_size_z: u32 = 1;

struct Arguments {
  global_size: vec3u,
  region_offset: vec3u,
  @size(16) region_group_offset: vec3u,
  n: u32,
}
@group(0) @binding(0) var<uniform> args: Arguments;
@group(0) @binding(1) var<storage, read> in: array<f32>;
@group(0) @binding(2) var<storage, read_write> out: array<f32>;
@id(3) override kernport_scratch_length: u32 = 1;
var<workgroup> scratch: array<f32, kernport_scratch_length>;

@compute @workgroup_size(group_size_x, group_size_y, group_size_z)
fn reduce(
  @builtin(global_invocation_id) global_id: vec3u,
  @builtin(local_invocation_id) local_id: vec3u,
  @builtin(workgroup_id) group_id: vec3u,
) {
  var group_size = vec3u(group_size_x, group_size_y, group_size_z);
  let n = args.n;
  let global_size = args.global_size;
  var sum = 0.0f;
  for (var i = global_id.x + args.region_offset.x; i < n; i = global_size.x + i) {
    sum = sum + in[i];
  }
  scratch[local_id.x] = sum;
  for (var s = group_size.x >> 1u; s != 0u; s = s >> 1u) {
    workgroupBarrier();
    if local_id.x < s {
      scratch[local_id.x] = scratch[local_id.x + s] + scratch[local_id.x];
    }
  }
  if local_id.x != 0u {
    return;
  }
  out[group_id.x + args.region_group_offset.x] = scratch[0u];
}
