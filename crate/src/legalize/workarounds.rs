//! Replaces the arithmetic that the host says its driver gets wrong.

use crate::Workarounds;
use crate::ir::*;

pub fn avoid_faulty_arithmetic(program: &mut Program, workarounds: &Workarounds) {
    for func in program.live_funcs() {
        program.functions[func].rewrite(|b, value| {
            let Inst { op, ty, .. } = b[value];
            let args = b.operands(value);
            match op {
                Op::UMulHi if workarounds.no_extended_multiply => Some(high_product(b, args[0], args[1])),
                Op::SLt if workarounds.no_signed_comparisons => Some(compare_biased(b, Op::ULt, &args)),
                Op::SLe if workarounds.no_signed_comparisons => Some(compare_biased(b, Op::ULe, &args)),
                Op::UMin | Op::UMax | Op::SMin | Op::SMax
                    if workarounds.no_narrow_clamps && ty.bits() < 32 =>
                {
                    Some(in_32_bits(b, op, &args))
                }
                Op::UnsignedToFloat | Op::SignedToFloat if workarounds.keep_conversions_to_float => {
                    let converted = b.emit(op, ty, &args);
                    let zero = b.float(ty, 0.0);
                    Some(b.binary(Op::FAdd, converted, zero))
                }
                _ => None,
            }
        });
    }
}

/// Long multiplication in digits of 16 bits. No sum overflows.
fn high_product(b: &mut Builder, x: Value, y: Value) -> Value {
    let digits = |b: &mut Builder, word: Value| (b.with(Op::LShr, word, 16), b.with(Op::And, word, 0xffff));
    let multiply_add = |b: &mut Builder, x: Value, y: Value, carry: Value| {
        let product = b.mul(x, y);
        b.add(product, carry)
    };
    let (x_high, x_low) = digits(b, x);
    let (y_high, y_low) = digits(b, y);
    let lowest = b.mul(x_low, y_low);
    let carry = b.with(Op::LShr, lowest, 16);
    let first = multiply_add(b, x_high, y_low, carry);
    let (first_high, first_low) = digits(b, first);
    let second = multiply_add(b, x_low, y_high, first_low);
    let second_high = b.with(Op::LShr, second, 16);
    let highest = multiply_add(b, x_high, y_high, first_high);
    b.add(highest, second_high)
}

/// With their sign bits flipped, signed numbers are in the order of unsigned ones.
fn compare_biased(b: &mut Builder, unsigned: Op, args: &[Value]) -> Value {
    let sign = 1 << (b.ty(args[0]).bits() - 1);
    let [x, y] = [args[0], args[1]].map(|operand| b.with(Op::Xor, operand, sign));
    b.binary(unsigned, x, y)
}

fn in_32_bits(b: &mut Builder, op: Op, args: &[Value]) -> Value {
    let is_signed = matches!(op, Op::SMin | Op::SMax);
    let [x, y] = [args[0], args[1]].map(|operand| b.resize(operand, 32, is_signed));
    let chosen = b.binary(op, x, y);
    b.resize(chosen, b.ty(args[0]).bits(), false)
}
