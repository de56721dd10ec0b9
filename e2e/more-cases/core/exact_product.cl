kernel void split(global const float2 *factors, global float2 *parts) {
  float2 both = factors[get_global_id(0)];
  float product = both.x * both.y;
  parts[get_global_id(0)] = (float2)(product, fma(both.x, both.y, -product));
}
