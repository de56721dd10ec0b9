@group(0) @binding(0) var<uniform> n: u32;
@group(0) @binding(1) var<storage, read> in: array<u32>;
@group(0) @binding(2) var<storage, read_write> out: array<u32>;
var<workgroup> partial: array<u32, 128>;

@compute @workgroup_size(128)
fn run(
  @builtin(local_invocation_index) at: u32,
  @builtin(workgroup_id) group: vec3u,
  @builtin(num_workgroups) groups: vec3u,
) {
  let end = n;
  let step = groups.x * 128;
  var sum = 0u;
  for (var i = group.x * 128 + at; i < end; i += step) {
    sum += in[i];
  }
  partial[at] = sum;
  for (var half_size = 64u; half_size > 0; half_size >>= 1) {
    workgroupBarrier();
    if at < half_size {
      partial[at] += partial[at + half_size];
    }
  }
  if at == 0 {
    out[group.x] = partial[0];
  }
}
