#pragma OPENCL EXTENSION cl_khr_fp16 : enable

kernel void run(global ushort2 *data) {
  half2 x = as_half2(data[get_global_id(0)]);
  data[get_global_id(0)] = as_ushort2((half2)(x.x / x.y, sqrt(x.y)));
}
