#pragma version(1)

float scale = 1;
rs_allocation weights;

#pragma rs reduce(sum) accumulator(add)
static void add(int *total, int value) { *total += value; }

// A pragma in a comment, or one that is switched off, is none.
// #pragma rs reduce(sum) accumulator(missing)
#if 0
#pragma rs reduce(sum) accumulator(missing)
#endif

static void multiply(float *total, float a, float b) { *total += scale * a * b; }
static void addFloats(float *total, const float *other) { *total += *other; }
#  pragma rs reduce (dot) \
     accumulator(multiply) /* Two inputs need a combiner. */ combiner(addFloats)

typedef struct { int value; int3 place; } Best;
#pragma rs reduce(lowest) initializer(startBest) accumulator(keepLower) combiner(keepBest) outconverter(placeOf)
static void startBest(Best *best) { best->value = 0x7fffffff; }
static void keepLower(Best *best, int value, int x, int y, int z) {
  if (value < best->value) *best = (Best){value, {x, y, z}};
}
static void keepBest(Best *best, const Best *other) {
  if (other->value < best->value) *best = *other;
}
static void placeOf(int4 *out, const Best *best) { *out = (int4){best->place.x, best->place.y, best->place.z, best->value}; }

typedef uint Histogram[256];
#pragma rs reduce(histogram) accumulator(count) combiner(addCounts)
#pragma rs reduce(mode) accumulator(count) combiner(addCounts) outconverter(mostOf)
static void count(Histogram *counts, uchar value) { (*counts)[value]++; }
static void addCounts(Histogram *counts, const Histogram *other) {
  for (int i = 0; i < 256; i++) (*counts)[i] += (*other)[i];
}
static void mostOf(uchar *out, const Histogram *counts) {
  int most = 0;
  for (int i = 1; i < 256; i++)
    if ((*counts)[i] > (*counts)[most]) most = i;
  *out = most;
}

#pragma rs reduce(largest) accumulator(keepLarger)
static void keepLarger(uchar *most, uchar value) { *most = max(*most, value); }

#pragma rs reduce(weighted) accumulator(weigh) combiner(addLongs)
static void weigh(long *total, int value, rs_kernel_context context, uint32_t x) {
  *total += (long)value * rsGetElementAt_int(weights, x) * rsGetDimY(context);
}
static void addLongs(long *total, const long *other) { *total += *other; }

typedef struct { short low, high, seen; } Span;
#pragma rs reduce(cover) accumulator(widen)
static void widen(Span *span, Span other) {
  *span = (Span){min(span->low, other.low), max(span->high, other.high), span->seen + other.seen};
}
