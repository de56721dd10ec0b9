@id(0) override group_size_x: u32 = 1;
@id(1) override group_size_y: u32 = 1;
@id(2) override group_size_z: u32 = 1;

struct Arguments {
  region_offset: vec3u,
  num_workgroups: vec3u,
  region_group_offset: vec3u,
}
@group(0) @binding(0) var<uniform> args: Arguments;
@group(0) @binding(1) var<storage, read_write> bytes: array<atomic<u32>>;
@group(0) @binding(2) var<storage, read_write> shorts: array<atomic<u32>>;
@group(0) @binding(3) var<storage, read_write> spread: array<atomic<u32>>;
@group(0) @binding(4) var<storage, read_write> from_local: array<atomic<u32>>;
var<workgroup> tile: array<atomic<u32>, 16>;
var<workgroup> halves: array<atomic<u32>, 31>;

@compute @workgroup_size(group_size_x, group_size_y, group_size_z)
fn run(
  @builtin(global_invocation_id) global_id: vec3u,
  @builtin(local_invocation_id) local_id: vec3u,
  @builtin(workgroup_id) group_id: vec3u,
) {
  let global_id_1 = global_id.x + args.region_offset.x;
  if global_id_1 % 7u != 3u {
    let v = global_id_1 >> 2u;
    let v_1 = (global_id_1 & 3u) << 3u;
    let conv3 = (((((global_id_1 & 255u) * 3u) & 255u) + 1u) & 255u) + ((atomicLoad(&bytes[v]) >> v_1) & 255u);
    let v_2 = (conv3 & 255u) << v_1;
    atomicAnd(&bytes[v], ~(255u << v_1) | v_2);
    atomicOr(&bytes[v], v_2);
  }
  let pre = global_id_1 & 0xffffu;
  if global_id_1 % 5u != 0u {
    let v_3 = global_id_1 >> 1u;
    let v_4 = (global_id_1 & 1u) << 4u;
    let v_5 = ((pre * 65495u) & 0xffffu) << v_4;
    atomicAnd(&shorts[v_3], ~(0xffffu << v_4) | v_5);
    atomicOr(&shorts[v_3], v_5);
  }
  let v_6 = global_id_1 & 255u;
  let arrayidx17 = args.num_workgroups.x * local_id.x + (group_id.x + args.region_group_offset.x);
  let v_7 = arrayidx17 >> 2u;
  let v_8 = (arrayidx17 & 3u) << 3u;
  let v_9 = (v_6 ^ 92u) << v_8;
  atomicAnd(&spread[v_7], ~(255u << v_8) | v_9);
  atomicOr(&spread[v_7], v_9);
  let v_10 = local_id.x >> 2u;
  let v_11 = (local_id.x & 3u) << 3u;
  let v_12 = ((v_6 * 5u) & 255u) << v_11;
  atomicAnd(&tile[v_10], ~(255u << v_11) | v_12);
  atomicOr(&tile[v_10], v_12);
  let sub23 = 60u - local_id.x;
  let v_13 = sub23 >> 1u;
  let v_14 = (sub23 & 1u) << 4u;
  let v_15 = ((pre * 131u) & 0xffffu) << v_14;
  atomicAnd(&halves[v_13], ~(0xffffu << v_14) | v_15);
  atomicOr(&halves[v_13], v_15);
  workgroupBarrier();
  let shr = (((atomicLoad(&halves[local_id.x >> 1u]) >> ((local_id.x & 1u) << 4u)) & 0xffffu) >> 5u) & 255u;
  let add30 = (((atomicLoad(&tile[sub23 >> 2u]) >> ((sub23 & 3u) << 3u)) & 255u) + shr) & 255u;
  let v_16 = global_id_1 >> 2u;
  let v_17 = (global_id_1 & 3u) << 3u;
  let v_18 = add30 << v_17;
  atomicAnd(&from_local[v_16], ~(255u << v_17) | v_18);
  atomicOr(&from_local[v_16], v_18);
}
