//! A load, store or atomic of one root, as accesses of its elements.

use super::offset::{Location, Offset, Unit};
use super::scratch;
use crate::ir::*;

/// What a load, a store or an atomic does to memory.
#[derive(Clone, Copy)]
pub struct Access {
    /// A pointer is stored as its address.
    pub ty: Type,
    /// In bytes.
    pub align: u32,
    pub reads: bool,
    pub writes: bool,
    pub is_atomic: bool,
}

impl Access {
    pub fn of(function: &Function, value: Value) -> Option<Self> {
        let inst = &function[value];
        let reads = inst.op.reads_through_pointer();
        let writes = inst.op.writes_through_pointer();
        if !reads && !writes {
            return None;
        }
        let moved = if reads { inst.ty } else { function[inst.args[1]].ty };
        let ty = if moved == Type::POINTER { Type::I32 } else { moved };
        let align = match inst.op {
            Op::Load { align } | Op::Store { align } => align,
            _ => ty.size(),
        };
        Some(Self { ty, align, reads, writes, is_atomic: matches!(inst.op, Op::Atomic(_)) })
    }

    /// The same access, through a pointer that is known to be aligned so.
    pub fn aligned_to(self, align: u32) -> Self {
        Self { align: self.align.max(align), ..self }
    }
}

/// One root as an array.
pub struct Elements<'a> {
    pub root: Root,
    pub data: &'a RootData,
}

