@group(0) @binding(1) var<storage, read> in: array<u32>;
@group(0) @binding(2) var<storage, read_write> out: array<u32>;
var<workgroup> sums: array<u32, 128>;

@compute @workgroup_size(128)
fn run(@builtin(local_invocation_index) at: u32, @builtin(global_invocation_id) id: vec3u) {
  var sum = in[id.x];
  for (var distance = 1u; distance < 128; distance <<= 1) {
    sums[at] = sum;
    workgroupBarrier();
    if at >= distance {
      sum += sums[at - distance];
    }
    workgroupBarrier();
  }
  out[id.x] = sum;
}
