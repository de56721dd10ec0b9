#define LEVEL(n, below) \
  __attribute__((noinline)) uchar4 level##n(uchar4 x) { \
    if (x.x & 1) return level##below(x + (uchar)n); \
    return level##below(x.wzyx ^ (uchar)n).xyzw + (uchar)1; \
  }

__attribute__((noinline)) uchar4 level0(uchar4 x) { return x * (uchar)3 + (uchar4)(1, 2, 3, 4); }
LEVEL(1, 0) LEVEL(2, 1) LEVEL(3, 2) LEVEL(4, 3) LEVEL(5, 4) LEVEL(6, 5) LEVEL(7, 6)

kernel void run(global uchar4 *data) { data[get_global_id(0)] = level7(data[get_global_id(0)]); }