impl Elements<'_> {
    fn element(&self) -> Type {
        self.data.usage.element
    }

    fn locate(&self, b: &mut Builder, offset: Offset) -> Location {
        let element = Unit::dividing(self.element().stride());
        let mut location = offset.locate(b, element);
        if self.data.kind == RootKind::Scratch {
            let first = scratch::first_own_element(b, self.data);
            location.index = b.add(first, location.index);
        }
        location
    }

    fn is_whole_element(&self, access: &Access) -> bool {
        access.ty.as_int() == self.element().as_int() && access.align >= access.ty.stride()
    }

    /// The offsets and types of the pieces of one lane, none of which crosses from one element to the next.
    fn pieces(&self, access: &Access, lane: u32) -> impl Iterator<Item = (u32, Type)> + use<> {
        let size = access.ty.lane().size();
        let align = access.align.min(self.element().size());
        let mut offset = lane * size;
        let end = (lane + 1) * size;
        std::iter::from_fn(move || {
            let size = align_at(align, offset).min(1 << (end - offset).checked_ilog2()?);
            offset += size;
            Some((offset - size, Type::int(8 * size)))
        })
    }

    pub fn load(&self, b: &mut Builder, offset: Offset, access: &Access) -> Value {
        if self.is_whole_element(access) {
            let index = self.locate(b, offset).index;
            let element = self.read(b, index);
            return b.reinterpret(element, access.ty);
        }
        if self.element().is_vector() {
            return self.load_some_lanes(b, offset, access.ty);
        }
        // Neighbouring pieces often lie in one element.
        let mut last_read: Option<(i32, Value)> = None;
        let mut piece = |b: &mut Builder, (start, ty): (u32, Type)| {
            let place = offset.plus(start);
            let stride = self.element().stride();
            let Location { index, first_bit: bit } = self.locate(b, place);
            let position = place.bytes.div_euclid(stride as i32);
            let is_same = |&(last, _): &(i32, Value)| last == position && place.unit.bytes() == stride;
            let element =
                last_read.filter(is_same).map_or_else(|| self.read(b, index), |(_, element)| element);
            last_read = Some((position, element));
            let bits = b.bits_of(element);
            if ty == b.ty(bits) {
                return bits;
            }
            let bit = b.resize(bit, b.ty(bits).bits(), false);
            let lowered = b.binary(Op::LShr, bits, bit);
            b.resize(lowered, ty.bits(), false)
        };
        let lane = |lane| {
            let pieces: Values = self.pieces(access, lane).map(|part| piece(b, part)).collect();
            b.slice_bits(&pieces, 0, access.ty.lane())
        };
        let lanes: Values = (0..access.ty.lanes.into()).map(lane).collect();
        b.construct(&lanes)
    }

    /// An element is a vector only if it is known which of its lanes each load wants.
    fn load_some_lanes(&self, b: &mut Builder, offset: Offset, ty: Type) -> Value {
        let lane = |lane: u32| {
            let place = offset.plus(4 * lane);
            let index = self.locate(b, place).index;
            let element = self.read(b, index);
            let own = b.extract(element, (place.bytes as u32 % self.element().stride() / 4) as u8);
            b.reinterpret(own, ty.lane())
        };
        let lanes: Values = (0..ty.lanes.into()).map(lane).collect();
        b.construct(&lanes)
    }

    pub fn store(&self, b: &mut Builder, offset: Offset, access: &Access, value: Value) {
        if self.is_whole_element(access) {
            let index = self.locate(b, offset).index;
            return self.write(b, index, value);
        }
        if self.data.usage.atomic
            && access.ty.size() <= 4
            && self.pieces(access, 0).count() > 1
            && self.element() == Type::I32
        {
            return self.store_across_words(b, offset, value);
        }
        for (lane, scalar) in (0..).zip(b.lanes(value)) {
            for (start, ty) in self.pieces(access, lane) {
                let piece = b.slice_bits(&[scalar], 8 * (start - lane * access.ty.lane().size()), ty);
                let Location { index, first_bit: bit } = self.locate(b, offset.plus(start));
                if ty == self.element().as_int() {
                    self.write(b, index, piece)
                } else {
                    self.write_part(b, index, bit, piece)
                }
            }
        }
    }

    /// Two to four bytes at any place, which take fewer atomics together than one by one.
    fn store_across_words(&self, b: &mut Builder, offset: Offset, value: Value) {
        let Location { index, first_bit } = self.locate(b, offset);
        let bits = b.ty(value).bits();
        let ones = b.constant(Type::I32, mask(bits));
        let word = b.slice_bits(&[value], 0, Type::I32);
        let [field, set] = [ones, word].map(|it| b.binary(Op::Shl, it, first_bit));
        self.write_bits(b, index, field, set);

        let word_bits = b.i32(32);
        let room = b.sub(word_bits, first_bit);
        let spills = b.with(Op::ULt, room, bits.into());
        b.when(spills, |b| {
            let next = b.with(Op::Add, index, 1);
            let [field, set] = [ones, word].map(|it| b.binary(Op::LShr, it, room));
            self.write_bits(b, next, field, set);
        });
    }

    pub fn atomic(&self, b: &mut Builder, offset: Offset, op: Atomic, operands: &[Value]) -> Option<Value> {
        let index = self.locate(b, offset).index;
        let ty = if op == Atomic::Store { Type::VOID } else { self.element() };
        if self.data.usage.atomic {
            let old = b.emit(Op::AtomicAt(self.root, op), ty, &[&[index], operands].concat());
            return (op != Atomic::Store).then_some(old);
        }
        // A generic pointer may lead to memory that no other work-item can write.
        let old = self.read(b, index);
        let new = match op {
            Atomic::Load => return Some(old),
            Atomic::CompareExchange => {
                let matches = b.binary(Op::Eq, old, operands[0]);
                b.select(matches, operands[1], old)
            }
            _ => op.arithmetic().map_or(operands[0], |arithmetic| b.binary(arithmetic, old, operands[0])),
        };
        self.write(b, index, new);
        (op != Atomic::Store).then_some(old)
    }

    fn read(&self, b: &mut Builder, index: Value) -> Value {
        b.emit(Op::Read(self.root), self.element(), &[index])
    }

    fn write(&self, b: &mut Builder, index: Value, value: Value) {
        let value = b.reinterpret(value, self.element());
        b.emit(Op::Write(self.root), Type::VOID, &[index, value]);
    }

    fn write_part(&self, b: &mut Builder, index: Value, bit: Value, piece: Value) {
        let element = self.element();
        let ones = b.constant(element, mask(b.ty(piece).bits()));
        let bit = b.resize(bit, element.bits(), false);
        let wide = b.resize(piece, element.bits(), false);
        let field = b.binary(Op::Shl, ones, bit);
        let set = b.binary(Op::Shl, wide, bit);
        self.write_bits(b, index, field, set);
    }

    /// Other work-items may be writing the rest of the element. The bits that keep their value never change
    /// on the way, so even writing a flag that another is reading does no harm.
    fn write_bits(&self, b: &mut Builder, index: Value, field: Value, set: Value) {
        let element = self.element();
        let rest = b.not(field);
        if self.data.usage.atomic {
            let kept = b.or(rest, set);
            for (op, operand, neutral) in [(Atomic::And, kept, mask(element.bits())), (Atomic::Or, set, 0)] {
                if b.function.constant(operand) != Some(neutral) {
                    b.emit(Op::AtomicAt(self.root, op), element, &[index, operand]);
                }
            }
        } else {
            let old = self.read(b, index);
            let cleared = b.and(old, rest);
            let new = b.or(cleared, set);
            self.write(b, index, new);
        }
    }
}
