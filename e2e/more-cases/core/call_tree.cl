// Too large to inline, so pointers into several objects cross real calls.
#define LEVEL(name, inner)                                                                         \
  __attribute__((noinline)) static global uint *name(uint *sum, global uint *p, global uint *q) {  \
    global uint *r = p;                                                                            \
    if (*sum & 1)                                                                                  \
      r = inner(sum, q, p);                                                                        \
    else                                                                                           \
      r = inner(sum + (*sum >> 1 & 0), p, q);                                                      \
    *sum += *r + get_local_id(0);                                                                  \
    return r;                                                                                      \
  }

__attribute__((noinline)) static global uint *leaf(uint *sum, global uint *p, global uint *q) {
  *sum = *sum * 3 + *p;
  *q ^= *sum;
  return *sum & 4 ? p : q;
}
LEVEL(one, leaf) LEVEL(two, one) LEVEL(three, two) LEVEL(four, three) LEVEL(five, four) LEVEL(six, five)

kernel void run(global uint *a, global uint *b, global uint *out) {
  uint id = get_global_id(0), first = id, second = 7 * id + 1;
  *six(&first, a + id, b + id) += 1;
  *six(&second, b + id, out + id) += 2;
  out[id] += first ^ second;
}
