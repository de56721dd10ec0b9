// The atomic functions. All are relaxed, and their `_block` and `_system` forms are the plain ones.
#pragma once

#define __KP_ATOMIC(name, T, operation)                                                                     \
  __KP_DEVICE T name(T *address, T value) { return operation; }                                             \
  __KP_DEVICE T name##_block(T *address, T value) { return name(address, value); }                          \
  __KP_DEVICE T name##_system(T *address, T value) { return name(address, value); }

#define __KP_COMPARE_AND_SWAP(name, T)                                                                      \
  __KP_DEVICE T name(T *address, T expected, T value) {                                                     \
    __atomic_compare_exchange_n(address, &expected, value, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED);      \
    return expected;                                                                                        \
  }

#define __KP_INTEGER_ATOMICS(T)                                                                             \
  __KP_ATOMIC(atomicAdd, T, __atomic_fetch_add(address, value, __ATOMIC_RELAXED))                           \
  __KP_ATOMIC(atomicSub, T, __atomic_fetch_sub(address, value, __ATOMIC_RELAXED))                           \
  __KP_ATOMIC(atomicMin, T, __atomic_fetch_min(address, value, __ATOMIC_RELAXED))                           \
  __KP_ATOMIC(atomicMax, T, __atomic_fetch_max(address, value, __ATOMIC_RELAXED))                           \
  __KP_ATOMIC(atomicAnd, T, __atomic_fetch_and(address, value, __ATOMIC_RELAXED))                           \
  __KP_ATOMIC(atomicOr, T, __atomic_fetch_or(address, value, __ATOMIC_RELAXED))                             \
  __KP_ATOMIC(atomicXor, T, __atomic_fetch_xor(address, value, __ATOMIC_RELAXED))                           \
  __KP_ATOMIC(atomicExch, T, __atomic_exchange_n(address, value, __ATOMIC_RELAXED))                         \
  __KP_COMPARE_AND_SWAP(atomicCAS, T)                                                                       \
  __KP_COMPARE_AND_SWAP(atomicCAS_block, T)                                                                 \
  __KP_COMPARE_AND_SWAP(atomicCAS_system, T)

__KP_INTEGER_ATOMICS(int)
__KP_INTEGER_ATOMICS(unsigned)
__KP_INTEGER_ATOMICS(long long)
__KP_INTEGER_ATOMICS(unsigned long long)

__KP_ATOMIC(atomicAdd, float, __atomic_fetch_add(address, value, __ATOMIC_RELAXED))
__KP_ATOMIC(atomicAdd, double, __atomic_fetch_add(address, value, __ATOMIC_RELAXED))
__KP_ATOMIC(atomicExch, float,
            __builtin_bit_cast(float, atomicExch((int *)address, __builtin_bit_cast(int, value))))

extern "C" __device__ unsigned __nv_uAtomicInc(unsigned *, unsigned), __nv_uAtomicDec(unsigned *, unsigned);
__KP_ATOMIC(atomicInc, unsigned, __nv_uAtomicInc(address, value))
__KP_ATOMIC(atomicDec, unsigned, __nv_uAtomicDec(address, value))

// Changes 16 bits by swapping the word that holds them, and returns the old ones.
template <class Change> __KP_DEVICE unsigned short __kernport_update_short(void *address, Change change) {
  unsigned offset = (size_t)address & 2, shift = 8 * offset;
  unsigned *word = (unsigned *)((char *)address - offset);
  unsigned seen = __atomic_load_n(word, __ATOMIC_RELAXED), expected;
  do {
    expected = seen;
    unsigned changed = (unsigned short)change((unsigned short)(expected >> shift));
    seen = atomicCAS(word, expected, (expected & ~(0xffffu << shift)) | changed << shift);
  } while (seen != expected);
  return seen >> shift;
}

__KP_DEVICE unsigned short atomicCAS(unsigned short *address, unsigned short expected, unsigned short value) {
  return __kernport_update_short(address, [=](unsigned short old) { return old == expected ? value : old; });
}
