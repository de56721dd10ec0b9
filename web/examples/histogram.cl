// Counts a picture's pixels by brightness. A group has one work-item for each of the 256 levels.

kernel void histogram(global const uchar4 *pixels, global uint *counts) {
  local uint nearby[256];
  uint level = get_local_id(0);
  nearby[level] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);

  uchar4 pixel = pixels[get_global_id(0)];
  atomic_inc(&nearby[(77 * pixel.x + 150 * pixel.y + 29 * pixel.z) >> 8]);
  barrier(CLK_LOCAL_MEM_FENCE);

  if (nearby[level]) atomic_add(&counts[level], nearby[level]);
}
