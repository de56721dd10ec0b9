// Shuffles, votes, matches and reductions among the 32 lanes of a warp.
#pragma once

__KP_DEVICE void __syncwarp(unsigned mask = ~0u) { __nvvm_bar_warp_sync(mask); }
__KP_DEVICE unsigned __ballot_sync(unsigned mask, int holds) { return __nvvm_vote_ballot_sync(mask, holds); }
__KP_DEVICE int __all_sync(unsigned mask, int holds) { return __nvvm_vote_all_sync(mask, holds); }
__KP_DEVICE int __any_sync(unsigned mask, int holds) { return __nvvm_vote_any_sync(mask, holds); }
__KP_DEVICE int __uni_sync(unsigned mask, int holds) { return __nvvm_vote_uni_sync(mask, holds); }
__KP_DEVICE unsigned __activemask() { return __nvvm_vote_ballot(true); }
__KP_DEVICE unsigned __lane_id() { return __nvvm_read_ptx_sreg_laneid(); }

// HIP and old CUDA have these without a mask. HIP's ballot has room for a warp of 64.
#ifdef __HIPCC__
__KP_DEVICE unsigned long long __ballot(int holds) { return __nvvm_vote_ballot(holds); }
#else
__KP_DEVICE unsigned __ballot(int holds) { return __nvvm_vote_ballot(holds); }
#endif
__KP_DEVICE int __all(int holds) { return __nvvm_vote_all(holds); }
__KP_DEVICE int __any(int holds) { return __nvvm_vote_any(holds); }

// A value of any type moves a word at a time.
template <class T, class Move> __KP_DEVICE T __kernport_by_words(T value, Move move) {
  int words[(sizeof(T) + 3) / 4] = {};
  __builtin_memcpy(words, &value, sizeof(T));
#pragma unroll
  for (int &word : words) word = move(word);
  __builtin_memcpy((void *)&value, words, sizeof(T));
  return value;
}

// PTX takes the width as a mask of the bits that name a segment, above the last lane that may be read.
#define __KP_SHUFFLE(name, mode, last)                                                                      \
  template <class T> __KP_DEVICE T name##_sync(unsigned mask, T value, int lane, int width = 32) {          \
    return __kernport_by_words(value, [=](int word) __attribute__((always_inline, nodebug)) {               \
      return __nvvm_shfl_sync_##mode##_i32(mask, word, lane, (32 - width) << 8 | last);                     \
    });                                                                                                     \
  }                                                                                                         \
  template <class T> __KP_DEVICE T name(T value, int lane, int width = 32) {                                \
    return name##_sync(~0u, value, lane, width);                                                            \
  }
__KP_SHUFFLE(__shfl, idx, 31)
__KP_SHUFFLE(__shfl_up, up, 0)
__KP_SHUFFLE(__shfl_down, down, 31)
__KP_SHUFFLE(__shfl_xor, bfly, 31)

template <class T> __KP_DEVICE unsigned __match_any_sync(unsigned mask, T value) {
  unsigned equal = mask;
  __kernport_by_words(value, [&](int word) { return equal &= __nvvm_match_any_sync_i32(mask, word); });
  return equal;
}

template <class T> __KP_DEVICE unsigned __match_all_sync(unsigned mask, T value, int *areEqual) {
  *areEqual = __match_any_sync(mask, value) == (mask & __activemask());
  return *areEqual ? mask : 0;
}

// Clang has builtins for these only on later GPUs than the one that we name.
#define __KP_REDUCE(name, T, operation)                                                                     \
  __device__ T __kernport_##name(T, unsigned) __asm__("llvm.nvvm.redux.sync." #operation);                  \
  __KP_DEVICE T __reduce_##name##_sync(unsigned mask, T value) { return __kernport_##name(value, mask); }
__KP_REDUCE(add, int, add) __KP_REDUCE(min, int, min) __KP_REDUCE(max, int, max)
__KP_REDUCE(min, unsigned, umin) __KP_REDUCE(max, unsigned, umax)
__KP_REDUCE(and, unsigned, and) __KP_REDUCE(or, unsigned, or) __KP_REDUCE(xor, unsigned, xor)
__KP_DEVICE unsigned __reduce_add_sync(unsigned mask, unsigned value) { return __kernport_add((int)value, mask); }
