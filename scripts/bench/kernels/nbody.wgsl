struct Values { n: u32, softening: f32 }
@group(0) @binding(0) var<uniform> values: Values;
@group(0) @binding(1) var<storage, read> bodies: array<vec4f>;
@group(0) @binding(2) var<storage, read_write> pulls: array<vec4f>;

@compute @workgroup_size(64)
fn run(@builtin(global_invocation_id) id: vec3u) {
  let own = bodies[id.x].xyz;
  let n = values.n;
  let softening = values.softening;
  var pull = vec3f();
  for (var j = 0u; j < n; j++) {
    let other = bodies[j];
    let way = other.xyz - own;
    let closeness = inverseSqrt(dot(way, way) + softening);
    pull = fma(way, vec3f(other.w * closeness * closeness * closeness), pull);
  }
  pulls[id.x] = vec4f(pull, 0);
}
