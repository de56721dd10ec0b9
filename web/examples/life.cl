// Conway's Game of Life on a torus. Point at the picture to sow cells.

kernel void step_life(global const uchar *cells, global uchar *next, global uchar4 *pixels,
                      float2 pointer) {
  int x = get_global_id(0), y = get_global_id(1);
  int width = get_global_size(0), height = get_global_size(1);
  int here = y * width + x;

  int neighbours = -cells[here];
  for (int dy = -1; dy <= 1; dy++)
    for (int dx = -1; dx <= 1; dx++)
      neighbours += cells[(y + dy + height) % height * width + (x + dx + width) % width];

  bool sown = distance((float2)(x, y), pointer * (float2)(width, height)) < 2.5f;
  bool alive = sown || neighbours == 3 || (neighbours == 2 && cells[here]);
  next[here] = alive;

  // Dead cells fade, which leaves trails.
  float4 night = (float4)(12, 24, 32, 255), haste = (float4)(0.6f, 0.2f, 0.15f, 1);
  float4 faded = mix(convert_float4(pixels[here]), night, haste);
  pixels[here] = alive ? (uchar4)(250, 232, 190, 255) : convert_uchar4(faded);
}
