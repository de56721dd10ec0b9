// A Julia set: one work-item for each pixel. Point at the picture to steer it.

float3 palette(float t) {
  return 0.5f + 0.5f * native_cos(6.28318f * (t + (float3)(0.62f, 0.52f, 0.42f)));
}

kernel void julia(global uchar4 *pixels, float time, float2 pointer, float zoom, int limit) {
  int x = get_global_id(0), y = get_global_id(1);
  float2 size = (float2)(get_global_size(0), get_global_size(1));
  float2 z = ((float2)(x, y) - size / 2) / size.y * 1.95f / zoom;
  float2 drift = 0.012f * (float2)(native_cos(time * 0.4f), native_sin(time * 0.4f));
  float2 c = (float2)(-0.79f, 0.165f) + drift + (pointer - 0.5f) * 0.3f;

  int steps = 0;
  while (steps < limit && dot(z, z) < 64) {
    z = (float2)(z.x * z.x - z.y * z.y, 2 * z.x * z.y) + c;
    steps++;
  }

  // The distance that z escaped by smooths the bands between step counts.
  float depth = sqrt(fmax(steps + 3 - native_log2(native_log2(dot(z, z))), 0) / limit);
  float3 colour = steps < limit ? palette(depth * 1.1f - 0.15f) * fmin(depth * 2.6f, 1) : 0.02f;
  pixels[y * get_global_size(0) + x] = convert_uchar4_sat((float4)(colour, 1) * 255);
}
