//! Math functions: the library's, which meet OpenCL's bounds, or the hardware's where the source allows.

use std::f64::consts::{LOG2_10, LOG10_2};

use super::Class::Float;
use super::division::{divide, nan_if_negative, square_root};
use super::float::{self, with_float};
use super::{Call, Mangled, Outcome};
use crate::emit::{group, map_parts, pick_lane, store_lanes};
use crate::ir::{
    Builder, Edge, Emulation, FmaPolicy, Native, Op, Origin, Result, Semantics, Terminator, Type, Value,
    Values,
};

pub fn lower(mangled: &Mangled, call: &mut Call) -> Outcome {
    let approximate = |name, call: &mut Call| {
        in_hardware(name, call).or_else(|| by_name(name, call)).or_else(|| float::by_name(name, call))
    };
    if let Some(name) = mangled.name.strip_prefix("native_") {
        call.semantics.raw_floats = true;
        return approximate(name, call);
    }
    match mangled.name.strip_prefix("half_") {
        Some(name) => approximate(name, call),
        None => by_name(mangled.name, call),
    }
}

pub fn by_name(name: &str, call: &mut Call) -> Outcome {
    if (call.semantics.fast_math || name == "rsqrt")
        && let Some(outcome) = in_hardware(name, call)
    {
        return Some(outcome);
    }
    let semantics = call.semantics;
    if name == "fma"
        && let Some(op) = call.result.and_then(|shape| hardware_fma(shape.lane, semantics))
    {
        return Some(call.map(Float, "TTT", |b, x| b.emit(op, b.ty(x[0]), x)));
    }
    let has_doubles = semantics.hardware.quick_doubles && !semantics.doubles_as_floats;
    if name == "fma" && has_doubles && call.result.is_some_and(|shape| shape.lane == Type::F32) {
        return Some(call.map_lanes(Float, "TTT", fma_in_doubles));
    }
    let signature = match name {
        "acos" | "acosh" | "acospi" | "asin" | "asinh" | "asinpi" | "atan" | "atanh" | "atanpi" | "cbrt"
        | "cos" | "cosh" | "cospi" | "erf" | "erfc" | "exp" | "exp2" | "exp10" | "expm1" | "ilogb"
        | "lgamma" | "log" | "log2" | "log10" | "log1p" | "logb" | "round" | "sin" | "sinh" | "sinpi"
        | "tan" | "tanh" | "tanpi" | "tgamma" => "T",
        "atan2" | "atan2pi" | "fdim" | "fmod" | "hypot" | "maxmag" | "minmag" | "nextafter" | "pow"
        | "powr" | "remainder" => "TT",
        "fma" => "TTT",
        "ldexp" | "pown" | "rootn" => "TI",
        "fract" | "modf" | "sincos" => return Some(through_pointer(name, "Tp", None, call)),
        "frexp" | "lgamma_r" => return Some(through_pointer(name, "Tp", Some(Type::I32), call)),
        "remquo" => return Some(through_pointer(name, "TTp", Some(Type::I32), call)),
        "divide" => return Some(call.map(Float, "TT", |b, x| divide(b, x[0], x[1], semantics))),
        "recip" => return Some(call.map(Float, "T", |b, x| reciprocal(b, x[0], semantics))),
        "rsqrt" => return Some(call.map(Float, "T", |b, x| reciprocal_root(b, x[0], semantics))),
        _ => return None,
    };
    Some(call.expect(Float, signature).map(|()| {
        note_software(name, call);
        let [results] = each_lane(call, &|b, x| [in_library(b, name, semantics, x)]);
        results
    }))
}

/// The instruction that may stand for `fma` in this type, if any.
fn hardware_fma(ty: Type, semantics: Semantics) -> Option<Op> {
    let is_native = match ty {
        Type::F16 => semantics.hardware.float16,
        Type::F64 => semantics.hardware.float64 || semantics.doubles_as_floats,
        _ => true,
    };
    match semantics.fma {
        FmaPolicy::Hardware if is_native => Some(Op::Fma),
        FmaPolicy::MayBeUnfused => Some(Op::MulAdd),
        FmaPolicy::Hardware | FmaPolicy::Software => None,
    }
}

