//! The pure operations, which are both instructions and constant expressions.

use smallvec::{SmallVec, smallvec};

use super::Parser;
use crate::llvm::fault::{Result, fault, require};
use crate::llvm::{BinaryOp, CastOp, IntPredicate, Opcode, Operand, Type, TypeId};

pub type Operands = SmallVec<[Operand; 3]>;

/// An opcode, the type of its result, and its operands.
pub type Parsed = (Opcode, TypeId, Operands);

#[derive(Clone, Copy)]
pub enum Operation {
    Binary(BinaryOp),
    Cast(CastOp),
    FloatNegate,
    Freeze,
    IntCompare,
    FloatCompare,
    Select,
    GetElementPtr,
    ExtractElement,
    InsertElement,
    ShuffleVector,
    ExtractValue,
    InsertValue,
}

pub fn operation(word: &str) -> Option<Operation> {
    use {BinaryOp::*, CastOp::*, Operation::*};
    Some(match word {
        "getelementptr" => GetElementPtr,
        "add" => Binary(Add),
        "sub" => Binary(Sub),
        "mul" => Binary(Mul),
        "shl" => Binary(Shl),
        "and" => Binary(And),
        "xor" => Binary(Xor),
        "or" => Binary(Or),
        "icmp" => IntCompare,
        "fcmp" => FloatCompare,
        "fadd" => Binary(FAdd),
        "fsub" => Binary(FSub),
        "fmul" => Binary(FMul),
        "fdiv" => Binary(FDiv),
        "frem" => Binary(FRem),
        "lshr" => Binary(LShr),
        "ashr" => Binary(AShr),
        "udiv" => Binary(UDiv),
        "sdiv" => Binary(SDiv),
        "urem" => Binary(URem),
        "srem" => Binary(SRem),
        "zext" => Cast(ZExt),
        "sext" => Cast(SExt),
        "trunc" => Cast(Trunc),
        "fptoui" => Cast(FpToUi),
        "fptosi" => Cast(FpToSi),
        "uitofp" => Cast(UiToFp),
        "sitofp" => Cast(SiToFp),
        "fptrunc" => Cast(FpTrunc),
        "fpext" => Cast(FpExt),
        "ptrtoint" | "ptrtoaddr" => Cast(PtrToInt),
        "inttoptr" => Cast(IntToPtr),
        "bitcast" => Cast(Bitcast),
        "addrspacecast" => Cast(AddrSpaceCast),
        "fneg" => FloatNegate,
        "freeze" => Freeze,
        "select" => Select,
        "extractelement" => ExtractElement,
        "insertelement" => InsertElement,
        "shufflevector" => ShuffleVector,
        "extractvalue" => ExtractValue,
        "insertvalue" => InsertValue,
        _ => return None,
    })
}

const INT_PREDICATES: [(&str, IntPredicate); 10] = {
    use IntPredicate::*;
    [
        ("eq", Eq),
        ("ne", Ne),
        ("slt", Slt),
        ("ult", Ult),
        ("sgt", Sgt),
        ("ugt", Ugt),
        ("sle", Sle),
        ("ule", Ule),
        ("sge", Sge),
        ("uge", Uge),
    ]
};

/// In the order of LLVM's numbers.
const FLOAT_PREDICATES: [&str; 16] = [
    "false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "uno", "ueq", "ugt", "uge", "ult", "ule",
    "une", "true",
];

