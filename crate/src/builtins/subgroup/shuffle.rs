//! Broadcasts, shuffles and rotations. They differ only in the lane that each reads from.

use super::cluster_size;
use crate::builtins::Class::Any;
use crate::builtins::{Call, Outcome};
use crate::emit::{group, subgroup};
use crate::ir::{Builder, Op, Result, SubgroupQuery, Value, Values};

pub fn lower(name: &str, call: &mut Call) -> Outcome {
    Some(match name {
        "broadcast" | "shuffle" => read_from(call, "Vn", |_, lane| lane),
        "shuffle_xor" => read_from(call, "Vn", |b, mask| relative(b, Op::Xor, mask)),
        "shuffle_up" => read_from(call, "Vn", |b, distance| relative(b, Op::Sub, distance)),
        "shuffle_down" => read_from(call, "Vn", |b, distance| relative(b, Op::Add, distance)),
        "rotate" => read_from(call, "Vn", |b, distance| {
            let size = subgroup::query(b, SubgroupQuery::MaxSize);
            rotated(b, distance, size)
        }),
        "clustered_rotate" => cluster_size(call, 2).and_then(|size| {
            read_from(call, "Vnn", |b, distance| {
                let size = b.i32(size);
                rotated(b, distance, size)
            })
        }),
        "broadcast_first" => call.expect(Any, "V").map(|()| {
            let first = subgroup::active_lanes(call.b).lowest(call.b);
            let theirs = argument_of(call, 0, first);
            group(call.b, theirs)
        }),
        _ => return None,
    })
}

pub fn intel(name: &str, call: &mut Call) -> Outcome {
    match name {
        "shuffle_down" => Some(across_two(call, Op::Add, [0, 1])),
        "shuffle_up" => Some(across_two(call, Op::Sub, [1, 0])),
        _ => lower(name, call),
    }
}

/// `source` makes a lane of the second argument.
fn read_from(
    call: &mut Call,
    signature: &str,
    source: impl FnOnce(&mut Builder, Value) -> Value,
) -> Result<Values> {
    call.expect(Any, signature)?;
    let given = call.b.resize(call.scalar(1), 32, false);
    let lane = source(call.b, given);
    let theirs = argument_of(call, 0, lane);
    Ok(group(call.b, theirs))
}

/// Intel's relative shuffles read the argument at `inside`, or the one at `beyond` past the subgroup's end.
fn across_two(call: &mut Call, op: Op, [inside, beyond]: [usize; 2]) -> Result<Values> {
    call.expect(Any, "VVn")?;
    if call.shape(0) != call.shape(1) {
        return call.mismatch();
    }
    let distance = call.b.resize(call.scalar(2), 32, false);
    let position = relative(call.b, op, distance);
    let size = subgroup::query(call.b, SubgroupQuery::MaxSize);
    let is_inside = call.b.binary(Op::ULt, position, size);
    let last = call.b.with(Op::Sub, size, 1);
    let lane = call.b.and(position, last);
    let pairs = argument_of(call, inside, lane).into_iter().zip(argument_of(call, beyond, lane));
    let chosen = pairs.map(|(inside, beyond)| call.b.select(is_inside, inside, beyond)).collect();
    Ok(group(call.b, chosen))
}

/// Each component of the argument at this position, as another lane has it.
fn argument_of(call: &mut Call, position: usize, lane: Value) -> Values {
    let own = call.lanes(position);
    subgroup::shuffle(call.b, &own, lane)
}

fn relative(b: &mut Builder, op: Op, operand: Value) -> Value {
    let own = subgroup::lane(b);
    b.binary(op, own, operand)
}

/// Within the aligned run of `size` lanes.
fn rotated(b: &mut Builder, distance: Value, size: Value) -> Value {
    let own = subgroup::lane(b);
    let moved = b.add(own, distance);
    let changed = b.xor(own, moved);
    let within = b.with(Op::Sub, size, 1);
    let changed = b.and(changed, within);
    b.xor(own, changed)
}
