//! A load, store or atomic of one root, as accesses of its elements.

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

/// `count` units of `1 << unit` bytes, and then `bytes` more. The constant is kept apart so that it can
/// say which part of an element is meant, and the unit is as large as can be so that `count` is an index.
#[derive(Clone, Copy)]
pub struct Offset {
    pub count: Value,
    pub unit: u32,
    pub bytes: i32,
}

impl Offset {
    pub fn plus(self, bytes: u32) -> Self {
        Self { bytes: self.bytes.wrapping_add(bytes as i32), ..self }
    }

    /// The largest unit that it is a whole number of.
    pub fn whole_unit(self) -> u32 {
        self.unit.min(self.bytes.trailing_zeros())
    }

    /// As one number, in a unit that it is a whole number of.
    pub fn in_unit(self, b: &mut Builder, unit: u32) -> Value {
        let scaled = b.with(Op::Mul, self.count, 1 << (self.unit - unit));
        b.with(Op::Add, scaled, (self.bytes >> unit) as u64)
    }

    /// The index of the element of `1 << element` bytes that it falls in, and its first bit there.
    fn locate(self, b: &mut Builder, element: u32) -> (Value, Value) {
        if self.unit == element {
            let index = b.with(Op::Add, self.count, (self.bytes >> element) as u64);
            return (index, b.i32(8 * (self.bytes as u32 % (1 << element))));
        }
        let unit = self.whole_unit();
        let count = self.in_unit(b, unit);
        let within = b.with(Op::And, count, mask(element - unit));
        (b.with(Op::LShr, count, (element - unit).into()), b.with(Op::Shl, within, (unit + 3).into()))
    }
}

/// One root as an array.
pub struct Elements<'a> {
    pub root: Root,
    pub data: &'a RootData,
    /// Whether the offset is right only modulo 2^32 bytes.
    pub wraps: bool,
}

impl Elements<'_> {
    fn element(&self) -> Type {
        self.data.usage.element
    }

    fn locate(&self, b: &mut Builder, offset: Offset) -> (Value, Value) {
        let element = self.element().stride().ilog2();
        let (index, bit) = offset.locate(b, element);
        let index = if self.wraps { b.with(Op::And, index, mask(32 - element)) } else { index };
        if self.data.kind == RootKind::Scratch {
            let first = scratch::first_own_element(b, self.data);
            return (b.add(first, index), bit);
        }
        (index, bit)
    }

    fn is_whole_element(&self, access: &Access) -> bool {
        access.ty.as_int() == self.element().as_int() && access.align >= access.ty.stride()
    }

    /// The offsets and types of the pieces of one lane, none of which crosses from one element to the next.
    fn pieces(&self, access: &Access, lane: u32) -> impl Iterator<Item = (u32, Type)> + use<> {
        let (size, align) = (access.ty.lane().size(), access.align.min(self.element().size()));
        let (mut offset, end) = (lane * size, (lane + 1) * size);
        std::iter::from_fn(move || {
            let size = align_at(align, offset).min(1 << (end - offset).checked_ilog2()?);
            offset += size;
            Some((offset - size, Type::int(8 * size)))
        })
    }

    pub fn load(&self, b: &mut Builder, offset: Offset, access: &Access) -> Value {
        if self.is_whole_element(access) {
            let (index, _) = self.locate(b, offset);
            let element = self.read(b, index);
            return b.reinterpret(element, access.ty);
        }
        // Neighbouring pieces often lie in one element.
        let mut last_read: Option<(i32, Value)> = None;
        let mut piece = |b: &mut Builder, (start, ty): (u32, Type)| {
            let (place, stride) = (offset.plus(start), self.element().stride());
            let (index, bit) = self.locate(b, place);
            let position = place.bytes.div_euclid(stride as i32);
            let element = match last_read {
                Some((last, element)) if last == position && 1 << place.unit == stride => element,
                _ => last_read.insert((position, self.read(b, index))).1,
            };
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

    pub fn store(&self, b: &mut Builder, offset: Offset, access: &Access, value: Value) {
        if self.is_whole_element(access) {
            let (index, _) = self.locate(b, offset);
            return self.write(b, index, value);
        }
        for (lane, scalar) in (0..).zip(b.lanes(value)) {
            for (start, ty) in self.pieces(access, lane) {
                let piece = b.slice_bits(&[scalar], 8 * (start - lane * access.ty.lane().size()), ty);
                let (index, bit) = self.locate(b, offset.plus(start));
                if ty == self.element().as_int() {
                    self.write(b, index, piece)
                } else {
                    self.write_part(b, index, bit, piece)
                }
            }
        }
    }

    pub fn atomic(&self, b: &mut Builder, offset: Offset, op: Atomic, operands: &[Value]) -> Option<Value> {
        let (index, _) = self.locate(b, offset);
        let ty = if op == Atomic::Store { Type::VOID } else { self.element() };
        if self.data.usage.atomic {
            let old = b.emit(Op::AtomicAt(self.root, op), ty, &[&[index], operands].concat());
            return (op != Atomic::Store).then_some(old);
        }
        // A generic pointer may lead to memory that no other work-item can write.
        let old = self.read(b, index);
        let new = match op {
            Atomic::Load => return Some(old),
            Atomic::Store | Atomic::Exchange => operands[0],
            Atomic::CompareExchange => {
                let matches = b.binary(Op::Eq, old, operands[0]);
                b.select(matches, operands[1], old)
            }
            Atomic::Add => b.add(old, operands[0]),
            Atomic::Sub => b.sub(old, operands[0]),
            Atomic::And => b.and(old, operands[0]),
            Atomic::Or => b.or(old, operands[0]),
            Atomic::Xor => b.xor(old, operands[0]),
            Atomic::UMin => b.binary(Op::UMin, old, operands[0]),
            Atomic::UMax => b.binary(Op::UMax, old, operands[0]),
            Atomic::SMin => b.binary(Op::SMin, old, operands[0]),
            Atomic::SMax => b.binary(Op::SMax, old, operands[0]),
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

    /// Other work-items may be writing the rest of the element. The bits that keep their value never change
    /// on the way, so even writing a flag that another is reading does no harm.
    fn write_part(&self, b: &mut Builder, index: Value, bit: Value, piece: Value) {
        let element = self.element();
        let (ones, bit) =
            (b.constant(element, mask(b.ty(piece).bits())), b.resize(bit, element.bits(), false));
        let wide = b.resize(piece, element.bits(), false);
        let (field, set) = (b.binary(Op::Shl, ones, bit), b.binary(Op::Shl, wide, bit));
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
