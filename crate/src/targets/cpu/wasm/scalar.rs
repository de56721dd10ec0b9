//! Arithmetic on scalars. Each function leaves its result on the stack.

use wasm_encoder::{InstructionSink, ValType};

use super::statement::Writer;
use super::{NATIVES, value_type};
use crate::ir::*;

impl Writer<'_> {
    pub fn scalar(&mut self, op: Op, ty: Type, args: &[Value]) {
        use Op::*;
        let from = self.ty(args[0]).lane();
        match op {
            Select => {
                [args[1], args[2], args[0]].into_iter().for_each(|arg| self.push(arg));
                self.code().select();
            }
            UMin | SMin | FMin | UMax | SMax | FMax => {
                let less = match op {
                    UMin | UMax => ULt,
                    SMin | SMax => SLt,
                    _ => FLt,
                };
                let if_less = usize::from(matches!(op, UMax | SMax | FMax));
                self.push(args[if_less]);
                self.push(args[1 - if_less]);
                self.scalar(less, Type::BOOL, args);
                self.code().select();
            }
            UDiv | SDiv | URem | SRem => self.divide(op, ty, args[0], args[1]),
            Not => {
                self.push(args[0]);
                self.with(Xor, ty, mask(ty.bits()));
            }
            UMulHi => {
                for &arg in args {
                    self.push(arg);
                    self.code().i64_extend_i32_u();
                }
                self.code().i64_mul().i64_const(32).i64_shr_u().i32_wrap_i64();
            }
            ReverseBits => self.reverse_bits(args[0]),
            MulAdd | Fma => {
                self.scalar(FMul, ty, &args[..2]);
                self.push(args[2]);
                self.apply(FAdd, ty);
            }
            Native(native) => self.native(native, args[0]),
            Trunc | ZExt | SExt | Bitcast | FloatResize | FloatToUnsigned | FloatToSigned
            | UnsignedToFloat | SignedToFloat => {
                self.push_as(args[0], op == SExt);
                convert(&mut self.code(), op, value_type(from), value_type(ty));
                if matches!(op, Trunc | SExt) {
                    self.wrap(ty);
                }
            }
            _ => {
                args.iter().for_each(|&arg| self.push_as(arg, matches!(op, AShr | SLt | SLe)));
                self.apply(op, from);
                if matches!(op, Add | Sub | Mul | Shl | AShr) {
                    self.wrap(ty);
                }
            }
        }
    }

    /// A narrow integer that counts as signed gets its sign in all the bits above it.
    fn push_as(&mut self, value: Value, is_signed: bool) {
        self.push(value);
        let spare = 32 - self.ty(value).bits() as i32;
        if is_signed && spare > 0 {
            self.code().i32_const(spare).i32_shl().i32_const(spare).i32_shr_s();
        }
    }

    /// Clears the bits above a narrow integer.
    fn wrap(&mut self, ty: Type) {
        if ty.bits() < 32 {
            self.with(Op::And, ty, mask(ty.bits()));
        }
    }

    /// With a constant on the right.
    fn with(&mut self, op: Op, ty: Type, bits: u64) {
        self.constant(ty, bits);
        self.apply(op, ty);
    }

    /// WebAssembly traps on a divisor of 0, and on one of -1 where the quotient overflows. Both become 1.
    fn divide(&mut self, op: Op, ty: Type, dividend: Value, divisor: Value) {
        let is_signed = matches!(op, Op::SDiv | Op::SRem);
        let is_safe = self.function.constant(divisor).is_some_and(|it| it != 0 && it != mask(ty.bits()));
        let may_negate = op == Op::SDiv && !is_safe;
        if may_negate {
            self.constant(ty, 0);
            self.push(dividend);
            self.apply(Op::Sub, ty);
        }
        self.push_as(dividend, is_signed);
        self.push_as(divisor, is_signed);
        if !is_safe {
            self.constant(ty, 1);
            self.push_as(divisor, is_signed);
            self.with(Op::Add, ty, is_signed.into());
            self.with(Op::ULe, ty, is_signed.into());
            self.code().i32_eqz().select();
        }
        self.apply(op, ty);
        if may_negate {
            self.push(divisor);
            self.with(Op::Eq, ty, mask(ty.bits()));
            self.code().select();
        }
        self.wrap(ty);
    }

    /// Swaps neighbouring bits, then pairs, and so on up to halves.
    fn reverse_bits(&mut self, value: Value) {
        let word = self.spare_local(Type::I32);
        self.push(value);
        for (width, low) in
            [(1, 0x5555_5555), (2, 0x3333_3333), (4, 0x0f0f_0f0f), (8, 0x00ff_00ff), (16, 0xffff)]
        {
            self.code().local_tee(word).i32_const(low).i32_and().i32_const(width).i32_shl();
            self.code().local_get(word).i32_const(width).i32_shr_u().i32_const(low).i32_and().i32_or();
        }
    }

    fn native(&mut self, native: Native, x: Value) {
        match NATIVES.iter().position(|&(imported, _)| imported == native) {
            Some(index) => {
                self.push(x);
                self.code().f64_promote_f32().call(index as u32).f32_demote_f64();
            }
            None => {
                self.code().f32_const(1f32.into());
                self.push(x);
                self.code().f32_sqrt().f32_div();
            }
        }
    }

    /// An operation that is one instruction, on operands of this type that are on the stack.
    pub fn apply(&mut self, op: Op, operands: Type) {
        let code = &mut self.code();
        let is_wide = operands.bits() == 64;
        macro_rules! instruction {
            ($($op:ident => $narrow:ident | $wide:ident,)*) => {
                match op {
                    $(Op::$op if is_wide => code.$wide(), Op::$op => code.$narrow(),)*
                    _ => unreachable!("{op:?} is no single instruction"),
                }
            };
        }
        instruction! {
            Add => i32_add | i64_add,
            Sub => i32_sub | i64_sub,
            Mul => i32_mul | i64_mul,
            UDiv => i32_div_u | i64_div_u,
            SDiv => i32_div_s | i64_div_s,
            URem => i32_rem_u | i64_rem_u,
            SRem => i32_rem_s | i64_rem_s,
            And => i32_and | i64_and,
            Or => i32_or | i64_or,
            Xor => i32_xor | i64_xor,
            Shl => i32_shl | i64_shl,
            LShr => i32_shr_u | i64_shr_u,
            AShr => i32_shr_s | i64_shr_s,
            LeadingZeros => i32_clz | i64_clz,
            TrailingZeros => i32_ctz | i64_ctz,
            CountOnes => i32_popcnt | i64_popcnt,
            Eq => i32_eq | i64_eq,
            Ne => i32_ne | i64_ne,
            ULt => i32_lt_u | i64_lt_u,
            ULe => i32_le_u | i64_le_u,
            SLt => i32_lt_s | i64_lt_s,
            SLe => i32_le_s | i64_le_s,
            FEq => f32_eq | f64_eq,
            FLt => f32_lt | f64_lt,
            FLe => f32_le | f64_le,
            FAdd => f32_add | f64_add,
            FSub => f32_sub | f64_sub,
            FMul => f32_mul | f64_mul,
            FDiv => f32_div | f64_div,
            FNeg => f32_neg | f64_neg,
            FAbs => f32_abs | f64_abs,
            Floor => f32_floor | f64_floor,
            Ceil => f32_ceil | f64_ceil,
            FTrunc => f32_trunc | f64_trunc,
            Rint => f32_nearest | f64_nearest,
            Sqrt => f32_sqrt | f64_sqrt,
        };
    }
}

