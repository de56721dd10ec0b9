// Correct kernels that a careless sanitizer would blame. They run as those of bugs.cl do.

#define ARGS global int *out, global const int *in, local int *scratch
#define ID ((int)get_global_id(0))
#define LID ((int)get_local_id(0))

typedef struct {
  char tag;
  long value;
  int last;
} Padded;

#pragma OPENCL EXTENSION __cl_clang_bitfields : enable
typedef struct {
  uint low : 3, high : 7;
  union {
    char letter;
    int pair[2];
  };
} Partial;

kernel void padding_from_a_variable(ARGS) {
  Padded padded;
  padded.tag = 1, padded.value = ID, padded.last = 2;
  if (ID < 8) ((global Padded *)out)[ID] = padded;
}

kernel void padding_through_local_memory(ARGS) {
  local Padded shared[8];
  local struct { char tag; int value; } small[8];
  if (LID < 8) shared[LID].tag = 1, shared[LID].value = ID, shared[LID].last = 2;
  if (LID < 8) small[LID].tag = 1, small[LID].value = ID;
  barrier(CLK_LOCAL_MEM_FENCE);
  if (ID < 8) ((global Padded *)out)[ID] = shared[7 - LID];
  if (ID < 8) __builtin_memcpy(out + 48 + 2 * ID, &small[7 - LID], 8);
}

kernel void bit_fields_and_unions(ARGS) {
  Partial partial;
  partial.low = ID, partial.letter = 'a';
  if (partial.low == 3) partial.high = 1;
  if (ID < 16) ((global Partial *)out)[ID] = partial;
}

kernel void three_lanes(ARGS) {
  local int3 shared[32];
  int3 own;
  own.x = 1, own.y = 2, own.z = ID;
  shared[LID].x = 1, shared[LID].yz = own.yz;
  barrier(CLK_LOCAL_MEM_FENCE);
  if (ID < 8) ((global int3 *)out)[ID] = own;
  if (ID < 8) ((global int3 *)out)[8 + ID] = shared[31 - LID];
}

kernel void unset_and_unused(ARGS) {
  int4 some;
  some.x = ID;
  uint packed;
  for (int i = 0; i < 4; i++) packed = packed << 8 | (in[i] & 255);
  if (LID < 16) scratch[LID] = ID;
  int perhaps = scratch[LID];
  out[ID] = (some * 2).x + packed + select(0, perhaps, LID < 16);
}

kernel void all_store_one_value(ARGS) {
  scratch[0] = in[5];
  out[0] = 1;
  out[1 + ID / 2] = scratch[0] + out[0];
}

kernel void neighbouring_bytes(ARGS) {
  ((global char *)out)[ID] += ID;
  ((local short *)scratch)[LID] = ID;
}

kernel void float_sum_by_exchange(ARGS) {
  float old = *(global float *)out, seen;
  do {
    seen = old;
    old = as_float(atomic_cmpxchg(out, as_int(seen), as_int(seen + 1)));
  } while (old != seen);
}

kernel void under_a_lock(ARGS) {
  for (bool is_done = false; !is_done;) {
    if (atomic_cmpxchg(out, 0, 1) != 0) continue;
    out[1] += ID;
    atomic_xchg(out, 0);
    is_done = true;
  }
}

kernel void last_group_sums(ARGS) {
  out[2 + get_group_id(0) * 16 + LID / 2] = LID / 2 + 1;
  barrier(CLK_GLOBAL_MEM_FENCE);
  if (LID == 0) scratch[0] = atomic_inc(out) == get_num_groups(0) - 1;
  barrier(CLK_LOCAL_MEM_FENCE);
  if (scratch[0]) atomic_add(out + 1, out[2 + LID]);
}

kernel void slots_from_a_counter(ARGS) {
  if (ID % 2) out[1 + atomic_inc(out)] = ID;
}

#pragma OPENCL EXTENSION cl_khr_subgroups : enable
kernel void within_the_subgroup(ARGS) {
  scratch[LID] = ID;
  if (LID % 3 == 0) out[ID] = sub_group_non_uniform_reduce_add(ID);
  sub_group_barrier(CLK_LOCAL_MEM_FENCE);
  int value;
  if (LID == 4) value = scratch[31 - LID];
  out[ID] += sub_group_broadcast(value, 4);
}

kernel void pointers_that_are_never_followed(ARGS) {
  int own[2][2] = {{1, 2}, {3, 4}};
  global const int *before = in - 1;
  for (int *each = &own[0][0]; each != &own[1][2]; each++) out[ID] += *each + before[ID + 1];
}
