//! LLVM's intrinsics. Most are an OpenCL function under another name.

use super::Class::{Any, Float, Int};
use super::call::{nothing, one};
use super::{Call, Outcome, convert, float, integer, masked, math};
use crate::emit::{Rounding, narrow_float, widen_half};
use crate::emit::{copy_memory, fill_memory, group, map_lanes};
use crate::ir::{Builder, Check, Op, Result, Type, Value, Values};

/// `name` comes without its `llvm.`, and with its type suffixes.
pub fn lower(name: &str, call: &mut Call) -> Outcome {
    let (head, rest) = name.split_once('.').unwrap_or((name, ""));
    let binary = |call: &mut Call, op| call.map(Int, "TT", |b, x| b.binary(op, x[0], x[1]));
    let per_lane = |call: &mut Call, function: fn(&mut Builder, Value) -> Value| {
        call.map_lanes(Int, "T*", |b, x| function(b, x[0]))
    };
    let signed = head.starts_with('s');
    Some(match head {
        "fmuladd" => return float::by_name("mad", call),
        "minnum" | "minimumnum" => return float::by_name("fmin", call),
        "maxnum" | "maximumnum" => return float::by_name("fmax", call),
        "nearbyint" | "roundeven" => return float::by_name("rint", call),
        "powi" => return math::by_name("pown", call),
        "minimum" => call.map(Float, "TT", |b, x| min_max_or_nan(b, Op::FMin, x[0], x[1])),
        "maximum" => call.map(Float, "TT", |b, x| min_max_or_nan(b, Op::FMax, x[0], x[1])),
        "frexp" | "modf" | "sincos" => call.expect(Float, "T").map(|()| {
            let [first, second] = math::two_results(head, (head == "frexp").then_some(Type::I32), call);
            first.into_iter().chain(second).collect()
        }),
        "lrint" | "llrint" | "lround" | "llround" => {
            let to = call.returns(Int).ok()?.lane;
            let semantics = call.semantics;
            call.map_lanes(Float, "T", |b, x| {
                let whole = if head.ends_with("rint") {
                    b.unary(Op::Rint, x[0])
                } else {
                    math::in_library(b, "round", semantics, x)
                };
                b.convert(Op::FloatToSigned, whole, to)
            })
        }
        "is" if rest.starts_with("fpclass") => {
            let classes = call.b.function.constant(*call.args.get(1)?.first()?)?;
            call.map(Float, "T*", |b, x| float::is_in_classes(b, x[0], classes))
        }
        "is" if rest.starts_with("constant") => one(call.b.bool(false)),
        "fptosi" | "fptoui" => {
            let to = call.returns(Int).ok()?.lane;
            call.map(Float, "T", |b, x| convert::to_int(b, x[0], to, head == "fptosi", true))
        }
        "convert" if rest.starts_with("from.fp16") => {
            let to = call.returns(Float).ok()?.lane;
            call.map_lanes(Int, "T", |b, x| {
                let single = widen_half(b, x[0]);
                b.convert(Op::FloatResize, single, to)
            })
        }
        "convert" if rest.starts_with("to.fp16") => call.map_lanes(Float, "T", |b, x| {
            let half = narrow_float(b, x[0], Type::F16, Rounding::Nearest);
            b.bits_of(half)
        }),

        "smin" => binary(call, Op::SMin),
        "smax" => binary(call, Op::SMax),
        "umin" => binary(call, Op::UMin),
        "umax" => binary(call, Op::UMax),
        "abs" => call.map(Int, "T*", |b, x| integer::abs(b, x[0])),
        "ctlz" => per_lane(call, integer::leading_zeros),
        "cttz" => per_lane(call, integer::trailing_zeros),
        "ctpop" => per_lane(call, integer::count_ones),
        "bswap" => per_lane(call, integer::swap_bytes),
        "bitreverse" => per_lane(call, integer::reverse_bits),
        "fshl" => call.map(Int, "TTT", |b, x| integer::funnel_shift(b, x[0], x[1], x[2], Op::Shl)),
        "fshr" => call.map(Int, "TTT", |b, x| integer::funnel_shift(b, x[0], x[1], x[2], Op::LShr)),
        "sadd" | "uadd" | "ssub" | "usub" | "smul" | "umul" => {
            let op = if head.ends_with("add") {
                Op::Add
            } else if head.ends_with("sub") {
                Op::Sub
            } else {
                Op::Mul
            };
            match rest.split('.').next() {
                Some("sat") if op != Op::Mul => {
                    call.map(Int, "TT", |b, x| integer::saturating(b, op, x[0], x[1], signed))
                }
                Some("with") => with_overflow(call, op, signed),
                _ => return None,
            }
        }
        "scmp" | "ucmp" => {
            let bits = call.returns(Int).ok()?.lane.bits();
            let less = if signed { Op::SLt } else { Op::ULt };
            call.map(Int, "TT", |b, x| {
                let above = b.binary(less, x[1], x[0]);
                let below = b.binary(less, x[0], x[1]);
                let above = b.resize(above, bits, false);
                let below = b.resize(below, bits, false);
                b.sub(above, below)
            })
        }
        "experimental" if rest.starts_with("cttz.elts") => leading_zero_lanes(call),
        "vector" | "experimental" => return reduce(name.split_once("vector.reduce.")?.1, call),

        "masked" => return masked::lower(rest, call),
        "memcpy" | "memmove" | "memset" => block_operation(head, call),
        "ptrmask" => call.expect(Any, "pn").and_then(|()| {
            let pointer = call.scalar(0);
            let mask = call.scalar(1);
            let address = call.b.bits_of(pointer);
            let mask = call.b.resize(mask, 32, false);
            let kept = call.b.and(address, mask);
            let change = call.b.sub(kept, address);
            one(call.b.index(pointer, change, 1))
        }),
        "objectsize" => {
            let wants_minimum = call.b.function.constant(*call.args.get(1)?.first()?)? != 0;
            call.returns(Int)
                .and_then(|size| one(call.b.constant(size.lane, if wants_minimum { 0 } else { u64::MAX })))
        }
        "expect" | "canonicalize" | "annotation" | "ptr" | "launder" | "strip" | "ssa" | "arithmetic" => {
            Ok(call.args.first()?.clone())
        }
        // The `unreachable` that follows ends the work-item. An effect keeps it from being optimized away.
        "trap" | "debugtrap" | "ubsantrap" => {
            let op = if call.semantics.sanitize { Op::Check(Check::Trap) } else { Op::Fence };
            call.b.emit(op, Type::VOID, &[]);
            nothing()
        }
        _ => return float::by_name(head, call).or_else(|| math::by_name(head, call)),
    })
}

