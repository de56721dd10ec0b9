//! The records that are not pure operations: memory, calls and control flow.

use super::Reader;
use super::body::Decoded;
use super::globals::alignment;
use super::operations::variant;
use super::stream::malformed;
use super::types::TypeIndex;
use crate::llvm::constants::{self, METADATA};
use crate::llvm::fault::{Result, fault};
use crate::llvm::{ConstantKind, Name, Opcode, Operand, Order, RmwOp, Type};

mod code {
    pub const RETURN: u64 = 10;
    pub const BRANCH: u64 = 11;
    pub const SWITCH: u64 = 12;
    pub const UNREACHABLE: u64 = 15;
    pub const PHI: u64 = 16;
    pub const ALLOCA: u64 = 19;
    pub const LOAD: u64 = 20;
    pub const OLD_STORE: u64 = 24;
    pub const CALL: u64 = 34;
    pub const FENCE: u64 = 36;
    pub const OLD_COMPARE_EXCHANGE: u64 = 37;
    pub const OLD_ATOMIC_RMW: u64 = 38;
    pub const ATOMIC_LOAD: u64 = 41;
    pub const OLD_ATOMIC_STORE: u64 = 42;
    pub const STORE: u64 = 44;
    pub const ATOMIC_STORE: u64 = 45;
    pub const COMPARE_EXCHANGE: u64 = 46;
    pub const ATOMIC_RMW: u64 = 59;

    pub const UNSUPPORTED: [(u64, &str); 12] = [
        (13, "invoke"),
        (23, "va_arg"),
        (31, "indirectbr"),
        (39, "resume"),
        (40, "landingpad"),
        (47, "landingpad"),
        (48, "cleanupret"),
        (49, "catchret"),
        (50, "catchpad"),
        (51, "cleanuppad"),
        (52, "catchswitch"),
        (57, "callbr"),
    ];
}

