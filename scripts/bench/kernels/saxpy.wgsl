struct Values { n: u32, a: f32 }
@group(0) @binding(0) var<uniform> values: Values;
@group(0) @binding(1) var<storage, read> x: array<vec4f>;
@group(0) @binding(2) var<storage, read_write> y: array<vec4f>;

@compute @workgroup_size(64)
fn run(@builtin(global_invocation_id) id: vec3u) {
  if id.x < values.n {
    y[id.x] = fma(vec4f(values.a), x[id.x], y[id.x]);
  }
}
