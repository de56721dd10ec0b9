#define TEN(tens) ONE(tens##0), ONE(tens##1), ONE(tens##2), ONE(tens##3), ONE(tens##4), \
                  ONE(tens##5), ONE(tens##6), ONE(tens##7), ONE(tens##8), ONE(tens##9)
#define HUNDRED TEN(0), TEN(1), TEN(2), TEN(3), TEN(4), TEN(5), TEN(6), TEN(7), TEN(8), TEN(9)
#define ONE(number) "message " #number " is long enough to be counted for many"

constant char *constant pointed[] = {HUNDRED};
constant char rows[100][51] = {HUNDRED};

kernel void run(int step) {
  int i = get_global_id(0) * step;
  printf("%.10s|%*d|%-*.*s|%d\n", pointed[i], 4, i, 12, 10, rows[99 - i], i + 1);
}
