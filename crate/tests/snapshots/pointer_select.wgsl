@id(0) override group_size_x: u32 = 1;
@id(1) override group_size_y: u32 = 1;
@id(2) override group_size_z: u32 = 1;

struct Arguments {
  region_offset: vec3u,
}
@group(0) @binding(0) var<uniform> args: Arguments;
@group(0) @binding(1) var<storage, read_write> a: array<u32>;
@group(0) @binding(2) var<storage, read_write> b: array<u32>;
@group(0) @binding(3) var<storage, read_write> c: array<u32>;
@group(0) @binding(4) var<storage, read> key: array<u32>;
@group(0) @binding(5) var<storage, read_write> out: array<u32>;

@compute @workgroup_size(group_size_x, group_size_y, group_size_z)
fn run(
  @builtin(global_invocation_id) global_id: vec3u,
) {
  let global_id_1 = global_id.x + args.region_offset.x;
  let v = key[global_id_1];
  let tobool = (v & 8u) == 0u;
  let cond = select(0u - global_id_1 + 31u, global_id_1, tobool);
  var v_1: u32;
  switch select(4u, 2u, tobool) {
    case 2u: {
      v_1 = b[cond];
    }
    default: {
      v_1 = key[cond];
    }
  }
  out[global_id_1] = v_1;
  let rem = u32(i32(v) % 3i);
  let cmp = rem == 0u;
  let cmp2 = rem == 1u;
  let cond6 = select(select(0u, 32u, cmp2), 0u, cmp);
  let cond6_1 = select(select(3u, 2u, cmp2), 1u, cmp);
  let mul = global_id_1 * 1000u + 1000u;
  let arrayidx5 = cond6 + global_id_1;
  var v_2: u32;
  switch cond6_1 {
    case 1u: {
      v_2 = a[arrayidx5];
    }
    case 2u: {
      v_2 = b[arrayidx5];
    }
    default: {
      v_2 = c[arrayidx5];
    }
  }
  let add6 = mul + v_2;
  switch cond6_1 {
    case 1u: {
      a[arrayidx5] = add6;
    }
    case 2u: {
      b[arrayidx5] = add6;
    }
    default: {
      c[arrayidx5] = add6;
    }
  }
  let cmp_1 = cond6 == 0u;
  let cmp_2 = cond6_1 == 1u;
  let cmp8 = cond6_1 == 3u;
  out[global_id_1] = select(0u, 10000u, select(cmp_2, cmp_1, cmp_2)) + select(20000u, 0u, select(cmp8, cmp_1, cmp8)) + out[global_id_1];
}
