@id(0) override group_size_x: u32 = 1;
@id(1) override group_size_y: u32 = 1;
@id(2) override group_size_z: u32 = 1;

struct Arguments {
  @size(16) region_offset: vec3u,
  src_width: u32,
  @size(8) src_height: u32,
  src_row_bytes: u32,
  src_order: u32,
  src_type: u32,
  dst_width: u32,
  @size(8) dst_height: u32,
  dst_row_bytes: u32,
  dst_order: u32,
  dst_type: u32,
}
@group(0) @binding(0) var<uniform> args: Arguments;
@group(0) @binding(1) var<storage, read_write> out: array<vec4f>;
@group(0) @binding(2) var<storage, read> src: array<u32>;
@group(0) @binding(3) var<storage, read_write> dst: array<atomic<u32>>;

// Hides a constant from the checks that WGSL makes before the shader runs.
fn kernport_opaque(bits: u32) -> u32 {
  return bits;
}

fn kp_f32_from_f16(x: u32) -> f32 {
  let v = x & 0x7fffu;
  let v_1 = select(select(0x38000000u, 0x70000000u, v > 31743u) + (v << 13u), bitcast<u32>(f32(i32(v)) * 5.9604645e-8f), v < 1024u);
  return bitcast<f32>(v_1 | ((x << 16u) & 0x80000000u));
}

