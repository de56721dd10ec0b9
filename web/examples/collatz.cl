// How many steps each number takes to reach 1, and how high it climbs on the way.

kernel void collatz(global uint *steps, global ulong *peaks, ulong first) {
  ulong n = first + get_global_id(0), peak = n;
  uint count = 0;
  for (; n > 1 && count < 2000; count++) {
    n = n % 2 ? 3 * n + 1 : n / 2;
    peak = max(peak, n);
  }
  steps[get_global_id(0)] = count;
  peaks[get_global_id(0)] = peak;
}
