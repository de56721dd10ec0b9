//! A function's blocks and local names. Until the closing brace, a label or a value from further down is held as its
//! index in `Body::locals`.

use super::lexer::{Kind, Symbol, Token};
use super::{Parser, Symbols};
use crate::llvm::fault::{Result, fault, require};
use crate::llvm::{Block, BlockIndex, InstId, Instruction, Name, Operand, Position, Type, TypeId};

#[derive(Default)]
pub struct Body<'a> {
    /// Hold an index in `locals`.
    names: Symbols<'a>,
    locals: Vec<Local>,
    next_number: u32,
}

#[derive(Clone, Copy)]
enum Local {
    Value(Operand, TypeId),
    Block(BlockIndex),
    AwaitedValue(TypeId),
    AwaitedBlock,
}

/// Marks an `Operand::Parameter` as an index in `Body::locals`.
const AWAITED: u32 = 1 << 31;

impl<'a> Parser<'a> {
    pub fn begin_body(&mut self) {
        self.body.names.clear();
        self.body.locals.clear();
        self.body.next_number = 0;
    }

    pub fn define_parameter(&mut self, name: Option<Token<'a>>, index: u32, ty: TypeId) -> Result<Name<'a>> {
        self.define_local(name, Local::Value(Operand::Parameter(index), ty))
    }

    /// `{ ... }`
    pub fn blocks(&mut self) -> Result<Vec<Block>> {
        self.expect(b'{')?;
        let first = self.module.instructions.len();
        let mut blocks = Vec::new();
        while blocks.is_empty() || !self.at(b'}') {
            let label = (self.token.kind == Kind::Label).then(|| self.advance());
            self.define_local(label, Local::Block(blocks.len() as BlockIndex))?;
            let start = self.module.instructions.len() as u32;
            while !self.statement()? {}
            blocks.push(start..self.module.instructions.len() as u32);
            while self.word() == "uselistorder" {
                self.skip_line();
            }
        }
        self.check_defined(&self.body.names)?;
        self.resolve_locals(first);
        self.advance();
        self.begin_body();
        Ok(blocks)
    }

    /// Returns whether it ended the block.
    fn statement(&mut self) -> Result<bool> {
        let position = self.token.start;
        let mut result = None;
        match self.token.kind {
            Kind::Hash if self.token.text.starts_with("dbg_") => {
                return self.skip_attribute().map(|()| false);
            }
            Kind::Label | Kind::Mark(b'}') => return Err(self.expected("a terminator such as `br` or `ret`")),
            Kind::Local => {
                result = Some(self.advance());
                self.expect(b'=')?;
            }
            _ => {}
        }
        let parsed = self.instruction()?;
        let mut debug_location = None;
        while self.eat(b',') {
            let (key, node) = self.attachment()?;
            if key.text == "dbg" {
                debug_location = Some(node);
            }
        }
        let Some((opcode, ty, operands)) = parsed else { return Ok(false) };
        let name = match (&self.module.types[ty], result) {
            (Type::Void, Some(name)) => {
                return Err(fault!("{name} names an instruction that has no result").at(position));
            }
            (Type::Void, None) => Name::default(),
            _ => self.define_local(
                result,
                Local::Value(Operand::Instruction(self.module.instructions.next_key()), ty),
            )?,
        };
        let ends_block = opcode.is_terminator();
        self.module.instructions.push(Instruction { name, ty, opcode, operands, position, debug_location });
        Ok(ends_block)
    }

    /// A local without a name takes the next number.
    fn define_local(&mut self, name: Option<Token<'a>>, local: Local) -> Result<Name<'a>> {
        let body = &mut self.body;
        let symbol = name.map_or(Symbol::Number(body.next_number), |name| name.symbol());
        let name = name.unwrap_or(self.token);
        if let Symbol::Number(number) = symbol {
            if number < body.next_number || number == u32::MAX {
                return Err(fault!("{name} is out of order: the next free number is {}", body.next_number)
                    .at(name.start));
            }
            body.next_number = number + 1;
        }
        let entry = body.names.mention(symbol.clone(), name.start, body.locals.len());
        entry.define(name)?;
        let index = entry.id as usize;
        let first_use = entry.first_use;
        if index == body.locals.len() {
            body.locals.push(local);
        } else {
            let awaited = std::mem::replace(&mut body.locals[index], local);
            self.check_use(local, awaited, first_use)?;
        }
        Ok(symbol.into_name())
    }

    pub fn value(&mut self, ty: TypeId) -> Result<Operand> {
        if self.token.kind != Kind::Local {
            return self.constant(ty).map(Operand::Constant);
        }
        let index = self.use_local(Local::AwaitedValue(ty))?;
        Ok(match self.body.locals[index as usize] {
            Local::Value(operand, _) => operand,
            _ => Operand::Parameter(AWAITED | index),
        })
    }

    /// `%name`, of a block.
    pub fn label(&mut self) -> Result<BlockIndex> {
        require!(self.token.kind == Kind::Local, "expected a label, found {}", self.token);
        self.use_local(Local::AwaitedBlock)
    }

    fn use_local(&mut self, wanted: Local) -> Result<u32> {
        let name = self.advance();
        let index = self.body.names.mention(name.symbol(), name.start, self.body.locals.len()).id;
        match self.body.locals.get(index as usize) {
            Some(&local) => self.check_use(local, wanted, name.start)?,
            None => self.body.locals.push(wanted),
        }
        Ok(index)
    }

    fn check_use(&self, local: Local, wanted: Local, position: Position) -> Result<()> {
        match (local, wanted) {
            (Local::Value(_, found) | Local::AwaitedValue(found), Local::AwaitedValue(expected)) => {
                self.module.expect_type(found, expected).map_err(|fault| fault.at(position))
            }
            (Local::Block(_) | Local::AwaitedBlock, Local::AwaitedBlock) => Ok(()),
            _ => {
                Err(fault!("{} is used both as a label and as a value", self.token_at(position)).at(position))
            }
        }
    }

    fn resolve_locals(&mut self, first: usize) {
        let locals = &self.body.locals;
        for index in first..self.module.instructions.len() {
            let instruction = &mut self.module.instructions[InstId::from_u32(index as u32)];
            for operand in &mut instruction.operands {
                if let Operand::Parameter(local @ AWAITED..) = *operand
                    && let Local::Value(value, _) = locals[(local - AWAITED) as usize]
                {
                    *operand = value;
                }
            }
            for block in instruction.opcode.blocks_mut() {
                if let Local::Block(resolved) = locals[*block as usize] {
                    *block = resolved;
                }
            }
        }
    }
}
