typedef struct Node {
  global struct Node *next;
  size_t previous;
  int value;
} Node;

kernel void run(global Node *even, global Node *odd, global int *sums, int n) {
  global Node *last = 0;
  for (int i = n - 1; i >= 0; i--) {
    global Node *node = (i & 1 ? odd : even) + i / 2;
    *node = (Node){last, 0, 10 * (i + 1)};
    if (last) last->previous = (size_t)node;
    last = node;
  }
  for (global Node *node = even; node; node = node->next) sums[0] += (last = node)->value;
  for (; last; last = (global Node *)last->previous) sums[1] = sums[1] * 2 + last->value;
}
