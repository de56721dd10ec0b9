//! Loads and stores of vectors of any length, and block copies.

use super::{Shape, group, lanes_of};
use crate::ir::{Builder, Op, Type, Value, Values, align_at};

/// A longer copy or fill is a loop.
const MAX_UNROLLED_BYTES: u64 = 256;

/// Offsets and sizes that cover so many bytes with words, and what is left with a short and a byte.
pub fn pieces(size: u32) -> impl Iterator<Item = (u32, u32)> {
    let words = (0..size / 4).map(|word| (4 * word, 4));
    words.chain((size & 2 != 0).then_some((size & !3, 2))).chain((size & 1 != 0).then_some((size & !1, 1)))
}

/// The units in which a vector goes to and from memory: as few and as wide as the targets have.
fn memory_units(Shape { lane, lanes }: Shape) -> Shape {
    let bits = lane.bits() * lanes;
    match lane.bits() {
        _ if lanes == 1 && lane.is_bool() => Shape { lane: Type::I8, lanes },
        32 | 64 => Shape { lane, lanes },
        _ if lanes == 1 => Shape { lane, lanes },
        _ if bits % 32 == 0 => Shape { lane: Type::I32, lanes: bits / 32 },
        8 | 16 => Shape { lane, lanes },
        _ => Shape { lane: Type::I8, lanes: bits.div_ceil(8) },
    }
}

/// The type of each access, for so many units.
fn access_type(units: Shape) -> Type {
    let quarter =
        (units.lanes.is_multiple_of(4) && units.lane.forms_vector(4)).then(|| units.lane.with_lanes(4));
    units.whole().or(quarter).unwrap_or(units.lane)
}

pub fn load_lanes(b: &mut Builder, shape: Shape, pointer: Value, align: u32) -> Values {
    let units = memory_units(shape);
    let ty = access_type(units);
    if Some(ty) == shape.whole() {
        return Values::from_slice(&[b.load(ty, pointer, align)]);
    }
    let mut pieces = Values::new();
    for offset in (0..units.lanes * units.lane.size()).step_by(ty.size() as usize) {
        let place = b.offset(pointer, offset);
        let loaded = b.load(ty, place, align_at(align, offset));
        pieces.extend(b.lanes(loaded));
    }
    let lanes =
        (0..shape.lanes).map(|lane| b.slice_bits(&pieces, lane * shape.lane.bits(), shape.lane)).collect();
    group(b, lanes)
}

pub fn store_lanes(b: &mut Builder, parts: &[Value], pointer: Value, align: u32) {
    let first = b.ty(parts[0]);
    let units =
        memory_units(Shape { lane: first.lane(), lanes: parts.len() as u32 * u32::from(first.lanes) });
    let ty = access_type(units);
    if parts.len() == 1 && ty == first {
        b.store(pointer, parts[0], align);
        return;
    }
    let lanes = lanes_of(b, parts);
    let pieces: Values =
        (0..units.lanes).map(|unit| b.slice_bits(&lanes, unit * units.lane.bits(), units.lane)).collect();
    for (chunk, offset) in pieces.chunks(ty.lanes.into()).zip((0..).step_by(ty.size() as usize)) {
        let place = b.offset(pointer, offset);
        let value = b.construct(chunk);
        b.store(place, value, align_at(align, offset));
    }
}

/// `memcpy`, or `memmove` if the ranges may overlap. The accesses promise no alignment: the memory pass
/// works it out from the pointers, and splits those that lack it.
pub fn copy_memory(b: &mut Builder, to: Value, from: Value, length: Value, may_overlap: bool) {
    let length = b.resize(length, 32, false);
    if let Some(size @ ..=MAX_UNROLLED_BYTES) = b.function.constant(length) {
        let read = |(offset, ty): (u32, Type)| {
            let place = b.offset(from, offset);
            (offset, b.load(ty, place, 1))
        };
        for (offset, value) in unrolled(size as u32).into_iter().map(read).collect::<Vec<_>>() {
            let place = b.offset(to, offset);
            b.store(place, value, 1);
        }
        return;
    }
    let copy_element = |b: &mut Builder, ty: Type, index: Value| {
        let source = b.index(from, index, ty.size());
        let target = b.index(to, index, ty.size());
        let value = b.load(ty, source, 1);
        b.store(target, value, 1);
    };
    if !may_overlap {
        return for_each_element(b, length, copy_element);
    }
    let ty = if b.function.possible_ones(length) & 3 == 0 { Type::I32 } else { Type::I8 };
    let zero = b.i32(0);
    let one = b.i32(1);
    let count = b.with(Op::UDiv, length, ty.size().into());
    let backwards = b.binary(Op::ULt, from, to);
    let last = b.sub(count, one);
    b.count(zero, count, one, |b, step| {
        let from_end = b.sub(last, step);
        let index = b.select(backwards, from_end, step);
        copy_element(b, ty, index);
    });
}

/// `memset`.
pub fn fill_memory(b: &mut Builder, pointer: Value, byte: Value, length: Value) {
    let length = b.resize(length, 32, false);
    let fill = |b: &mut Builder, ty: Type, place: Value| {
        let wide = b.resize(byte, ty.bits(), false);
        let lane = b.with(Op::Mul, wide, 0x0101_0101);
        let value = b.splat(lane, ty.lanes);
        b.store(place, value, 1);
    };
    if let Some(size @ ..=MAX_UNROLLED_BYTES) = b.function.constant(length) {
        for (offset, ty) in unrolled(size as u32) {
            let place = b.offset(pointer, offset);
            fill(b, ty, place);
        }
        return;
    }
    for_each_element(b, length, |b, ty, index| {
        let place = b.index(pointer, index, ty.size());
        fill(b, ty, place);
    });
}

fn unrolled(size: u32) -> Vec<(u32, Type)> {
    if size.is_multiple_of(16) {
        return (0..size).step_by(16).map(|offset| (offset, Type::I32.with_lanes(4))).collect();
    }
    pieces(size).map(|(offset, size)| (offset, Type::int(8 * size))).collect()
}

/// Loops over the whole words of a length, then over the bytes that are left.
fn for_each_element(b: &mut Builder, length: Value, body: impl Fn(&mut Builder, Type, Value)) {
    let zero = b.i32(0);
    let one = b.i32(1);
    let words = b.with(Op::LShr, length, 2);
    b.count(zero, words, one, |b, index| body(b, Type::I32, index));
    if b.function.possible_ones(length) & 3 != 0 {
        let done = b.with(Op::And, length, !3);
        b.count(done, length, one, |b, index| body(b, Type::I8, index));
    }
}