/// The product of two floats is exact in a double. The sum is rounded to odd, so that rounding it again to a float
/// gives what rounding once would.
fn fma_in_doubles(b: &mut Builder, operands: &[Value]) -> Value {
    let [x, y, addend] = [0, 1, 2].map(|index| b.convert(Op::FloatResize, operands[index], Type::F64));
    let product = b.binary(Op::FMul, x, y);
    let sum = b.binary(Op::FAdd, product, addend);
    let kept_of_addend = b.binary(Op::FSub, sum, product);
    let kept_of_product = b.binary(Op::FSub, sum, kept_of_addend);
    let lost_of_product = b.binary(Op::FSub, product, kept_of_product);
    let lost_of_addend = b.binary(Op::FSub, addend, kept_of_addend);
    let lost = b.binary(Op::FAdd, lost_of_product, lost_of_addend);

    let [sum_bits, lost_bits] = [sum, lost].map(|value| b.bits_of(value));
    let signs = b.xor(sum_bits, lost_bits);
    let was_rounded_outwards = b.with(Op::LShr, signs, 63);
    let truncated = b.sub(sum_bits, was_rounded_outwards);
    let odd = b.with(Op::Or, truncated, 1);
    let odd = b.reinterpret(odd, Type::F64);
    // With an infinite sum, what was lost is NaN.
    let zero = b.constant(Type::F64, 0);
    let error = b.unary(Op::FAbs, lost);
    let is_inexact = b.binary(Op::FLt, zero, error);
    let result = b.select(is_inexact, odd, sum);
    b.convert(Op::FloatResize, result, Type::F32)
}

/// Tells the user of a routine that is far longer than the hardware's instruction would be.
fn note_software(name: &str, call: &mut Call) {
    const SHORT: [&str; 11] = [
        "fdim",
        "fract",
        "frexp",
        "ilogb",
        "ldexp",
        "logb",
        "maxmag",
        "minmag",
        "modf",
        "nextafter",
        "round",
    ];
    let ty = call.shape(0).lane;
    let program = &mut *call.program;
    if name == "fma" {
        // In the other types the cost is small, or is that of emulating the type.
        if ty == Type::F32 || ty == Type::F64 && call.semantics.hardware.float64 {
            program.note_emulation(Emulation::Fma, call.b.origin);
        }
    } else if !SHORT.contains(&name) && !program.software_math.iter().any(|known| known == name) {
        program.note_emulation(Emulation::Math, call.b.origin);
        program.software_math.push(name.to_owned());
    }
}

/// Like `map_lanes`, for a routine with `N` results. Drivers inline every call, and take minutes over sixteen
/// copies of a long routine, so a wide vector passes through one call in a loop.
fn each_lane<const N: usize>(
    call: &mut Call,
    routine: &dyn Fn(&mut Builder, &[Value]) -> [Value; N],
) -> [Values; N] {
    let count = call.shape(0).lanes;
    let operands: Vec<Values> = (0..call.args.len()).map(|index| call.lanes(index)).collect();
    let b = &mut *call.b;
    let mut results = [(); N].map(|()| Values::new());
    if count <= 4 {
        for lane in 0..count as usize {
            let args: Values = operands.iter().map(|lanes| lanes[lane.min(lanes.len() - 1)]).collect();
            results.iter_mut().zip(routine(b, &args)).for_each(|(lanes, result)| lanes.push(result));
        }
        return results.map(|lanes| group(b, lanes));
    }

    // Each round shifts the results so far down by a lane, and puts its own last.
    let before = b.block;
    let round = b.function.add_block();
    let after = b.function.add_block();
    let lane = b.function.add_param(round, Type::I32, Origin::NONE);
    b.block = round;
    let args: Values = operands.iter().map(|lanes| pick_lane(b, lanes, lane)).collect();
    let mut first = Values::from_slice(&[b.i32(0)]);
    let mut next = Values::from_slice(&[b.with(Op::Add, lane, 1)]);
    for (lanes, result) in results.iter_mut().zip(routine(b, &args)) {
        let ty = b.ty(result);
        lanes.extend((1..count).map(|_| b.function.add_param(round, ty, Origin::NONE)));
        lanes.push(result);
        first.extend((1..count).map(|_| b.undef(ty)));
        next.extend_from_slice(&lanes[1..]);
    }
    let goes_on = b.with(Op::ULt, next[0], count.into());
    b.terminate(Terminator::Branch(goes_on, [Edge::new(round, &next), Edge::new(after, &[])]));
    b.function[before].terminator = Terminator::jump(round, &first);
    b.block = after;
    results
}

