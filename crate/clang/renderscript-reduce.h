// Clang drops `#pragma rs reduce`, and then the static functions that it names. So each front door finds the
// pragmas in the preprocessor's output, and ends the source with this header and, for each of them, a line such as
// `RS__REDUCTION(reduce(sum) accumulator(add))`. It adds `-g`, since nothing else tells what a pointer points to.

#undef reduce
#undef accumulator
#undef initializer
#undef combiner
#undef outconverter
#undef halter

#define reduce(name) [0] = #name,
#define accumulator(function) [1] = (const void *)function,
#define initializer(function) [2] = (const void *)function,
#define combiner(function) [3] = (const void *)function,
#define outconverter(function) [4] = (const void *)function,
#define halter(function) [5] = (const void *)function,

#define RS__REDUCTION(clauses) RS__NUMBERED(__LINE__, clauses)
#define RS__NUMBERED(line, ...) RS__DEFINE(line, __VA_ARGS__)
#define RS__DEFINE(line, ...) static const void *const rs__reduction##line[6] __attribute((used)) = { __VA_ARGS__ };
