// Twists a picture about its centre. The sampler blends pixels, and mirrors at the edges.

kernel void swirl(read_only image2d_t source, write_only image2d_t result,
                  sampler_t sampler, float twist) {
  int2 pixel = (int2)(get_global_id(0), get_global_id(1));
  float2 size = convert_float2(get_image_dim(result));
  float2 away = (convert_float2(pixel) + 0.5f - size / 2) / size.y;

  float angle = twist * (1 - smoothstep(0, 0.6f, length(away)));
  float cosine, sine = sincos(angle, &cosine);
  float2 turned = (float2)(away.x * cosine - away.y * sine, away.x * sine + away.y * cosine);

  write_imagef(result, pixel, read_imagef(source, sampler, turned * size.y / size + 0.5f));
}
