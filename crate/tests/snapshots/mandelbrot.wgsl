@id(0) override group_size_x: u32 = 1;
@id(1) override group_size_y: u32 = 1;
@id(2) override group_size_z: u32 = 1;

struct Arguments {
  global_size: vec3u,
  region_offset: vec3u,
  origin: vec2f,
  pitch: vec2f,
  limit: u32,
}
@group(0) @binding(0) var<uniform> args: Arguments;
@group(0) @binding(1) var<storage, read_write> counts: array<atomic<u32>>;

@compute @workgroup_size(group_size_x, group_size_y, group_size_z)
fn mandelbrot(
  @builtin(global_invocation_id) global_id: vec3u,
) {
  let limit = args.limit;
  let global_id_1 = global_id.x + args.region_offset.x;
  let global_id_2 = global_id.y + args.region_offset.y;
  var n = 0u;
  if i32(limit) > 0i {
    let v = fma(args.pitch, vec2f(vec2i(vec2u(global_id_1, global_id_2))), args.origin);
    let v_1 = limit & 0xffffu;
    var x = 0.0f;
    var n_1 = 0u;
    var y = 0.0f;
    loop {
      let mul5 = y * y;
      if !(fma(x, x, mul5) <= 4.0f) {
        n = n_1 & 0xffffu;
        break;
      }
      let add = v.x + fma(x, x, -mul5);
      let v_2 = fma(x * 2.0f, y, v.y);
      let inc = n_1 + 1u;
      if i32(inc) >= i32(limit) {
        n = v_1;
        break;
      }
      x = add;
      n_1 = inc;
      y = v_2;
    }
  }
  let arrayidx = args.global_size.x * global_id_2 + global_id_1;
  let v_3 = (arrayidx & 0x7fffffffu) >> 1u;
  let v_4 = (arrayidx & 1u) << 4u;
  let v_5 = n << v_4;
  atomicAnd(&counts[v_3], ~(0xffffu << v_4) | v_5);
  atomicOr(&counts[v_3], v_5);
}
