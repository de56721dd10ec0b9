//! The records of pure operations, and the numbers of their variants.

use super::Reader;
use super::body::Decoded;
use super::stream::malformed;
use super::types::TypeIndex;
use crate::llvm::fault::{Result, fault};
use crate::llvm::{BinaryOp, CastOp, IntPredicate, Opcode, Type};

mod code {
    pub const BINARY: u64 = 2;
    pub const CAST: u64 = 3;
    pub const OLD_GEP: u64 = 4;
    pub const OLD_SELECT: u64 = 5;
    pub const EXTRACT_ELEMENT: u64 = 6;
    pub const INSERT_ELEMENT: u64 = 7;
    pub const SHUFFLE: u64 = 8;
    pub const OLD_COMPARE: u64 = 9;
    pub const EXTRACT_VALUE: u64 = 26;
    pub const INSERT_VALUE: u64 = 27;
    pub const COMPARE: u64 = 28;
    pub const SELECT: u64 = 29;
    pub const OLD_INBOUNDS_GEP: u64 = 30;
    pub const GEP: u64 = 43;
    pub const UNARY: u64 = 56;
    pub const FREEZE: u64 = 58;
}

pub fn variant<T: Copy>(table: &[T], number: u64, what: &str) -> Result<T> {
    let found = usize::try_from(number).ok().and_then(|number| table.get(number));
    found.copied().ok_or_else(|| fault!("{what} number {number} is not supported"))
}

pub fn cast_op(number: u64) -> Result<CastOp> {
    use CastOp::*;
    // The last is `ptrtoaddr`.
    let table = [
        Trunc,
        ZExt,
        SExt,
        FpToUi,
        FpToSi,
        UiToFp,
        SiToFp,
        FpTrunc,
        FpExt,
        PtrToInt,
        IntToPtr,
        Bitcast,
        AddrSpaceCast,
        PtrToInt,
    ];
    variant(&table, number, "cast")
}

pub fn compare(number: u64) -> Result<Opcode> {
    use IntPredicate::*;
    match number {
        ..16 => Ok(Opcode::FloatCompare(number as u8)),
        32..42 => {
            Ok(Opcode::IntCompare([Eq, Ne, Ugt, Uge, Ult, Ule, Sgt, Sge, Slt, Sle][number as usize - 32]))
        }
        _ => Err(malformed("a comparison has an unknown predicate")),
    }
}

impl Reader<'_> {
    /// Takes the flags, if the record has them.
    pub fn binary(&mut self, number: u64, ty: TypeIndex) -> Result<Opcode> {
        use BinaryOp::*;
        const NO_SIGNED_WRAP: u64 = 2;
        let op = variant(
            &[Add, Sub, Mul, UDiv, SDiv, URem, SRem, Shl, LShr, AShr, And, Or, Xor],
            number,
            "binary operation",
        )?;
        let op = match (op, self.shape(self.scalar(ty))) {
            (_, Type::Int(_)) => op,
            (Add, _) => FAdd,
            (Sub, _) => FSub,
            (Mul, _) => FMul,
            (SDiv, _) => FDiv,
            (SRem, _) => FRem,
            _ => op,
        };
        let flagged = self.stream.optional().is_some_and(|flags| flags & NO_SIGNED_WRAP != 0);
        Ok(Opcode::Binary { op, no_signed_wrap: flagged && matches!(op, Add | Sub | Mul | Shl) })
    }

    pub fn operation(&mut self, code: u64) -> Result<Decoded> {
        let (opcode, ty) = match code {
            code::GEP | code::OLD_GEP | code::OLD_INBOUNDS_GEP => self.get_element_ptr(code)?,
            code::BINARY => {
                let ty = self.typed_operand()?;
                let () = self.operand()?;
                let number = self.stream.field()?;
                (self.binary(number, ty)?, ty)
            }
            code::CAST => {
                const NOT_NEGATIVE: u64 = 1;
                let from = self.typed_operand()?;
                let to = self.ty()?;
                let op = cast_op(self.stream.field()?)?;
                let is_signed_too = op == CastOp::UiToFp
                    && self.stream.optional().is_some_and(|flags| flags & NOT_NEGATIVE != 0);
                let op = if is_signed_too { CastOp::SiToFp } else { op };
                (Opcode::Cast(self.module.modern_cast(op, self.id(from), self.id(to))), to)
            }
            code::COMPARE | code::OLD_COMPARE => {
                let ty = self.typed_operand()?;
                let () = self.operand()?;
                let boolean = self.derive(Type::Int(1), &[])?;
                (compare(self.stream.field()?)?, self.shaped_like(boolean, ty)?)
            }
            code::SELECT | code::OLD_SELECT => {
                let ty = self.typed_operand()?;
                let () = self.operand()?;
                let () = self.operand()?;
                self.body.operands.rotate_right(1);
                (Opcode::Select, ty)
            }
            code::EXTRACT_ELEMENT => {
                let vector = self.typed_operand()?;
                let () = self.operand()?;
                (Opcode::ExtractElement, self.scalar(vector))
            }
            code::INSERT_ELEMENT => {
                let vector = self.typed_operand()?;
                let () = self.operand()?;
                let () = self.operand()?;
                (Opcode::InsertElement, vector)
            }
            code::SHUFFLE => {
                let vector = self.typed_operand()?;
                let () = self.operand()?;
                let mask = self.typed_operand()?;
                (Opcode::ShuffleVector, self.shaped_like(self.scalar(vector), mask)?)
            }
            code::EXTRACT_VALUE => {
                let aggregate = self.typed_operand()?;
                let path = self.stream.all(|stream| stream.small())?;
                let member = path.iter().try_fold(aggregate, |ty, &index| self.member(ty, index.into()))?;
                (Opcode::ExtractValue(path.into()), member)
            }
            code::INSERT_VALUE => {
                let aggregate = self.typed_operand()?;
                let _ = self.typed_operand()?;
                (Opcode::InsertValue(self.stream.all(|stream| stream.small())?.into()), aggregate)
            }
            code::UNARY => {
                let ty = self.typed_operand()?;
                variant(&[()], self.stream.field()?, "unary operation")?;
                (Opcode::FloatNegate, ty)
            }
            code::FREEZE => (Opcode::Freeze, self.typed_operand()?),
            _ => return Err(fault!("the bitcode has an instruction of unknown kind {code}")),
        };
        Ok((opcode, Some(ty)))
    }

    fn get_element_ptr(&mut self, code: u64) -> Result<(Opcode, TypeIndex)> {
        const INBOUNDS_OR_NUSW: u64 = 3;
        let mut stated = None;
        let mut no_wrap = code == code::OLD_INBOUNDS_GEP;
        if code == code::GEP {
            no_wrap = self.stream.field()? & INBOUNDS_OR_NUSW != 0;
            stated = Some(self.ty()?);
        }
        let pointer = self.typed_operand()?;
        let element = stated.map_or_else(|| self.pointee(pointer), Ok)?;
        let mut shape = pointer;
        while !self.stream.rest().is_empty() {
            let index = self.typed_operand()?;
            if self.scalar(shape) == shape && self.scalar(index) != index {
                shape = index;
            }
        }
        let mut result = self.scalar(pointer);
        if !self.parts(result).is_empty() && self.body.operands.len() > 2 {
            let reached =
                self.body.operands[2..].iter().try_fold(element, |ty, &index| self.step(ty, index))?;
            result = self.pointer_to(reached, self.address_space(pointer)?)?;
        }
        Ok((Opcode::GetElementPtr { element: self.id(element), no_wrap }, self.shaped_like(result, shape)?))
    }
}
