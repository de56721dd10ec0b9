@group(0) @binding(0) var<uniform> n: u32;
@group(0) @binding(1) var<storage, read> a: array<f32>;
@group(0) @binding(2) var<storage, read> b: array<f32>;
@group(0) @binding(3) var<storage, read_write> c: array<f32>;
var<workgroup> tile_a: array<f32, 256>;
var<workgroup> tile_b: array<f32, 256>;

@compute @workgroup_size(16, 16)
fn run(@builtin(local_invocation_id) at: vec3u, @builtin(global_invocation_id) id: vec3u) {
  let line = at.y * 16;
  var sum = 0.0;
  for (var t = 0u; t < n; t += 16) {
    tile_a[line + at.x] = a[id.y * n + t + at.x];
    tile_b[line + at.x] = b[(t + at.y) * n + id.x];
    workgroupBarrier();
    sum = fma(tile_a[line + 0], tile_b[at.x + 0], sum);
    sum = fma(tile_a[line + 1], tile_b[at.x + 16], sum);
    sum = fma(tile_a[line + 2], tile_b[at.x + 32], sum);
    sum = fma(tile_a[line + 3], tile_b[at.x + 48], sum);
    sum = fma(tile_a[line + 4], tile_b[at.x + 64], sum);
    sum = fma(tile_a[line + 5], tile_b[at.x + 80], sum);
    sum = fma(tile_a[line + 6], tile_b[at.x + 96], sum);
    sum = fma(tile_a[line + 7], tile_b[at.x + 112], sum);
    sum = fma(tile_a[line + 8], tile_b[at.x + 128], sum);
    sum = fma(tile_a[line + 9], tile_b[at.x + 144], sum);
    sum = fma(tile_a[line + 10], tile_b[at.x + 160], sum);
    sum = fma(tile_a[line + 11], tile_b[at.x + 176], sum);
    sum = fma(tile_a[line + 12], tile_b[at.x + 192], sum);
    sum = fma(tile_a[line + 13], tile_b[at.x + 208], sum);
    sum = fma(tile_a[line + 14], tile_b[at.x + 224], sum);
    sum = fma(tile_a[line + 15], tile_b[at.x + 240], sum);
    workgroupBarrier();
  }
  c[id.y * n + id.x] = sum;
}
