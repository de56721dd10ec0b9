// The vector types, with CUDA's sizes and alignments, and `dim3`.
#pragma once

#define __KP_VECTORS(name, T)                                                                               \
  typedef struct name##1 { T x; } name##1;                                                                  \
  typedef struct __align__(2 * sizeof(T)) name##2 { T x, y; } name##2;                                      \
  typedef struct name##3 { T x, y, z; } name##3;                                                            \
  typedef struct __align__(sizeof(T) < 4 ? 4 * sizeof(T) : 16) name##4 { T x, y, z, w; } name##4;           \
  __KP_BOTH name##1 make_##name##1(T x) { name##1 v = {x}; return v; }                                      \
  __KP_BOTH name##2 make_##name##2(T x, T y) { name##2 v = {x, y}; return v; }                              \
  __KP_BOTH name##3 make_##name##3(T x, T y, T z) { name##3 v = {x, y, z}; return v; }                      \
  __KP_BOTH name##4 make_##name##4(T x, T y, T z, T w) { name##4 v = {x, y, z, w}; return v; }

#define __KP_EACH_VECTOR(X)                                                                                 \
  X(char, signed char) X(uchar, unsigned char) X(short, short) X(ushort, unsigned short)                    \
  X(int, int) X(uint, unsigned) X(long, long) X(ulong, unsigned long)                                       \
  X(longlong, long long) X(ulonglong, unsigned long long) X(float, float) X(double, double)

__KP_EACH_VECTOR(__KP_VECTORS)

typedef struct dim3 {
  unsigned x, y, z;
#ifdef __cplusplus
  __KP_METHOD constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
  __KP_METHOD constexpr dim3(uint3 v) : x(v.x), y(v.y), z(v.z) {}
  __KP_METHOD constexpr operator uint3() const { return uint3{x, y, z}; }
#endif
} dim3;

// Programs that are written on Linux take these for granted.
typedef unsigned short ushort;
typedef unsigned int uint;
typedef unsigned long ulong;
