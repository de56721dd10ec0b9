@group(0) @binding(0) var<uniform> size: i32;
@group(0) @binding(1) var<storage, read> in: array<u32>;
@group(0) @binding(2) var<storage, read_write> out: array<u32>;

fn channels(pixel: u32) -> vec4u {
  return vec4u(pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255, pixel >> 24);
}

@compute @workgroup_size(16, 8)
fn run(@builtin(global_invocation_id) id: vec3u) {
  let n = size;
  let x = i32(id.x);
  let row = i32(id.y) * n;
  let sum = channels(in[row + max(x - 1, 0)]) + 2 * channels(in[row + x]) + channels(in[row + min(x + 1, n - 1)]);
  let mean = sum >> vec4u(2);
  out[row + x] = mean.x | (mean.y << 8) | (mean.z << 16) | (mean.w << 24);
}
