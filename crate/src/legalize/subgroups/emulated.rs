//! Builds each subgroup operation from one meeting, after which a lane reads what the others showed:
//!
//! ```text
//! y = shuffle x, 3        meet x; y = peek 3
//! y = sum x               active = meet x; y = 0; for each active lane: y += peek lane
//! ```

use super::answer_in_order;
use crate::emit::{LaneSet, reduction, subgroup};
use crate::ir::*;

pub fn expand(kernel: &mut Function, size: u32) {
    kernel.rewrite(|b, value| {
        let Op::Subgroup(op) = b[value].op else { return None };
        let args = b.operands(value);
        Some(match op {
            Subgroup::Query(query) => {
                let size = b.i32(size);
                answer_in_order(b, query, size)
            }
            Subgroup::Shuffle => {
                meet(b, &args[..1], false);
                let lane = b.with(Op::URem, args[1], size.into());
                peek(b, lane, b.ty(value))
            }
            Subgroup::Ballot => ballot(b, args[0], size).to_vector(b),
            Subgroup::Combine(combine) => combine_in_order(b, combine, args[0], size),
            Subgroup::Barrier { global, .. } => {
                meet(b, &[], global);
                b.undef(Type::VOID)
            }
            Subgroup::Meet { .. } | Subgroup::Peek => return None,
        })
    });
}

/// Ranks are given later, when control flow is final.
fn meet(b: &mut Builder, shown: &[Value], global: bool) -> LaneSet {
    let active = b.emit(Op::Subgroup(Subgroup::Meet { rank: 0, global }), LaneSet::TYPE, shown);
    LaneSet::of_vector(b, active)
}

fn peek(b: &mut Builder, lane: Value, words: Type) -> Value {
    b.emit(Op::Subgroup(Subgroup::Peek), words, &[lane])
}

fn ballot(b: &mut Builder, condition: Value, size: u32) -> LaneSet {
    if b.function.constant(condition) == Some(1) {
        return meet(b, &[], false).limited_to(b, size);
    }
    let vote = b.resize(condition, 32, false);
    let active = meet(b, &[vote], false);
    let in_favour = LaneSet::collect(b, size, |b, lane| {
        let vote = peek(b, lane, Type::I32);
        b.with(Op::Ne, vote, 0)
    });
    in_favour.and(b, active)
}

/// All lanes go through the values in one order, so a sum of floats is the same for each.
fn combine_in_order(b: &mut Builder, Combine { op, span }: Combine, x: Value, size: u32) -> Value {
    let ty = b.ty(x);
    let words = subgroup::to_words(b, &[x]);
    let shown = b.construct(&words);
    let active = meet(b, &[shown], false).limited_to(b, size);

    let all = b.i32(size);
    let own = answer_in_order(b, SubgroupQuery::Lane, all);
    let (first, count) = match span {
        Span::All => (b.i32(0), all),
        Span::UpToOwn => (b.i32(0), b.with(Op::Add, own, 1)),
        Span::BeforeOwn => (b.i32(0), own),
        Span::Cluster(lanes) => (b.with(Op::And, own, !u64::from(lanes - 1)), b.i32(size.min(lanes.into()))),
    };
    let nothing = reduction::identity(b, op, ty);
    b.accumulate(count, &[nothing], |b, position, so_far| {
        let lane = b.add(first, position);
        let words = peek(b, lane, b.ty(shown));
        let words = b.lanes(words);
        let theirs = b.slice_bits(&words, 0, ty);
        let both = reduction::step(b, op, so_far[0], theirs);
        let takes_part = active.contains(b, lane);
        [b.select(takes_part, both, so_far[0])][..].into()
    })[0]
}
