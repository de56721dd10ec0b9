// Every star pulls on every other. A star is a float4 of its position and its velocity.

#define TILE 64

// A group copies a tile of stars to local memory once, and its work-items read it from there.
kernel void attract(global const float4 *stars, global float4 *next, int frame, float gravity) {
  local float2 tile[TILE];
  int count = get_global_size(0), lane = get_local_id(0);
  float4 star = stars[get_global_id(0)];

  float2 pull = 0;
  for (int first = 0; first < count; first += TILE) {
    tile[lane] = stars[first + lane].xy;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int i = 0; i < TILE; i++) {
      float2 toward = tile[i] - star.xy;
      float nearness = native_rsqrt(dot(toward, toward) + 0.004f);
      pull += toward * (nearness * nearness * nearness);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
  }

  star.zw += pull * (gravity * 0.01f / count);
  star.xy += star.zw * 0.01f;
  if (frame == 0) {
    // Turn the random numbers into a spinning disc.
    float2 outward = (float2)(cospi(star.y), sinpi(star.y));
    float radius = 0.8f * sqrt(fabs(star.x));
    float speed = 1.45f * radius * sqrt(gravity);
    star = (float4)(outward * radius, -outward.y * speed, outward.x * speed);
  }
  next[get_global_id(0)] = star;
}

kernel void fade(global float4 *pixels) {
  size_t i = get_global_id(0);
  pixels[i] = mix(pixels[i], (float4)(0.03f, 0.05f, 0.09f, 1), 0.12f);
}

kernel void plot(global const float4 *stars, global float4 *pixels, int width, int height) {
  float4 star = stars[get_global_id(0)];
  int2 at = convert_int2_sat_rtn(star.xy * 0.45f * height + (float2)(width, height) / 2);
  if (at.x < 0 || at.x >= width || at.y < 0 || at.y >= height) return;
  float4 slow = (float4)(0.4f, 0.8f, 1, 1), fast = (float4)(1, 0.75f, 0.4f, 1);
  // Stars on the same pixel race for it, as Check will tell. Either colour will do.
  pixels[at.y * width + at.x] = mix(slow, fast, fmin(length(star.zw) * 0.8f, 1));
}
