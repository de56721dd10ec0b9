constant int primes[] = {2, 3, 5, 7}, squares[] = {1, 4, 9, 16, 25};
constant int *constant rows[] = {primes, squares + 1, primes + 2};
constant char names[3][8] = {"first", "second", "third"};

kernel void run(global int *out) {
  int id = get_global_id(0);
  out[id] = rows[id % 3][id & 1];
  printf(id & 1 ? "odd %s\n" : "even %s\n", names[id % 3]);
}
