// Each work-item leaves these loops in another round, with a value that it computed in that round.
kernel void run(global const uint *x, global uint *out) {
  uint id = get_global_id(0), state = x[id], before;
  do {
    before = state * 3 + 1;
    state = state * 5 + 7;
  } while (state & 12);
  out[2 * id] = before;
  uint4 lanes = (uint4)(x[id], id, 1, 2);
  int fuel = 9;
  do
    lanes <<= (uint4)(x[0] & 3);
  while (--fuel > 0 && (id & 4));
  out[2 * id + 1] = lanes.x + lanes.y * lanes.w + fuel;
}
