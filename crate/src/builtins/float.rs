//! Float functions that are a few instructions. Special values are told by their bits, because targets
//! may assume that there are none.

use super::Class::{Float, Int};
use super::{Call, Mangled, Outcome, division};
pub use crate::emit::reduction::{is_nan, min_max_number};
use crate::ir::{Builder, FloatFormat, Op, Result, Type, Value, Values, mask};

pub fn lower(mangled: &Mangled, call: &mut Call) -> Outcome {
    by_name(mangled.name, call)
}

pub fn by_name(name: &str, call: &mut Call) -> Outcome {
    let unary = |call: &mut Call, op| call.map(Float, "T", |b, x| b.unary(op, x[0]));
    let scaled = |call: &mut Call, factor| call.map(Float, "T", |b, x| with_float(b, Op::FMul, x[0], factor));
    let semantics = call.semantics;
    let assumes_numbers = semantics.fast_math;
    Some(match name {
        "fabs" => unary(call, Op::FAbs),
        "floor" => unary(call, Op::Floor),
        "ceil" => unary(call, Op::Ceil),
        "trunc" => unary(call, Op::FTrunc),
        "rint" => unary(call, Op::Rint),
        "sqrt" => call.map(Float, "T", |b, x| division::square_root(b, x[0], semantics)),
        "mad" => call.map(Float, "TTT", |b, x| b.emit(Op::MulAdd, b.ty(x[0]), x)),
        "copysign" => call.map(Float, "TT", |b, x| copy_sign(b, x[0], x[1])),
        "fmin" if !assumes_numbers => call.map(Float, "TT", |b, x| min_max_number(b, Op::FMin, x[0], x[1])),
        "fmax" if !assumes_numbers => call.map(Float, "TT", |b, x| min_max_number(b, Op::FMax, x[0], x[1])),
        "min" | "fmin" => call.map(Float, "TT", |b, x| b.binary(Op::FMin, x[0], x[1])),
        "max" | "fmax" => call.map(Float, "TT", |b, x| b.binary(Op::FMax, x[0], x[1])),
        "clamp" => call.map(Float, "TTT", |b, x| {
            let raised = min_max_number(b, Op::FMax, x[0], x[1]);
            b.binary(Op::FMin, raised, x[2])
        }),
        "degrees" => scaled(call, 180.0 / std::f64::consts::PI),
        "radians" => scaled(call, std::f64::consts::PI / 180.0),
        "mix" => call.map(Float, "TTT", |b, x| {
            let span = b.binary(Op::FSub, x[1], x[0]);
            b.emit(Op::MulAdd, b.ty(span), &[span, x[2], x[0]])
        }),
        "step" => value_first(call, "TT", |b, x| {
            let ty = b.ty(x[0]);
            let below = b.binary(Op::FLt, x[0], x[1]);
            let zero = b.float(ty, 0.0);
            let one = b.float(ty, 1.0);
            b.select(below, zero, one)
        }),
        "smoothstep" => value_first(call, "TTT", |b, x| smooth_step(b, x[0], x[1], x[2])),
        "sign" => call.map(Float, "T", |b, x| {
            let ty = b.ty(x[0]);
            let zero = b.float(ty, 0.0);
            let one = b.float(ty, 1.0);
            let is_zero = b.binary(Op::FEq, x[0], zero);
            let is_nan = is_nan(b, x[0]);
            let unit = copy_sign(b, one, x[0]);
            let sign = b.select(is_zero, x[0], unit);
            b.select(is_nan, zero, sign)
        }),
        "nan" => call.returns(Float).and_then(|result| {
            call.map(Int, "T", |b, x| {
                let ty = result.lane.with_lanes(b.ty(x[0]).lanes);
                b.float(ty, f64::NAN)
            })
        }),
        _ => return None,
    })
}

/// For functions whose last argument has the lanes, while those before may be scalars.
fn value_first(
    call: &mut Call,
    signature: &str,
    function: fn(&mut Builder, &[Value]) -> Value,
) -> Result<Values> {
    let last = usize::from(!call.args.is_empty());
    call.args.rotate_right(last);
    call.map(Float, signature, function)
}

pub fn with_float(b: &mut Builder, op: Op, x: Value, number: f64) -> Value {
    let constant = b.float(b.ty(x), number);
    b.binary(op, x, constant)
}

