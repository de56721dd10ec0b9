//! A function's body: its blocks, its debug locations, and the operands of its records.

use smallvec::SmallVec;

use super::stream::{Block, Entry, malformed};
use super::types::TypeIndex;
use super::{Reader, Value};
use crate::llvm::fault::Result;
use crate::llvm::metadata::NodeKind;
use crate::llvm::{FuncId, InstId, Instruction, MetaId, Name, Opcode, Operand, Type};

#[derive(Default)]
pub struct Body {
    /// Of the record in hand.
    pub operands: SmallVec<[Operand; 3]>,
    /// The values that were used ahead of their definitions, with the types that the uses stated.
    awaited: Vec<(u32, TypeIndex)>,
    /// What a debug location that follows belongs to.
    last_instruction: Option<InstId>,
    last_location: Option<MetaId>,
}

/// An opcode and the type of its result, if it has one.
pub type Decoded = (Opcode, Option<TypeIndex>);

/// Marks an `Operand::Parameter` as the number of a value that is defined further on.
const AWAITED: u32 = 1 << 31;

mod code {
    pub const BLOCK_COUNT: u64 = 1;
    pub const SAME_LOCATION: u64 = 33;
    pub const LOCATION: u64 = 35;
    pub const OPERAND_BUNDLE: u64 = 55;
    pub const BLOCK_ADDRESS_USERS: u64 = 60;
    pub const FIRST_DEBUG_RECORD: u64 = 61;
    pub const LAST_DEBUG_RECORD: u64 = 66;
}

impl Reader<'_> {
    pub fn body(&mut self, block: &mut Block, function: FuncId, ty: TypeIndex) -> Result<()> {
        self.function = Some(function);
        self.body = Body::default();
        let module_values = self.values.len();
        let first = self.module.instructions.len() as u32;
        for index in 1..self.parts(ty).len() {
            self.values
                .push(Value { operand: Operand::Parameter(index as u32 - 1), ty: self.parts(ty)[index] });
        }
        self.begin_function_metadata();
        let void = self.derive(Type::Void, &[])?;
        let mut blocks = Vec::new();
        let mut block_start = first;
        let mut block_count = 0;
        self.stream.enter(block)?;
        while let Some(entry) = self.stream.entry(block)? {
            match entry {
                Entry::Block(mut inner) => self.inner_block(&mut inner)?,
                Entry::Record(code::BLOCK_COUNT) => block_count = self.stream.field()?,
                Entry::Record(code @ (code::LOCATION | code::SAME_LOCATION)) => self.location(code)?,
                Entry::Record(
                    code::OPERAND_BUNDLE
                    | code::BLOCK_ADDRESS_USERS
                    | code::FIRST_DEBUG_RECORD..=code::LAST_DEBUG_RECORD,
                ) => {}
                Entry::Record(code) => {
                    if self.statement(code, void)? {
                        let end = self.module.instructions.len() as u32;
                        blocks.push(std::mem::replace(&mut block_start, end)..end);
                    }
                }
            }
        }
        if blocks.is_empty()
            || blocks.len() as u64 != block_count
            || block_start as usize != self.module.instructions.len()
        {
            return Err(malformed("a function has the wrong number of blocks"));
        }
        self.resolve_awaited(first..block_start)?;
        self.module.functions[function].blocks = blocks;
        self.values.truncate(module_values);
        self.function = None;
        Ok(())
    }

    /// Returns whether it ended a block.
    fn statement(&mut self, code: u64, void: TypeIndex) -> Result<bool> {
        self.body.operands.clear();
        self.body.last_instruction = None;
        let Some((opcode, ty)) = self.instruction(code)? else { return Ok(false) };
        let ty = ty.unwrap_or(void);
        let ends_block = opcode.is_terminator();
        let id = self.module.instructions.push(Instruction {
            name: Name::default(),
            ty: self.id(ty),
            opcode,
            operands: std::mem::take(&mut self.body.operands),
            position: self.stream.position,
            debug_location: None,
        });
        if self.id(ty) != self.id(void) {
            self.values.push(Value { operand: Operand::Instruction(id), ty });
        }
        self.body.last_instruction = Some(id);
        Ok(ends_block)
    }

    fn location(&mut self, code: u64) -> Result<()> {
        if code == code::LOCATION {
            let line = self.stream.small()?;
            let column = self.stream.small()?;
            let scope = self.optional_node()?;
            self.body.last_location = Some(self.add_node(NodeKind::Location { line, column, scope }));
        }
        if let Some(instruction) = self.body.last_instruction {
            self.module.instructions[instruction].debug_location = self.body.last_location;
        }
        Ok(())
    }

    fn resolve_awaited(&mut self, instructions: std::ops::Range<u32>) -> Result<()> {
        for &(number, stated) in &self.body.awaited {
            self.module.expect_type(self.id(self.value_at(number.into())?.ty), self.id(stated))?;
        }
        for id in instructions.map(InstId::from_u32) {
            for operand in &mut self.module.instructions[id].operands {
                if let Operand::Parameter(marked @ AWAITED..) = *operand {
                    let value = self.values.get((marked - AWAITED) as usize);
                    *operand = value.ok_or_else(|| malformed("a value does not exist"))?.operand;
                }
            }
        }
        Ok(())
    }

    /// The number of the value that a field means.
    pub fn value_number(&self, field: u64) -> u32 {
        if self.version == 0 { field as u32 } else { (self.values.len() as u32).wrapping_sub(field as u32) }
    }

    pub fn push_operand(&mut self, number: u32) {
        let value = self.values.get(number as usize);
        self.body
            .operands
            .push(value.map_or(Operand::Parameter(AWAITED + number.min(AWAITED - 1)), |value| value.operand));
    }

    /// Takes an operand whose type the record leaves to be inferred. The verifier checks it.
    pub fn operand(&mut self) -> Result<()> {
        let field = self.stream.field()?;
        self.push_operand(self.value_number(field));
        Ok(())
    }

    /// Takes an operand, with its type after it if it is not yet defined, and returns that type.
    pub fn typed_operand(&mut self) -> Result<TypeIndex> {
        let field = self.stream.field()?;
        let number = self.value_number(field);
        self.push_operand(number);
        if let Some(value) = self.values.get(number as usize) {
            return Ok(value.ty);
        }
        let ty = self.ty()?;
        self.body.awaited.push((number, ty));
        Ok(ty)
    }
}
