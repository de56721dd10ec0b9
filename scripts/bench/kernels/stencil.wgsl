@group(0) @binding(0) var<uniform> size: u32;
@group(0) @binding(1) var<storage, read> in: array<f32>;
@group(0) @binding(2) var<storage, read_write> out: array<f32>;

@compute @workgroup_size(16, 8)
fn run(@builtin(global_invocation_id) id: vec3u) {
  let n = size;
  if (id.x - 1 < n - 2) & (id.y - 1 < n - 2) {
    let at = id.y * n + id.x;
    out[at] = fma(0.5, in[at], 0.125 * (in[at - 1] + in[at + 1] + in[at - n] + in[at + n]));
  }
}
