//! A pointer's distance from the start of its root, in a form from which an index comes without a division.
//!
//! For `float4 *p`, the offset of `&p[i].z` is `i` units of 16 bytes, and 8 bytes more. In an array of
//! `float4` that is element `i`, and in an array of `float` it is element `4 * i + 2`.

use crate::ir::{Builder, Op, Value, mask};

/// A number of bytes that is a power of two.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Unit {
    log2: u32,
}

impl Unit {
    pub const BYTE: Self = Self { log2: 0 };
    /// No element is larger.
    pub const LARGEST: Self = Self { log2: 4 };

    /// The largest unit that this many bytes are a whole number of.
    pub fn dividing(bytes: u32) -> Self {
        Self { log2: bytes.trailing_zeros() }.min(Self::LARGEST)
    }

    pub fn bytes(self) -> u32 {
        1 << self.log2
    }

    /// The bits that an index in this unit has, if its offset in bytes is taken modulo 2^32.
    pub fn index_mask(self) -> u64 {
        mask(32 - self.log2)
    }
}

/// `count` units, and then `bytes` more. The constant is kept apart so that it can say which part of an
/// element is meant.
#[derive(Clone, Copy)]
pub struct Offset {
    pub count: Value,
    pub unit: Unit,
    pub bytes: i32,
}

/// Where an offset falls in an array.
pub struct Location {
    pub index: Value,
    /// Within that element.
    pub first_bit: Value,
}

impl Offset {
    pub fn plus(self, bytes: u32) -> Self {
        Self { bytes: self.bytes.wrapping_add(bytes as i32), ..self }
    }

    /// Moves it by `index` times `stride` bytes.
    pub fn advance(self, b: &mut Builder, index: Value, stride: u32) -> Self {
        if let Some(index) = b.function.constant(index) {
            return self.plus(stride.wrapping_mul(index as u32));
        }
        let unit = self.unit.min(Unit::dividing(stride));
        let start = Self { bytes: 0, ..self }.in_unit(b, unit);
        let step = b.with(Op::Mul, index, (stride / unit.bytes()).into());
        Self { count: b.add(start, step), unit, ..self }
    }

    /// The same place, for an offset that is right only modulo 2^32 bytes. Its last `exact` bytes are added after
    /// the mask, so that neighbouring accesses share one index.
    pub fn wrapped(self, b: &mut Builder, exact: u32) -> Self {
        let start = self.plus(exact.wrapping_neg());
        let unit = start.whole_unit();
        let count = start.in_unit(b, unit);
        Self { count: b.with(Op::And, count, unit.index_mask()), unit, bytes: exact as i32 }
    }

    /// The largest unit that it is a whole number of.
    pub fn whole_unit(self) -> Unit {
        self.unit.min(Unit::dividing(self.bytes as u32))
    }

    /// As one number, in a unit that it is a whole number of.
    pub fn in_unit(self, b: &mut Builder, unit: Unit) -> Value {
        let scaled = b.with(Op::Mul, self.count, (self.unit.bytes() / unit.bytes()).into());
        b.with(Op::Add, scaled, (self.bytes >> unit.log2) as u64)
    }

    /// In an array of elements that are no smaller than its unit.
    pub fn locate(self, b: &mut Builder, element: Unit) -> Location {
        if self.unit == element {
            let index = b.with(Op::Add, self.count, (self.bytes >> element.log2) as u64);
            return Location { index, first_bit: b.i32(8 * (self.bytes as u32 % element.bytes())) };
        }
        let unit = self.whole_unit();
        let count = self.in_unit(b, unit);
        let units_log2 = element.log2 - unit.log2;
        let within = b.with(Op::And, count, mask(units_log2));
        let index = b.with(Op::LShr, count, units_log2.into());
        Location { index, first_bit: b.with(Op::Shl, within, (8 * unit.bytes()).ilog2().into()) }
    }
}
