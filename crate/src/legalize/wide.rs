//! Division and conversion of integers wider than 64 bits, in operations that limbs can do.

use crate::builtins::integer::leading_zeros;
use crate::ir::*;

/// Any of the four divisions and remainders.
pub fn divide(b: &mut Builder, op: Op, x: Value, y: Value) -> Value {
    let is_signed = matches!(op, Op::SDiv | Op::SRem);
    let (dividend, is_dividend_negative) = magnitude(b, x, is_signed);
    let (divisor, is_divisor_negative) = magnitude(b, y, is_signed);
    let (quotient, remainder) = long_division(b, dividend, divisor);
    if matches!(op, Op::URem | Op::SRem) {
        return negate_if(b, is_dividend_negative, remainder);
    }
    let is_negative = b.xor(is_dividend_negative, is_divisor_negative);
    negate_if(b, is_negative, quotient)
}

/// One bit a round. The dividend is shifted out at the top of `digits` as the quotient comes in at the bottom.
fn long_division(b: &mut Builder, dividend: Value, divisor: Value) -> (Value, Value) {
    let ty = b.ty(dividend);
    let [round, done] = b.function.add_blocks();
    let [count, digits, rest] = [Type::I32, ty, ty].map(|ty| b.function.add_param(round, ty, Origin::NONE));
    let initial = [b.i32(0), dividend, b.constant(ty, 0)];
    b.terminate(Terminator::jump(round, &initial));

    b.block = round;
    // The rest is below 2 to the power of the rounds so far, so doubling it cannot overflow.
    let doubled = b.with(Op::Shl, rest, 1);
    let next_bit = b.with(Op::LShr, digits, (ty.bits() - 1).into());
    let partial = b.or(doubled, next_bit);
    let fits = b.binary(Op::ULe, divisor, partial);
    let reduced = b.sub(partial, divisor);
    let rest = b.select(fits, reduced, partial);
    let shifted = b.with(Op::Shl, digits, 1);
    let digit = b.resize(fits, ty.bits(), false);
    let digits = b.or(shifted, digit);
    let count = b.with(Op::Add, count, 1);
    let goes_on = b.with(Op::ULt, count, ty.bits().into());
    b.terminate(Terminator::Branch(
        goes_on,
        [Edge::new(round, &[count, digits, rest]), Edge::new(done, &[])],
    ));
    b.block = done;
    (digits, rest)
}

/// Converts the top 64 bits, with the lowest set if any below them is, and scales the result.
pub fn to_float(b: &mut Builder, x: Value, is_signed: bool, to: Type) -> Value {
    let working = if to == Type::F64 { to } else { Type::F32 };
    let format = FloatFormat::of(working);
    let (size, is_negative) = magnitude(b, x, is_signed);
    let zeros = leading_zeros(b, size);
    let excess = b.constant(b.ty(x), (b.ty(x).bits() - 64).into());
    let spared = b.binary(Op::UMin, zeros, excess);
    let dropped = b.sub(excess, spared);

    let top = b.binary(Op::LShr, size, dropped);
    let restored = b.binary(Op::Shl, top, dropped);
    let is_inexact = b.binary(Op::Ne, restored, size);
    let [top, sticky] = [top, is_inexact].map(|value| b.resize(value, 64, false));
    let digits = b.or(top, sticky);
    let unscaled = b.convert(Op::UnsignedToFloat, digits, working);

    let dropped = b.resize(dropped, working.bits(), false);
    let exponent = b.with(Op::UMin, dropped, format.bias());
    let biased = b.with(Op::Add, exponent, format.bias());
    let scale = b.with(Op::Shl, biased, format.fraction_bits.into());
    let scale = b.reinterpret(scale, working);
    let scaled = b.binary(Op::FMul, unscaled, scale);
    let negated = b.unary(Op::FNeg, scaled);
    let result = b.select(is_negative, negated, scaled);
    b.convert(Op::FloatResize, result, to)
}

/// Shifts the significand to its place. A number out of range gives any value.
pub fn from_float(b: &mut Builder, x: Value, to: Type) -> Value {
    let x = if b.ty(x) == Type::F16 { b.convert(Op::FloatResize, x, Type::F32) } else { x };
    let format = FloatFormat::of(b.ty(x));
    let bits = b.bits_of(x);
    let fraction = b.with(Op::And, bits, mask(format.fraction_bits));
    let significand = b.with(Op::Or, fraction, 1 << format.fraction_bits);
    let exponent = b.with(Op::LShr, bits, format.fraction_bits.into());
    let exponent = b.with(Op::And, exponent, mask(format.exponent_bits));
    let left = b.with(Op::Sub, exponent, format.bias() + u64::from(format.fraction_bits));
    let right = b.negate(left);
    let right = b.with(Op::UMin, right, u64::from(format.fraction_bits) + 1);
    let has_fraction = b.with(Op::SLt, left, 0);

    let [significand, left, right] =
        [significand, left, right].map(|value| b.resize(value, to.bits(), false));
    let raised = b.binary(Op::Shl, significand, left);
    let lowered = b.binary(Op::LShr, significand, right);
    let size = b.select(has_fraction, lowered, raised);
    let is_negative = b.with(Op::SLt, bits, 0);
    negate_if(b, is_negative, size)
}

/// Its absolute value, and whether it is negative.
fn magnitude(b: &mut Builder, x: Value, is_signed: bool) -> (Value, Value) {
    let is_negative = if is_signed { b.with(Op::SLt, x, 0) } else { b.bool(false) };
    (negate_if(b, is_negative, x), is_negative)
}

fn negate_if(b: &mut Builder, condition: Value, x: Value) -> Value {
    let negated = b.negate(x);
    b.select(condition, negated, x)
}
