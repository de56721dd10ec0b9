// Images in plain memory, for a target that has none of OpenCL's. The formulas are those of the
// specification's "Image Addressing and Filtering".
//
// A color travels as the bits of its four floats or integers. `size` is the width, the height, the depth
// and the bytes per row; an array's layers take the first axis that is not filtered. Where the format or
// the sampler is a constant, all that depends on it folds away once these functions are inlined.

#define INLINE static inline __attribute__((always_inline))

float kp_f32_from_f16(uint x);
uint kp_nearest_f16(float x);

// Formats

INLINE uint log_channels(uint order) {
  if (order == CLK_RGBA || order == CLK_BGRA || order == CLK_ARGB) return 2;
  return order == CLK_RG || order == CLK_RA;
}

INLINE uint log_channel_bytes(uint type) {
  switch (type) {
  case CLK_SNORM_INT8:
  case CLK_UNORM_INT8:
  case CLK_SIGNED_INT8:
  case CLK_UNSIGNED_INT8: return 0;
  case CLK_SIGNED_INT32:
  case CLK_UNSIGNED_INT32:
  case CLK_FLOAT: return 2;
  default: return 1;
  }
}

INLINE bool is_integer(uint type) { return type >= CLK_SIGNED_INT8 && type <= CLK_UNSIGNED_INT32; }
INLINE uint largest_unsigned(uint log_bytes) { return UINT_MAX >> (32 - (8 << log_bytes)); }

INLINE int4 extend_sign(uint4 channels, uint log_bytes) {
  int spare = 32 - (8 << log_bytes);
  return as_int4(channels << spare) >> spare;
}

INLINE uint4 decode(uint4 channels, uint type, uint log_bytes) {
  switch (type) {
  case CLK_UNORM_INT8:
  case CLK_UNORM_INT16: return as_uint4(convert_float4(channels) * (log_bytes ? 1.0f / 65535 : 1.0f / 255));
  case CLK_SNORM_INT8:
  case CLK_SNORM_INT16: {
    int4 numbers = max(extend_sign(channels, log_bytes), log_bytes ? -32767 : -127);
    return as_uint4(convert_float4(numbers) * (log_bytes ? 1.0f / 32767 : 1.0f / 127));
  }
  case CLK_SIGNED_INT8:
  case CLK_SIGNED_INT16: return as_uint4(extend_sign(channels, log_bytes));
  case CLK_HALF_FLOAT:
    return as_uint4((float4)(kp_f32_from_f16(channels.x), kp_f32_from_f16(channels.y),
                             kp_f32_from_f16(channels.z), kp_f32_from_f16(channels.w)));
  default: return channels;
  }
}

INLINE uint4 encode(uint4 values, uint type, uint log_bytes) {
  uint ones = largest_unsigned(log_bytes);
  int largest = ones >> 1;
  float4 floats = as_float4(values);
  switch (type) {
  case CLK_UNORM_INT8:
  case CLK_UNORM_INT16: values = convert_uint4_sat_rte(floats * (float)ones); // Falls through.
  case CLK_UNSIGNED_INT8:
  case CLK_UNSIGNED_INT16: return min(values, ones);
  case CLK_SNORM_INT8:
  case CLK_SNORM_INT16: values = as_uint4(convert_int4_sat_rte(floats * (float)largest)); // Falls through.
  case CLK_SIGNED_INT8:
  case CLK_SIGNED_INT16: return as_uint4(clamp(as_int4(values), ~largest, largest)) & ones;
  case CLK_HALF_FLOAT:
    return (uint4)(kp_nearest_f16(floats.x), kp_nearest_f16(floats.y), kp_nearest_f16(floats.z),
                   kp_nearest_f16(floats.w));
  default: return values;
  }
}

INLINE uint4 color_of(uint4 stored, uint order, uint one) {
  switch (order) {
  case CLK_R: return (uint4)(stored.x, 0, 0, one);
  case CLK_A: return (uint4)(0, 0, 0, stored.x);
  case CLK_RG: return (uint4)(stored.xy, 0, one);
  case CLK_RA: return (uint4)(stored.x, 0, 0, stored.y);
  case CLK_BGRA: return stored.zyxw;
  case CLK_ARGB: return stored.yzwx;
  case CLK_INTENSITY: return stored.xxxx;
  case CLK_LUMINANCE: return (uint4)(stored.xxx, one);
  default: return stored;
  }
}

INLINE uint4 stored_of(uint4 color, uint order) {
  switch (order) {
  case CLK_A: return color.wwww;
  case CLK_RA: return color.xwxw;
  case CLK_BGRA: return color.zyxw;
  case CLK_ARGB: return color.wxyz;
  default: return color;
  }
}

// Texels

INLINE bool is_inside(uint x, uint y, uint z, uint4 size) { return (x < size.x) & (y < size.y) & (z < size.z); }

INLINE uint texel_index(uint x, uint y, uint z, uint4 size, uint log_size) {
  return (z * size.y + y) * (size.w >> log_size) + x;
}

