typedef struct { short add; float scale; } Step;

static int weights[9];
static int radius;
static rs_matrix2x2 turn;
static rs_allocation table, copied;
rs_allocation front, back;
long total;

void setRadius(int to) {
  radius = to;
  for (int i = -to; i <= to; i++) weights[i + to] = to + 1 - abs(i);
}

void setTurn(rs_matrix2x2 matrix) {
  rsMatrixLoad(&turn, &matrix);
}

// The global is used before and after it changes.
void useTable(rs_allocation next) {
  total += rsAllocationGetDimX(table);
  table = copied = next;
  total += 100 * rsAllocationGetDimX(table);
}

void firstTable(rs_allocation next) {
  table = copied = next;
}

// A global that is only passed like this loses its type in the optimizer.
static int lastOf(rs_allocation cells) {
  return rsAllocationGetDimX(cells) - 1;
}

void swap() {
  rs_allocation kept = front;
  front = back;
  back = kept;
}

void spill(uchar small, rs_allocation to, bool flag, long wide, float3 vector, char2 pair, Step step) {
  float2 turned = rsMatrixMultiply(&turn, vector.xy);
  float all[] = {small, flag, wide >> 36, turned.x, turned.y, vector.z, pair.y, step.add, step.scale, total};
  for (int i = 0; i < 10; i++) rsSetElementAt_float(to, all[i], i);
}

int RS_KERNEL blur(int x) {
  int sum = 0;
  for (int i = -radius; i <= radius; i++)
    sum += weights[i + radius] * rsGetElementAt_int(table, clamp(x + i, 0, lastOf(copied)));
  return sum;
}

void RS_KERNEL advance(int in, uint32_t x) {
  rsSetElementAt_int(back, 2 * rsGetElementAt_int(front, x) + in, x);
}
