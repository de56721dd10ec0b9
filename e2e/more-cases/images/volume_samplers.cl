kernel void run(read_only image3d_t volume, read_only image2d_array_t layers, read_only image2d_t plane,
                sampler_t sampler, global const float4 *coords, global float4 *out, float scale, int slot) {
  int i = get_global_id(0);
  float4 p = coords[i] * scale;
  out += 3 * (slot * get_global_size(0) + i);
  out[0] = read_imagef(volume, sampler, p);
  out[1] = read_imagef(layers, sampler, (float4)(p.xy, i % 3, 0));
  out[2] = read_imagef(plane, sampler, p.xy);
}
