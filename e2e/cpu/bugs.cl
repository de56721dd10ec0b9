// Each kernel has one bug. A comment on its line gives the finding's kind, and its message where that is fixed.
// All take the same arguments, and run as two groups of 32. `out` and `in` have 64 elements, and `in[i]` is i.

#define ARGS global int *out, global const int *in, local int *scratch
#define ID ((int)get_global_id(0))
#define LID ((int)get_local_id(0))

constant int primes[4] = {2, 3, 5, 7};
global int totals[4], neighbour[64];

typedef struct {
  char tag;
  int count, spare;
} Record;

kernel void before_the_start(ARGS) {
  out[ID] = in[ID - 1]; // out-of-bounds 1: work-item 0 reads `in[-1]`, but `in` has 64 elements (256 bytes)
}

kernel void unused_read(ARGS) {
  int next = in[ID + 2]; // out-of-bounds 2: work-item 62 reads `in[64]`, but `in` has 64 elements (256 bytes)
}

kernel void vector_past_the_end(ARGS) {
  if (ID == 0) out[0] = vload4(0, in + 62).x; // out-of-bounds 1: work-item 0 reads 16 bytes at byte 248 of `in`, but `in` has 64 elements (256 bytes)
}

kernel void constant_table(ARGS) {
  out[ID] = primes[ID % 5]; // out-of-bounds 12: work-item 4 reads `primes[4]`, but `primes` has 4 elements (16 bytes)
}

kernel void into_the_next_variable(ARGS) {
  atomic_inc(&totals[ID / 15]); // out-of-bounds 4: work-item 60 writes `totals[4]`, but `totals` has 4 elements (16 bytes)
  atomic_inc(&neighbour[ID]);
}

kernel void last_row(ARGS) {
  local int tile[4][8];
  if (LID < 8) tile[LID / 7 * 4][LID] = 1; // out-of-bounds 2: work-item 7 writes `tile[4][7]`, but `tile` has 4×8 elements (128 bytes)
}

kernel void into_the_next_row(ARGS) {
  local int tile[8][8];
  if (LID == 3) tile[LID][LID + 5] = 1; // out-of-bounds 2: work-item 3 writes element 8 of an array of 8 within `tile`
}

kernel void chosen_pointer(ARGS) {
  int own[2] = {0, 0};
  int *chosen = ID == 5 ? (int *)own : (int *)(out + ID - 2);
  chosen[2] = 1; // out-of-bounds 1: work-item 5 writes `own[2]`, but `own` has 2 elements (8 bytes)
}

kernel void through_null(ARGS) {
  global int *place = ID == 9 ? 0 : out;
  place[ID] = 1; // out-of-bounds 1: work-item 9 writes through a null pointer, at byte 36
}

kernel void to_constant(ARGS) {
  if (ID == 0) *(global int *)(size_t)primes = 1; // out-of-bounds 1: work-item 0 writes `primes[0]`, which is constant
}

kernel void misaligned_vector(ARGS) {
  if (ID < 3) out[ID] = ((global const int4 *)(in + ID))->x; // misaligned 2: work-item 1 reads 16 bytes at byte 4 of `in`, but that must be a multiple of 16
}

kernel void shift_in_place(ARGS) {
  if (ID < 2) out[ID] = out[ID + 1] + 1; // race 1: work-item 1 writes `out[1]`, which work-item 0 read at line LINE, with no barrier between them
}

kernel void cleared_by_one_group(ARGS) {
  if (ID == 0) out[0] = 0;
  barrier(CLK_GLOBAL_MEM_FENCE);
  out[ID / 2 + 1] = atomic_inc(out) * 0; // race
}

kernel void wrong_fence(ARGS) {
  out[ID] = ID + 1;
  barrier(CLK_LOCAL_MEM_FENCE);
  scratch[LID] = out[ID ^ 1]; // race 64: work-item 0 reads `out[1]`, which work-item 1 wrote at line LINE, and the barrier between them does not order this kind of memory
}

kernel void first_reader_writes(ARGS) {
  scratch[LID] = out[get_group_id(0)];
  barrier(CLK_LOCAL_MEM_FENCE);
  if (LID == 0) out[get_group_id(0)] = scratch[1] + 1; // race
}

