//! `convert_TYPE[N][_sat][_MODE]`.

use super::Class::Any;
use super::{Call, Mangled, Outcome, float, integer};
use crate::emit::{Rounding, int_to_float, narrow_float};
use crate::ir::{Builder, Op, Type, Value};

pub fn lower(mangled: &Mangled, call: &mut Call) -> Outcome {
    let (name, rounding) = split_rounding(mangled.name.strip_prefix("convert_")?);
    let saturates = name.ends_with("_sat");
    let from_signed = mangled.is_signed;
    let to_signed = !name.starts_with('u');
    let to = call.result?.lane;
    Some(call.map(Any, "T", |b, x| {
        let x = x[0];
        match (b.ty(x).is_float(), to.is_float()) {
            (false, false) if saturates => integer::saturate(b, x, from_signed, to.bits(), to_signed),
            (false, false) => b.resize(x, to.bits(), from_signed),
            (true, false) => {
                let whole = match rounding {
                    None | Some(Rounding::TowardZero) => x,
                    Some(Rounding::Nearest) => b.unary(Op::Rint, x),
                    Some(Rounding::Up) => b.unary(Op::Ceil, x),
                    Some(Rounding::Down) => b.unary(Op::Floor, x),
                };
                to_int(b, whole, to, to_signed, saturates)
            }
            (from_float, true) => {
                let lanes = b.lanes(x);
                let is_exact =
                    if from_float { b.ty(x).bits() <= to.bits() } else { 2 * b.ty(x).bits() <= to.bits() };
                match rounding.filter(|&rounding| rounding != Rounding::Nearest && !is_exact) {
                    Some(rounding) => {
                        let round = |&lane: &Value| match from_float {
                            true => narrow_float(b, lane, to, rounding),
                            false => int_to_float(b, lane, from_signed, to, rounding),
                        };
                        let lanes: Vec<Value> = lanes.iter().map(round).collect();
                        b.construct(&lanes)
                    }
                    None if from_float => b.convert(Op::FloatResize, x, to),
                    None => {
                        b.convert(if from_signed { Op::SignedToFloat } else { Op::UnsignedToFloat }, x, to)
                    }
                }
            }
        }
    }))
}

/// Takes a suffix such as `_rtz` off a name.
pub fn split_rounding(name: &str) -> (&str, Option<Rounding>) {
    match name.rsplit_once('_') {
        Some((name, "rte")) => (name, Some(Rounding::Nearest)),
        Some((name, "rtz")) => (name, Some(Rounding::TowardZero)),
        Some((name, "rtp")) => (name, Some(Rounding::Up)),
        Some((name, "rtn")) => (name, Some(Rounding::Down)),
        _ => (name, None),
    }
}

/// Truncates. With saturation a NaN gives 0.
pub fn to_int(b: &mut Builder, x: Value, to: Type, signed: bool, saturates: bool) -> Value {
    let op = if signed { Op::FloatToSigned } else { Op::FloatToUnsigned };
    if !saturates {
        return b.convert(op, x, to);
    }
    // A half cannot hold the bounds.
    let x = if b.ty(x) == Type::F16 { b.convert(Op::FloatResize, x, Type::F32) } else { x };
    let from = b.ty(x);
    let to = to.with_lanes(b.ty(x).lanes);
    let end = 2f64.powi((to.bits() - u32::from(signed)) as i32);
    let start = b.float(from, if signed { -end } else { 0.0 });
    let end = b.float(from, end);
    let (lowest, highest) = integer::limits(b, to, to.bits(), signed);
    let zero = b.constant(to, 0);
    let exceptions = [
        (b.binary(Op::FLe, x, start), lowest),
        (b.binary(Op::FLe, end, x), highest),
        (float::is_nan(b, x), zero),
    ];
    let inside = b.emit(op, to, &[x]);
    exceptions.into_iter().fold(inside, |otherwise, (applies, value)| b.select(applies, value, otherwise))
}