impl Reader<'_> {
    /// Gives nothing for a call of a debug intrinsic.
    pub fn instruction(&mut self, code: u64) -> Result<Option<Decoded>> {
        Ok(Some(match code {
            code::CALL => return self.call(),
            code::LOAD | code::ATOMIC_LOAD => self.load(code == code::ATOMIC_LOAD)?,
            code::STORE | code::ATOMIC_STORE | code::OLD_STORE | code::OLD_ATOMIC_STORE => {
                self.pointer_and_value(matches!(code, code::STORE | code::ATOMIC_STORE))?;
                self.body.operands.swap(0, 1);
                let align = alignment(self.stream.field()?)?;
                let volatile = self.stream.field()? != 0;
                let is_atomic = matches!(code, code::ATOMIC_STORE | code::OLD_ATOMIC_STORE);
                let atomic = is_atomic.then(|| self.stream.field().map(order)).transpose()?;
                (Opcode::Store { align, atomic, volatile }, None)
            }
            code::ATOMIC_RMW | code::OLD_ATOMIC_RMW => {
                use RmwOp::*;
                let ty = self.pointer_and_value(code == code::ATOMIC_RMW)?;
                let table = [
                    Xchg, Add, Sub, And, Nand, Or, Xor, Max, Min, UMax, UMin, FAdd, FSub, FMax, FMin,
                    UIncWrap, UDecWrap,
                ];
                let op = variant(&table, self.stream.field()?, "`atomicrmw` operation")?;
                let _volatile = self.stream.field()?;
                let ordering = self.stream.field()?;
                (Opcode::AtomicRmw(op, order(ordering)), Some(ty))
            }
            code::COMPARE_EXCHANGE | code::OLD_COMPARE_EXCHANGE => self.compare_exchange(code)?,
            code::ALLOCA => self.alloca()?,
            code::PHI => self.phi()?,
            code::RETURN => {
                if !self.stream.rest().is_empty() {
                    self.typed_operand()?;
                }
                (Opcode::Return, None)
            }
            code::BRANCH if self.stream.rest().len() == 1 => (Opcode::Jump(self.stream.small()?), None),
            code::BRANCH => {
                let if_true = self.stream.small()?;
                let if_false = self.stream.small()?;
                let () = self.operand()?;
                (Opcode::Branch { if_true, if_false }, None)
            }
            code::SWITCH => (self.switch()?, None),
            code::FENCE => (Opcode::Fence, None),
            code::UNREACHABLE => (Opcode::Unreachable, None),
            _ => match code::UNSUPPORTED.iter().find(|unsupported| unsupported.0 == code) {
                Some((_, word)) => return Err(fault!("the `{word}` instruction is not supported")),
                None => self.operation(code)?,
            },
        }))
    }

    /// Returns the value's type, which old records leave to the pointer.
    fn pointer_and_value(&mut self, typed: bool) -> Result<TypeIndex> {
        let pointer = self.typed_operand()?;
        if typed { self.typed_operand() } else { self.operand().and_then(|()| self.pointee(pointer)) }
    }

    fn load(&mut self, atomic: bool) -> Result<Decoded> {
        let pointer = self.typed_operand()?;
        let has_type = self.stream.rest().len() > if atomic { 4 } else { 2 };
        let ty = if has_type { self.ty()? } else { self.pointee(pointer)? };
        let align = alignment(self.stream.field()?)?;
        let volatile = self.stream.field()? != 0;
        let atomic = atomic.then(|| self.stream.field().map(order)).transpose()?;
        Ok((Opcode::Load { align, atomic, volatile }, Some(ty)))
    }

    fn compare_exchange(&mut self, code: u64) -> Result<Decoded> {
        let mut ty = self.pointer_and_value(code == code::COMPARE_EXCHANGE)?;
        let () = self.operand()?;
        // The flag in the result came with the fifth of these fields, in LLVM 3.5.
        if self.stream.rest().len() >= 5 {
            let parts = [ty, self.derive(Type::Int(1), &[])?];
            let fields = parts.map(|part| self.id(part)).into();
            ty = self.derive(Type::Struct { name: Name::default(), fields, packed: false }, &parts)?;
        }
        let _volatile = self.stream.field()?;
        let on_success = self.stream.field()?;
        let _scope = self.stream.field()?;
        let on_failure = self.stream.optional().unwrap_or(on_success);
        Ok((Opcode::CmpXchg(order(on_success.max(on_failure))), Some(ty)))
    }

    fn alloca(&mut self) -> Result<Decoded> {
        const EXPLICIT_TYPE: u64 = 1 << 6;
        let stated = self.ty()?;
        let _ = self.ty()?;
        let count = self.stream.small()?;
        let flags = self.stream.field()?;
        self.push_operand(count);
        let element = if flags & EXPLICIT_TYPE != 0 { stated } else { self.pointee(stated)? };
        let align = alignment(flags & 31 | (flags >> 8 & 7) << 5)?;
        let address_space =
            self.stream.optional().map_or(self.module.data_layout.stack_address_space, |space| space as u32);
        Ok((
            Opcode::Alloca { element: self.id(element), align },
            Some(self.pointer_to(element, address_space)?),
        ))
    }

    fn phi(&mut self) -> Result<Decoded> {
        let ty = self.ty()?;
        let mut predecessors = Vec::new();
        while self.stream.rest().len() >= 2 {
            let field = if self.version == 0 { self.stream.field()? } else { self.stream.signed()? };
            self.push_operand(self.value_number(field));
            predecessors.push(self.stream.small()?);
        }
        Ok((Opcode::Phi(predecessors.into()), Some(ty)))
    }

    fn switch(&mut self) -> Result<Opcode> {
        const RANGES_MAGIC: u64 = 0x4B5;
        let has_ranges = self.stream.rest().first().is_some_and(|field| field >> 16 == RANGES_MAGIC);
        self.stream.skip_fields(has_ranges.into())?;
        let ty = self.ty()?;
        let () = self.operand()?;
        let default = self.stream.small()?;
        let mut cases = Vec::new();
        self.stream.skip_fields(has_ranges.into())?;
        while !self.stream.rest().is_empty() {
            if has_ranges {
                self.case_ranges(ty)?;
            } else {
                let number = self.stream.small()?;
                self.push_operand(number);
            }
            cases.resize(self.body.operands.len() - 1, self.stream.small()?);
        }
        Ok(Opcode::Switch { default, cases: cases.into() })
    }

    /// LLVM 3.2 and 3.3 write the values that lead to one block as a list of numbers and ranges.
    fn case_ranges(&mut self, ty: TypeIndex) -> Result<()> {
        let &Type::Int(bits @ ..=64) = self.shape(ty) else {
            return Err(fault!("a switch on `{}` is not supported", self.module.type_name(self.id(ty))));
        };
        for _ in 0..self.stream.field()? {
            let is_single = self.stream.field()? != 0;
            let low = self.stream.signed()?;
            let high = if is_single { low } else { self.stream.signed()? };
            let span = high.wrapping_sub(low) & (u64::MAX >> (64 - bits));
            self.stream.spend(span)?;
            for step in 0..=span {
                let case = self
                    .module
                    .add_constant(self.id(ty), constants::integer(bits, &[low.wrapping_add(step)]));
                self.body.operands.push(Operand::Constant(case));
            }
        }
        Ok(())
    }

    fn call(&mut self) -> Result<Option<Decoded>> {
        const EXPLICIT_TYPE: u64 = 1 << 15;
        const HAS_MATH_FLAGS: u64 = 1 << 17;
        /// `afn`, or the one flag that old modules have for `fast`.
        const APPROXIMATE: u64 = 1 << 6 | 1;
        let _attributes = self.stream.field()?;
        let flags = self.stream.field()?;
        let approximate = flags & HAS_MATH_FLAGS != 0 && self.stream.field()? & APPROXIMATE != 0;
        let stated = if flags & EXPLICIT_TYPE != 0 { Some(self.ty()?) } else { None };
        let callee = self.typed_operand()?;
        let ty = stated.map_or_else(|| self.pointee(callee), Ok)?;
        let &Type::Function { variadic, .. } = self.shape(ty) else {
            return Err(malformed("a call has another kind of type"));
        };
        if let Operand::Constant(callee) = self.body.operands[0]
            && let ConstantKind::Function(function) = self.module.constants[callee].kind
            && self.module.functions[function].name.starts_with("llvm.dbg.")
        {
            return Ok(None);
        }
        for index in 1..self.parts(ty).len() {
            let parameter = self.parts(ty)[index];
            if self.is_metadata(parameter) {
                self.stream.skip_fields(1)?;
                self.body
                    .operands
                    .push(Operand::Constant(self.module.add_constant(self.id(parameter), METADATA)));
            } else {
                self.operand()?;
            }
        }
        while variadic && !self.stream.rest().is_empty() {
            self.typed_operand()?;
        }
        Ok(Some((Opcode::Call { approximate }, Some(self.parts(ty)[0]))))
    }
}

fn order(ordering: u64) -> Order {
    const MONOTONIC: u64 = 2;
    if ordering <= MONOTONIC { Order::Relaxed } else { Order::Fenced }
}
