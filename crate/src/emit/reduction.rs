//! The steps of a reduction or scan, over a group or a subgroup.

use crate::ir::{Builder, FloatFormat, Op, Reduction, Type, Value, mask};

pub fn step(b: &mut Builder, op: Reduction, x: Value, y: Value) -> Value {
    match op {
        Reduction::FMin | Reduction::FMax => min_max_number(b, op.op(), x, y),
        _ => b.binary(op.op(), x, y),
    }
}

/// The result for no values at all.
pub fn identity(b: &mut Builder, op: Reduction, ty: Type) -> Value {
    use Reduction::*;
    match op {
        Add | UMax | Or | Xor | FAdd => b.constant(ty, 0),
        Mul => b.constant(ty, 1),
        UMin | And => b.constant(ty, u64::MAX),
        SMin => b.constant(ty, mask(ty.bits() - 1)),
        SMax => b.constant(ty, 1 << (ty.bits() - 1)),
        FMul => b.float(ty, 1.0),
        FMin => b.float(ty, f64::INFINITY),
        FMax => b.float(ty, f64::NEG_INFINITY),
    }
}

/// `fmin` and `fmax`: a NaN gives way to the other operand.
pub fn min_max_number(b: &mut Builder, op: Op, x: Value, y: Value) -> Value {
    let (x, y) = if b[x].op.is_constant() { (y, x) } else { (x, y) };
    let wins = if op == Op::FMin { b.binary(Op::FLt, x, y) } else { b.binary(Op::FLt, y, x) };
    let unopposed = is_nan(b, y);
    let takes_x = b.or(wins, unopposed);
    b.select(takes_x, x, y)
}

/// It goes by the bits, because targets may assume that there is no NaN.
pub fn is_nan(b: &mut Builder, x: Value) -> Value {
    let ty = b.ty(x);
    let bits = b.bits_of(x);
    let magnitude = b.with(Op::And, bits, mask(ty.bits() - 1));
    let is_number = b.with(Op::ULe, magnitude, FloatFormat::of(ty).infinity());
    b.not(is_number)
}
