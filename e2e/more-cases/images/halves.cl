#pragma OPENCL EXTENSION cl_khr_fp16 : enable

kernel void run(read_only image2d_t src, write_only image2d_t dst, read_only image1d_buffer_t row,
                write_only image1d_buffer_t reversed) {
  int2 p = (int2)(get_global_id(0), 0);
  write_imageh(dst, p, read_imageh(src, p).wzyx);
  write_imagei(reversed, get_image_width(row) - 1 - p.x, read_imagei(row, p.x));
}