/// A NaN wins, and -0 is below +0.
fn min_max_or_nan(b: &mut Builder, op: Op, x: Value, y: Value) -> Value {
    let (low, high) = if op == Op::FMin { (x, y) } else { (y, x) };
    let wins = b.binary(Op::FLt, low, high);
    let ties = b.binary(Op::FEq, x, y);
    let negative = float::is_negative(b, low);
    let is_nan = float::is_nan(b, x);
    let wins_tie = b.and(ties, negative);
    let wins = b.or(wins, wins_tie);
    let wins = b.or(wins, is_nan);
    b.select(wins, x, y)
}

fn with_overflow(call: &mut Call, op: Op, signed: bool) -> Result<Values> {
    call.expect(Int, "TT")?;
    let mut flags = Values::new();
    let lanes = call.shape(0).lanes;
    let mut parts = map_lanes(call.b, lanes, &call.args, &mut |b, x| {
        let (result, overflowed) = integer::overflowing(b, op, x[0], x[1], signed);
        flags.push(overflowed);
        result
    });
    parts.extend(group(call.b, flags));
    Ok(parts)
}

/// The index of the first lane that is not zero, or the number of lanes.
fn leading_zero_lanes(call: &mut Call) -> Result<Values> {
    call.expect(Int, "T*")?;
    let ty = call.returns(Int)?.lane;
    let lanes = call.lanes(0);
    let b = &mut *call.b;
    let none = b.constant(ty, lanes.len() as u64);
    one(lanes.into_iter().enumerate().rev().fold(none, |later, (index, lane)| {
        let is_set = b.with(Op::Ne, lane, 0);
        let index = b.constant(ty, index as u64);
        b.select(is_set, index, later)
    }))
}

fn reduce(name: &str, call: &mut Call) -> Outcome {
    let (op, class, signature) = match name.trim_start_matches("v2.").split('.').next()? {
        "add" => (Op::Add, Int, "T"),
        "mul" => (Op::Mul, Int, "T"),
        "and" => (Op::And, Int, "T"),
        "or" => (Op::Or, Int, "T"),
        "xor" => (Op::Xor, Int, "T"),
        "smin" => (Op::SMin, Int, "T"),
        "smax" => (Op::SMax, Int, "T"),
        "umin" => (Op::UMin, Int, "T"),
        "umax" => (Op::UMax, Int, "T"),
        "fmin" => (Op::FMin, Float, "T"),
        "fmax" => (Op::FMax, Float, "T"),
        "fadd" => (Op::FAdd, Float, "TT"),
        "fmul" => (Op::FMul, Float, "TT"),
        _ => return None,
    };
    // The start value comes before the vector.
    call.args.reverse();
    Some(call.expect(class, signature).and_then(|()| {
        let lanes: Values = (0..call.args.len()).rev().flat_map(|index| call.lanes(index)).collect();
        one(lanes[1..].iter().fold(lanes[0], |so_far, &lane| match op {
            Op::FMin | Op::FMax => float::min_max_number(call.b, op, so_far, lane),
            _ => call.b.binary(op, so_far, lane),
        }))
    }))
}

fn block_operation(name: &str, call: &mut Call) -> Result<Values> {
    call.expect(Any, if name == "memset" { "pnn*" } else { "ppn*" })?;
    let to = call.scalar(0);
    let source = call.scalar(1);
    let length = call.scalar(2);
    match name {
        "memset" => fill_memory(call.b, to, source, length),
        _ => copy_memory(call.b, to, source, length, name == "memmove"),
    }
    nothing()
}