// The border color is what a texel of zeros stands for.
uint4 kp_image_texel(global uint *texels, int x, int y, int z, uint4 size, uint order, uint type, uint sampler) {
  uint log_bytes = log_channel_bytes(type), log_size = log_bytes + log_channels(order);
  uint4 words = 0;
  if ((sampler & 0xe) != CLK_ADDRESS_CLAMP || is_inside(x, y, z, size)) {
    uint index = texel_index(x, y, z, size, log_size);
    if (log_size == 4) words = ((global uint4 *)texels)[index];
    else if (log_size == 3) words.xy = ((global uint2 *)texels)[index];
    else if (log_size == 2) words.x = texels[index];
    else if (log_size == 1) words.x = ((global ushort *)texels)[index];
    else words.x = ((global uchar *)texels)[index];
  }
  if (log_bytes == 0) words = words.xxxx >> (uint4)(0, 8, 16, 24) & 0xff;
  if (log_bytes == 1) words = words.xxyy >> (uint4)(0, 16, 0, 16) & 0xffff;
  return color_of(decode(words, type, log_bytes), order, is_integer(type) ? 1 : as_uint(1.0f));
}

// A write outside the image is dropped, as on GPUs.
void kp_image_write(global uint *texels, int x, int y, int z, uint4 size, uint order, uint type, uint4 color) {
  if (!is_inside(x, y, z, size)) return;
  uint log_bytes = log_channel_bytes(type), log_size = log_bytes + log_channels(order);
  uint4 words = encode(stored_of(color, order), type, log_bytes);
  if (log_bytes == 0) words.x |= words.y << 8 | words.z << 16 | words.w << 24;
  if (log_bytes == 1) words.xy = words.xz | words.yw << 16;
  uint index = texel_index(x, y, z, size, log_size);
  switch (log_size) {
  case 0: ((global uchar *)texels)[index] = words.x; break;
  case 1: ((global ushort *)texels)[index] = words.x; break;
  case 2: texels[index] = words.x; break;
  case 3: ((global uint2 *)texels)[index] = words.xy; break;
  default: ((global uint4 *)texels)[index] = words;
  }
}

// Addressing and filtering

// Only the border is reached by leaving the image. A layer is always clamped.
INLINE int address(int index, int size, uint sampler, bool is_layer) {
  return (sampler & 0xe) == CLK_ADDRESS_CLAMP && !is_layer ? index : clamp(index, 0, size - 1);
}

uint4 kp_image_read(global uint *texels, int x, int y, int z, uint4 size, uint order, uint type, uint sampler,
                    uint axes) {
  return kp_image_texel(texels, address(x, size.x, sampler, false), address(y, size.y, sampler, axes < 2),
                        address(z, size.z, sampler, axes < 3), size, order, type, sampler);
}

// The texels on either side of a coordinate, and the share of the second.
typedef struct {
  int low, high;
  float weight;
} span;

INLINE span span_of(float s, int size, uint sampler, bool is_layer) {
  if (is_layer) return (span){clamp((int)rint(s), 0, size - 1), 0, 0};
  bool repeats = (sampler & 0xf) == (CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT);
  bool mirrors = (sampler & 0xf) == (CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_MIRRORED_REPEAT);
  if (repeats) s -= floor(s);
  if (mirrors) s = fabs(s - 2 * rint(0.5f * s));
  if (sampler & CLK_NORMALIZED_COORDS_TRUE) s *= size;
  if (sampler & CLK_FILTER_LINEAR) s -= 0.5f;
  int low = floor(s), high = low + 1u;
  if (repeats) {
    low = low < 0 ? size - 1 : low < size ? low : 0;
    high = high < size ? high : 0;
  }
  return (span){address(low, size, sampler, false), address(high, size, sampler, false), s - floor(s)};
}

uint4 kp_image_sample(global uint *texels, float s, float t, float r, uint4 size, uint order, uint type,
                      uint sampler, uint axes) {
  span x = span_of(s, size.x, sampler, false);
  span y = span_of(t, size.y, sampler, axes < 2);
  span z = span_of(r, size.z, sampler, axes < 3);
  if (!(sampler & CLK_FILTER_LINEAR)) {
    return kp_image_texel(texels, x.low, y.low, z.low, size, order, type, sampler);
  }
  float4 sum = 0;
  for (uint corner = 0; corner < 1 << axes; corner++) {
    bool right = corner & 1, below = axes > 1 && corner & 2, behind = axes > 2 && corner & 4;
    float weight = (right ? x.weight : 1 - x.weight) * (below ? y.weight : 1 - y.weight) *
                   (behind ? z.weight : 1 - z.weight);
    sum += weight * as_float4(kp_image_texel(texels, right ? x.high : x.low, below ? y.high : y.low,
                                             behind ? z.high : z.low, size, order, type, sampler));
  }
  return as_uint4(sum);
}
