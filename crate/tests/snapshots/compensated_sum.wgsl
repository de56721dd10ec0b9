@id(0) override group_size_x: u32 = 1;
@id(1) override group_size_y: u32 = 1;
@id(2) override group_size_z: u32 = 1;

struct Arguments {
  n: u32,
}
@group(0) @binding(0) var<uniform> args: Arguments;
@group(0) @binding(1) var<storage, read> x: array<f32>;
@group(0) @binding(2) var<storage, read_write> out: array<f32>;

@compute @workgroup_size(group_size_x, group_size_y, group_size_z)
fn run(
  @builtin(workgroup_id) group_id: vec3u,
  @builtin(num_workgroups) num_groups: vec3u,
) {
  let n = args.n;
  let v = group_id.x / num_groups.x;
  var sum = 0.0f;
  var error = 0.0f;
  for (var i = 0u; bitcast<i32>(i) < bitcast<i32>(n); i = i + 1u) {
    let v_1 = x[i];
    let add = bitcast<f32>(bitcast<u32>(sum + v_1) ^ v);
    let sub = bitcast<f32>(bitcast<u32>(add - sum) ^ v);
    let sub2 = bitcast<f32>(bitcast<u32>(sum - bitcast<f32>(bitcast<u32>(add - sub) ^ v)) ^ v);
    let add5 = bitcast<f32>(bitcast<u32>(bitcast<f32>(bitcast<u32>(v_1 - sub) ^ v) + sub2) ^ v);
    sum = add;
    error = bitcast<f32>(bitcast<u32>(error + add5) ^ v);
  }
  out[0u] = sum;
  out[1u] = error;
  let sub11 = bitcast<u32>(bitcast<f32>(bitcast<u32>(x[8u] + 8388608.0f) ^ v) + -8388608.0f) ^ v;
  out[2u] = bitcast<f32>(sub11);
}
