// Samples pixels of bytes in plain memory, as RenderScript's `rsSample` does. Each level of detail follows the
// one before it, and has half its width and height.

#define INLINE static inline __attribute__((always_inline))

enum { ALPHA, LUMINANCE, LUMINANCE_ALPHA, RGB_565, RGB, RGBA };

// A sampler is four of these, in bytes: minification, magnification, and wrapping across and down.
enum { NEAREST, LINEAR, LINEAR_MIP_LINEAR, WRAP, CLAMP, LINEAR_MIP_NEAREST, MIRRORED_REPEAT };

// Each channel is from 0 to 255.
INLINE float4 pixel_at(global const uint *words, uint index, uint format) {
  uint offset = index << (format >> 1);
  uint bits = words[offset >> 2] >> (offset & 3) * 8;
  if (format == RGB_565) {
    uint3 narrow = (uint3)(bits >> 11 & 31, bits >> 5 & 63, bits & 31);
    uint3 wide = narrow << (uint3)(3, 2, 3) | narrow >> (uint3)(2, 4, 2);
    bits = wide.x | wide.y << 8 | wide.z << 16;
  } else if (format < RGB_565) {
    bits = format == ALPHA ? bits << 24 : (bits & 255) * 0x010101 | bits >> 8 << 24;
  }
  if (format == LUMINANCE || format == RGB_565 || format == RGB) bits |= 0xff000000;
  return convert_float4((uint4)bits >> (uint4)(0, 8, 16, 24) & 255);
}

// The remainder of a negative number is not the same on all devices.
INLINE uint wrap(int place, int size, uint mode) {
  if (mode == CLAMP) return clamp(place, 0, size - 1);
  uint period = mode == WRAP ? size : 2 * size;
  uint rest = (uint)(place < 0 ? ~place : place) % period;
  if (place < 0) rest = period - 1 - rest;
  return rest < size ? rest : period - 1 - rest;
}

// `pixels` is the format and the number of levels. Without `has_rows`, only the first row is read.
float4 kp_sample_mipmaps(global const uint *words, uint2 size, uint2 pixels, uint sampler, float2 place,
                         uint has_rows, float detail) {
  uint filter = sampler >> 8 & 255;
  float level = 0;
  if (detail > 0) {
    filter = sampler & 255;
    level = min(detail, (float)(pixels.y - 1));
    if (filter == LINEAR_MIP_NEAREST) level = floor(level + 0.5f);
    else if (filter != LINEAR_MIP_LINEAR) filter = NEAREST, level = 0;
  }

  float4 sum = 0;
  uint start = 0;
  for (uint each = 0; each < level + 1; each++) {
    int2 extent = as_int2(max(size >> each, 1u));
    float share = 1 - fabs(level - each);
    float2 scaled = place * convert_float2(extent) - (filter == NEAREST ? 0 : 0.5f);
    int2 first = convert_int2(floor(scaled));
    float2 beyond = filter == NEAREST ? 0 : scaled - floor(scaled);
    if (!has_rows) first.y = 0, beyond.y = 0;
    uint corners = share <= 0 ? 0 : filter == NEAREST ? 1 : has_rows ? 4 : 2;
    for (uint corner = 0; corner < corners; corner++) {
      uint x = wrap(first.x + (corner & 1), extent.x, sampler >> 16 & 255);
      uint y = wrap(first.y + (corner >> 1), extent.y, sampler >> 24);
      float weight = (corner & 1 ? beyond.x : 1 - beyond.x) * (corner & 2 ? beyond.y : 1 - beyond.y);
      sum += pixel_at(words, start + y * extent.x + x, pixels.x) * (weight * share);
    }
    start += extent.x * extent.y;
  }
  return sum * (1.0f / 255);
}
