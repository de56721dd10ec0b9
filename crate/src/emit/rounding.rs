//! Conversions of scalars that are exact in any rounding mode, mostly by the library and on their bits.

use crate::ir::{Builder, Op, Type, Value};

/// The numbers are the library's.
#[derive(Clone, Copy, PartialEq)]
pub enum Rounding {
    Nearest = 0,
    TowardZero = 1,
    Up = 2,
    Down = 3,
}

/// From a `double` or `float` to a narrower float.
pub fn narrow_float(b: &mut Builder, x: Value, to: Type, rounding: Rounding) -> Value {
    let from = b.ty(x);
    let mode = b.i32(rounding as u32);
    if from.bits() <= to.bits() {
        return b.convert(Op::FloatResize, x, to);
    }
    if (from, to, rounding) == (Type::F32, Type::F16, Rounding::Nearest) {
        let bits = b.emit(Op::PackHalf, Type::I32, &[x]);
        return b.slice_bits(&[bits], 0, to);
    }
    let x = if from == Type::F64 { b.bits_of(x) } else { x };
    let result = b.call_library(
        &format!("kp_{to}_from_{from}"),
        if to == Type::F32 { to } else { Type::I32 },
        &[x, mode],
    );
    b.slice_bits(&[result], 0, to)
}

/// From a half, or its bits, to a `float`.
pub fn widen_half(b: &mut Builder, half: Value) -> Value {
    let bits = b.slice_bits(&[half], 0, Type::I32);
    b.emit(Op::UnpackHalf, Type::F32, &[bits])
}

/// From an integer of at most 64 bits.
pub fn int_to_float(b: &mut Builder, x: Value, signed: bool, to: Type, rounding: Rounding) -> Value {
    let is_negative = if signed { b.with(Op::SLt, x, 0) } else { b.bool(false) };
    let x = b.resize(x, 64, signed);
    let negated = b.negate(x);
    let args = [b.select(is_negative, negated, x), b.resize(is_negative, 32, false), b.i32(rounding as u32)];
    if to == Type::F64 {
        let bits = b.call_library("kp_f64_from_int", Type::I64, &args);
        return b.reinterpret(bits, to);
    }
    // Rounding twice is harmless for a half: a float is exact over all of its range.
    let single = b.call_library("kp_f32_from_int", Type::F32, &args);
    narrow_float(b, single, to, rounding)
}
