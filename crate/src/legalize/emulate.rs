//! Turns the operations that need a whole routine into calls of the library: arithmetic on floats that the
//! target lacks, and division and conversion of wide integers. Such floats then become their bits.

use super::retype::retype;
use super::wide;
use crate::emit::{Rounding, int_to_float, narrow_float, widen_half};
use crate::ir::*;
use crate::link::link_library;
use crate::simplify;
use crate::target::{HalfPacking, Target};

pub fn emulate(program: &mut Program, target: &Target) -> Result<()> {
    call_all_routines(program, target)?;
    // This comes last, so that it sees each conversion of a half beside the next.
    if target.capabilities.half_packing != HalfPacking::Exact && convert_halves_in_library(program) {
        call_all_routines(program, target)?;
    }
    for func in program.live_funcs() {
        let function = &mut program.functions[func];
        let as_bits = |ty: Type| if ty.is_float() && !target.has(ty) { ty.as_int() } else { ty };
        if retype(function, as_bits, |b, ty, bits| b.constant(ty.as_int(), bits)).is_some() {
            function.rewrite(|b, value| {
                (b[value].op == Op::Bitcast).then(|| b.emit(Op::Bitcast, b.ty(value), &b.operands(value)))
            });
        }
    }
    Ok(())
}

/// A routine may itself need one, but the library has no cycle, so this ends.
fn call_all_routines(program: &mut Program, target: &Target) -> Result<()> {
    loop {
        let mut changed = false;
        for func in program.live_funcs() {
            changed |= call_routines(program, func, target)?;
        }
        let first_new = program.functions.next_key();
        if link_library(program)? {
            simplify::run(program, simplify::Scope::From(first_new))?;
        } else if !changed {
            return Ok(());
        }
    }
}

/// Returns whether there was any conversion.
fn convert_halves_in_library(program: &mut Program) -> bool {
    let mut has_any = false;
    for func in program.live_funcs() {
        let is_conversion = |(_, inst): &(Value, &Inst)| matches!(inst.op, Op::PackHalf | Op::UnpackHalf);
        let first = program.functions[func].instructions().find(is_conversion);
        let Some(origin) = first.map(|(_, inst)| inst.origin) else { continue };
        program.note_emulation(Emulation::HalfConversions, origin);
        has_any = true;
        // Each use of a half has widened it anew, and equal calls would not be merged.
        simplify::clean_up(program, func);
        let function = &mut program.functions[func];
        function.rewrite(|b, value| {
            let bits = b.operands(value).first().copied().filter(|_| b[value].op == Op::UnpackHalf)?;
            Some(match b[bits].op {
                Op::PackHalf => b.call_library("kp_round_to_f16", Type::F32, &b.operands(bits)),
                _ => b.call_library("kp_f32_from_f16", Type::F32, &[bits]),
            })
        });
        simplify::remove_dead_code(program, func);
        program.functions[func].rewrite(|b, value| {
            (b[value].op == Op::PackHalf)
                .then(|| b.call_library("kp_nearest_f16", Type::I32, &b.operands(value)))
        });
    }
    has_any
}

