@id(0) override group_size_x: u32 = 1;
@id(1) override group_size_y: u32 = 1;
@id(2) override group_size_z: u32 = 1;

struct Arguments {
  @size(16) region_offset: vec3u,
  n: u32,
  a: f32,
}
@group(0) @binding(0) var<uniform> args: Arguments;
@group(0) @binding(1) var<storage, read> x: array<f32>;
@group(0) @binding(2) var<storage, read_write> y: array<f32>;

@compute @workgroup_size(group_size_x, group_size_y, group_size_z)
fn saxpy(
  @builtin(global_invocation_id) global_id: vec3u,
) {
  let global_id_1 = global_id.x + args.region_offset.x;
  if i32(global_id_1) >= i32(args.n) {
    return;
  }
  y[global_id_1] = fma(args.a, x[global_id_1], y[global_id_1]);
}
