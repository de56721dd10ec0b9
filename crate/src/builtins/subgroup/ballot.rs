//! `cl_khr_subgroup_ballot`: sets of lanes, as `uint4`.

use super::{condition, lane_set};
use crate::builtins::call::one;
use crate::builtins::work_item::widened;
use crate::builtins::{Call, Class, Outcome};
use crate::emit::{LaneSet, subgroup};
use crate::ir::{Builder, Op, Result, SubgroupQuery, Value, Values};

pub fn lower(name: &str, call: &mut Call) -> Outcome {
    let answer: fn(&mut Builder, LaneSet) -> Value = match name {
        "ballot" => {
            return Some(condition(call).and_then(|it| one(subgroup::ballot(call.b, it).to_vector(call.b))));
        }
        "ballot_bit_extract" => return Some(extract_bit(call)),
        "inverse_ballot" => |b, set| {
            let own = subgroup::lane(b);
            set.contains(b, own)
        },
        "ballot_bit_count" => |b, set| within(b, set, all_lanes).count(b),
        "ballot_inclusive_scan" => |b, set| within(b, set, up_to_own).count(b),
        "ballot_exclusive_scan" => |b, set| within(b, set, before_own).count(b),
        "ballot_find_lsb" => |b, set| within(b, set, all_lanes).lowest(b),
        "ballot_find_msb" => |b, set| within(b, set, all_lanes).highest(b),
        _ => return None,
    };
    Some(lane_set(call).and_then(|set| widened(call, |b| answer(b, set))))
}

/// The lanes whose numbers compare in some way with this one's.
pub fn own_set(name: &str, call: &mut Call) -> Outcome {
    let (whole, left_out): (Lanes, Option<Lanes>) = match name {
        "sub_group_lt_mask" => (before_own, None),
        "sub_group_le_mask" => (up_to_own, None),
        "sub_group_eq_mask" => (up_to_own, Some(before_own)),
        "sub_group_ge_mask" => (all_lanes, Some(before_own)),
        "sub_group_gt_mask" => (all_lanes, Some(up_to_own)),
        _ => return None,
    };
    let b = &mut *call.b;
    let mut set = whole(b);
    if let Some(left_out) = left_out {
        let left_out = left_out(b);
        set = set.without(b, left_out);
    }
    Some(one(set.to_vector(b)))
}

fn extract_bit(call: &mut Call) -> Result<Values> {
    call.expect(Class::Int, "Vn")?;
    let set = lane_set(call)?;
    let lane = call.b.resize(call.scalar(1), 32, false);
    widened(call, |b| set.contains(b, lane))
}

type Lanes = fn(&mut Builder) -> LaneSet;

fn within(b: &mut Builder, set: LaneSet, lanes: Lanes) -> LaneSet {
    let lanes = lanes(b);
    set.and(b, lanes)
}

/// OpenCL counts the lanes that a short last subgroup lacks, too.
fn all_lanes(b: &mut Builder) -> LaneSet {
    let size = subgroup::query(b, SubgroupQuery::MaxSize);
    LaneSet::below(b, size)
}

fn before_own(b: &mut Builder) -> LaneSet {
    let own = subgroup::lane(b);
    LaneSet::below(b, own)
}

fn up_to_own(b: &mut Builder) -> LaneSet {
    let own = subgroup::lane(b);
    let next = b.with(Op::Add, own, 1);
    LaneSet::below(b, next)
}
