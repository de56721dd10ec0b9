//! The instructions that are not pure operations: memory, calls and control flow.

use smallvec::smallvec;

use super::Parser;
use super::lexer::Kind;
use super::operations::{Operands, Parsed, operation};
use crate::llvm::constants::METADATA;
use crate::llvm::fault::{Result, fault};
use crate::llvm::{BlockIndex, ConstantKind, Name, Opcode, Operand, Order, RmwOp, Type};

const UNSUPPORTED: [&str; 11] = [
    "invoke",
    "indirectbr",
    "callbr",
    "va_arg",
    "resume",
    "landingpad",
    "catchswitch",
    "catchpad",
    "catchret",
    "cleanuppad",
    "cleanupret",
];

const RMW_OPS: [(&str, RmwOp); 17] = {
    use RmwOp::*;
    [
        ("xchg", Xchg),
        ("add", Add),
        ("sub", Sub),
        ("and", And),
        ("nand", Nand),
        ("or", Or),
        ("xor", Xor),
        ("max", Max),
        ("min", Min),
        ("umax", UMax),
        ("umin", UMin),
        ("fadd", FAdd),
        ("fsub", FSub),
        ("fmax", FMax),
        ("fmin", FMin),
        ("uinc_wrap", UIncWrap),
        ("udec_wrap", UDecWrap),
    ]
};

/// The words that may start an instruction without a result.
pub fn is_instruction_word(word: &str) -> bool {
    matches!(word, "store" | "call" | "tail" | "br" | "ret" | "switch" | "unreachable" | "fence")
}

