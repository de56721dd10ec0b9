//! `cl_khr_extended_bit_ops`. A field may be empty, or as wide as its type.

use super::Class::Int;
use super::integer::reverse_bits;
use super::{Call, Mangled, Outcome};
use crate::ir::{Builder, Op, Value};

pub fn lower(mangled: &Mangled, call: &mut Call) -> Outcome {
    Some(match mangled.name {
        "bitfield_insert" => call.map(Int, "TTnn", |b, x| insert(b, x[0], x[1], x[2], x[3])),
        "bitfield_extract_signed" => call.map(Int, "Tnn", |b, x| extract(b, Op::AShr, x[0], x[1], x[2])),
        "bitfield_extract_unsigned" => call.map(Int, "Tnn", |b, x| extract(b, Op::LShr, x[0], x[1], x[2])),
        "bit_reverse" => call.map_lanes(Int, "T", |b, x| reverse_bits(b, x[0])),
        _ => return None,
    })
}

fn insert(b: &mut Builder, base: Value, field: Value, offset: Value, count: Value) -> Value {
    let ty = b.ty(base);
    let [offset, count] = [offset, count].map(|number| b.resize(number, ty.bits(), false));
    let zero = b.constant(ty, 0);
    let ones = b.not(zero);
    let spare = bits_beside(b, count);
    let low_mask = b.binary(Op::LShr, ones, spare);
    let mask = b.binary(Op::Shl, low_mask, offset);
    let placed = b.binary(Op::Shl, field, offset);
    let differing = b.xor(base, placed);
    let changed = b.and(differing, mask);
    let inserted = b.xor(base, changed);
    unless_empty(b, count, inserted, base)
}

/// Moves the field to the top, and from there to the bottom with this shift.
fn extract(b: &mut Builder, shift: Op, base: Value, offset: Value, count: Value) -> Value {
    let ty = b.ty(base);
    let [offset, count] = [offset, count].map(|number| b.resize(number, ty.bits(), false));
    let spare = bits_beside(b, count);
    let above = b.sub(spare, offset);
    let raised = b.binary(Op::Shl, base, above);
    let field = b.binary(shift, raised, spare);
    let zero = b.constant(ty, 0);
    unless_empty(b, count, field, zero)
}

fn bits_beside(b: &mut Builder, count: Value) -> Value {
    let ty = b.ty(count);
    let width = b.constant(ty, ty.bits().into());
    b.sub(width, count)
}

/// An empty field takes a shift by the whole width, which gives any value.
fn unless_empty(b: &mut Builder, count: Value, result: Value, if_empty: Value) -> Value {
    let is_empty = b.with(Op::Eq, count, 0);
    b.select(is_empty, if_empty, result)
}
