@id(0) override group_size_x: u32 = 1;
@id(1) override group_size_y: u32 = 1;
@id(2) override group_size_z: u32 = 1;

struct Arguments {
  region_offset: vec3u,
  rs_size: vec3u,
}
@group(0) @binding(0) var<uniform> args: Arguments;
@group(0) @binding(1) var<storage, read_write> rs_output: array<u32>;
@group(0) @binding(2) var<storage, read> rs_input0: array<u32>;

@compute @workgroup_size(group_size_x, group_size_y, group_size_z)
fn root(
  @builtin(global_invocation_id) global_id: vec3u,
) {
  let v = global_id.x + args.region_offset.x;
  let v_1 = global_id.y + args.region_offset.y;
  let v_2 = global_id.z + args.region_offset.z;
  let v_3 = max(args.rs_size.y, 1u);
  let v_4 = max(args.rs_size.x, 1u);
  let v_5 = (v_2 * v_3 + v_1) * v_4 + v;
  if !(((v_2 < max(args.rs_size.z, 1u)) & (v_1 < v_3)) & (v < v_4)) {
    return;
  }
  let v_6 = rs_input0[v_5];
  let v_7 = (~(v_6 & 255u) & 255u) | ((~((v_6 >> 8u) & 255u) & 255u) << 8u);
  let v_8 = (v_7 | ((~((v_6 >> 16u) & 255u) & 255u) << 16u)) | ((v_6 >> 24u) << 24u);
  rs_output[v_5] = v_8;
}

@id(0) override group_size_x: u32 = 1;
@id(1) override group_size_y: u32 = 1;
@id(2) override group_size_z: u32 = 1;

struct Arguments {
  region_offset: vec3u,
  rs_size: vec3u,
}
@group(0) @binding(0) var<uniform> args: Arguments;
@group(0) @binding(1) var<storage, read_write> rs_output: array<u32>;
@group(0) @binding(2) var<storage, read> rs_input0: array<u32>;

@compute @workgroup_size(group_size_x, group_size_y, group_size_z)
fn swap(
  @builtin(global_invocation_id) global_id: vec3u,
) {
  let v = global_id.x + args.region_offset.x;
  let v_1 = global_id.y + args.region_offset.y;
  let v_2 = global_id.z + args.region_offset.z;
  let v_3 = max(args.rs_size.y, 1u);
  let v_4 = max(args.rs_size.x, 1u);
  let v_5 = (v_2 * v_3 + v_1) * v_4 + v;
  if !(((v_2 < max(args.rs_size.z, 1u)) & (v_1 < v_3)) & (v < v_4)) {
    return;
  }
  let v_6 = rs_input0[v_5];
  let v_7 = (((v_6 >> 16u) & 255u) | (((v_6 >> 8u) & 255u) << 8u)) | ((v_6 & 255u) << 16u);
  rs_output[v_5] = v_7 | ((v_6 >> 24u) << 24u);
}
