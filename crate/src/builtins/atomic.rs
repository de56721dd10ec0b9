//! OpenCL 1's `atomic_*` and `atom_*`, OpenCL 2's C11 atomics, and LLVM's atomic instructions.

use super::Class::Any;
use super::call::one;
use super::{Call, Mangled, Outcome, float};
use crate::ir::{Atomic, Builder, Edge, Op, Origin, Result, Terminator, Type, Value, Values};
use crate::llvm::{Order, RmwOp};

const RELAXED: u64 = 0;

pub fn lower(mangled: &Mangled, call: &mut Call) -> Outcome {
    let name = mangled.name.strip_prefix("atomic_").or_else(|| mangled.name.strip_prefix("atom_"))?;
    let (name, is_explicit) = name.strip_suffix("_explicit").map_or((name, false), |name| (name, true));
    let signature = match name.strip_prefix("fetch_").unwrap_or(name) {
        "inc" | "dec" | "load" | "flag_test_and_set" | "flag_clear" => "p*",
        "cmpxchg" => "pTT",
        "compare_exchange_strong" | "compare_exchange_weak" => "ppT*",
        "add" | "sub" | "and" | "or" | "xor" | "min" | "max" | "xchg" | "exchange" | "store" | "init" => {
            "pT*"
        }
        _ => return None,
    };
    Some(call.expect(Any, signature).and_then(|()| {
        let operands = signature.trim_end_matches('*').len();
        if call.args.iter().any(|parts| parts.len() != 1) {
            return call.mismatch();
        }
        let is_c11 = !matches!(
            name,
            "inc"
                | "dec"
                | "cmpxchg"
                | "add"
                | "sub"
                | "and"
                | "or"
                | "xor"
                | "min"
                | "max"
                | "xchg"
                | "init"
        );
        let order = call
            .args
            .get(operands)
            .filter(|_| is_explicit)
            .and_then(|order| call.b.function.constant(order[0]));
        let order = if is_c11 && order != Some(RELAXED) { Order::Fenced } else { Order::Relaxed };
        fence(call.b, order);
        let result = operate(name.strip_prefix("fetch_").unwrap_or(name), mangled.is_signed, call)?;
        fence(call.b, order);
        Ok(result.into_iter().filter(|&value| call.b.ty(value) != Type::VOID).collect())
    }))
}

fn operate(name: &str, signed: bool, call: &mut Call) -> Result<Values> {
    let args: Values = call.args.iter().map(|parts| parts[0]).collect();
    let returned = call.result.map_or(Type::VOID, |shape| shape.lane);
    let b = &mut *call.b;
    let pointer = args[0];
    let is_float = args.get(1).is_some_and(|&value| b.ty(value).is_float());
    let op = match name {
        "load" => return one(load(b, returned, pointer)?),
        "store" | "init" => return one(apply(b, Atomic::Store, pointer, args[1])?),
        "inc" | "dec" | "flag_test_and_set" | "flag_clear" => {
            let ty = if name.starts_with("flag") { Type::I32 } else { word_type(b, returned)? };
            let operand = b.constant(ty, (name != "flag_clear").into());
            return one(match name {
                "inc" => apply(b, Atomic::Add, pointer, operand)?,
                "dec" => apply(b, Atomic::Sub, pointer, operand)?,
                "flag_clear" => apply(b, Atomic::Store, pointer, operand)?,
                _ => {
                    let old = apply(b, Atomic::Exchange, pointer, operand)?;
                    b.with(Op::Ne, old, 0)
                }
            });
        }
        "cmpxchg" => return one(compare_exchange(b, pointer, args[1], args[2])?.0),
        "compare_exchange_strong" | "compare_exchange_weak" => {
            let ty = b.ty(args[2]);
            let expected = b.load(ty, args[1], ty.stride());
            let (old, swapped) = compare_exchange(b, pointer, expected, args[2])?;
            let failed = b.not(swapped);
            b.when(failed, |b| _ = b.store(args[1], old, ty.stride()));
            return one(swapped);
        }
        "add" if is_float => RmwOp::FAdd,
        "sub" if is_float => RmwOp::FSub,
        "min" if is_float => RmwOp::FMin,
        "max" if is_float => RmwOp::FMax,
        "add" => RmwOp::Add,
        "sub" => RmwOp::Sub,
        "and" => RmwOp::And,
        "or" => RmwOp::Or,
        "xor" => RmwOp::Xor,
        "min" if signed => RmwOp::Min,
        "max" if signed => RmwOp::Max,
        "min" => RmwOp::UMin,
        "max" => RmwOp::UMax,
        _ => RmwOp::Xchg,
    };
    one(read_modify_write(b, op, pointer, args[1])?)
}