kernel void byte_within_a_word(ARGS) {
  if (ID == 0) out[0] = -1;
  if (ID == 1) ((global char *)out)[2] = 5; // race
}

kernel void counts_on_lockstep(ARGS) {
  volatile local int *sums = scratch;
  sums[LID] = ID;
  barrier(CLK_LOCAL_MEM_FENCE);
  if (LID < 2) sums[LID] += sums[LID + 1]; // race
}

#pragma OPENCL EXTENSION cl_khr_subgroups : enable
__attribute__((intel_reqd_sub_group_size(16))) kernel void beyond_the_subgroup(ARGS) {
  scratch[LID] = ID + 1;
  sub_group_barrier(CLK_LOCAL_MEM_FENCE);
  if (LID == 0) out[ID] = scratch[16]; // race
}

kernel void sum_not_cleared(ARGS) {
  int sum;
  for (int i = 0; i < 4; i++) sum += in[i];
  out[ID] = sum; // uninitialized 64: work-item 0 writes an uninitialized value to `out[0]`, which comes from `sum` before that is set
}

kernel void flag_not_cleared(ARGS) {
  bool found;
  if (in[ID] != 7) found = true;
  if (found) out[ID] = 1; // uninitialized 1: work-item 7 branches on an uninitialized value, which comes from `found` before that is set
}

kernel void index_not_set(ARGS) {
  if (LID > 0) scratch[LID] = 0;
  out[ID] = in[scratch[LID]]; // uninitialized 2: work-item 0 computes an address from an uninitialized value, which was read from `scratch[0]` at line LINE
}

kernel void pointer_not_set(ARGS) {
  global int *place;
  if (ID > 0) place = out;
  place[ID] = 1; // uninitialized 1: work-item 0 computes an address from an uninitialized value, which comes from `place` before that is set
}

kernel void bins_not_cleared(ARGS) {
  atomic_inc(&scratch[LID % 2]);
  barrier(CLK_LOCAL_MEM_FENCE);
  out[ID] = scratch[1]; // uninitialized
}

kernel void field_not_set(ARGS) {
  Record record;
  record.tag = 1;
  record.count = 2;
  if (ID < 8) ((global Record *)out)[ID] = record; // uninitialized
}

kernel void lane_not_set(ARGS) {
  int2 pair;
  pair.x = ID;
  out[ID] = pair.x;
  out[ID] = sin((float)pair.y); // uninitialized
}

int digit_sum(int number) {
  int digits[2];
  for (int i = 0; number > 0; i++, number /= 10) digits[i] = number % 10;
  return digits[0] + digits[1];
}

kernel void stale_from_an_earlier_call(ARGS) {
  for (int number = 12; number > 0; number -= 10) out[ID] = digit_sum(number); // uninitialized
}

kernel void shuffled_from_an_idle_lane(ARGS) {
  int value;
  if (ID < 60) value = in[ID];
  out[ID] = sub_group_reduce_add(value); // uninitialized 32: work-item 32 writes an uninitialized value to `out[32]`, which comes from `value` before that is set
}

kernel void printed(ARGS) {
  int never;
  if (ID == 0) printf("%d\n", never); // uninitialized 1: work-item 0 prints an uninitialized value, which comes from `never` before that is set
}

kernel void barrier_in_each_arm(ARGS) {
  if (LID < 8)
    barrier(CLK_LOCAL_MEM_FENCE); // divergent-barrier 2: only 8 of the 32 work-items of group 0 reach this barrier; work-item 8 waits at another at line LINE
  else
    barrier(CLK_LOCAL_MEM_FENCE);
}

kernel void barrier_in_an_uneven_loop(ARGS) {
  for (int i = ID; i < 80; i += 32) barrier(CLK_LOCAL_MEM_FENCE); // divergent-barrier 2: only 16 of the 32 work-items of group 0 reach this barrier; work-item 16 has returned
}

kernel void trapped(ARGS) {
  if (in[ID] % 20 == 19) __builtin_trap(); // trap 3: work-item 19 reaches a trap, or code that is marked unreachable
  barrier(CLK_LOCAL_MEM_FENCE);
}
