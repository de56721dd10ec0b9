kernel void run(read_write image2d_t colors, read_write image2d_t counts) {
  int2 p = (int2)(get_global_id(0), get_global_id(1));
  write_imagef(colors, p, read_imagef(colors, p).wzyx * 0.5f);
  write_imagei(counts, p, read_imagei(counts, p) - p.x);
  atomic_work_item_fence(CLK_IMAGE_MEM_FENCE, memory_order_acq_rel, memory_scope_work_item);
  write_imagei(counts, p, read_imagei(counts, p) * 2);
}
