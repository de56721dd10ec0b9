// Intel's subgroup functions, which clang's own table of OpenCL's functions leaves out.

#ifdef cl_intel_subgroups

#define KERNPORT_FUNCTION __attribute__((overloadable, convergent))

#define KERNPORT_SHUFFLES(T)                                    \
  KERNPORT_FUNCTION T intel_sub_group_shuffle(T, uint);         \
  KERNPORT_FUNCTION T intel_sub_group_shuffle_xor(T, uint);     \
  KERNPORT_FUNCTION T intel_sub_group_shuffle_down(T, T, uint); \
  KERNPORT_FUNCTION T intel_sub_group_shuffle_up(T, T, uint);

#define KERNPORT_VECTOR_SHUFFLES(T)                                    \
  KERNPORT_SHUFFLES(T) KERNPORT_SHUFFLES(T##2) KERNPORT_SHUFFLES(T##3) \
  KERNPORT_SHUFFLES(T##4) KERNPORT_SHUFFLES(T##8) KERNPORT_SHUFFLES(T##16)

KERNPORT_VECTOR_SHUFFLES(char)
KERNPORT_VECTOR_SHUFFLES(uchar)
KERNPORT_VECTOR_SHUFFLES(short)
KERNPORT_VECTOR_SHUFFLES(ushort)
KERNPORT_VECTOR_SHUFFLES(int)
KERNPORT_VECTOR_SHUFFLES(uint)
KERNPORT_VECTOR_SHUFFLES(float)
KERNPORT_SHUFFLES(long)
KERNPORT_SHUFFLES(ulong)
#ifdef cl_khr_fp64
KERNPORT_SHUFFLES(double)
#endif
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
KERNPORT_SHUFFLES(half)
#pragma OPENCL EXTENSION cl_khr_fp16 : disable
#endif

#define KERNPORT_BLOCK(SUFFIX, T, N)                                             \
  KERNPORT_FUNCTION T##N intel_sub_group_block_read##SUFFIX##N(const global T *); \
  KERNPORT_FUNCTION void intel_sub_group_block_write##SUFFIX##N(global T *, T##N);

#define KERNPORT_BLOCKS(SUFFIX, T) \
  KERNPORT_BLOCK(SUFFIX, T, ) KERNPORT_BLOCK(SUFFIX, T, 2) KERNPORT_BLOCK(SUFFIX, T, 4) KERNPORT_BLOCK(SUFFIX, T, 8)

KERNPORT_BLOCKS(, uint)
KERNPORT_BLOCKS(_uc, uchar)
KERNPORT_BLOCK(_uc, uchar, 16)
KERNPORT_BLOCKS(_us, ushort)
KERNPORT_BLOCKS(_ui, uint)
KERNPORT_BLOCKS(_ul, ulong)

#endif
