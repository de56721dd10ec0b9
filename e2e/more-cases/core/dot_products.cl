kernel void run(global const uint *x, global const uint *y, global const uint *start, global uint *out) {
  int id = get_global_id(0);
  uint a = x[id], b = y[id], c = start[id];
  out += 12 * id;
  out[0] = dot(as_uchar4(a), as_uchar4(b));
  out[1] = dot(as_uchar4(a), as_char4(b));
  out[2] = dot(as_char4(a), as_uchar4(b));
  out[3] = dot(as_char4(a), as_char4(b));
  out[4] = dot_acc_sat(as_uchar4(a), as_uchar4(b), c);
  out[5] = dot_acc_sat(as_uchar4(a), as_char4(b), (int)c);
  out[6] = dot_acc_sat_4x8packed_su_int(a, b, c);
  out[7] = dot_acc_sat_4x8packed_ss_int(a, b, c);
  out[8] = dot_4x8packed_uu_uint(a, b);
  out[9] = dot_4x8packed_us_int(a, b);
  out[10] = arm_dot_acc(as_short2(a), as_short2(b), (int)c);
  out[11] = arm_dot_acc_sat(as_char4(a), as_char4(b), (int)c);
}
