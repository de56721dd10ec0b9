// Each work-item leaves these loops in another round, with a value that it loaded in that round.
kernel void run(global const uint *x, global uint *out) {
  uint id = get_global_id(0), at = id, sum = 0, value;
  do {
    value = x[at++ & 31];
    sum = sum * 3 + value;
  } while (value % 7 != 0);
  out[2 * id] = ~sum + value;
  for (;;) {
    value = x[at++ & 31];
    if (value % 5 == 1 || at > 40 + id)
      break;
    sum ^= value;
  }
  out[2 * id + 1] = value * value - sum;
}
