#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma OPENCL FP_CONTRACT OFF

kernel void narrow(global const float *x, global half *stored, global float *back, global half *chain) {
  size_t i = get_global_id(0);
  vstore_half(x[i], i, stored);
  back[i] = (half)x[i];
  chain[i] = ((half)x[i] * 0.75h + 0x1p-24h) * 1.5h;
}

kernel void fuse(global const half *terms, global half *fused) {
  size_t i = get_global_id(0);
  fused[i] = fma(terms[3 * i], terms[3 * i + 1], terms[3 * i + 2]);
}
