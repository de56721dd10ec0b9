kernel void tiles(global uint *out, uint n) {
  local uint4 tile[8];
  uint lane = get_local_id(0), i = get_group_id(0) * 8 + lane;
  if (i < n / 8 * 8) {
    tile[lane] = (uint4)(i, 2 * i, 3 * i, 4 * i);
    barrier(CLK_LOCAL_MEM_FENCE);
    out[i] = tile[7 - lane].y + tile[lane ^ 1].w;
  } else {
    tile[7 - lane] = i < n ? (uint4)(i) : 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    out[i] = tile[lane].z;
  }
}