fn call_routines(program: &mut Program, func: Func, target: &Target) -> Result<bool> {
    let function = &mut program.functions[func];
    if !function.instructions().any(|(_, inst)| needs_routine(function, inst, target)) {
        return Ok(false);
    }
    let mut emulated = Vec::new();
    function.try_rewrite(&mut |b, value| {
        if !needs_routine(b.function, &b[value], target) {
            return Ok(None);
        }
        let op = b[value].op;
        let to = b.ty(value);
        let args = b.operands(value);
        let from = b.ty(args[0]);
        let is_wide = from.bits().max(to.bits()) > 64;
        for (ty, emulation) in [(Type::F64, Emulation::Double), (Type::F16, Emulation::Half)] {
            if (from == ty || to == ty) && !target.has(ty) {
                emulated.push((emulation, b.origin));
            }
        }
        Ok(Some(match op {
            Op::UnsignedToFloat | Op::SignedToFloat if is_wide => {
                wide::to_float(b, args[0], op == Op::SignedToFloat, to)
            }
            Op::FloatToUnsigned | Op::FloatToSigned if is_wide => wide::from_float(b, args[0], to),
            _ if is_wide => wide::divide(b, op, args[0], args[1]),
            Op::UDiv | Op::SDiv | Op::URem | Op::SRem => divide(b, op, args[0], args[1], target),
            Op::UnsignedToFloat | Op::SignedToFloat => from_int(b, op, args[0], to, target),
            Op::FloatToUnsigned | Op::FloatToSigned => to_int(b, op, args[0], to, target),
            Op::FloatResize => resize(b, args[0], to),
            Op::FNeg => on_bits(b, Op::Xor, args[0], 1 << (to.bits() - 1)),
            Op::FAbs => on_bits(b, Op::And, args[0], mask(to.bits() - 1)),
            _ if from == Type::F16 => in_floats(b, op, to, &args),
            _ => in_software(b, op, &args),
        }))
    })?;
    emulated.into_iter().for_each(|(emulation, origin)| program.note_emulation(emulation, origin));
    Ok(true)
}

fn needs_routine(function: &Function, inst: &Inst, target: &Target) -> bool {
    use Op::*;
    let from = || function[inst.args[0]].ty;
    let to = inst.ty;
    let converts = |int: Type, float: Type| {
        matches!(int.bits(), 32 | 64) && target.has(int) && target.has(float) && float != Type::F16
    };
    match inst.op {
        UDiv | SDiv | URem | SRem => to.bits() > 32 && !target.has(to),
        UnsignedToFloat
            if target.quirks.rounds_large_unsigned_twice
                && function.possible_ones(inst.args[0]) >> 31 != 0 =>
        {
            true
        }
        UnsignedToFloat | SignedToFloat => !converts(from(), to),
        FloatToUnsigned | FloatToSigned => !converts(to, from()),
        // Vulkan lets a device round to a half toward zero.
        FloatResize => to == Type::F16 || !target.has(from()) || !target.has(to),
        Rint | FTrunc if to == Type::F64 && target.quirks.misrounds_doubles => true,
        FEq | FLt | FLe | FAdd | FSub | FMul | FDiv | FNeg | FAbs | MulAdd | FMin | FMax | Floor | Ceil
        | FTrunc | Rint | Sqrt => !target.has(from()),
        _ => false,
    }
}

fn divide(b: &mut Builder, op: Op, x: Value, y: Value, target: &Target) -> Value {
    let bits = b.ty(x).bits();
    let signed = matches!(op, Op::SDiv | Op::SRem);
    let is_short = (b.function.possible_ones(x) | b.function.possible_ones(y)) >> 32 == 0;
    let working = if is_short { 32 } else { 64 };
    let x = b.resize(x, working, signed);
    let y = b.resize(y, working, signed);
    let (name, unsigned) = match op {
        Op::UDiv => ("kp_udiv_u64", op),
        Op::URem => ("kp_urem_u64", op),
        Op::SDiv => ("kp_sdiv_i64", Op::UDiv),
        _ => ("kp_srem_i64", Op::URem),
    };
    let result = if is_short {
        b.binary(unsigned, x, y)
    } else if target.has(Type::I64) {
        b.binary(op, x, y)
    } else {
        b.call_library(name, Type::I64, &[x, y])
    };
    b.resize(result, bits, false)
}

fn from_int(b: &mut Builder, op: Op, x: Value, to: Type, target: &Target) -> Value {
    let signed = op == Op::SignedToFloat;
    let working = Type::int(b.ty(x).bits().next_multiple_of(32));
    if to == Type::F16 {
        let single = b.convert(op, x, Type::F32);
        return narrow_float(b, single, to, Rounding::Nearest);
    }
    if !target.has(working) || !target.has(to) {
        return int_to_float(b, x, signed, to, Rounding::Nearest);
    }
    let wide = b.resize(x, working.bits(), signed);
    if !signed && b.function.possible_ones(wide) >> 31 == 1 && target.quirks.rounds_large_unsigned_twice {
        // Both halves are exact, so only their sum is rounded.
        let halves = [b.with(Op::LShr, wide, 16), b.with(Op::And, wide, 0xffff)];
        let [high, low] = halves.map(|half| b.emit(op, to, &[half]));
        let scale = b.float(to, 65536.0);
        return b.emit(Op::MulAdd, to, &[high, scale, low]);
    }
    b.convert(op, wide, to)
}