fn sample_src(at: vec2f) -> vec4f {
  let read_imagef = u32(min(max(i32(floor(at.x)), 0i), i32(args.src_width - 1u)));
  let read_imagef_1 = u32(min(max(i32(floor(at.y)), 0i), i32(args.src_height - 1u)));
  var read_imagef_2: bool;
  var read_imagef_3: bool;
  var read_imagef_4: u32;
  switch args.src_type {
    case 4304u, 4306u, 4311u, 4314u: {
      read_imagef_2 = true;
      read_imagef_3 = false;
      read_imagef_4 = 0u;
    }
    case 4313u, 4316u, 4318u: {
      read_imagef_2 = false;
      read_imagef_3 = false;
      read_imagef_4 = 2u;
    }
    default: {
      read_imagef_2 = false;
      read_imagef_3 = true;
      read_imagef_4 = 1u;
    }
  }
  let read_imagef_5 = read_imagef_4 + select(u32((args.src_order & 0xfffffffeu) == 4274u), 2u, args.src_order - 4277u < 3u);
  let read_imagef_6 = (args.src_row_bytes >> read_imagef_5) * read_imagef_1 + read_imagef;
  var read_imagef_7: vec4u;
  switch read_imagef_5 {
    case 4u: {
      let read_imagef_8 = read_imagef_6 * 4u;
      let read_imagef_9 = vec4u(src[read_imagef_8], src[read_imagef_8 + 1u], src[read_imagef_8 + 2u], src[read_imagef_8 + 3u]);
      read_imagef_7 = read_imagef_9;
    }
    case 3u: {
      let read_imagef_10 = read_imagef_6 * 2u;
      read_imagef_7 = vec4u(src[read_imagef_10], src[read_imagef_10 + 1u], 0u, 0u);
    }
    case 2u: {
      read_imagef_7 = vec4u(src[read_imagef_6], 0u, 0u, 0u);
    }
    case 1u: {
      read_imagef_7 = vec4u((src[read_imagef_6 >> 1u] >> ((read_imagef_6 & 1u) << 4u)) & 0xffffu, 0u, 0u, 0u);
    }
    default: {
      read_imagef_7 = vec4u((src[read_imagef_6 >> 2u] >> ((read_imagef_6 & 3u) << 3u)) & 255u, 0u, 0u, 0u);
    }
  }
  let read_imagef_11 = read_imagef_7.x;
  let read_imagef_12 = select(read_imagef_7, (vec4u(read_imagef_11) >> vec4u(0u, 8u, 16u, 24u)) & vec4u(255u), read_imagef_2);
  let read_imagef_13 = select(read_imagef_12, (read_imagef_12.xxyy >> vec4u(0u, 16u, 0u, 16u)) & vec4u(0xffffu), read_imagef_3);
  var read_imagef_14: vec4u;
  switch args.src_type {
    case 4306u, 4307u: {
      let read_imagef_15 = select(1.5259022e-5f, 0.003921569f, read_imagef_2);
      let read_imagef_16 = bitcast<vec4u>(vec4f(read_imagef_15) * fma(vec4f(read_imagef_13 >> vec4u(16u)), vec4f(65536.0f), vec4f(read_imagef_13 & vec4u(0xffffu))));
      read_imagef_14 = read_imagef_16;
    }
    case 4304u, 4305u: {
      let read_imagef_17 = (0xfffffff8u << read_imagef_4) + 32u;
      let read_imagef_18 = vec4u(read_imagef_17);
      let read_imagef_19 = select(0xffff8001u, 0xffffff81u, read_imagef_2);
      let read_imagef_20 = select(3.051851e-5f, 0.007874016f, read_imagef_2);
      let read_imagef_21 = bitcast<vec4u>(vec4f(read_imagef_20) * vec4f(max(vec4i(read_imagef_13 << read_imagef_18) >> read_imagef_18, vec4i(vec4u(read_imagef_19)))));
      read_imagef_14 = read_imagef_21;
    }
    case 4311u, 4312u: {
      let read_imagef_22 = (0xfffffff8u << read_imagef_4) + 32u;
      let read_imagef_23 = vec4u(read_imagef_22);
      read_imagef_14 = vec4u(vec4i(read_imagef_13 << read_imagef_23) >> read_imagef_23);
    }
    case 4317u: {
      let read_imagef_24 = kp_f32_from_f16(read_imagef_13.x);
      let read_imagef_25 = kp_f32_from_f16(read_imagef_13.y);
      let read_imagef_26 = kp_f32_from_f16(read_imagef_13.z);
      let read_imagef_27 = kp_f32_from_f16(read_imagef_13.w);
      read_imagef_14 = bitcast<vec4u>(vec4f(read_imagef_24, read_imagef_25, read_imagef_26, read_imagef_27));
    }
    default: {
      read_imagef_14 = read_imagef_13;
    }
  }
  let read_imagef_28 = select(0x3f800000u, 1u, args.src_type - 4311u < 6u);
  var read_imagef_29: vec4u;
  switch args.src_order {
    case 4272u: {
      read_imagef_29 = vec4u(read_imagef_14.x, 0u, 0u, read_imagef_28);
    }
    case 4273u: {
      read_imagef_29 = vec4u(0u, 0u, 0u, read_imagef_14.x);
    }
    case 4274u: {
      read_imagef_29 = vec4u(read_imagef_14.x, read_imagef_14.y, 0u, read_imagef_28);
    }
    case 4275u: {
      read_imagef_29 = vec4u(read_imagef_14.x, 0u, 0u, read_imagef_14.y);
    }
    case 4278u: {
      read_imagef_29 = read_imagef_14.zyxw;
    }
    case 4279u: {
      read_imagef_29 = read_imagef_14.yzwx;
    }
    case 4280u: {
      let read_imagef_30 = read_imagef_14.x;
      read_imagef_29 = vec4u(read_imagef_30);
    }
    case 4281u: {
      let read_imagef_31 = read_imagef_14.x;
      read_imagef_29 = vec4u(read_imagef_31, read_imagef_31, read_imagef_31, read_imagef_28);
    }
    default: {
      read_imagef_29 = read_imagef_14;
    }
  }
  return bitcast<vec4f>(read_imagef_29);
}

