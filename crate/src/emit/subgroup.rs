//! Subgroup operations on numbers of any type, for the dialects to build their functions from.

use super::{LaneSet, reduction};
use crate::ir::{Builder, Combine, Op, Reduction, Span, Subgroup, SubgroupQuery, Type, Value, Values};

pub fn query(b: &mut Builder, query: SubgroupQuery) -> Value {
    b.emit(Op::Subgroup(Subgroup::Query(query)), Type::I32, &[])
}

pub fn lane(b: &mut Builder) -> Value {
    query(b, SubgroupQuery::Lane)
}

pub fn ballot(b: &mut Builder, condition: Value) -> LaneSet {
    let vector = b.emit(Op::Subgroup(Subgroup::Ballot), LaneSet::TYPE, &[condition]);
    LaneSet::of_vector(b, vector)
}

pub fn active_lanes(b: &mut Builder) -> LaneSet {
    let always = b.bool(true);
    ballot(b, always)
}

pub fn all(b: &mut Builder, condition: Value) -> Value {
    let fails = b.not(condition);
    ballot(b, fails).is_empty(b)
}

pub fn any(b: &mut Builder, condition: Value) -> Value {
    let none = ballot(b, condition).is_empty(b);
    b.not(none)
}

/// Another lane's values of these scalars, which have one type. Narrow ones share a word.
pub fn shuffle(b: &mut Builder, scalars: &[Value], lane: Value) -> Values {
    let ty = b.ty(scalars[0]);
    let count = scalars.len() as u32;
    let words = to_words(b, scalars);
    let mut theirs = Values::new();
    for pair in words.chunks(2) {
        let pair = b.construct(pair);
        let pair = b.emit(Op::Subgroup(Subgroup::Shuffle), b.ty(pair), &[pair, lane]);
        theirs.extend(b.lanes(pair));
    }
    (0..count).map(|index| b.slice_bits(&theirs, index * ty.bits(), ty)).collect()
}

/// The bits of these scalars, laid end to end.
pub fn to_words(b: &mut Builder, scalars: &[Value]) -> Values {
    let bits = scalars.len() as u32 * b.ty(scalars[0]).bits();
    (0..bits.div_ceil(32)).map(|word| b.slice_bits(scalars, 32 * word, Type::I32)).collect()
}

/// For a scalar of at most 64 bits. One of less than 32 is computed in 32.
pub fn combine(b: &mut Builder, op: Reduction, span: Span, x: Value) -> Value {
    let ty = b.ty(x);
    let is_signed = matches!(op, Reduction::SMin | Reduction::SMax);
    let widen = |b: &mut Builder, x| match ty {
        Type::F16 => b.convert(Op::FloatResize, x, Type::F32),
        _ if ty.bits() < 32 => b.resize(x, 32, is_signed),
        _ => x,
    };
    let wide = widen(b, x);
    let mut result = b.emit(Op::Subgroup(Subgroup::Combine(Combine { op, span })), b.ty(wide), &[wide]);
    if is_signed && span == Span::BeforeOwn && ty.bits() < 32 {
        // The first lane has the wide type's extreme, whose low bits are not the narrow type's.
        let extreme = reduction::identity(b, op, ty);
        let extreme = widen(b, extreme);
        result = reduction::step(b, op, result, extreme);
    }
    if ty.is_float() { b.convert(Op::FloatResize, result, ty) } else { b.resize(result, ty.bits(), false) }
}
