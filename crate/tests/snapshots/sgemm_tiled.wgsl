@id(0) override group_size_x: u32 = 1;
@id(1) override group_size_y: u32 = 1;
@id(2) override group_size_z: u32 = 1;

struct Arguments {
  @size(16) region_offset: vec3u,
  M: u32,
  N: u32,
  K: u32,
  alpha: f32,
  beta: f32,
}
@group(0) @binding(0) var<uniform> args: Arguments;
@group(0) @binding(1) var<storage, read> A: array<f32>;
@group(0) @binding(2) var<storage, read> B: array<f32>;
@group(0) @binding(3) var<storage, read_write> C: array<f32>;
var<workgroup> As: array<f32, 64>;
var<workgroup> Bs: array<f32, 72>;

@compute @workgroup_size(group_size_x, group_size_y, group_size_z)
fn sgemm(
  @builtin(global_invocation_id) global_id: vec3u,
  @builtin(local_invocation_id) local_id: vec3u,
) {
  let N = args.N;
  let K = args.K;
  let global_id_1 = global_id.x + args.region_offset.x;
  let global_id_2 = global_id.y + args.region_offset.y;
  var acc = 0.0f;
  if i32(K) > 0i {
    let cmp4 = i32(global_id_2) < i32(args.M);
    let invariant = global_id_2 * K + local_id.x;
    let arrayidx8 = local_id.y * 8u;
    let arrayidx9 = arrayidx8 + local_id.x;
    let cmp10 = i32(global_id_1) < i32(N);
    let arrayidx23 = local_id.y * 9u + local_id.x;
    var acc_1 = 0.0f;
    for (var t = 0u; bitcast<i32>(t) < bitcast<i32>(K); t = t + 8u) {
      var cond = 0.0f;
      if cmp4 & (i32(t + local_id.x) < i32(K)) {
        cond = A[(invariant + t) & 0x3fffffffu];
      }
      As[arrayidx9] = cond;
      var cond21 = 0.0f;
      if cmp10 {
        let add12 = t + local_id.y;
        if i32(add12) < i32(K) {
          cond21 = B[(global_id_1 + add12 * N) & 0x3fffffffu];
        } else {
          cond21 = 0.0f;
        }
      }
      Bs[arrayidx23] = cond21;
      workgroupBarrier();
      let v = fma(As[arrayidx8 + 1u], Bs[local_id.x + 9u], fma(As[arrayidx8], Bs[local_id.x], acc_1));
      let v_1 = fma(As[arrayidx8 + 3u], Bs[local_id.x + 27u], fma(As[arrayidx8 + 2u], Bs[local_id.x + 18u], v));
      let v_2 = fma(As[arrayidx8 + 5u], Bs[local_id.x + 45u], fma(As[arrayidx8 + 4u], Bs[local_id.x + 36u], v_1));
      let v_3 = fma(As[arrayidx8 + 7u], Bs[local_id.x + 63u], fma(As[arrayidx8 + 6u], Bs[local_id.x + 54u], v_2));
      workgroupBarrier();
      acc_1 = v_3;
    }
    acc = acc_1;
  }
  if !((i32(global_id_2) < i32(args.M)) & (i32(global_id_1) < i32(N))) {
    return;
  }
  let v_4 = (global_id_2 * N + global_id_1) & 0x3fffffffu;
  C[v_4] = fma(args.alpha, acc, args.beta * C[v_4]);
}