fn to_int(b: &mut Builder, op: Op, x: Value, to: Type, target: &Target) -> Value {
    let working = Type::int(to.bits().next_multiple_of(32));
    let x = if b.ty(x) == Type::F16 { b.convert(Op::FloatResize, x, Type::F32) } else { x };
    let wide = match b.ty(x) {
        from if target.has(from) && target.has(working) => b.convert(op, x, working),
        Type::F32 => b.call_library("kp_int_from_f32", Type::I64, &[x]),
        _ => {
            let bits = b.bits_of(x);
            b.call_library("kp_int_from_f64", Type::I64, &[bits])
        }
    };
    b.resize(wide, to.bits(), false)
}

fn resize(b: &mut Builder, x: Value, to: Type) -> Value {
    if to.bits() < b.ty(x).bits() {
        return narrow_float(b, x, to, Rounding::Nearest);
    }
    let single = if b.ty(x) == Type::F16 { widen_half(b, x) } else { x };
    if to == Type::F32 {
        return single;
    }
    let bits = b.call_library("kp_f64_from_f32", Type::I64, &[single]);
    b.reinterpret(bits, to)
}

fn on_bits(b: &mut Builder, op: Op, x: Value, constant: u64) -> Value {
    let bits = b.bits_of(x);
    let bits = b.with(op, bits, constant);
    b.reinterpret(bits, b.ty(x))
}

/// A float has over twice a half's digits, so rounding its result again is rounding once.
fn in_floats(b: &mut Builder, op: Op, to: Type, halves: &[Value]) -> Value {
    let singles: Values = halves.iter().map(|&half| b.convert(Op::FloatResize, half, Type::F32)).collect();
    if op.is_comparison() {
        return b.emit(op, to, &singles);
    }
    let result = b.emit(op, Type::F32, &singles);
    narrow_float(b, result, to, Rounding::Nearest)
}

fn in_software(b: &mut Builder, op: Op, args: &[Value]) -> Value {
    let name = match op {
        Op::FSub => {
            let negated = on_bits(b, Op::Xor, args[1], 1 << 63);
            return in_software(b, Op::FAdd, &[args[0], negated]);
        }
        Op::MulAdd => {
            let product = in_software(b, Op::FMul, &args[..2]);
            return in_software(b, Op::FAdd, &[product, args[2]]);
        }
        Op::FMin | Op::FMax => {
            let is_less = in_software(b, Op::FLt, args);
            return if op == Op::FMin {
                b.select(is_less, args[0], args[1])
            } else {
                b.select(is_less, args[1], args[0])
            };
        }
        Op::FEq => "kp_f64_equal",
        Op::FLt => "kp_f64_less",
        Op::FLe => "kp_f64_less_equal",
        Op::FAdd => "kp_f64_add",
        Op::FMul => "kp_f64_mul",
        Op::FDiv => "kp_f64_div",
        Op::Floor => "kp_f64_floor",
        Op::Ceil => "kp_f64_ceil",
        Op::FTrunc => "kp_f64_trunc",
        Op::Rint => "kp_f64_rint",
        _ => "kp_f64_sqrt",
    };
    let bits: Values = args.iter().map(|&arg| b.bits_of(arg)).collect();
    if op.is_comparison() {
        let holds = b.call_library(name, Type::I32, &bits);
        return b.with(Op::Ne, holds, 0);
    }
    let result = b.call_library(name, Type::I64, &bits);
    b.reinterpret(result, Type::F64)
}
