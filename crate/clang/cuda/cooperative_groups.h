// Cooperative groups: a block, its tiles of up to a warp, the threads that are active together, and a grid's ranks.
#pragma once

#include <cuda_runtime.h>

namespace cooperative_groups {

#define __KP_MEMBER __device__ __KP_INLINE

// Any group, for code that does not know which it has.
class thread_group {
public:
  __KP_MEMBER thread_group(unsigned rank, unsigned size, unsigned lanes) : rank_(rank), size_(size), lanes_(lanes) {}
  __KP_MEMBER unsigned thread_rank() const { return rank_; }
  __KP_MEMBER unsigned size() const { return size_; }
  __KP_MEMBER unsigned num_threads() const { return size_; }
  __KP_MEMBER void sync() const { lanes_ ? __syncwarp(lanes_) : __syncthreads(); }

protected:
  unsigned rank_, size_;
  // The members, if they are all in one warp. A block has none.
  unsigned lanes_;
};

class thread_block : public thread_group {
public:
  __KP_MEMBER thread_block() : thread_group(thread_rank(), size(), 0) {}
  __KP_DEVICE void sync() { __syncthreads(); }
  __KP_DEVICE unsigned thread_rank() { return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x; }
  __KP_DEVICE unsigned size() { return blockDim.x * blockDim.y * blockDim.z; }
  __KP_DEVICE unsigned num_threads() { return size(); }
  __KP_DEVICE dim3 group_index() { return dim3(blockIdx.x, blockIdx.y, blockIdx.z); }
  __KP_DEVICE dim3 thread_index() { return dim3(threadIdx.x, threadIdx.y, threadIdx.z); }
  __KP_DEVICE dim3 group_dim() { return dim3(blockDim.x, blockDim.y, blockDim.z); }
  __KP_DEVICE dim3 dim_threads() { return group_dim(); }
};

class grid_group {
public:
  __device__ static void sync() __KP_REFUSED("a barrier across a whole grid");
  __KP_DEVICE bool is_valid() { return false; }
  __KP_DEVICE dim3 block_index() { return thread_block::group_index(); }
  __KP_DEVICE dim3 dim_blocks() { return dim3(gridDim.x, gridDim.y, gridDim.z); }
  __KP_DEVICE dim3 group_dim() { return dim_blocks(); }
  __KP_DEVICE unsigned long long block_rank() { return (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x; }
  __KP_DEVICE unsigned long long num_blocks() { return gridDim.x * gridDim.y * gridDim.z; }
  __KP_DEVICE unsigned long long thread_rank() { return block_rank() * thread_block::size() + thread_block::thread_rank(); }
  __KP_DEVICE unsigned long long size() { return num_blocks() * thread_block::size(); }
  __KP_DEVICE unsigned long long num_threads() { return size(); }
};

// Any lanes of one warp.
class coalesced_group : public thread_group {
public:
  __KP_MEMBER coalesced_group(unsigned lanes, unsigned metaRank = 0, unsigned metaSize = 1)
      : thread_group(__popc(lanes & ((1u << __lane_id()) - 1)), __popc(lanes), lanes), metaRank_(metaRank),
        metaSize_(metaSize) {}
  __KP_MEMBER void sync() const { __syncwarp(lanes_); }
  __KP_MEMBER unsigned meta_group_rank() const { return metaRank_; }
  __KP_MEMBER unsigned meta_group_size() const { return metaSize_; }
  __KP_MEMBER unsigned __lanes() const { return lanes_; }
  __KP_MEMBER int any(int holds) const { return __any_sync(lanes_, holds); }
  __KP_MEMBER int all(int holds) const { return __all_sync(lanes_, holds); }
  __KP_MEMBER unsigned ballot(int holds) const { return as_ranks(__ballot_sync(lanes_, holds)); }
  template <class T> __KP_MEMBER unsigned match_any(T value) const { return as_ranks(__match_any_sync(lanes_, value)); }
  template <class T> __KP_MEMBER T shfl(T value, unsigned rank) const {
    return __shfl_sync(lanes_, value, __fns(lanes_, 0, rank + 1));
  }
  template <class T> __KP_MEMBER T shfl_up(T value, unsigned delta) const {
    return shfl(value, delta <= rank_ ? rank_ - delta : rank_);
  }
  template <class T> __KP_MEMBER T shfl_down(T value, unsigned delta) const {
    return shfl(value, rank_ + delta < size_ ? rank_ + delta : rank_);
  }

private:
  __KP_MEMBER unsigned as_ranks(unsigned chosen) const {
    unsigned ranks = 0;
    for (unsigned rest = lanes_, rank = 0; rest; rest &= rest - 1, rank++) ranks |= !!(chosen & rest & -rest) << rank;
    return ranks;
  }
  unsigned metaRank_, metaSize_;
};

__KP_DEVICE unsigned __tile_lanes(unsigned size) { return ~0u >> (32 - size) << (__lane_id() & -size); }

template <unsigned Size, class Parent = void> class thread_block_tile;

template <unsigned Size> class thread_block_tile<Size, void> : public thread_group {
  static_assert(Size <= 32 && (Size & (Size - 1)) == 0, "Kernport supports tiles of 1, 2, 4, 8, 16 and 32 threads");

public:
  __KP_MEMBER thread_block_tile(unsigned parentRank, unsigned parentSize)
      : thread_group(parentRank % Size, Size, __tile_lanes(Size)), metaRank_(parentRank / Size),
        metaSize_((parentSize + Size - 1) / Size) {}
  __KP_DEVICE constexpr unsigned size() { return Size; }
  __KP_DEVICE constexpr unsigned num_threads() { return Size; }
  __KP_MEMBER void sync() const { __syncwarp(lanes_); }
  __KP_MEMBER unsigned meta_group_rank() const { return metaRank_; }
  __KP_MEMBER unsigned meta_group_size() const { return metaSize_; }
  __KP_MEMBER unsigned __lanes() const { return lanes_; }
  __KP_MEMBER int any(int holds) const { return __any_sync(lanes_, holds); }
  __KP_MEMBER int all(int holds) const { return __all_sync(lanes_, holds); }
  __KP_MEMBER unsigned ballot(int holds) const { return as_ranks(__ballot_sync(lanes_, holds)); }
  template <class T> __KP_MEMBER unsigned match_any(T value) const { return as_ranks(__match_any_sync(lanes_, value)); }
  template <class T> __KP_MEMBER unsigned match_all(T value, int &areEqual) const {
    return as_ranks(__match_all_sync(lanes_, value, &areEqual));
  }
  template <class T> __KP_MEMBER T shfl(T value, int rank) const { return __shfl_sync(lanes_, value, rank, Size); }
  template <class T> __KP_MEMBER T shfl_up(T value, int delta) const { return __shfl_up_sync(lanes_, value, delta, Size); }
  template <class T> __KP_MEMBER T shfl_down(T value, int delta) const { return __shfl_down_sync(lanes_, value, delta, Size); }
  template <class T> __KP_MEMBER T shfl_xor(T value, int mask) const { return __shfl_xor_sync(lanes_, value, mask, Size); }

private:
  __KP_DEVICE unsigned as_ranks(unsigned chosen) { return chosen >> (__lane_id() & -Size); }
  unsigned metaRank_, metaSize_;
};

template <unsigned Size, class Parent> class thread_block_tile : public thread_block_tile<Size> {
public:
  __KP_MEMBER thread_block_tile(const thread_block_tile<Size> &tile) : thread_block_tile<Size>(tile) {}
};

__KP_DEVICE thread_block this_thread_block() { return thread_block(); }
__KP_DEVICE grid_group this_grid() { return grid_group(); }
__KP_DEVICE coalesced_group coalesced_threads() { return coalesced_group(__activemask()); }

template <unsigned Size, class Parent> __KP_DEVICE thread_block_tile<Size, Parent> tiled_partition(const Parent &parent) {
  return thread_block_tile<Size>(parent.thread_rank(), parent.size());
}
__KP_DEVICE thread_block_tile<1> this_thread() { return tiled_partition<1>(this_thread_block()); }
__KP_DEVICE thread_group tiled_partition(const thread_group &parent, unsigned size) {
  return thread_group(parent.thread_rank() % size, size, __tile_lanes(size));
}
__KP_DEVICE coalesced_group tiled_partition(const coalesced_group &parent, unsigned size) {
  unsigned tile = parent.thread_rank() / size;
  return coalesced_group(__match_any_sync(parent.__lanes(), tile), tile, (parent.size() + size - 1) / size);
}
template <class Group, class Label> __KP_DEVICE coalesced_group labeled_partition(const Group &parent, Label label) {
  return coalesced_group(__match_any_sync(parent.__lanes(), label));
}
template <class Group> __KP_DEVICE coalesced_group binary_partition(const Group &parent, bool side) {
  unsigned chosen = __ballot_sync(parent.__lanes(), side);
  return coalesced_group(side ? chosen : parent.__lanes() & ~chosen, side, 2);
}

template <class Group> __KP_DEVICE void sync(const Group &group) { group.sync(); }
__device__ void sync(const grid_group &) __KP_REFUSED("a barrier across a whole grid");
template <class Group> __KP_DEVICE auto thread_rank(const Group &group) -> decltype(group.size()) { return group.thread_rank(); }
template <class Group> __KP_DEVICE auto group_size(const Group &group) -> decltype(group.size()) { return group.size(); }

// Reductions and scans.
#define __KP_OPERATION(name, result)                                                                        \
  template <class T> struct name { __KP_MEMBER T operator()(T a, T b) const { return result; } };
__KP_OPERATION(plus, a + b) __KP_OPERATION(less, b < a ? b : a) __KP_OPERATION(greater, a < b ? b : a)
__KP_OPERATION(bit_and, a & b) __KP_OPERATION(bit_or, a | b) __KP_OPERATION(bit_xor, a ^ b)

template <class Group, class T, class Operation = plus<T>>
__KP_DEVICE T inclusive_scan(const Group &group, T value, Operation operation = {}) {
  for (unsigned delta = 1; delta < group.size(); delta *= 2) {
    T earlier = group.shfl_up(value, delta);
    if (group.thread_rank() >= delta) value = operation(earlier, value);
  }
  return value;
}
template <class Group, class T, class Operation = plus<T>>
__KP_DEVICE T exclusive_scan(const Group &group, T value, Operation operation = {}) {
  T earlier = group.shfl_up(inclusive_scan(group, value, operation), 1);
  return group.thread_rank() ? earlier : T();
}
template <class T, class Operation> __KP_DEVICE T reduce(const coalesced_group &group, T value, Operation operation) {
  return group.shfl(inclusive_scan(group, value, operation), group.size() - 1);
}
template <unsigned Size, class Parent, class T, class Operation>
__KP_DEVICE T reduce(const thread_block_tile<Size, Parent> &tile, T value, Operation operation) {
  for (unsigned mask = Size / 2; mask > 0; mask /= 2) value = operation(value, tile.shfl_xor(value, mask));
  return value;
}

} // namespace cooperative_groups
