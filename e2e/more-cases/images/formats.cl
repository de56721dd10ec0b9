constant sampler_t BORDER = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;

// Reads three texels and the border, and writes three texels, some out of their type's range.
#define KERNEL(name, type, read, write, scale)                                                  \
  kernel void name(read_only image2d_t src, write_only image2d_t dst, global type *out, int slot) { \
    int x = get_global_id(0);                                                                   \
    out[4 * slot + x] = read(src, BORDER, (int2)(x, 0));                                        \
    if (x < 3) write(dst, (int2)(x, 0), (type)(-3, 1, 5, 7) * scale);                           \
  }

KERNEL(floats, float4, read_imagef, write_imagef, (0.0371f + x * x * 0.07f))
KERNEL(ints, int4, read_imagei, write_imagei, (3 << 6 * x))
KERNEL(uints, uint4, read_imageui, write_imageui, (3u << 6 * x))