fn read_src(at: vec2u) -> vec4f {
  let read_imagef = u32(min(max(i32(at.x), 0i), i32(args.src_width - 1u)));
  let read_imagef_1 = u32(min(max(i32(at.y), 0i), i32(args.src_height - 1u)));
  var read_imagef_2: bool;
  var read_imagef_3: bool;
  var read_imagef_4: u32;
  switch args.src_type {
    case 4304u, 4306u, 4311u, 4314u: {
      read_imagef_2 = true;
      read_imagef_3 = false;
      read_imagef_4 = 0u;
    }
    case 4313u, 4316u, 4318u: {
      read_imagef_2 = false;
      read_imagef_3 = false;
      read_imagef_4 = 2u;
    }
    default: {
      read_imagef_2 = false;
      read_imagef_3 = true;
      read_imagef_4 = 1u;
    }
  }
  let read_imagef_5 = read_imagef_4 + select(u32((args.src_order & 0xfffffffeu) == 4274u), 2u, args.src_order - 4277u < 3u);
  let read_imagef_6 = (args.src_row_bytes >> read_imagef_5) * read_imagef_1 + read_imagef;
  var read_imagef_7: vec4u;
  switch read_imagef_5 {
    case 4u: {
      let read_imagef_8 = read_imagef_6 * 4u;
      let read_imagef_9 = vec4u(src[read_imagef_8], src[read_imagef_8 + 1u], src[read_imagef_8 + 2u], src[read_imagef_8 + 3u]);
      read_imagef_7 = read_imagef_9;
    }
    case 3u: {
      let read_imagef_10 = read_imagef_6 * 2u;
      read_imagef_7 = vec4u(src[read_imagef_10], src[read_imagef_10 + 1u], 0u, 0u);
    }
    case 2u: {
      read_imagef_7 = vec4u(src[read_imagef_6], 0u, 0u, 0u);
    }
    case 1u: {
      read_imagef_7 = vec4u((src[read_imagef_6 >> 1u] >> ((read_imagef_6 & 1u) << 4u)) & 0xffffu, 0u, 0u, 0u);
    }
    default: {
      read_imagef_7 = vec4u((src[read_imagef_6 >> 2u] >> ((read_imagef_6 & 3u) << 3u)) & 255u, 0u, 0u, 0u);
    }
  }
  let read_imagef_11 = read_imagef_7.x;
  let read_imagef_12 = select(read_imagef_7, (vec4u(read_imagef_11) >> vec4u(0u, 8u, 16u, 24u)) & vec4u(255u), read_imagef_2);
  let read_imagef_13 = select(read_imagef_12, (read_imagef_12.xxyy >> vec4u(0u, 16u, 0u, 16u)) & vec4u(0xffffu), read_imagef_3);
  var read_imagef_14: vec4u;
  switch args.src_type {
    case 4306u, 4307u: {
      let read_imagef_15 = select(1.5259022e-5f, 0.003921569f, read_imagef_2);
      let read_imagef_16 = bitcast<vec4u>(vec4f(read_imagef_15) * fma(vec4f(read_imagef_13 >> vec4u(16u)), vec4f(65536.0f), vec4f(read_imagef_13 & vec4u(0xffffu))));
      read_imagef_14 = read_imagef_16;
    }
    case 4304u, 4305u: {
      let read_imagef_17 = (0xfffffff8u << read_imagef_4) + 32u;
      let read_imagef_18 = vec4u(read_imagef_17);
      let read_imagef_19 = select(0xffff8001u, 0xffffff81u, read_imagef_2);
      let read_imagef_20 = select(3.051851e-5f, 0.007874016f, read_imagef_2);
      let read_imagef_21 = bitcast<vec4u>(vec4f(read_imagef_20) * vec4f(max(vec4i(read_imagef_13 << read_imagef_18) >> read_imagef_18, vec4i(vec4u(read_imagef_19)))));
      read_imagef_14 = read_imagef_21;
    }
    case 4311u, 4312u: {
      let read_imagef_22 = (0xfffffff8u << read_imagef_4) + 32u;
      let read_imagef_23 = vec4u(read_imagef_22);
      read_imagef_14 = vec4u(vec4i(read_imagef_13 << read_imagef_23) >> read_imagef_23);
    }
    case 4317u: {
      let read_imagef_24 = kp_f32_from_f16(read_imagef_13.x);
      let read_imagef_25 = kp_f32_from_f16(read_imagef_13.y);
      let read_imagef_26 = kp_f32_from_f16(read_imagef_13.z);
      let read_imagef_27 = kp_f32_from_f16(read_imagef_13.w);
      read_imagef_14 = bitcast<vec4u>(vec4f(read_imagef_24, read_imagef_25, read_imagef_26, read_imagef_27));
    }
    default: {
      read_imagef_14 = read_imagef_13;
    }
  }
  let read_imagef_28 = select(0x3f800000u, 1u, args.src_type - 4311u < 6u);
  var read_imagef_29: vec4u;
  switch args.src_order {
    case 4272u: {
      read_imagef_29 = vec4u(read_imagef_14.x, 0u, 0u, read_imagef_28);
    }
    case 4273u: {
      read_imagef_29 = vec4u(0u, 0u, 0u, read_imagef_14.x);
    }
    case 4274u: {
      read_imagef_29 = vec4u(read_imagef_14.x, read_imagef_14.y, 0u, read_imagef_28);
    }
    case 4275u: {
      read_imagef_29 = vec4u(read_imagef_14.x, 0u, 0u, read_imagef_14.y);
    }
    case 4278u: {
      read_imagef_29 = read_imagef_14.zyxw;
    }
    case 4279u: {
      read_imagef_29 = read_imagef_14.yzwx;
    }
    case 4280u: {
      let read_imagef_30 = read_imagef_14.x;
      read_imagef_29 = vec4u(read_imagef_30);
    }
    case 4281u: {
      let read_imagef_31 = read_imagef_14.x;
      read_imagef_29 = vec4u(read_imagef_31, read_imagef_31, read_imagef_31, read_imagef_28);
    }
    default: {
      read_imagef_29 = read_imagef_14;
    }
  }
  return bitcast<vec4f>(read_imagef_29);
}