fn smooth_step(b: &mut Builder, x: Value, from: Value, to: Value) -> Value {
    let past = b.binary(Op::FSub, x, from);
    let span = b.binary(Op::FSub, to, from);
    let t = b.binary(Op::FDiv, past, span);
    let t = with_float(b, Op::FMax, t, 0.0);
    let t = with_float(b, Op::FMin, t, 1.0);
    let square = b.binary(Op::FMul, t, t);
    let falling = with_float(b, Op::FMul, t, -2.0);
    let falling = with_float(b, Op::FAdd, falling, 3.0);
    b.binary(Op::FMul, square, falling)
}

pub fn copy_sign(b: &mut Builder, x: Value, sign: Value) -> Value {
    let ty = b.ty(x);
    let magnitude = magnitude(b, x);
    let sign = b.bits_of(sign);
    let sign = b.with(Op::And, sign, 1 << (ty.bits() - 1));
    let bits = b.or(magnitude, sign);
    b.reinterpret(bits, ty)
}

/// Its bits without the sign, which order like the numbers.
fn magnitude(b: &mut Builder, x: Value) -> Value {
    let bits = b.bits_of(x);
    b.with(Op::And, bits, mask(b.ty(x).bits() - 1))
}

/// Whether its magnitude is in `low..=high`.
fn is_between(b: &mut Builder, x: Value, low: u64, high: u64) -> Value {
    let magnitude = magnitude(b, x);
    if low == high {
        return b.with(Op::Eq, magnitude, low);
    }
    let above = b.with(Op::Sub, magnitude, low);
    b.with(Op::ULe, above, high - low)
}

pub fn is_infinite(b: &mut Builder, x: Value) -> Value {
    let infinity = FloatFormat::of(b.ty(x)).infinity();
    is_between(b, x, infinity, infinity)
}

pub fn is_finite(b: &mut Builder, x: Value) -> Value {
    is_between(b, x, 0, FloatFormat::of(b.ty(x)).infinity() - 1)
}

pub fn is_normal(b: &mut Builder, x: Value) -> Value {
    let format = FloatFormat::of(b.ty(x));
    is_between(b, x, format.smallest_normal(), format.infinity() - 1)
}

pub fn is_negative(b: &mut Builder, x: Value) -> Value {
    let bits = b.bits_of(x);
    b.with(Op::SLt, bits, 0)
}

/// LLVM's `is.fpclass`. From bit 0: signalling and quiet NaN, then negative infinity up to positive infinity.
pub fn is_in_classes(b: &mut Builder, x: Value, classes: u64) -> Value {
    let ty = b.ty(x);
    let normal = FloatFormat::of(ty).smallest_normal();
    let infinity = FloatFormat::of(ty).infinity();
    let quiet = infinity | normal >> 1;
    let ranges = [
        (0, 0, infinity + 1, quiet - 1),
        (1, 1, quiet, mask(ty.bits() - 1)),
        (2, 9, infinity, infinity),
        (3, 8, normal, infinity - 1),
        (4, 7, 1, normal - 1),
        (5, 6, 0, 0),
    ];
    let truth = Type::BOOL.with_lanes(ty.lanes);
    let negative = is_negative(b, x);
    let mut found = b.constant(truth, 0);
    for (if_negative, if_positive, low, high) in ranges {
        let if_negative = b.constant(truth, classes >> if_negative);
        let if_positive = b.constant(truth, classes >> if_positive);
        let wanted = b.select(negative, if_negative, if_positive);
        let inside = is_between(b, x, low, high);
        let hit = b.and(wanted, inside);
        found = b.or(found, hit);
    }
    found
}

pub const EQUAL: u8 = 1;
pub const GREATER: u8 = 2;
pub const LESS: u8 = 4;
pub const UNORDERED: u8 = 8;

/// Whether the outcome of comparing is one of these.
pub fn compare(b: &mut Builder, outcomes: u8, x: Value, y: Value) -> Value {
    if outcomes & UNORDERED != 0 {
        let others = compare(b, !outcomes & 7, x, y);
        return b.not(others);
    }
    match (outcomes & LESS != 0, outcomes & EQUAL != 0, outcomes & GREATER != 0) {
        (false, false, false) => b.constant(Type::BOOL.with_lanes(b.ty(x).lanes), 0),
        (false, true, false) => b.binary(Op::FEq, x, y),
        (true, or_equal, false) => b.binary(if or_equal { Op::FLe } else { Op::FLt }, x, y),
        (false, or_equal, true) => b.binary(if or_equal { Op::FLe } else { Op::FLt }, y, x),
        (true, false, true) => {
            let less = b.binary(Op::FLt, x, y);
            let greater = b.binary(Op::FLt, y, x);
            b.or(less, greater)
        }
        (true, true, true) => {
            let first = is_nan(b, x);
            let second = is_nan(b, y);
            let either = b.or(first, second);
            b.not(either)
        }
    }
}
