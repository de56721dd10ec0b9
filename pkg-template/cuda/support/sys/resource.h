// WASI's `rusage` has only the times. This one also has Linux's `ru_maxrss`.
#pragma once

#include <sys/time.h>
#include <time.h>

#define __wasilibc___struct_rusage_h
#define RUSAGE_SELF 0

struct rusage {
  struct timeval ru_utime, ru_stime;
  long ru_maxrss;
};

static inline int getrusage(int who, struct rusage *usage) {
  clock_t ticks = clock();
  usage->ru_utime.tv_sec = ticks / CLOCKS_PER_SEC;
  usage->ru_utime.tv_usec = ticks % CLOCKS_PER_SEC * 1000000 / CLOCKS_PER_SEC;
  usage->ru_stime.tv_sec = usage->ru_stime.tv_usec = 0;
#ifndef __CUDA_ARCH__
  // In KiB. Memory has pages of 64, and never shrinks.
  usage->ru_maxrss = 64 * __builtin_wasm_memory_size(0);
#endif
  return 0;
}