pub fn convert(code: &mut InstructionSink, op: Op, from: ValType, to: ValType) {
    use Op::*;
    use ValType::{F32, F64, I32, I64};
    match (op, from, to) {
        _ if from == to => return,
        (Trunc, ..) => code.i32_wrap_i64(),
        (ZExt, ..) => code.i64_extend_i32_u(),
        (SExt, ..) => code.i64_extend_i32_s(),
        (FloatResize, F32, _) => code.f64_promote_f32(),
        (FloatResize, ..) => code.f32_demote_f64(),
        (Bitcast, F32, _) => code.i32_reinterpret_f32(),
        (Bitcast, F64, _) => code.i64_reinterpret_f64(),
        (Bitcast, I32, _) => code.f32_reinterpret_i32(),
        (Bitcast, I64, _) => code.f64_reinterpret_i64(),
        (FloatToUnsigned, F32, I32) => code.i32_trunc_sat_f32_u(),
        (FloatToUnsigned, F32, I64) => code.i64_trunc_sat_f32_u(),
        (FloatToUnsigned, F64, I32) => code.i32_trunc_sat_f64_u(),
        (FloatToUnsigned, F64, I64) => code.i64_trunc_sat_f64_u(),
        (FloatToSigned, F32, I32) => code.i32_trunc_sat_f32_s(),
        (FloatToSigned, F32, I64) => code.i64_trunc_sat_f32_s(),
        (FloatToSigned, F64, I32) => code.i32_trunc_sat_f64_s(),
        (FloatToSigned, F64, I64) => code.i64_trunc_sat_f64_s(),
        (UnsignedToFloat, I32, F32) => code.f32_convert_i32_u(),
        (UnsignedToFloat, I64, F32) => code.f32_convert_i64_u(),
        (UnsignedToFloat, I32, F64) => code.f64_convert_i32_u(),
        (UnsignedToFloat, I64, F64) => code.f64_convert_i64_u(),
        (SignedToFloat, I32, F32) => code.f32_convert_i32_s(),
        (SignedToFloat, I64, F32) => code.f32_convert_i64_s(),
        (SignedToFloat, I32, F64) => code.f64_convert_i32_s(),
        (SignedToFloat, I64, F64) => code.f64_convert_i64_s(),
        _ => unreachable!("{op:?} does not lead from {from:?} to {to:?}"),
    };
}
