global int counter = 5;
global uchar marks[6] = {1, 2, 3};
global int history[4];
global int *global cursor = &history[1];
constant char word[] = "kernel";
constant char *global spelled = word + 2;

kernel void advance(int by) {
  counter += by;
  marks[by] = counter;
  *cursor++ = counter;
}

kernel void report(global int *out) {
  int i = get_global_id(0);
  out[i] = counter * 1000000 + marks[i] * 10000 + history[i & 3] * 200 + spelled[i & 3];
}