/// The type in which the library computes this one.
pub fn working_type(ty: Type, semantics: Semantics) -> Type {
    if ty == Type::F64 && !semantics.doubles_as_floats { ty } else { Type::F32 }
}

/// Calls `kp_NAME_TYPE` on scalars.
pub fn in_library(b: &mut Builder, name: &str, semantics: Semantics, args: &[Value]) -> Value {
    let ty = b.ty(args[0]);
    // Going through `float` as the others do would round these two wrongly.
    if ty == Type::F16 && name == "fma" {
        let singles: Values = args.iter().map(|&arg| b.convert(Op::FloatResize, arg, Type::F32)).collect();
        let result = b.call_library("kp_fma_f16", Type::F32, &singles);
        return b.convert(Op::FloatResize, result, ty);
    }
    if ty == Type::F16 && name == "nextafter" {
        let bits: Values = args.iter().map(|&arg| b.slice_bits(&[arg], 0, Type::I32)).collect();
        let result = b.call_library("kp_nextafter_f16", Type::I32, &bits);
        return b.slice_bits(&[result], 0, ty);
    }
    let working = working_type(ty, semantics);
    let convert = |&arg: &Value| match b.ty(arg) {
        Type::POINTER => arg,
        own if own.is_float() => b.convert(Op::FloatResize, arg, working),
        _ => b.resize(arg, 32, true),
    };
    let args: Values = args.iter().map(convert).collect();
    let symbol = match (name, working) {
        ("fma", Type::F32) if semantics.hardware.ordered_float_sums => "kp_fma_in_order".to_owned(),
        _ => format!("kp_{name}_{working}"),
    };
    if name == "ilogb" {
        return b.call_library(&symbol, Type::I32, &args);
    }
    let mut result = b.call_library(&symbol, working, &args);
    if name == "fract" && ty == Type::F16 {
        // Rounding must not reach 1.
        let below_one = b.float(working, 1.0 - 1.0 / 2048.0);
        let reaches_one = b.binary(Op::FLt, below_one, result);
        result = b.select(reaches_one, below_one, result);
    }
    b.convert(Op::FloatResize, result, ty)
}

/// Both results of a function that gives its second through a pointer: of type `second`, or else a float.
pub fn two_results(name: &str, second: Option<Type>, call: &mut Call) -> [Values; 2] {
    let shape = call.shape(0);
    let semantics = call.semantics;
    note_software(name, call);
    each_lane(call, &|b, x| {
        let slot = b.temporary(8);
        let first = in_library(b, name, semantics, &[x, &[slot]].concat());
        let stored = b.load(second.unwrap_or(working_type(shape.lane, semantics)), slot, 8);
        [first, if second.is_some() { stored } else { b.convert(Op::FloatResize, stored, shape.lane) }]
    })
}

fn through_pointer(name: &str, signature: &str, second: Option<Type>, call: &mut Call) -> Result<Values> {
    call.expect(Float, signature)?;
    let pointer = call.scalar(signature.len() - 1);
    call.args.pop();
    let [firsts, seconds] = two_results(name, second, call);
    store_lanes(call.b, &seconds, pointer, call.b.ty(seconds[0]).stride());
    Ok(firsts)
}

