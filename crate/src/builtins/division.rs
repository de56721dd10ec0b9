//! Division and square roots as OpenCL defines them, from the looser ones that Vulkan and WGSL promise.

use super::float::with_float;
use crate::ir::Semantics;
use crate::ir::{Builder, Function, Op, Type, Value};

/// Both targets bound the error of a division only for a divisor up to this, as its reciprocal is subnormal beyond.
const LARGEST_DIVISOR: f64 = (1u128 << 126) as f64;

/// How many operations are looked through for what a value can be.
const DEPTH: u32 = 4;

pub fn divide(b: &mut Builder, dividend: Value, divisor: Value, semantics: Semantics) -> Value {
    match b.ty(divisor).lane() {
        _ if semantics.raw_floats => b.binary(Op::FDiv, dividend, divisor),
        Type::F16 => in_half_routine(b, "kp_divide_f16", &[dividend, divisor]),
        Type::F32 if !is_moderate(b.function, divisor, DEPTH) => divide_scaled(b, dividend, divisor),
        _ => b.binary(Op::FDiv, dividend, divisor),
    }
}

/// Brings a huge divisor into range, and the quotient back. All of it folds for a constant.
fn divide_scaled(b: &mut Builder, dividend: Value, divisor: Value) -> Value {
    let ty = b.ty(divisor);
    let size = b.unary(Op::FAbs, divisor);
    let is_in_range = with_float(b, Op::FLe, size, LARGEST_DIVISOR);
    let [one, quarter] = [1.0, 0.25].map(|number| b.float(ty, number));
    let scale = b.select(is_in_range, one, quarter);
    let scaled = b.binary(Op::FMul, divisor, scale);
    let quotient = b.binary(Op::FDiv, dividend, scaled);
    b.binary(Op::FMul, quotient, scale)
}

pub fn square_root(b: &mut Builder, x: Value, semantics: Semantics) -> Value {
    if semantics.raw_floats {
        return b.unary(Op::Sqrt, x);
    }
    let root =
        if b.ty(x) == Type::F16 { in_half_routine(b, "kp_sqrt_f16", &[x]) } else { b.unary(Op::Sqrt, x) };
    if semantics.hardware.nan_roots { root } else { nan_if_negative(b, x, root) }
}

/// The hardware's roots and logarithms may give anything for a negative number, and Safari's take it for 0.
pub fn nan_if_negative(b: &mut Builder, x: Value, result: Value) -> Value {
    if is_never_negative(b.function, x, DEPTH) {
        return result;
    }
    let is_negative = with_float(b, Op::FLt, x, 0.0);
    let nan = b.float(b.ty(result), f64::NAN);
    b.select(is_negative, nan, result)
}

/// Halves must be rounded correctly. The routine gives a float that rounds as the exact result would.
fn in_half_routine(b: &mut Builder, name: &str, halves: &[Value]) -> Value {
    let singles: Vec<Value> =
        halves.iter().map(|&half| b.convert(Op::FloatResize, half, Type::F32)).collect();
    let result = b.call_library(name, Type::F32, &singles);
    b.convert(Op::FloatResize, result, Type::F16)
}

/// Whether it is surely no divisor that needs scaling.
fn is_moderate(function: &Function, value: Value, depth: u32) -> bool {
    let inst = &function[value];
    let all =
        |values: &[Value]| depth > 0 && values.iter().all(|&value| is_moderate(function, value, depth - 1));
    match inst.op {
        Op::Const(bits) => !f32::from_bits(bits as u32).is_finite(),
        Op::Sqrt => true,
        Op::SignedToFloat | Op::UnsignedToFloat => function[inst.args[0]].ty.bits() <= 64,
        Op::Construct | Op::ConstVector | Op::Extract(_) => all(&inst.args),
        Op::Select => all(&inst.args[1..]),
        _ => false,
    }
}

fn is_never_negative(function: &Function, value: Value, depth: u32) -> bool {
    let inst = &function[value];
    let all = |values: &[Value]| {
        depth > 0 && values.iter().all(|&value| is_never_negative(function, value, depth - 1))
    };
    let is_square = || inst.args[0] == inst.args[1];
    match inst.op {
        Op::Const(bits) => bits >> (inst.ty.bits() - 1) == 0,
        Op::FAbs | Op::UnsignedToFloat => true,
        Op::FMul | Op::Dot => is_square(),
        Op::MulAdd | Op::Fma => is_square() && all(&inst.args[2..]),
        Op::FAdd | Op::Construct | Op::ConstVector => all(&inst.args),
        _ => false,
    }
}
