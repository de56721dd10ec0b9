// `init` runs before globals are set, kernels and the host both write them, and narrow neighbours stay apart.
char low = 1, high = 2;
int base = 10;
int count;
static int start;
rs_allocation report, cells;

void init() { start = base * 2; }

void setBase(int value) { base = value; }
int RS_KERNEL noise(int in) { return rsRand(in); }

// Old style, with user data that it ignores. `kernel` can name a variable.
void root(const ushort *in, uchar *out, const void *unused, uint32_t x) {
  const int kernel[2] = { low, high };
  *out = *in + kernel[x % 2] + start + base;
  rsAtomicInc(&count);
}

void RS_KERNEL tell(uint32_t x) { rsSetElementAt_int(report, count, x); }

// Copies the other way round through pointers to cells, whatever their type.
void RS_KERNEL mirror(uchar in, uint32_t x, uint32_t y, uint32_t z) {
  short3 cell = *(const short3 *)rsGetElementAt(cells, 1 - x, y, z);
  rsSetElementAt_int(report, cell.z + in, 1 + x + 2 * y + 4 * z);
}
