typedef struct {
  int levels; // Of each colour channel.
  float ink;  // How dark the outlines are.
} Look;

constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

// Flattens the colours, and draws in the edges that Sobel's operator finds.
kernel void cartoon(read_only image2d_t frame, write_only image2d_t result, Look look) {
  int2 at = (int2)(get_global_id(0), get_global_id(1));
  float2 slope = 0;
  for (int y = -1; y <= 1; y++) {
    for (int x = -1; x <= 1; x++) {
      float brightness = dot(read_imagef(frame, nearest, at + (int2)(x, y)).xyz, (float3)(0.3f, 0.59f, 0.11f));
      slope += brightness * (float2)(x * (2 - y * y), y * (2 - x * x));
    }
  }
  float steps = look.levels - 1;
  float3 flat = rint(read_imagef(frame, nearest, at).xyz * steps) / steps;
  float edge = min(look.ink * length(slope), 1.0f);
  write_imagef(result, at, (float4)(flat * (1 - edge), 1));
}
