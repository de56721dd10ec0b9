constant sampler_t BORDER = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;
constant sampler_t SMOOTH = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_LINEAR;

kernel void run(read_only image1d_t line, read_only image1d_array_t lines, write_only image1d_t copy,
                write_only image1d_array_t copies, global float4 *out, global int *sizes) {
  int i = get_global_id(0);
  out[4 * i] = read_imagef(line, BORDER, i - 1);
  out[4 * i + 1] = read_imagef(line, SMOOTH, i * 0.875f);
  out[4 * i + 2] = read_imagef(lines, BORDER, (int2)(i - 1, 4 - i));
  out[4 * i + 3] = read_imagef(lines, SMOOTH, (float2)(i * 0.75f, i * 0.5f));
  if (i < get_image_width(copy)) write_imagef(copy, i, read_imagef(line, 4 - i));
  write_imagef(copies, (int2)(i % 4, i / 4), read_imagef(lines, (int2)(3 - i % 4, i / 4)));
  if (i > 0) return;
  sizes[0] = get_image_width(line);
  sizes[1] = get_image_width(lines);
  sizes[2] = get_image_array_size(lines);
  sizes[3] = get_image_array_size(copies);
}
