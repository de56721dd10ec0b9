kernel void run(global const float4 *bodies, global float4 *pulls, int n, float softening) {
  float3 own = bodies[get_global_id(0)].xyz, pull = 0;
  for (int j = 0; j < n; j++) {
    float4 other = bodies[j];
    float3 way = other.xyz - own;
    float closeness = rsqrt(dot(way, way) + softening);
    pull += way * (other.w * closeness * closeness * closeness);
  }
  pulls[get_global_id(0)] = (float4)(pull, 0);
}
