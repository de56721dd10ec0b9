@group(0) @binding(0) var<uniform> n: u32;
@group(0) @binding(1) var<storage, read> in: array<u32>;
@group(0) @binding(2) var<storage, read_write> bins: array<atomic<u32>>;
var<workgroup> own: array<atomic<u32>, 256>;

@compute @workgroup_size(256)
fn run(
  @builtin(local_invocation_index) at: u32,
  @builtin(global_invocation_id) id: vec3u,
  @builtin(num_workgroups) groups: vec3u,
) {
  let end = n;
  let step = groups.x * 256;
  for (var i = id.x; i < end; i += step) {
    let bytes = in[i];
    atomicAdd(&own[bytes & 255], 1);
    atomicAdd(&own[(bytes >> 8) & 255], 1);
    atomicAdd(&own[(bytes >> 16) & 255], 1);
    atomicAdd(&own[bytes >> 24], 1);
  }
  workgroupBarrier();
  atomicAdd(&bins[at], atomicLoad(&own[at]));
}
