// The group's last subgroup is short, but a set has a bit for each lane of a whole one.
#define SETS(name, size)                                                                 \
  __attribute__((intel_reqd_sub_group_size(size))) kernel void name(global uint *out) {  \
    uint4 every = ~0u, last = (uint4)(1u << (size - 1), 0, 0, 0);                        \
    out += 5 * get_global_id(0);                                                         \
    out[0] = sub_group_ballot_bit_count(every);                                          \
    out[1] = sub_group_ballot_find_lsb(last);                                            \
    out[2] = sub_group_ballot_find_msb(every);                                           \
    out[3] = get_sub_group_ge_mask().x;                                                  \
    out[4] = get_sub_group_gt_mask().x;                                                  \
  }

SETS(of_4, 4)
SETS(of_32, 32)
