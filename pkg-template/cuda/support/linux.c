// C leaves these open, but programs that are written on Linux count on what its library does: their expected output
// holds its random numbers, and their comparisons often say only "greater" or "not".

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// A program may have its own.
#define REPLACEABLE __attribute__((weak))

// Each number is the sum of those 31 and 3 places before it.
enum { LONG_LAG = 31, SHORT_LAG = 3 };
static uint32_t recent[LONG_LAG];
static int oldest = -1;

static uint32_t next_number(void) {
  uint32_t number = recent[oldest] += recent[(oldest + LONG_LAG - SHORT_LAG) % LONG_LAG];
  oldest = (oldest + 1) % LONG_LAG;
  return number >> 1;
}

static void start_from(unsigned seed) {
  int64_t number = seed ? (int32_t)seed : 1;
  for (int i = 0; i < LONG_LAG; i++) {
    recent[i] = number;
    number = (16807 * number % INT32_MAX + INT32_MAX) % INT32_MAX;
  }
  oldest = SHORT_LAG;
  for (int i = 0; i < 10 * LONG_LAG; i++) next_number();
}

static uint32_t draw(void) {
  if (oldest < 0) start_from(1);
  return next_number();
}

REPLACEABLE void srand(unsigned seed) { start_from(seed); }
REPLACEABLE void srandom(unsigned seed) { start_from(seed); }
REPLACEABLE int rand(void) { return draw(); }
REPLACEABLE long random(void) { return draw(); }

typedef int Comparison(const void *, const void *);

static void merge_sort(char *items, size_t count, size_t size, Comparison *compare, char *spare) {
  if (count < 2) return;
  char *left = items, *middle = items + count / 2 * size, *right = middle, *end = items + count * size, *out = spare;
  merge_sort(left, count / 2, size, compare, spare);
  merge_sort(right, count - count / 2, size, compare, spare);
  for (; left < middle; out += size) {
    char **from = right == end || compare(left, right) <= 0 ? &left : &right;
    memcpy(out, *from, size);
    *from += size;
  }
  memcpy(items, spare, out - spare);
}

REPLACEABLE void qsort(void *items, size_t count, size_t size, Comparison *compare) {
  char *spare = malloc(count * size + 1);
  if (!spare) abort();
  merge_sort(items, count, size, compare, spare);
  free(spare);
}
