@id(0) override group_size_x: u32 = 1;
@id(1) override group_size_y: u32 = 1;
@id(2) override group_size_z: u32 = 1;

struct Arguments {
  @size(16) region_offset: vec3u,
  n: u32,
}
@group(0) @binding(0) var<uniform> args: Arguments;
@group(0) @binding(1) var<storage, read> active_1: array<u32>;
@group(0) @binding(2) var<storage, read> x: array<u32>;
@group(0) @binding(3) var<storage, read_write> out: array<u32>;
var<workgroup> tile: array<u32, 16>;
var<workgroup> finished: array<atomic<u32>, 1>;
var<workgroup> all_finished: array<u32, 1>;

@compute @workgroup_size(group_size_x, group_size_y, group_size_z)
fn run(
  @builtin(global_invocation_id) global_id: vec3u,
  @builtin(local_invocation_id) local_id: vec3u,
) {
  var group_size = vec3u(group_size_x, group_size_y, group_size_z);
  let n = args.n;
  let region_offset = args.region_offset;
  var v = 0u;
  var global_id_1: u32;
  var local_id_1: u32;
  var div: u32;
  var v_1: u32;
  loop {
    let v_2 = workgroupUniformLoad(&all_finished[0u]);
    if v_2 != 0u {
      break;
    }
    var taken = false;
    switch v {
      case 0u: {
        let global_id_2 = global_id.x + region_offset.x;
        if i32(global_id_2) < i32(n) {
          let div_1 = u32(i32(global_id_2) / 16i);
          if active_1[div_1] == 0u {
            out[global_id_2] = 0xffffffffu;
            taken = true;
          } else {
            tile[local_id.x] = x[global_id_2];
            v = 1u;
            global_id_1 = global_id_2;
            local_id_1 = local_id.x;
            div = div_1;
          }
        } else {
          taken = true;
        }
      }
      case 1u: {
        let v_3 = tile[15u - local_id_1];
        if i32(tile[0u]) < 0i {
          out[global_id_1] = v_3;
          taken = true;
        } else {
          v = 2u;
          v_1 = v_3;
        }
      }
      case 2u: {
        tile[local_id_1] = (v_1 << 1u) + local_id_1;
        v = 3u;
      }
      case 3u: {
        if u32(i32(local_id_1) % 5i) == 0u {
          taken = true;
        } else {
          out[global_id_1] = tile[(local_id_1 + 3u) & 15u];
          if local_id_1 == 1u {
            out[(div + 128u) & 0x3fffffffu] = 1u;
            taken = true;
          } else {
            taken = true;
          }
        }
      }
      default: {
        v = 4u;
      }
    }
    if taken {
      let v_4 = atomicAdd(&finished[0u], 1u);
      if v_4 + 1u == group_size.x * group_size.y * group_size.z {
        all_finished[0u] = 1u;
        v = 4u;
      } else {
        v = 4u;
      }
    }
  }
}
