use super::Class::Float;
use super::call::one;
use super::float::with_float;
use super::math::working_type;
use super::{Call, Mangled, Outcome};
use crate::emit::{call_with_results, group, lanes_of, map_parts};
use crate::ir::{Builder, Native, Op, Result, Type, Value, Values};
use crate::library;

pub fn lower(mangled: &Mangled, call: &mut Call) -> Outcome {
    let name = mangled.name.strip_prefix("fast_").unwrap_or(mangled.name);
    let signature = match name {
        "dot" | "cross" | "distance" => "TT",
        "length" | "normalize" => "T",
        _ => return None,
    };
    Some(compute(name, signature, name != mangled.name || call.semantics.fast_math, call))
}

fn compute(name: &str, signature: &str, is_fast: bool, call: &mut Call) -> Result<Values> {
    call.expect(Float, signature)?;
    let shape = call.shape(0);
    if shape.lanes > 4 || shape != call.shape(signature.len() - 1) || name == "cross" && shape.lanes < 3 {
        return call.mismatch();
    }
    let vector = match name {
        "dot" => return one(dot(call.b, &call.args[0], &call.args[1])),
        "cross" => return Ok(cross(call)),
        "distance" => map_parts(call.b, shape, &call.args, &mut |b, x| b.binary(Op::FSub, x[0], x[1])),
        _ => call.args[0].clone(),
    };
    let b = &mut *call.b;
    if !is_fast || shape.lane != Type::F32 {
        let function = if name == "normalize" { name } else { "length" };
        return Ok(in_library(b, function, &vector, working_type(shape.lane, call.semantics)));
    }
    let square = dot(b, &vector, &vector);
    if name != "normalize" {
        return one(b.unary(Op::Sqrt, square));
    }
    let is_zero = with_float(b, Op::FEq, square, 0.0);
    let inverse = b.unary(Op::Native(Native::Rsqrt), square);
    let inverse = b.splat(inverse, shape.lanes as u8);
    let scaled = b.binary(Op::FMul, vector[0], inverse);
    one(b.select(is_zero, vector[0], scaled))
}

fn dot(b: &mut Builder, x: &[Value], y: &[Value]) -> Value {
    let ty = b.ty(x[0]);
    if ty.is_vector() {
        return b.emit(Op::Dot, ty.lane(), &[x[0], y[0]]);
    }
    let first = b.binary(Op::FMul, x[0], y[0]);
    x.iter().zip(y).skip(1).fold(first, |sum, (&x, &y)| b.emit(Op::MulAdd, ty, &[x, y, sum]))
}

fn cross(call: &mut Call) -> Values {
    let x = call.lanes(0);
    let y = call.lanes(1);
    let b = &mut *call.b;
    let lane = |lane: usize| {
        let next = (lane + 1) % 3;
        let last = (lane + 2) % 3;
        let forward = b.binary(Op::FMul, x[next], y[last]);
        let backward = b.binary(Op::FMul, x[last], y[next]);
        b.binary(Op::FSub, forward, backward)
    };
    let mut lanes: Values = (0..3).map(lane).collect();
    lanes.resize(x.len(), b.float(b.ty(x[0]), 0.0));
    group(b, lanes)
}

/// The library takes four lanes, so the missing ones are zero.
fn in_library(b: &mut Builder, name: &str, vector: &[Value], working: Type) -> Values {
    let lanes = lanes_of(b, vector);
    let mut padded: Values = lanes.iter().map(|&lane| b.convert(Op::FloatResize, lane, working)).collect();
    padded.resize(4, b.float(working, 0.0));
    let args = group(b, padded);
    let types: Vec<Type> =
        if name == "length" { vec![working] } else { args.iter().map(|&arg| b.ty(arg)).collect() };
    let symbol = library::function(&format!("kp_{name}_{working}")).expect("the library has it");
    let results = call_with_results(b, symbol, &args, &types);
    let results = lanes_of(b, &results).into_iter().zip(&lanes);
    let results = results.map(|(result, &like)| b.convert(Op::FloatResize, result, b.ty(like))).collect();
    group(b, results)
}
