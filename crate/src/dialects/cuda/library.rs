//! C's math library, and NVIDIA's device library, whose names start with `__nv_`. Nearly all of them are an OpenCL
//! function under another name.

use crate::builtins::{self, Call, Class, Mangled, Outcome, atomic, float, math, nothing, one};
use crate::emit::{copy_memory, fill_memory};
use crate::ir::{Builder, Op, Result, Type, Value, Values};
use crate::llvm::RmwOp;

pub fn lower(symbol: &str, call: &mut Call) -> Outcome {
    let Some(name) = symbol.strip_prefix("__nv_") else { return c_function(symbol, call) };
    if let Some(name) = name.strip_prefix("fast_") {
        call.semantics.fast_math = true;
        call.semantics.raw_floats = true;
        return c_function(name, call);
    }
    let (opencl, is_signed) = match name {
        "mulhi" | "mul64hi" => ("mul_hi", true),
        "umulhi" | "umul64hi" => ("mul_hi", false),
        "hadd" | "rhadd" | "min" | "max" | "mul24" => (name, true),
        "uhadd" | "urhadd" | "umin" | "umax" | "umul24" => (&name[1..], false),
        "llmin" | "llmax" => (&name[2..], true),
        "ullmin" | "ullmax" => (&name[3..], false),
        "popc" | "popcll" => return as_int(call, "popcount"),
        "clz" | "clzll" => return as_int(call, "clz"),
        "brev" | "brevll" => {
            return Some(call.map_lanes(Class::Int, "T", |b, x| builtins::integer::reverse_bits(b, x[0])));
        }
        "byte_perm" => return Some(call.map_lanes(Class::Int, "TTT", permute_bytes)),
        "uAtomicInc" => return Some(atomic(call, RmwOp::UIncWrap)),
        "uAtomicDec" => return Some(atomic(call, RmwOp::UDecWrap)),
        _ if name.contains("_as_") => return reinterpret(call),
        _ => return convert(name, call).or_else(|| c_function(name, call)),
    };
    opencl_function(opencl, is_signed, call)
}

pub fn opencl_function(name: &str, is_signed: bool, call: &mut Call) -> Outcome {
    builtins::by_name(&Mangled { is_signed, ..Mangled::parse(name) }, call)
}

pub fn atomic(call: &mut Call, op: RmwOp) -> Result<Values> {
    call.expect(if op == RmwOp::FAdd { Class::Float } else { Class::Int }, "pT")?;
    let (pointer, value) = (call.scalar(0), call.scalar(1));
    one(atomic::read_modify_write(call.b, op, pointer, value)?)
}

fn c_function(name: &str, call: &mut Call) -> Outcome {
    match name {
        "abs" | "labs" | "llabs" => opencl_function("abs", true, call),
        "memcpy" | "memmove" | "memset" => Some(block_operation(name, call)),
        _ => {
            let takes_float = call.b.ty(*call.args.first()?.first()?) == Type::F32;
            math_function(if takes_float { name.strip_suffix('f')? } else { name }, call)
        }
    }
}

/// By the name of its form for doubles.
pub fn math_function(name: &str, call: &mut Call) -> Outcome {
    let name = match name {
        "nearbyint" => "rint",
        "scalbn" => "ldexp",
        "powi" => "pown",
        "fdivide" => "divide",
        "isnan" | "isnand" => return opencl_function("isnan", true, call),
        "isinf" | "isinfd" => return opencl_function("isinf", true, call),
        "finite" | "isfinited" => return opencl_function("isfinite", true, call),
        "signbit" | "signbitd" => return opencl_function("signbit", true, call),
        "lrint" | "llrint" => return opencl_function("convert_long_sat_rte", true, call),
        "lround" | "llround" => return Some(round_to_integer(call)),
        "sincos" => return Some(sine_and_cosine(call)),
        name => name,
    };
    math::by_name(name, call).or_else(|| float::by_name(name, call))
}

fn round_to_integer(call: &mut Call) -> Result<Values> {
    let to = call.returns(Class::Int)?.lane;
    let semantics = call.semantics;
    call.map_lanes(Class::Float, "T", |b, x| {
        let whole = math::in_library(b, "round", semantics, x);
        b.convert(Op::FloatToSigned, whole, to)
    })
}

fn sine_and_cosine(call: &mut Call) -> Result<Values> {
    call.expect(Class::Float, "Tpp")?;
    let places = call.args.split_off(1);
    for (place, result) in places.iter().zip(math::two_results("sincos", None, call)) {
        call.b.store(place[0], result[0], call.b.ty(result[0]).stride());
    }
    nothing()
}

fn block_operation(name: &str, call: &mut Call) -> Result<Values> {
    call.expect(Class::Any, if name == "memset" { "pnn" } else { "ppn" })?;
    let (to, source, length) = (call.scalar(0), call.scalar(1), call.scalar(2));
    if name == "memset" {
        let byte = call.b.resize(source, 8, false);
        fill_memory(call.b, to, byte, length);
    } else {
        copy_memory(call.b, to, source, length, name == "memmove");
    }
    one(to)
}

/// A count of bits, which OpenCL gives in the operand's type.
fn as_int(call: &mut Call, name: &str) -> Outcome {
    let count = opencl_function(name, false, call)?;
    Some(count.and_then(|count| one(call.b.resize(count[0], 32, false))))
}

fn reinterpret(call: &mut Call) -> Outcome {
    let to = call.result?.whole()?;
    let &[x] = &call.args.first()?[..] else { return None };
    let is_number = |ty: Type| [Type::I32, Type::I64, Type::F32, Type::F64].contains(&ty);
    (is_number(to) && is_number(call.b.ty(x)) && call.b.ty(x).size() == to.size())
        .then(|| one(call.b.reinterpret(x, to)))
}

/// Such as `float2uint_rz`. One to an integer saturates.
fn convert(name: &str, call: &mut Call) -> Outcome {
    let (from, rest) = name.split_once('2')?;
    let (to, mode) = rest.split_once("_r")?;
    let mode = ["e", "z", "p", "n"].get("nzud".find(mode)?)?;
    let name = match to {
        "float" | "double" => format!("convert_{to}_rt{mode}"),
        "int" | "uint" | "ll" | "ull" => format!("convert_{to}_sat_rt{mode}"),
        _ => return None,
    };
    opencl_function(&name, !from.starts_with('u'), call)
}

/// Each of the selector's four lowest nibbles picks one of the eight bytes of the first two words.
fn permute_bytes(b: &mut Builder, x: &[Value]) -> Value {
    let mut result = b.constant(b.ty(x[0]), 0);
    for index in 0..4 {
        let pick = b.with(Op::LShr, x[2], 4 * index);
        let half = b.with(Op::And, pick, 4);
        let is_low = b.with(Op::Eq, half, 0);
        let word = b.select(is_low, x[0], x[1]);
        let position = b.with(Op::And, pick, 3);
        let shift = b.with(Op::Shl, position, 3);
        let moved = b.binary(Op::LShr, word, shift);
        let byte = b.with(Op::And, moved, 0xff);
        let placed = b.with(Op::Shl, byte, 8 * index);
        result = b.or(result, placed);
    }
    result
}
