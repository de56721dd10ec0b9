//! `vload` and `vstore`, copies by a whole group, and questions about generic pointers.

use super::Class::{Any, Float};
use super::call::{nothing, one};
use super::convert::split_rounding;
use super::work_item::{group_size, local_linear_id};
use super::{Call, Mangled, Outcome};
use crate::emit::{Rounding, narrow_float, widen_half};
use crate::emit::{Shape, load_lanes, map_lanes, store_lanes};
use crate::ir::{Op, Result, Root, Space, Type, Values};

pub fn lower(mangled: &Mangled, call: &mut Call) -> Outcome {
    let (name, rounding) = split_rounding(mangled.name);
    let rounding = rounding.unwrap_or(Rounding::Nearest);
    Some(match name.trim_end_matches(|c: char| c.is_ascii_digit()) {
        "vload" => vload(call),
        "vstore" => vstore(call),
        "vload_half" => vload_half(call, false),
        "vloada_half" => vload_half(call, true),
        "vstore_half" => vstore_half(call, false, rounding),
        "vstorea_half" => vstore_half(call, true, rounding),
        "async_work_group_copy" => group_copy(mangled, call, false),
        "async_work_group_strided_copy" => group_copy(mangled, call, true),
        "wait_group_events" => {
            call.b.emit(Op::Barrier { local: true, global: true }, Type::VOID, &[]);
            nothing()
        }
        "prefetch" => nothing(),
        "__to_global" | "to_global" => narrow_pointer(call, Space::Global),
        "__to_local" | "to_local" => narrow_pointer(call, Space::Local),
        "__to_private" | "to_private" => narrow_pointer(call, Space::Private),
        "get_fence" => call.expect(Any, "p").and_then(|()| {
            let is_local = call.b.emit(Op::PointsInto(Space::Local), Type::BOOL, &call.args[0]);
            let local_fence = call.b.i32(1);
            let global_fence = call.b.i32(2);
            one(call.b.select(is_local, local_fence, global_fence))
        }),
        _ => return None,
    })
}

/// The place and alignment of the vector that the last two arguments name.
fn place(call: &mut Call, shape: Shape, is_aligned: bool) -> (crate::ir::Value, u32) {
    let index = call.scalar(call.args.len() - 2);
    let start = call.scalar(call.args.len() - 1);
    let (stride, align) = if is_aligned {
        (shape.stride(), shape.stride())
    } else {
        (shape.lane.size() * shape.lanes, shape.lane.size())
    };
    (call.b.index(start, index, stride), align)
}

fn vload(call: &mut Call) -> Result<Values> {
    call.expect(Any, "np")?;
    let shape = call.returns(Any)?;
    let (pointer, align) = place(call, shape, false);
    Ok(load_lanes(call.b, shape, pointer, align))
}

fn vstore(call: &mut Call) -> Result<Values> {
    call.expect(Any, "Tnp")?;
    let (pointer, align) = place(call, call.shape(0), false);
    store_lanes(call.b, &call.args[0], pointer, align);
    nothing()
}

/// Halves are moved as bits, so that a device needs no `half` for them.
fn vload_half(call: &mut Call, is_aligned: bool) -> Result<Values> {
    call.expect(Any, "np")?;
    let halves = Shape { lane: Type::I16, lanes: call.returns(Float)?.lanes };
    let (pointer, align) = place(call, halves, is_aligned);
    let bits = load_lanes(call.b, halves, pointer, align);
    Ok(map_lanes(call.b, halves.lanes, &[bits], &mut |b, x| widen_half(b, x[0])))
}

fn vstore_half(call: &mut Call, is_aligned: bool, rounding: Rounding) -> Result<Values> {
    call.expect(Float, "Tnp")?;
    let halves = Shape { lane: Type::I16, lanes: call.shape(0).lanes };
    let (pointer, align) = place(call, halves, is_aligned);
    let bits = map_lanes(call.b, halves.lanes, &call.args[..1], &mut |b, x| {
        let half = narrow_float(b, x[0], Type::F16, rounding);
        b.bits_of(half)
    });
    store_lanes(call.b, &bits, pointer, align);
    nothing()
}

/// The work-items share the copy and do it at once, so that waiting for it is a barrier.
fn group_copy(mangled: &Mangled, call: &mut Call, is_strided: bool) -> Result<Values> {
    call.expect(Any, if is_strided { "ppnnp" } else { "ppnp" })?;
    let Some(element) = mangled.element else { return call.mismatch() };
    let lane = if element.lane == Type::F32 { element.lane } else { element.lane.as_int() };
    let element = Shape { lane, lanes: element.lanes.next_power_of_two() };
    let to = call.scalar(0);
    let from = call.scalar(1);
    let event = call.scalar(call.args.len() - 1);
    let count = call.scalar(2);
    let stride = call.scalar(3);
    // No work-item may count on copying the element that it has touched itself, so for the sanitizer none does.
    let is_shifted = call.semantics.sanitize;
    let b = &mut *call.b;
    let count = b.resize(count, 32, false);
    let first = local_linear_id(b);
    let group_size = group_size(b);
    let first = if is_shifted {
        let next = b.with(Op::Add, first, 1);
        b.binary(Op::URem, next, group_size)
    } else {
        first
    };
    b.count(first, count, group_size, |b, dense| {
        let stride = if is_strided { b.resize(stride, 32, false) } else { b.i32(1) };
        let spread = b.mul(dense, stride);
        let (to_index, from_index) = if mangled.points_to_local { (dense, spread) } else { (spread, dense) };
        let to = b.index(to, to_index, element.stride());
        let from = b.index(from, from_index, element.stride());
        let value = load_lanes(b, element, from, element.stride());
        store_lanes(b, &value, to, element.stride());
    });
    one(event)
}

fn narrow_pointer(call: &mut Call, space: Space) -> Result<Values> {
    call.expect(Any, "p")?;
    let pointer = call.scalar(0);
    let is_inside = call.b.emit(Op::PointsInto(space), Type::BOOL, &[pointer]);
    let null = call.b.address(Root::NULL);
    one(call.b.select(is_inside, pointer, null))
}