/// Atomics are relaxed, so any stronger order is a fence on each side.
pub fn in_order<T>(
    b: &mut Builder,
    order: Order,
    access: impl FnOnce(&mut Builder) -> Result<T>,
) -> Result<T> {
    fence(b, order);
    access(b).inspect(|_| fence(b, order))
}

fn fence(b: &mut Builder, order: Order) {
    if order == Order::Fenced {
        b.emit(Op::Fence, Type::VOID, &[]);
    }
}

fn word_type(b: &Builder, ty: Type) -> Result<Type> {
    match ty.as_int() {
        word @ (Type::I32 | Type::I64) => Ok(word),
        _ => Err(b.error(format!("atomics on `{ty}` are not supported, only on 32 and 64 bits"))),
    }
}

pub fn load(b: &mut Builder, ty: Type, pointer: Value) -> Result<Value> {
    let bits = b.emit(Op::Atomic(Atomic::Load), word_type(b, ty)?, &[pointer]);
    Ok(b.reinterpret(bits, ty))
}

/// An operation with one operand, whose bits it takes whatever their type.
pub fn apply(b: &mut Builder, op: Atomic, pointer: Value, value: Value) -> Result<Value> {
    let word = word_type(b, b.ty(value))?;
    let bits = b.bits_of(value);
    if op == Atomic::Store {
        return Ok(b.emit(Op::Atomic(op), Type::VOID, &[pointer, bits]));
    }
    let old = b.emit(Op::Atomic(op), word, &[pointer, bits]);
    Ok(b.reinterpret(old, b.ty(value)))
}

/// The old value, and whether it was the expected one.
pub fn compare_exchange(
    b: &mut Builder,
    pointer: Value,
    expected: Value,
    new: Value,
) -> Result<(Value, Value)> {
    let ty = b.ty(new);
    let word = word_type(b, ty)?;
    let expected = b.bits_of(expected);
    let new = b.bits_of(new);
    let old = b.emit(Op::Atomic(Atomic::CompareExchange), word, &[pointer, expected, new]);
    Ok((b.reinterpret(old, ty), b.binary(Op::Eq, old, expected)))
}

pub fn read_modify_write(b: &mut Builder, op: RmwOp, pointer: Value, value: Value) -> Result<Value> {
    let direct = match op {
        RmwOp::Xchg => Atomic::Exchange,
        RmwOp::Add => Atomic::Add,
        RmwOp::Sub => Atomic::Sub,
        RmwOp::And => Atomic::And,
        RmwOp::Or => Atomic::Or,
        RmwOp::Xor => Atomic::Xor,
        RmwOp::Max => Atomic::SMax,
        RmwOp::Min => Atomic::SMin,
        RmwOp::UMax => Atomic::UMax,
        RmwOp::UMin => Atomic::UMin,
        _ => return retry_until_swapped(b, op, pointer, value),
    };
    apply(b, direct, pointer, value)
}

fn retry_until_swapped(b: &mut Builder, op: RmwOp, pointer: Value, value: Value) -> Result<Value> {
    let first = load(b, b.ty(value), pointer)?;
    let attempt = b.function.add_block();
    let done = b.function.add_block();
    let seen = b.function.add_param(attempt, b.ty(value), Origin::NONE);
    b.terminate(Terminator::jump(attempt, &[first]));
    b.block = attempt;
    let new = match op {
        RmwOp::FAdd => b.binary(Op::FAdd, seen, value),
        RmwOp::FSub => b.binary(Op::FSub, seen, value),
        RmwOp::FMin => float::min_max_number(b, Op::FMin, seen, value),
        RmwOp::FMax => float::min_max_number(b, Op::FMax, seen, value),
        RmwOp::Nand => {
            let both = b.and(seen, value);
            b.not(both)
        }
        RmwOp::UIncWrap => {
            let stays = b.binary(Op::ULt, seen, value);
            let next = b.with(Op::Add, seen, 1);
            let zero = b.constant(b.ty(seen), 0);
            b.select(stays, next, zero)
        }
        _ => {
            let previous = b.with(Op::Sub, seen, 1);
            b.binary(Op::UMin, previous, value)
        }
    };
    let (old, swapped) = compare_exchange(b, pointer, seen, new)?;
    b.terminate(Terminator::Branch(swapped, [Edge::new(done, &[]), Edge::new(attempt, &[old])]));
    b.block = done;
    Ok(old)
}
