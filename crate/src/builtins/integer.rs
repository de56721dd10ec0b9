//! Integer functions, for any width.

use super::Class::Int;
use super::{Call, Mangled, Outcome};
use crate::ir::{Builder, Op, Type, Value, Values};

pub fn lower(mangled: &Mangled, call: &mut Call) -> Outcome {
    if !call.result?.lane.is_int() {
        return None;
    }
    let signed = mangled.is_signed;
    let (min, max) = min_max(signed);
    Some(match mangled.name {
        "min" => call.map(Int, "TT", |b, x| b.binary(min, x[0], x[1])),
        "max" => call.map(Int, "TT", |b, x| b.binary(max, x[0], x[1])),
        "clamp" => call.map(Int, "TTT", |b, x| clamp(b, x[0], x[1], x[2], signed)),
        "abs" => call.map(Int, "T", |b, x| if signed { abs(b, x[0]) } else { x[0] }),
        "abs_diff" => call.map(Int, "TT", |b, x| {
            let larger = b.binary(max, x[0], x[1]);
            let smaller = b.binary(min, x[0], x[1]);
            b.sub(larger, smaller)
        }),
        "add_sat" => call.map(Int, "TT", |b, x| saturating(b, Op::Add, x[0], x[1], signed)),
        "sub_sat" => call.map(Int, "TT", |b, x| saturating(b, Op::Sub, x[0], x[1], signed)),
        "hadd" => call.map(Int, "TT", |b, x| average(b, x[0], x[1], signed, Op::And, Op::Add)),
        "rhadd" => call.map(Int, "TT", |b, x| average(b, x[0], x[1], signed, Op::Or, Op::Sub)),
        "mul24" => call.map(Int, "TT", |b, x| b.mul(x[0], x[1])),
        "mad24" => call.map(Int, "TTT", |b, x| {
            let product = b.mul(x[0], x[1]);
            b.add(product, x[2])
        }),
        "mul_hi" => call.map_lanes(Int, "TT", |b, x| mul_hi(b, x[0], x[1], signed)),
        "mad_hi" => call.map_lanes(Int, "TTT", |b, x| {
            let high = mul_hi(b, x[0], x[1], signed);
            b.add(high, x[2])
        }),
        "mad_sat" => call.map_lanes(Int, "TTT", |b, x| {
            let bits = b.ty(x[0]).bits();
            let [first, second, addend] = [0, 1, 2].map(|index| b.resize(x[index], 2 * bits, signed));
            let product = b.mul(first, second);
            let sum = b.add(product, addend);
            saturate(b, sum, signed, bits, signed)
        }),
        "upsample" => {
            call.map_lanes(Int, "TT", |b, x| b.slice_bits(&[x[1], x[0]], 0, Type::int(2 * b.ty(x[0]).bits())))
        }
        "rotate" => call.map(Int, "TT", |b, x| funnel_shift(b, x[0], x[0], x[1], Op::Shl)),
        "clz" => call.map_lanes(Int, "T", |b, x| leading_zeros(b, x[0])),
        "ctz" => call.map_lanes(Int, "T", |b, x| trailing_zeros(b, x[0])),
        "popcount" => call.map_lanes(Int, "T", |b, x| count_ones(b, x[0])),
        _ => return None,
    })
}

pub fn min_max(signed: bool) -> (Op, Op) {
    if signed { (Op::SMin, Op::SMax) } else { (Op::UMin, Op::UMax) }
}

fn shift_right(signed: bool) -> Op {
    if signed { Op::AShr } else { Op::LShr }
}

fn clamp(b: &mut Builder, x: Value, low: Value, high: Value, signed: bool) -> Value {
    let (min, max) = min_max(signed);
    let raised = b.binary(max, x, low);
    b.binary(min, raised, high)
}

pub fn abs(b: &mut Builder, x: Value) -> Value {
    let negated = b.negate(x);
    b.binary(Op::SMax, x, negated)
}

/// The smallest and largest number of so many bits, as values of a type at least as wide.
pub fn limits(b: &mut Builder, ty: Type, bits: u32, signed: bool) -> (Value, Value) {
    let zero = b.constant(ty, 0);
    let ones = b.not(zero);
    let largest = b.with(Op::LShr, ones, (ty.bits() - bits + u32::from(signed)).into());
    (if signed { b.not(largest) } else { zero }, largest)
}

/// The nearest number that the other type has.
pub fn saturate(b: &mut Builder, mut x: Value, from_signed: bool, bits: u32, to_signed: bool) -> Value {
    let ty = b.ty(x);
    let (lowest, highest) = limits(b, ty, bits.min(ty.bits()), to_signed);
    if from_signed && (!to_signed || bits < ty.bits()) {
        x = b.binary(Op::SMax, x, lowest);
    }
    if bits - u32::from(to_signed) < ty.bits() - u32::from(from_signed) {
        x = b.binary(min_max(from_signed).0, x, highest);
    }
    b.resize(x, bits, from_signed)
}