impl Parser<'_> {
    /// What follows the operation's word. A constant expression has its operands in brackets, each with its type.
    pub fn operation(&mut self, operation: Operation, constant: bool) -> Result<Parsed> {
        // Devices convert a signed number exactly, so that is the cheaper way where both agree.
        let is_not_negative = matches!(operation, Operation::Cast(CastOp::UiToFp)) && self.eat_word("nneg");
        let operation = if is_not_negative { Operation::Cast(CastOp::SiToFp) } else { operation };
        let no_signed_wrap = self.flags()?;
        let predicate = self.predicate(operation)?;
        if constant {
            self.expect(b'(')?;
        }
        let parsed = match operation {
            Operation::GetElementPtr => self.get_element_ptr(no_signed_wrap && !constant)?,
            _ => {
                let (first, ty) = self.typed_value()?;
                let mut operands = smallvec![first];
                let (opcode, ty) = match (operation, predicate) {
                    (Operation::Binary(op), _) => {
                        operands.push(self.right_operand(ty, constant)?);
                        (Opcode::Binary { op, no_signed_wrap }, ty)
                    }
                    (_, Some(compare)) => {
                        operands.push(self.right_operand(ty, constant)?);
                        let boolean = self.intern(Type::Int(1))?;
                        (compare, self.module.shaped_like(boolean, ty)?)
                    }
                    _ => self.after_first_operand(operation, ty, &mut operands)?,
                };
                (opcode, ty, operands)
            }
        };
        if constant {
            self.expect(b')')?;
        }
        Ok(parsed)
    }

    /// Skips the flags that promise something about the operands, and returns whether `nsw` is one.
    pub fn flags(&mut self) -> Result<bool> {
        let mut no_signed_wrap = false;
        loop {
            match self.word() {
                "nsw" | "nusw" | "inbounds" => no_signed_wrap = true,
                "nuw" | "exact" | "disjoint" | "nneg" | "samesign" | "inrange" => {}
                "fast" | "nnan" | "ninf" | "nsz" | "arcp" | "contract" | "afn" | "reassoc" => {}
                _ => return Ok(no_signed_wrap),
            }
            if self.advance().text == "inrange" {
                self.skip_group(b'(', b')')?;
            }
        }
    }

    fn predicate(&mut self, operation: Operation) -> Result<Option<Opcode>> {
        Ok(match operation {
            Operation::IntCompare => {
                Some(Opcode::IntCompare(self.keyword(&INT_PREDICATES, "a predicate of `icmp`")?))
            }
            Operation::FloatCompare => {
                let number = FLOAT_PREDICATES.iter().position(|&word| word == self.word());
                let number = number.ok_or_else(|| self.expected("a predicate of `fcmp`"))?;
                self.advance();
                Some(Opcode::FloatCompare(number as u8))
            }
            _ => None,
        })
    }

    fn right_operand(&mut self, left: TypeId, constant: bool) -> Result<Operand> {
        self.expect(b',')?;
        let ty = if constant { self.ty()? } else { left };
        self.value(ty)
    }

    fn after_first_operand(
        &mut self,
        operation: Operation,
        first: TypeId,
        operands: &mut Operands,
    ) -> Result<(Opcode, TypeId)> {
        Ok(match operation {
            Operation::Cast(op) => {
                self.expect_word("to")?;
                let to = self.written_type()?;
                let op = if to.pointee.is_some() { self.module.modern_cast(op, first, to.ty) } else { op };
                (Opcode::Cast(op), to.ty)
            }
            Operation::Select => (Opcode::Select, self.more_operands(2, operands)?),
            Operation::ExtractElement => {
                self.more_operands(1, operands)?;
                (Opcode::ExtractElement, self.module.scalar(first))
            }
            Operation::InsertElement => {
                self.more_operands(2, operands)?;
                (Opcode::InsertElement, first)
            }
            Operation::ShuffleVector => {
                let mask = self.more_operands(2, operands)?;
                (Opcode::ShuffleVector, self.module.shaped_like(self.module.scalar(first), mask)?)
            }
            Operation::ExtractValue => {
                let (path, member) = self.member_path(first)?;
                (Opcode::ExtractValue(path), member)
            }
            Operation::InsertValue => {
                self.more_operands(1, operands)?;
                (Opcode::InsertValue(self.member_path(first)?.0), first)
            }
            Operation::FloatNegate => (Opcode::FloatNegate, first),
            _ => (Opcode::Freeze, first),
        })
    }

    pub fn typed_value(&mut self) -> Result<(Operand, TypeId)> {
        let ty = self.ty()?;
        Ok((self.value(ty)?, ty))
    }

    /// Reads `, type value` at least once, and returns the last type.
    pub fn more_operands(&mut self, count: u32, operands: &mut Operands) -> Result<TypeId> {
        self.expect(b',')?;
        let (operand, ty) = self.typed_value()?;
        operands.push(operand);
        if count > 1 { self.more_operands(count - 1, operands) } else { Ok(ty) }
    }

    fn member_path(&mut self, aggregate: TypeId) -> Result<(Box<[u32]>, TypeId)> {
        let start = self.token.start;
        let mut path = Vec::new();
        while self.eat_operand_comma() {
            path.push(self.unsigned()?);
        }
        require!(!path.is_empty(), "expected an index, found {}", self.token);
        let member = self.module.member_at(aggregate, &path).map_err(|fault| fault.at(start))?;
        Ok((path.into(), member))
    }

    /// `type, ptr %p`, or before LLVM 3.7 `type* %p`. Returns the type, the pointer and the pointer's type.
    pub fn accessed_pointer(&mut self) -> Result<(TypeId, Operand, TypeId)> {
        let written = self.written_type()?;
        if self.eat(b',') {
            let (pointer, ty) = self.typed_value()?;
            return Ok((written.ty, pointer, ty));
        }
        let pointee =
            written.pointee.ok_or_else(|| fault!("expected `,` and a pointer, found {}", self.token))?;
        Ok((pointee, self.value(written.ty)?, written.ty))
    }

    fn get_element_ptr(&mut self, no_wrap: bool) -> Result<Parsed> {
        let (element, pointer, mut ty) = self.accessed_pointer()?;
        let mut operands = smallvec![pointer];
        while self.eat_operand_comma() {
            self.eat_word("inrange");
            let (index, index_type) = self.typed_value()?;
            operands.push(index);
            if self.module.lanes(ty).is_none() {
                ty = self.module.shaped_like(ty, index_type)?;
            }
        }
        Ok((Opcode::GetElementPtr { element, no_wrap }, ty, operands))
    }
}