fn reciprocal(b: &mut Builder, x: Value, semantics: Semantics) -> Value {
    let one = b.float(b.ty(x), 1.0);
    divide(b, one, x, semantics)
}

/// A half goes through `float`: rounding its root too would exceed OpenCL's bound of 1 ULP.
fn reciprocal_root(b: &mut Builder, x: Value, semantics: Semantics) -> Value {
    let ty = b.ty(x);
    let wide = if ty == Type::F16 { b.convert(Op::FloatResize, x, Type::F32) } else { x };
    let root = square_root(b, wide, semantics);
    let result = reciprocal(b, root, semantics);
    b.convert(Op::FloatResize, result, ty)
}

/// The hardware's function, if it has one, with the NaN that OpenCL wants for a negative argument.
fn in_hardware(name: &str, call: &mut Call) -> Outcome {
    let outcome = hardware(name, call)?;
    if call.semantics.raw_floats || !matches!(name, "rsqrt" | "log" | "log2" | "log10" | "powr") {
        return Some(outcome);
    }
    Some(outcome.map(|result| {
        let shape = call.shape(0);
        let operands = [call.args[0].clone(), result];
        map_parts(call.b, shape, &operands, &mut |b, x| nan_if_negative(b, x[0], x[1]))
    }))
}

fn hardware(name: &str, call: &mut Call) -> Outcome {
    if call.result?.lane != Type::F32
        || call.args.first()?.iter().any(|&part| call.b.ty(part).lane() != Type::F32)
    {
        return None;
    }
    let direct = |call: &mut Call, native| call.map(Float, "T", |b, x| b.unary(Op::Native(native), x[0]));
    Some(match name {
        "rsqrt" => direct(call, Native::Rsqrt),
        "exp" => direct(call, Native::Exp),
        "exp2" => direct(call, Native::Exp2),
        "log" => direct(call, Native::Log),
        "log2" => direct(call, Native::Log2),
        "sin" => direct(call, Native::Sin),
        "cos" => direct(call, Native::Cos),
        "tan" => direct(call, Native::Tan),
        "exp10" => call.map(Float, "T", |b, x| {
            let scaled = with_float(b, Op::FMul, x[0], LOG2_10);
            b.unary(Op::Native(Native::Exp2), scaled)
        }),
        "log10" => call.map(Float, "T", |b, x| {
            let binary = b.unary(Op::Native(Native::Log2), x[0]);
            with_float(b, Op::FMul, binary, LOG10_2)
        }),
        "powr" => call.map(Float, "TT", |b, x| power(b, x[0], x[1])),
        "pow" => call.map(Float, "TT", |b, x| {
            let size = b.unary(Op::FAbs, x[0]);
            let half = with_float(b, Op::FMul, x[1], 0.5);
            let size = power(b, size, x[1]);
            let whole = b.unary(Op::Floor, half);
            let is_even = b.binary(Op::FEq, half, whole);
            let signed = float::copy_sign(b, size, x[0]);
            b.select(is_even, size, signed)
        }),
        "tanh" | "erf" => {
            call.map_lanes(Float, "T", |b, x| b.call_library(&format!("kp_fast_{name}"), Type::F32, x))
        }
        _ => return None,
    })
}

/// For a base that is not negative. The hardware's logarithm of zero may be anything.
fn power(b: &mut Builder, base: Value, exponent: Value) -> Value {
    let ty = b.ty(base);
    let is_zero = with_float(b, Op::FEq, base, 0.0);
    let far_below = b.float(ty, -1e20);
    let logarithm = b.unary(Op::Native(Native::Log2), base);
    let logarithm = b.select(is_zero, far_below, logarithm);
    let scaled = b.binary(Op::FMul, logarithm, exponent);
    b.unary(Op::Native(Native::Exp2), scaled)
}
