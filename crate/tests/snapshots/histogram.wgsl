@id(0) override group_size_x: u32 = 1;
@id(1) override group_size_y: u32 = 1;
@id(2) override group_size_z: u32 = 1;

struct Arguments {
  global_size: vec3u,
  @size(16) region_offset: vec3u,
  n: u32,
}
@group(0) @binding(0) var<uniform> args: Arguments;
@group(0) @binding(1) var<storage, read> pixels: array<u32>;
@group(0) @binding(2) var<storage, read_write> hist: array<atomic<u32>>;
var<workgroup> bins: array<atomic<u32>, 256>;

@compute @workgroup_size(group_size_x, group_size_y, group_size_z)
fn histogram(
  @builtin(local_invocation_id) local_id: vec3u,
  @builtin(global_invocation_id) global_id: vec3u,
) {
  var group_size = vec3u(group_size_x, group_size_y, group_size_z);
  let n = args.n;
  let global_size = args.global_size;
  for (var b = local_id.x; b < 256u; b = group_size.x + b) {
    atomicStore(&bins[b], 0u);
  }
  workgroupBarrier();
  for (var i = global_id.x + args.region_offset.x; i < n; i = global_size.x + i) {
    atomicAdd(&bins[(pixels[i >> 2u] >> ((i & 3u) << 3u)) & 255u], 1u);
  }
  workgroupBarrier();
  for (var b14 = local_id.x; b14 < 256u; b14 = group_size.x + b14) {
    let v = atomicLoad(&bins[b14]);
    if v != 0u {
      atomicAdd(&hist[b14], v);
    }
  }
}
