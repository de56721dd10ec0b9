//! What is known about an integer's bits.

use super::{Function, Input, Inst, Op, Query, Subgroup, Type, Value};

/// How far the search follows operands.
const DEPTH: u32 = 4;

/// The lowest `bits` bits.
pub fn mask(bits: u32) -> u64 {
    if bits >= 64 { u64::MAX } else { (1 << bits) - 1 }
}

pub fn sign_extend(value: u64, bits: u32) -> i64 {
    let spare = 64u32.saturating_sub(bits);
    (value << spare) as i64 >> spare
}

/// What is left of an alignment at this offset. Nothing needs more than 16 bytes.
pub fn align_at(align: u32, offset: u32) -> u32 {
    1 << (align | offset).trailing_zeros().min(4)
}

impl Function {
    /// The bits that may be set in any lane of an integer. Nothing is known past 64 bits.
    pub fn possible_ones(&self, value: Value) -> u64 {
        possible_ones(self, value, DEPTH)
    }
}

fn possible_ones(function: &Function, value: Value, depth: u32) -> u64 {
    let inst = &function[value];
    let bits = inst.ty.bits();
    if bits > 64 {
        return u64::MAX;
    }
    if let Some(constant) = function.constant(value) {
        return constant;
    }
    // No device has groups anywhere near this large.
    if let Op::WorkItem(Query::LocalId | Query::LocalSize, _)
    | Op::Input(Input::LocalId | Input::GroupSize | Input::LocalIndex)
    | Op::Subgroup(Subgroup::Query(_)) = inst.op
    {
        return mask(16);
    }
    if depth == 0 {
        return mask(bits);
    }
    let arg = |index: usize| possible_ones(function, inst.args[index], depth - 1);
    let count = || function.constant(inst.args[1]).filter(|&count| count < u64::from(bits));
    let width = |ones: u64| 64 - ones.leading_zeros();
    let span = |low: u32, high: u32| mask(high) & !mask(low);
    let ones = match inst.op {
        Op::And => arg(0) & arg(1),
        Op::Or | Op::Xor => arg(0) | arg(1),
        Op::Select => arg(1) | arg(2),
        Op::ZExt | Op::Trunc | Op::Extract(_) => arg(0),
        Op::SExt => span(arg(0).trailing_zeros(), 64),
        Op::Shl => count().map_or(u64::MAX, |count| arg(0) << count),
        Op::LShr => count().map_or(u64::MAX, |count| arg(0) >> count),
        Op::AShr => count().map_or(u64::MAX, |count| (sign_extend(arg(0), bits) >> count) as u64),
        Op::PackHalf => mask(16),
        Op::UMin => mask(width(arg(0).min(arg(1)))),
        Op::UDiv => mask(width(arg(0))),
        Op::URem => mask(width(arg(0).min(arg(1)))),
        Op::SDiv | Op::SRem if (arg(0) | arg(1)) >> (bits - 1) == 0 => mask(width(arg(0))),
        // LLVM writes `x / 8 * 8` as `x - x % 8`.
        Op::Sub => match function[inst.args[1]] {
            Inst { op: Op::URem | Op::SRem, ref args, .. } if args[0] == inst.args[0] => {
                span(function.constant(args[1]).map_or(0, u64::trailing_zeros), 64)
            }
            _ => u64::MAX,
        },
        Op::Add => {
            let either = arg(0) | arg(1);
            span(either.trailing_zeros(), width(either) + 1)
        }
        Op::Mul => {
            let a = arg(0);
            let b = arg(1);
            span(a.trailing_zeros() + b.trailing_zeros(), width(a) + width(b))
        }
        _ => u64::MAX,
    };
    ones & mask(bits)
}

/// The fields of a float type, below its sign.
#[derive(Clone, Copy)]
pub struct FloatFormat {
    pub exponent_bits: u32,
    pub fraction_bits: u32,
}

impl FloatFormat {
    pub fn of(ty: Type) -> Self {
        let fraction_bits = match ty.bits() {
            16 => 10,
            32 => 23,
            _ => 52,
        };
        Self { exponent_bits: ty.bits() - 1 - fraction_bits, fraction_bits }
    }

    pub fn bias(self) -> u64 {
        mask(self.exponent_bits - 1)
    }

    /// The bits of the smallest normal number.
    pub fn smallest_normal(self) -> u64 {
        1 << self.fraction_bits
    }

    pub fn infinity(self) -> u64 {
        mask(self.exponent_bits) << self.fraction_bits
    }
}

/// Adds to the little-endian word at this offset, which turns an offset that is stored there into an address.
pub fn add_to_word(bytes: &mut [u8], offset: u32, amount: u32) {
    if let Some(word) = bytes[offset as usize..].first_chunk_mut() {
        *word = u32::from_le_bytes(*word).wrapping_add(amount).to_le_bytes();
    }
}
