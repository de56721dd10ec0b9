//! Work-item functions, barriers and fences.

use super::call::{nothing, one};
use super::{Call, Class, Mangled, Outcome, atomic};
use crate::emit::pick_lane;
use crate::ir::{Builder, Op, Query, Result, Subgroup, Type, Value, Values};
use crate::llvm::Order;

const LOCAL_FENCE: u64 = 1;
const GROUP_SCOPE: u64 = 1;
const SUBGROUP_SCOPE: u64 = 4;

pub fn lower(mangled: &Mangled, call: &mut Call) -> Outcome {
    Some(match mangled.name {
        "get_global_id" => per_dimension(call, Query::GlobalId, 0),
        "get_local_id" => per_dimension(call, Query::LocalId, 0),
        "get_group_id" => per_dimension(call, Query::GroupId, 0),
        "get_global_offset" => per_dimension(call, Query::GlobalOffset, 0),
        "get_global_size" => per_dimension(call, Query::GlobalSize, 1),
        "get_local_size" => per_dimension(call, Query::LocalSize, 1),
        "get_enqueued_local_size" => per_dimension(call, Query::EnqueuedLocalSize, 1),
        "get_num_groups" => per_dimension(call, Query::NumGroups, 1),
        "get_work_dim" => widened(call, |b| b.query(Query::WorkDim, 0)),
        "get_local_linear_id" => widened(call, local_linear_id),
        "get_global_linear_id" => widened(call, global_linear_id),
        "barrier" | "work_group_barrier" => barrier(call, |local, global| Op::Barrier { local, global }),
        "sub_group_barrier" => {
            barrier(call, |local, global| Op::Subgroup(Subgroup::Barrier { local, global }))
        }
        "mem_fence" | "read_mem_fence" | "write_mem_fence" | "atomic_work_item_fence" => {
            call.b.emit(Op::Fence, Type::VOID, &[]);
            nothing()
        }
        _ => return None,
    })
}

pub fn local_linear_id(b: &mut Builder) -> Value {
    linear(b, Query::LocalSize, |b, dimension| b.query(Query::LocalId, dimension))
}

pub fn group_size(b: &mut Builder) -> Value {
    let [width, height, depth] = [0, 1, 2].map(|dimension| b.query(Query::LocalSize, dimension));
    let area = b.mul(width, height);
    b.mul(area, depth)
}

fn global_linear_id(b: &mut Builder) -> Value {
    linear(b, Query::GlobalSize, |b, dimension| {
        let id = b.query(Query::GlobalId, dimension);
        let offset = b.query(Query::GlobalOffset, dimension);
        b.sub(id, offset)
    })
}

fn linear(b: &mut Builder, size: Query, id: impl Fn(&mut Builder, u8) -> Value) -> Value {
    let slowest = id(b, 2);
    [1, 0].into_iter().fold(slowest, |outer, dimension| {
        let size = b.query(size, dimension);
        let id = id(b, dimension);
        let rows = b.mul(outer, size);
        b.add(rows, id)
    })
}

/// `beyond` is the answer for a fourth dimension or later.
fn per_dimension(call: &mut Call, query: Query, beyond: u32) -> Result<Values> {
    call.expect(Class::Int, "n")?;
    let dimension = call.scalar(0);
    widened(call, |b| match b.function.constant(dimension) {
        Some(dimension @ 0..3) => b.query(query, dimension as u8),
        _ => {
            let answers = [b.query(query, 0), b.query(query, 1), b.query(query, 2), b.i32(beyond)];
            pick_lane(b, &answers, dimension)
        }
    })
}

pub fn widened(call: &mut Call, answer: impl FnOnce(&mut Builder) -> Value) -> Result<Values> {
    let bits = call.returns(Class::Int)?.lane.bits();
    let answer = answer(call.b);
    one(call.b.resize(answer, bits, false))
}

fn barrier(call: &mut Call, op: fn(bool, bool) -> Op) -> Result<Values> {
    call.expect(Class::Int, "n*")?;
    let flags = call.b.function.constant(call.scalar(0)).unwrap_or(u64::MAX);
    let global = flags & !LOCAL_FENCE != 0;
    let scope = call.args.get(1).and_then(|parts| parts.first());
    let is_for_group = scope
        .is_none_or(|&scope| matches!(call.b.function.constant(scope), Some(GROUP_SCOPE | SUBGROUP_SCOPE)));
    let order = if global && !is_for_group { Order::Fenced } else { Order::Relaxed };
    let barrier = op(flags & LOCAL_FENCE != 0 || !global, global);
    atomic::in_order(call.b, order, |b| Ok(b.emit(barrier, Type::VOID, &[])))?;
    nothing()
}