/// The wrapped result of an addition, subtraction or multiplication, and whether it overflowed.
pub fn overflowing(b: &mut Builder, op: Op, x: Value, y: Value, signed: bool) -> (Value, Value) {
    let result = b.binary(op, x, y);
    let overflowed = match (op, signed) {
        (Op::Mul, _) => {
            let high = mul_hi(b, x, y, signed);
            let sign = b.with(Op::AShr, result, (b.ty(x).bits() - 1).into());
            if signed { b.binary(Op::Ne, high, sign) } else { b.with(Op::Ne, high, 0) }
        }
        (Op::Add, false) => b.binary(Op::ULt, result, x),
        (_, false) => b.binary(Op::ULt, x, y),
        (_, true) => {
            let changed = b.xor(x, result);
            let differed = b.xor(y, if op == Op::Add { result } else { x });
            let both = b.and(changed, differed);
            b.with(Op::SLt, both, 0)
        }
    };
    (result, overflowed)
}

pub fn saturating(b: &mut Builder, op: Op, x: Value, y: Value, signed: bool) -> Value {
    let ty = b.ty(x);
    let (result, overflowed) = overflowing(b, op, x, y, signed);
    let (lowest, highest) = limits(b, ty, ty.bits(), signed);
    let goes_down = if signed { b.with(Op::SLt, x, 0) } else { b.bool(op == Op::Sub) };
    let limit = b.select(goes_down, lowest, highest);
    b.select(overflowed, limit, result)
}

/// `(x & y) + ((x ^ y) >> 1)` rounds down and `(x | y) - ((x ^ y) >> 1)` up, and neither overflows.
fn average(b: &mut Builder, x: Value, y: Value, signed: bool, shared: Op, combine: Op) -> Value {
    let shared = b.binary(shared, x, y);
    let differing = b.xor(x, y);
    let half = b.with(shift_right(signed), differing, 1);
    b.binary(combine, shared, half)
}

fn mul_hi(b: &mut Builder, x: Value, y: Value, signed: bool) -> Value {
    let bits = b.ty(x).bits();
    if bits == 32 && !signed {
        return b.binary(Op::UMulHi, x, y);
    }
    let x = b.resize(x, 2 * bits, signed);
    let y = b.resize(y, 2 * bits, signed);
    let product = b.mul(x, y);
    b.slice_bits(&[product], bits, Type::int(bits))
}

/// Shifts `high` and `low` as one number: `Shl` gives its high half, and `LShr` its low half.
pub fn funnel_shift(b: &mut Builder, high: Value, low: Value, count: Value, op: Op) -> Value {
    let bits = u64::from(b.ty(high).bits());
    let (kept, entering, opposite) = if op == Op::Shl { (high, low, Op::LShr) } else { (low, high, Op::Shl) };
    let count = b.with(Op::URem, count, bits);
    let shifted = b.binary(op, kept, count);
    let entered = match b.function.constant(count) {
        Some(count) => b.with(opposite, entering, bits - count),
        // In two steps, since a shift by the whole width is not defined.
        None => {
            let last = b.constant(b.ty(count), bits - 1);
            let by_one = b.with(opposite, entering, 1);
            let rest = b.sub(last, count);
            b.binary(opposite, by_one, rest)
        }
    };
    b.or(shifted, entered)
}

/// Its 32-bit words, lowest first. The last is padded with zeros.
fn words(b: &mut Builder, x: Value) -> Values {
    (0..b.ty(x).bits().div_ceil(32)).map(|word| b.slice_bits(&[x], 32 * word, Type::I32)).collect()
}

/// Counts zeros up to the first set bit, which the last of the words is the first to be searched for.
fn zeros_from_last(b: &mut Builder, op: Op, words: &[Value]) -> Value {
    let first = b.unary(op, words[0]);
    words[1..].iter().fold(first, |beyond, &word| {
        let is_empty = b.with(Op::Eq, word, 0);
        let within = b.unary(op, word);
        let beyond = b.with(Op::Add, beyond, 32);
        b.select(is_empty, beyond, within)
    })
}

pub fn leading_zeros(b: &mut Builder, x: Value) -> Value {
    let bits = b.ty(x).bits();
    let words = words(b, x);
    let padded = zeros_from_last(b, Op::LeadingZeros, &words);
    let count = b.with(Op::Sub, padded, (bits.next_multiple_of(32) - bits).into());
    b.resize(count, bits, false)
}

pub fn trailing_zeros(b: &mut Builder, x: Value) -> Value {
    let bits = b.ty(x).bits();
    let mut words = words(b, x);
    words.reverse();
    words[0] = b.with(Op::Or, words[0], u64::from(!bits.is_multiple_of(32)) << (bits % 32));
    let count = zeros_from_last(b, Op::TrailingZeros, &words);
    b.resize(count, bits, false)
}

pub fn count_ones(b: &mut Builder, x: Value) -> Value {
    let zero = b.i32(0);
    let count = words(b, x).into_iter().fold(zero, |total, word| {
        let own = b.unary(Op::CountOnes, word);
        b.add(total, own)
    });
    b.resize(count, b.ty(x).bits(), false)
}

pub fn reverse_bits(b: &mut Builder, x: Value) -> Value {
    let ty = b.ty(x);
    let reversed: Values = words(b, x).into_iter().rev().map(|word| b.unary(Op::ReverseBits, word)).collect();
    b.slice_bits(&reversed, ty.bits().next_multiple_of(32) - ty.bits(), ty)
}

pub fn swap_bytes(b: &mut Builder, x: Value) -> Value {
    let ty = b.ty(x);
    let bytes: Values = (0..ty.size()).rev().map(|byte| b.slice_bits(&[x], 8 * byte, Type::I8)).collect();
    b.slice_bits(&bytes, 0, ty)
}
