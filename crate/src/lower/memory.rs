//! Addresses, loads, stores and block copies.

use super::{Lowerer, Shape, group, lanes_of};
use crate::builtins::atomic;
use crate::ir::{Atomic, Builder, Op, Origin, Result, Type, Value, Values, align_at};
use crate::limits::MAX_OBJECT_SIZE;
use crate::llvm::{self, Operand, Order, TypeId};

/// A longer copy or fill is a loop.
const MAX_UNROLLED_BYTES: u64 = 256;

impl Lowerer<'_, '_> {
    pub(super) fn alloca(&mut self, ty: TypeId, count: u64, site: Origin) -> Result<Value> {
        match self.module.size_of(ty).saturating_mul(count) {
            size @ ..=MAX_OBJECT_SIZE => {
                Ok(self.b.emit(Op::Alloca { size: size as u32, site }, Type::POINTER, &[]))
            }
            size => Err(self
                .b
                .error(format!("a private variable takes {size} bytes, and the limit is {MAX_OBJECT_SIZE}"))),
        }
    }

    /// One pointer for each lane of `ty`. A scalar operand stands for every lane.
    pub(super) fn element_pointers(
        &mut self,
        ty: TypeId,
        element: TypeId,
        operands: &[Operand],
        no_wrap: bool,
    ) -> Result<Values> {
        let mut pointers = self.parts(operands[0])?;
        pointers.resize(self.shape(ty)?.lanes as usize, pointers[0]);
        let mut walk = self.module.walk_indices(element);
        for &operand in &operands[1..] {
            let parts = self.parts(operand)?;
            let indices = lanes_of(&mut self.b, &parts);
            let step = walk.step(self.b.function.constant(indices[0]));
            let (stride, bytes) = step.ok_or_else(|| self.b.error("the index does not fit the type"))?;
            for (pointer, &index) in pointers.iter_mut().zip(indices.iter().cycle()) {
                let wraps = !no_wrap && self.b.ty(index).bits() <= 32 && !self.b[index].op.is_constant();
                *pointer = match stride as u32 {
                    0 => self.b.offset(*pointer, bytes as u32),
                    stride => self.b.emit(Op::PtrAdd { stride, wraps }, Type::POINTER, &[*pointer, index]),
                };
            }
        }
        Ok(pointers)
    }

    pub(super) fn load(
        &mut self,
        ty: TypeId,
        from: Operand,
        align: Option<u32>,
        order: Option<Order>,
        volatile: bool,
    ) -> Result<Values> {
        let (pointer, align) = (self.scalar(from)?, align.unwrap_or_else(|| self.module.align_of(ty)));
        if let Some(order) =
            order.or((volatile && self.is_shared_word(ty, from, align)).then_some(Order::Relaxed))
        {
            let lane = self.shape(ty)?.lane;
            let value = atomic::in_order(&mut self.b, order, |b| atomic::load(b, lane, pointer))?;
            return Ok(Values::from_slice(&[value]));
        }
        if volatile {
            self.b.emit(Op::MarkVolatile, Type::VOID, &[pointer]);
        }
        let mut parts = Values::new();
        for (leaf, offset) in self.leaves(ty)? {
            let shape = self.shape(leaf)?;
            let place = self.b.offset(pointer, offset);
            if shape.lane == Type::POINTER {
                let stride = self.module.store_size_of(leaf) as u32 / shape.lanes;
                for lane in 0..shape.lanes {
                    let place = self.b.offset(place, lane * stride);
                    parts.push(self.b.load(Type::POINTER, place, align_at(align, offset + lane * stride)));
                }
            } else {
                parts.extend(load_lanes(&mut self.b, shape, place, align_at(align, offset)));
            }
        }
        Ok(parts)
    }

    pub(super) fn store(
        &mut self,
        value: Operand,
        to: Operand,
        align: Option<u32>,
        order: Option<Order>,
        volatile: bool,
    ) -> Result<Values> {
        let ty = self.type_of(value);
        let (pointer, align) = (self.scalar(to)?, align.unwrap_or_else(|| self.module.align_of(ty)));
        if let Some(order) =
            order.or((volatile && self.is_shared_word(ty, to, align)).then_some(Order::Relaxed))
        {
            let value = self.scalar(value)?;
            atomic::in_order(&mut self.b, order, |b| atomic::apply(b, Atomic::Store, pointer, value))?;
            return Ok(Values::new());
        }
        if volatile {
            self.b.emit(Op::MarkVolatile, Type::VOID, &[pointer]);
        }
        let parts = self.parts(value)?;
        let mut rest = &parts[..];
        for (leaf, offset) in self.leaves(ty)? {
            let shape = self.shape(leaf)?;
            let own;
            (own, rest) = rest.split_at(if shape.whole().is_some() { 1 } else { shape.lanes as usize });
            if shape.lane != Type::POINTER {
                let place = self.b.offset(pointer, offset);
                store_lanes(&mut self.b, own, place, align_at(align, offset));
                continue;
            }
            // An address has 32 bits. In a wider pointer, the rest are zero.
            let (zero, words) = (self.b.i32(0), self.module.store_size_of(leaf) as usize / 4 / own.len());
            let padded = own
                .iter()
                .flat_map(|&lane| std::iter::once(lane).chain(std::iter::repeat_n(zero, words.max(1) - 1)));
            for (word, offset) in padded.zip((offset..).step_by(4)) {
                let place = self.b.offset(pointer, offset);
                self.b.store(place, word, align_at(align, offset));
            }
        }
        Ok(Values::new())
    }

    /// Code that marks a shared word `volatile` expects to see other work-items' writes, as atomics do.
    fn is_shared_word(&self, ty: TypeId, pointer: Operand, align: u32) -> bool {
        let is_word = matches!(self.module.types[ty], llvm::Type::Int(32) | llvm::Type::Float) && align >= 4;
        is_word
            && matches!(
                self.module.types[self.type_of(pointer)],
                llvm::Type::Pointer { address_space: 1 | 3 | 4, .. }
            )
    }
}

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
        let (place, value) = (b.offset(pointer, offset), b.construct(chunk));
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
        let (source, target) = (b.index(from, index, ty.size()), b.index(to, index, ty.size()));
        let value = b.load(ty, source, 1);
        b.store(target, value, 1);
    };
    if !may_overlap {
        return for_each_element(b, length, copy_element);
    }
    let ty = if b.function.possible_ones(length) & 3 == 0 { Type::I32 } else { Type::I8 };
    let (zero, one, count) = (b.i32(0), b.i32(1), b.with(Op::UDiv, length, ty.size().into()));
    let (backwards, last) = (b.binary(Op::ULt, from, to), b.sub(count, one));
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
    let (zero, one, words) = (b.i32(0), b.i32(1), b.with(Op::LShr, length, 2));
    b.count(zero, words, one, |b, index| body(b, Type::I32, index));
    if b.function.possible_ones(length) & 3 != 0 {
        let done = b.with(Op::And, length, !3);
        b.count(done, length, one, |b, index| body(b, Type::I8, index));
    }
}
