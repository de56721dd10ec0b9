@group(0) @binding(1) var<storage, read> blocks: array<u32>;
@group(0) @binding(2) var<storage, read> k: array<u32>;
@group(0) @binding(3) var<storage, read_write> digests: array<vec4u>;

fn right(x: u32, n: u32) -> u32 {
  return (x >> n) | (x << (32 - n));
}

@compute @workgroup_size(64)
fn run(@builtin(global_invocation_id) id: vec3u) {
  const low = vec4u(0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a);
  const high = vec4u(0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19);
  var w: array<u32, 16>;
  var first = low;
  var second = high;
  for (var i = 0u; i < 64; i++) {
    var word: u32;
    if i < 16 {
      word = blocks[id.x * 16 + i];
    } else {
      let x = w[(i + 1) & 15];
      let y = w[(i + 14) & 15];
      word = w[i & 15] + (right(x, 7) ^ right(x, 18) ^ (x >> 3)) + w[(i + 9) & 15]
        + (right(y, 17) ^ right(y, 19) ^ (y >> 10));
    }
    w[i & 15] = word;
    let a = first.x;
    let e = second.x;
    let t = second.w + (right(e, 6) ^ right(e, 11) ^ right(e, 25))
      + (second.z ^ (e & (second.y ^ second.z))) + k[i] + word;
    let u = (right(a, 2) ^ right(a, 13) ^ right(a, 22)) + (a ^ ((a ^ first.y) & (a ^ first.z)));
    second = vec4u(first.w + t, second.xyz);
    first = vec4u(t + u, first.xyz);
  }
  digests[2 * id.x] = first + low;
  digests[2 * id.x + 1] = second + high;
}