fn kp_nearest_f16(x: f32) -> u32 {
  let v = bitcast<u32>(x);
  let v_1 = v & 0x7fffffffu;
  let v_2 = select(min(((v_1 + 4095u + ((v >> 13u) & 1u)) >> 13u) + 0xfffe4000u, 31744u), u32(i32(round(bitcast<f32>(min(v_1, 0x38800000u)) * 16777216.0f))), v_1 < 0x38800000u);
  return select(v_2, 32256u, v_1 > 0x7f800000u) | ((v >> 16u) & 32768u);
}

fn write_dst(at: vec2u, color: vec4f) {
  let v = bitcast<vec4u>(color);
  if !((at.x < args.dst_width) & (at.y < args.dst_height)) {
    return;
  }
  var v_1: u32;
  switch args.dst_type {
    case 4304u, 4306u, 4311u, 4314u: {
      v_1 = 0u;
    }
    case 4313u, 4316u, 4318u: {
      v_1 = 2u;
    }
    default: {
      v_1 = 1u;
    }
  }
  let v_2 = v_1 + select(u32((args.dst_order & 0xfffffffeu) == 4274u), 2u, args.dst_order - 4277u < 3u);
  var v_3: vec4u;
  switch args.dst_order {
    case 4273u: {
      v_3 = v.wwww;
    }
    case 4275u: {
      v_3 = v.xwxw;
    }
    case 4278u: {
      v_3 = v.zyxw;
    }
    case 4279u: {
      v_3 = v.wxyz;
    }
    default: {
      v_3 = v;
    }
  }
  let v_4 = (0xfffffff8u << v_1) + 32u;
  let v_5 = 0xffffffffu >> v_4;
  let v_6 = 0x7fffffffu >> v_4;
  let v_7 = bitcast<vec4f>(v_3);
  var v_8: vec4u;
  var taken = false;
  var v_9: vec4u;
  var taken_1 = false;
  var v_10: vec4u;
  switch args.dst_type {
    case 4306u, 4307u: {
      let v_11 = fma(f32(v_5 >> 16u), 65536.0f, f32(v_5 & 0xffffu));
      let v_12 = round(vec4f(v_11) * v_7);
      let v_13 = select(select(select(vec4u(v_12), vec4u(0u), v_12 <= vec4f(0.0f)), vec4u(0xffffffffu), v_12 >= vec4f(4294967300.0f)), vec4u(0u), (bitcast<vec4u>(v_12) & vec4u(0x7fffffffu)) > vec4u(0x7f800000u));
      v_8 = v_13;
      taken = true;
    }
    case 4314u, 4315u: {
      v_8 = v_3;
      taken = true;
    }
    case 4304u, 4305u: {
      let v_14 = f32(i32(v_6));
      let v_15 = round(vec4f(v_14) * v_7);
      let v_16 = select(select(select(vec4u(vec4i(v_15)), vec4u(0x80000000u), v_15 <= vec4f(-2147483600.0f)), vec4u(0x7fffffffu), v_15 >= vec4f(2147483600.0f)), vec4u(0u), (bitcast<vec4u>(v_15) & vec4u(0x7fffffffu)) > vec4u(0x7f800000u));
      v_9 = v_16;
      taken_1 = true;
    }
    case 4311u, 4312u: {
      v_9 = v_3;
      taken_1 = true;
    }
    case 4317u: {
      let v_17 = kp_nearest_f16(v_7.x);
      let v_18 = kp_nearest_f16(v_7.y);
      let v_19 = kp_nearest_f16(v_7.z);
      let v_20 = kp_nearest_f16(v_7.w);
      v_10 = vec4u(v_17, v_18, v_19, v_20);
    }
    default: {
      v_10 = v_3;
    }
  }
  if taken {
    v_10 = min(v_8, vec4u(v_5));
  }
  if taken_1 {
    let v_21 = u32(i32(kernport_opaque(0x80000000u)) >> v_4);
    v_10 = vec4u(min(max(vec4i(v_9), vec4i(vec4u(v_21))), vec4i(vec4u(v_6)))) & vec4u(v_5);
  }
  var v_22: vec4u;
  switch v_1 {
    case 0u: {
      let v_23 = v_10.y;
      let v_24 = v_10.z;
      let v_25 = v_10.w;
      let v_26 = vec4u((((v_24 << 16u) | v_10.x) | (v_23 << 8u)) | (v_25 << 24u), v_23, v_24, v_25);
      v_22 = v_26;
    }
    case 1u: {
      let v_27 = v_10.x;
      let v_28 = v_10.z;
      let v_29 = v_10.w;
      let v_30 = vec2u(v_10.y, v_29) << vec2u(16u);
      let v_31 = v_30.xyxx | vec4u(v_27, v_28, v_27, v_27);
      v_22 = vec4u(v_31.x, v_31.y, v_28, v_29);
    }
    default: {
      v_22 = v_10;
    }
  }
  let v_32 = (args.dst_row_bytes >> v_2) * at.y + at.x;
  switch v_2 {
    case 0u: {
      let v_33 = v_32 >> 2u;
      let v_34 = (v_32 & 3u) << 3u;
      let v_35 = (v_22.x & 255u) << v_34;
      atomicAnd(&dst[v_33], ~(255u << v_34) | v_35);
      atomicOr(&dst[v_33], v_35);
    }
    case 1u: {
      let v_36 = v_32 >> 1u;
      let v_37 = (v_32 & 1u) << 4u;
      let v_38 = (v_22.x & 0xffffu) << v_37;
      atomicAnd(&dst[v_36], ~(0xffffu << v_37) | v_38);
      atomicOr(&dst[v_36], v_38);
    }
    case 2u: {
      atomicStore(&dst[v_32], v_22.x);
    }
    case 3u: {
      let v_39 = v_32 * 2u;
      atomicStore(&dst[v_39], v_22.x);
      atomicStore(&dst[v_39 + 1u], v_22.y);
    }
    default: {
      let v_40 = v_32 * 4u;
      atomicStore(&dst[v_40], v_22.x);
      atomicStore(&dst[v_40 + 1u], v_22.y);
      atomicStore(&dst[v_40 + 2u], v_22.z);
      atomicStore(&dst[v_40 + 3u], v_22.w);
    }
  }
}

@compute @workgroup_size(group_size_x, group_size_y, group_size_z)
fn run(
  @builtin(global_invocation_id) global_id: vec3u,
) {
  let global_id_1 = global_id.x + args.region_offset.x;
  let global_id_2 = global_id.y + args.region_offset.y;
  let vecinit2 = vec2u(global_id_1, global_id_2);
  let read_imagef = sample_src(vec2f(vec2i(vecinit2)) + vec2f(0.5f));
  out[(global_id_2 * 9u + global_id_1) & 0xfffffffu] = read_imagef;
  let read_imagef_1 = read_src(vecinit2);
  write_dst(vec2u(8u - global_id_1, global_id_2), read_imagef_1.zyxw);
}
