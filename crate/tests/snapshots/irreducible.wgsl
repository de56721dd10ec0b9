@id(0) override group_size_x: u32 = 1;
@id(1) override group_size_y: u32 = 1;
@id(2) override group_size_z: u32 = 1;

struct Arguments {
  region_offset: vec3u,
}
@group(0) @binding(0) var<uniform> args: Arguments;
@group(0) @binding(1) var<storage, read> x: array<u32>;
@group(0) @binding(2) var<storage, read_write> out: array<u32>;

@compute @workgroup_size(group_size_x, group_size_y, group_size_z)
fn run(
  @builtin(global_invocation_id) global_id: vec3u,
) {
  let global_id_1 = global_id.x + args.region_offset.x;
  let v = x[global_id_1];
  let add = (v >> 28u) + 3u;
  var v_1: u32;
  var n: u32;
  var v_2 = v;
  var n_1 = add;
  var v_3 = 1u;
  if (v & 1u) == 0u {
    v_1 = v;
    n = add;
    v_3 = 0u;
  }
  var v_4: u32;
  loop {
    var taken = false;
    switch v_3 {
      case 0u: {
        let add2 = x[n] + v_1 * 5u;
        let dec = n - 1u;
        if dec == 0u {
          v_4 = add2;
          taken = true;
          break;
        }
        v_2 = add2;
        n_1 = dec;
        v_3 = 1u;
      }
      default: {
        let xor = (v_2 >> 3u) ^ v_2;
        let add8 = xor + x[xor & 63u];
        let dec9 = n_1 - 1u;
        if dec9 == 0u {
          v_4 = add8;
          taken = true;
          break;
        }
        v_1 = add8;
        n = dec9;
        v_3 = 0u;
      }
    }
    if taken {
      break;
    }
  }
  let v_5 = (global_id_1 * 2u) & 0x3fffffffu;
  out[v_5] = v_4;
  var v_6: u32;
  var n_2: u32;
  var v_7: u32;
  var xor45: u32;
  var n_3: u32;
  var v_8: u32;
  var n_4: u32;
  switch global_id_1 % 3u {
    case 1u: {
      v_6 = v_4;
      n_2 = 12u;
      v_7 = 0u;
    }
    case 2u: {
      xor45 = (v_4 >> 7u) ^ v_4;
      n_3 = 12u;
      v_7 = 1u;
    }
    default: {
      v_8 = v_4;
      n_4 = 12u;
      v_7 = 2u;
    }
  }
  var v_9: u32;
  loop {
    var taken_1 = false;
    var v_10: u32;
    var n_5: u32;
    var taken_2 = false;
    var taken_3 = false;
    var taken_4 = false;
    switch v_7 {
      case 0u: {
        let add35 = v_6 * 9u + n_2;
        if n_2 == 0u {
          v_9 = add35;
          taken_1 = true;
          break;
        }
        let dec36 = n_2 - 1u;
        if (add35 & 64u) == 0u {
          v_10 = add35;
          n_5 = dec36;
          taken_2 = true;
        } else {
          v_8 = add35;
          n_4 = dec36;
          taken_3 = true;
        }
      }
      case 1u: {
        let dec46 = n_3 - 1u;
        if (xor45 & 2u) == 0u {
          v_6 = xor45;
          n_2 = dec46;
          taken_4 = true;
        } else {
          v_8 = xor45;
          n_4 = dec46;
          taken_3 = true;
        }
      }
      default: {
        let add25 = x[(v_8 >> 3u) & 63u] + v_8;
        if n_4 == 0u {
          v_9 = add25;
          taken_1 = true;
          break;
        }
        let dec26 = n_4 - 1u;
        if (add25 & 32u) == 0u {
          v_6 = add25;
          n_2 = dec26;
          taken_4 = true;
        } else {
          v_10 = add25;
          n_5 = dec26;
          taken_2 = true;
        }
      }
    }
    if taken_1 {
      break;
    }
    if taken_3 {
      v_7 = 2u;
    }
    if taken_4 {
      v_7 = 0u;
    }
    if taken_2 {
      let xor45_1 = (v_10 >> 7u) ^ v_10;
      if n_5 == 0u {
        v_9 = xor45_1;
        taken_1 = true;
        break;
      }
      xor45 = xor45_1;
      n_3 = n_5;
      v_7 = 1u;
    }
  }
  out[v_5 + 1u] = v_9;
}
