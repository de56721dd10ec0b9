#pragma OPENCL EXTENSION cl_khr_fp16 : enable

// Several small kernels, as lavapipe's compile time grows faster than the barriers of one.
#define KERNEL(name, body)                                                                         \
  kernel void name(global const int *x, global long *out) {                                        \
    size_t id = get_global_linear_id();                                                            \
    int value = x[id];                                                                             \
    body;                                                                                          \
  }
#define MIX(result) out[id] = (out[id] * 31 + (long)(result)) % 1000000007
#define ALL_SPANS(op, own, seen)                                                                   \
  MIX(seen(work_group_reduce_##op(own)));                                                          \
  MIX(seen(work_group_scan_inclusive_##op(own)));                                                  \
  MIX(seen(work_group_scan_exclusive_##op(own)))
#define HIGH(result) ((result) >> 30)

KERNEL(int_add, ALL_SPANS(add, value, ))
KERNEL(int_min, ALL_SPANS(min, value, ))
KERNEL(int_max, ALL_SPANS(max, value, ))
KERNEL(uint_min, ALL_SPANS(min, (uint)value, ))
KERNEL(long_max, ALL_SPANS(max, (long)value * (1L << 32), HIGH))
KERNEL(float_add, ALL_SPANS(add, (float)value, ))
KERNEL(float_min, ALL_SPANS(min, (float)value, as_int))
KERNEL(double_and_half, {
  MIX(as_long(work_group_scan_exclusive_max((double)value)) >> 32);
  MIX(as_short(work_group_reduce_max((half)value)));
})
KERNEL(votes, {
  MIX(work_group_broadcast(value, get_local_size(0) - 1, get_local_size(1) - 1));
  MIX(work_group_all(value > -495) != 0);
  if (work_group_any(value > 490))
    MIX(work_group_reduce_add(value & 1));
})