impl Parser<'_> {
    /// Gives nothing for a call of a debug intrinsic.
    pub fn instruction(&mut self) -> Result<Option<Parsed>> {
        let word = self.take(Kind::Word, "an instruction")?;
        let mut operands = Operands::new();
        let opcode = match word.text {
            "load" => return self.load().map(Some),
            "call" => return self.call(),
            "tail" | "musttail" | "notail" => return self.expect_word("call").and_then(|()| self.call()),
            "phi" => return self.phi().map(Some),
            "alloca" => return self.alloca().map(Some),
            "atomicrmw" => return self.atomic_rmw().map(Some),
            "cmpxchg" => return self.compare_exchange().map(Some),
            "store" => {
                let atomic = self.eat_word("atomic");
                let volatile = self.eat_word("volatile");
                operands.push(self.typed_value()?.0);
                self.more_operands(1, &mut operands)?;
                let atomic = atomic.then(|| self.order()).transpose()?;
                Opcode::Store { align: self.access_alignment()?, atomic, volatile }
            }
            "br" if self.word() == "label" => Opcode::Jump(self.target_block()?),
            "br" => {
                operands.push(self.typed_value()?.0);
                Opcode::Branch { if_true: self.next_target_block()?, if_false: self.next_target_block()? }
            }
            "ret" => {
                let ty = self.ty()?;
                if self.module.types[ty] != Type::Void {
                    operands.push(self.value(ty)?);
                }
                Opcode::Return
            }
            "switch" => self.switch(&mut operands)?,
            "fence" => self.order().map(|_| Opcode::Fence)?,
            "unreachable" => Opcode::Unreachable,
            other => {
                return match operation(other) {
                    Some(operation) => self.operation(operation, false).map(Some),
                    None if UNSUPPORTED.contains(&other) => {
                        Err(fault!("the {word} instruction is not supported").at(word.start))
                    }
                    None => Err(fault!("{word} is not an instruction").at(word.start)),
                };
            }
        };
        Ok(Some((opcode, self.intern(Type::Void)?, operands)))
    }

    fn target_block(&mut self) -> Result<BlockIndex> {
        self.expect_word("label")?;
        self.label()
    }

    fn next_target_block(&mut self) -> Result<BlockIndex> {
        self.expect(b',')?;
        self.target_block()
    }

    fn switch(&mut self, operands: &mut Operands) -> Result<Opcode> {
        operands.push(self.typed_value()?.0);
        let default = self.next_target_block()?;
        let mut cases = Vec::new();
        self.expect(b'[')?;
        while !self.eat(b']') {
            operands.push(Operand::Constant(self.typed_constant()?));
            cases.push(self.next_target_block()?);
        }
        Ok(Opcode::Switch { default, cases: cases.into() })
    }

    fn phi(&mut self) -> Result<Parsed> {
        self.flags()?;
        let ty = self.ty()?;
        let mut operands = Operands::new();
        let mut predecessors = Vec::with_capacity(2);
        let mut more = self.at(b'[');
        while more {
            self.expect(b'[')?;
            operands.push(self.value(ty)?);
            self.expect(b',')?;
            predecessors.push(self.label()?);
            self.expect(b']')?;
            more = self.eat_operand_comma();
        }
        Ok((Opcode::Phi(predecessors.into()), ty, operands))
    }

    fn alloca(&mut self) -> Result<Parsed> {
        self.advance_if(matches!(self.word(), "inalloca" | "swifterror"));
        let element = self.ty()?;
        let mut count = None;
        let mut align = None;
        let mut address_space = 0;
        while self.eat_operand_comma() {
            if self.eat_word("align") {
                align = self.alignment()?;
            } else if let Some(stated) = self.address_space()? {
                address_space = stated;
            } else {
                count = Some(self.typed_value()?.0);
            }
        }
        let int = self.intern(Type::Int(32))?;
        let count =
            count.unwrap_or_else(|| Operand::Constant(self.module.add_constant(int, ConstantKind::Bits(1))));
        Ok((Opcode::Alloca { element, align }, self.pointer(address_space)?, smallvec![count]))
    }

    fn load(&mut self) -> Result<Parsed> {
        let atomic = self.eat_word("atomic");
        let volatile = self.eat_word("volatile");
        let (ty, pointer, _) = self.accessed_pointer()?;
        let atomic = atomic.then(|| self.order()).transpose()?;
        Ok((Opcode::Load { align: self.access_alignment()?, atomic, volatile }, ty, smallvec![pointer]))
    }

    fn atomic_rmw(&mut self) -> Result<Parsed> {
        self.eat_word("volatile");
        let op = self.keyword(&RMW_OPS, "a supported operation of `atomicrmw`")?;
        let mut operands = smallvec![self.typed_value()?.0];
        let ty = self.more_operands(1, &mut operands)?;
        let order = self.order()?;
        self.access_alignment()?;
        Ok((Opcode::AtomicRmw(op, order), ty, operands))
    }

    fn compare_exchange(&mut self) -> Result<Parsed> {
        self.eat_word("weak");
        self.eat_word("volatile");
        let mut operands = smallvec![self.typed_value()?.0];
        let mut ty = self.more_operands(2, &mut operands)?;
        let mut order = self.order()?;
        // The flag in the result came with the second ordering, in LLVM 3.5.
        if let Some(on_failure) = self.eat_ordering() {
            order = order.max(on_failure);
            let fields = vec![ty, self.intern(Type::Int(1))?];
            ty = self.intern(Type::Struct { name: Name::default(), fields, packed: false })?;
        }
        self.access_alignment()?;
        Ok((Opcode::CmpXchg(order), ty, operands))
    }

    fn access_alignment(&mut self) -> Result<Option<u32>> {
        if !self.eat_operand_comma() {
            return Ok(None);
        }
        self.expect_word("align")?;
        self.alignment()
    }

    /// Skips a scope, and reads the ordering after it.
    fn order(&mut self) -> Result<Order> {
        if matches!(self.word(), "syncscope" | "singlethread") {
            self.skip_attribute()?;
        }
        self.eat_ordering().ok_or_else(|| self.expected("a memory ordering"))
    }

    fn eat_ordering(&mut self) -> Option<Order> {
        let order = match self.word() {
            "unordered" | "monotonic" => Order::Relaxed,
            "acquire" | "release" | "acq_rel" | "seq_cst" => Order::Fenced,
            _ => return None,
        };
        self.advance();
        Some(order)
    }

    fn call(&mut self) -> Result<Option<Parsed>> {
        let prefix = self.prefix()?;
        // The result's type, the function's, or before LLVM 3.7 that of a pointer to the function.
        let written = self.written_type()?;
        let ty = match self.module.types[written.pointee.unwrap_or(written.ty)] {
            Type::Function { result, .. } => result,
            _ => written.ty,
        };
        if self.token.kind == Kind::Global && self.token.text.starts_with("llvm.dbg.") {
            self.skip_attribute()?;
            return self.function_attributes(None, false).map(|_| None);
        }
        let pointer = self.pointer(prefix.address_space)?;
        let mut operands: Operands = smallvec![self.value(pointer)?];
        self.expect(b'(')?;
        self.list(b')', &mut |parser| parser.argument().map(|argument| operands.push(argument)))?;
        self.function_attributes(None, false)?;
        // Operand bundles only carry hints.
        self.skip_group(b'[', b']')?;
        Ok(Some((Opcode::Call { approximate: prefix.approximate }, ty, operands)))
    }

    fn argument(&mut self) -> Result<Operand> {
        let is_metadata = self.word() == "metadata";
        let written = self.written_type()?;
        if !is_metadata {
            self.parameter_attributes(written)?;
            return self.value(written.ty);
        }
        if self.token.kind == Kind::Metadata || self.at(b'!') {
            self.metadata_operand()?;
        } else {
            self.typed_value()?;
        }
        Ok(Operand::Constant(self.module.add_constant(written.ty, METADATA)))
    }
}
