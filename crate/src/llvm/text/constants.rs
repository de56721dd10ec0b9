//! Constants and constant expressions.

use cranelift_entity::EntityRef;

use super::lexer::Kind;
use super::operations::operation;
use super::{Parser, numbers};
use crate::llvm::constants::{BLOCK_ADDRESS, EXOTIC_FLOAT, INLINE_ASSEMBLY, LINKER_CONSTANT};
use crate::llvm::fault::{Result, fault, require};
use crate::llvm::{ConstId, Constant, ConstantKind, Operand, Type, TypeId};

/// Tells a value from the attributes that may stand before it.
pub fn is_value_word(word: &str) -> bool {
    matches!(
        word,
        "null" | "undef" | "poison" | "zeroinitializer" | "true" | "false" | "none" | "splat" | "c"
    ) || matches!(word, "asm" | "blockaddress" | "dso_local_equivalent" | "no_cfi" | "ptrauth")
        || word.get(1..3) == Some("0x")
        || operation(word).is_some()
}

impl Parser<'_> {
    pub fn typed_constant(&mut self) -> Result<ConstId> {
        let ty = self.ty()?;
        self.constant(ty)
    }

    pub fn constant(&mut self, ty: TypeId) -> Result<ConstId> {
        let start = self.token.start;
        self.nested(|parser| parser.any_constant(ty)).map_err(|fault| fault.at(start))
    }

    fn any_constant(&mut self, ty: TypeId) -> Result<ConstId> {
        let kind = match (self.token.kind, self.word()) {
            (Kind::Number, _) => self.number(ty)?,
            (Kind::Global, _) => {
                let address = self.global_address(ty);
                return self.of_type(address, ty);
            }
            (Kind::Mark(b'[' | b'{' | b'<'), _) => self.aggregate(ty)?,
            (Kind::Word, word) if word.get(1..3) == Some("0x") => self.number(ty)?,
            (Kind::Word, word) if operation(word).is_some() => {
                let expression = self.expression()?;
                return self.of_type(expression, ty);
            }
            (Kind::Word, _) => self.word_constant(ty)?,
            _ => return Err(self.expected("a value")),
        };
        Ok(self.module.add_constant(ty, kind))
    }

    fn of_type(&self, constant: ConstId, ty: TypeId) -> Result<ConstId> {
        self.module.expect_type(self.module.constants[constant].ty, ty).map(|()| constant)
    }

    /// `@name`, which has the type `ty` until its definition says more.
    fn global_address(&mut self, ty: TypeId) -> ConstId {
        let name = self.advance();
        let fresh = self.module.constants.next_key();
        let id = self.globals.mention(name.symbol(), name.start, fresh.index()).id();
        if id == fresh {
            self.module.constants.push(Constant { ty, kind: ConstantKind::Undefined });
        }
        id
    }

    fn number(&mut self, ty: TypeId) -> Result<ConstantKind> {
        let token = self.advance();
        let mut payload = None;
        if token.text.ends_with("nan") && self.eat(b'(') {
            payload = self.advance().text.strip_prefix("0x").and_then(numbers::hex);
            self.expect(b')')?;
        }
        let kind = match &self.module.types[ty] {
            Type::Int(bits) => numbers::integer(token.text, *bits),
            exotic @ Type::Other(_) => exotic.float_bits().map(|_| EXOTIC_FLOAT),
            other => other
                .float_bits()
                .and_then(|width| numbers::float(token.text, payload, width))
                .map(ConstantKind::Bits),
        };
        kind.ok_or_else(|| fault!("{token} is not a value of type `{}`", self.module.type_name(ty)))
    }

    fn word_constant(&mut self, ty: TypeId) -> Result<ConstantKind> {
        let token = self.advance();
        Ok(match (token.text, &self.module.types[ty]) {
            ("undef" | "poison", _) => ConstantKind::Undefined,
            ("zeroinitializer", _)
            | ("null", Type::Pointer { .. })
            | ("none", Type::Other(_) | Type::Target { .. }) => self.module.zero(ty),
            ("true" | "false", Type::Int(1)) => ConstantKind::Bits((token.text == "true").into()),
            ("c", &Type::Array { element, length }) if self.module.types[element] == Type::Int(8) => {
                let bytes = self.take(Kind::String, "a string")?.bytes();
                require!(
                    bytes.len() as u64 == length,
                    "expected a string of {length} bytes, found {}",
                    bytes.len()
                );
                ConstantKind::Data(bytes.into())
            }
            ("splat", &Type::Vector { element, lanes }) => {
                self.expect(b'(')?;
                let lane = self.typed_constant()?;
                self.expect(b')')?;
                self.module.aggregate(ty, vec![self.of_type(lane, element)?; lanes as usize])
            }
            ("asm", _) => {
                while self.advance_if(self.token.kind == Kind::Word) {}
                self.string()?;
                self.expect(b',')?;
                self.string()?;
                INLINE_ASSEMBLY
            }
            ("blockaddress", _) => self.skip_group(b'(', b')').map(|()| BLOCK_ADDRESS)?,
            ("ptrauth", _) => self.skip_group(b'(', b')').map(|()| LINKER_CONSTANT)?,
            ("dso_local_equivalent" | "no_cfi", _) => {
                self.take(Kind::Global, "a function").map(|_| LINKER_CONSTANT)?
            }
            _ => return Err(fault!("{token} is not a value of type `{}`", self.module.type_name(ty))),
        })
    }

    fn aggregate(&mut self, ty: TypeId) -> Result<ConstantKind> {
        let (open, close): (&[u8], &[u8]) = match self.module.types[ty] {
            Type::Array { .. } => (b"[", b"]"),
            Type::Vector { .. } => (b"<", b">"),
            Type::Struct { packed: false, .. } => (b"{", b"}"),
            Type::Struct { packed: true, .. } => (b"<{", b"}>"),
            _ => return Err(self.expected(&format!("a value of type `{}`", self.module.type_name(ty)))),
        };
        open.iter().try_for_each(|&mark| self.expect(mark))?;
        let mut members = Vec::new();
        self.list(close[0], &mut |parser| {
            let start = parser.token.start;
            let expected = parser.module.member(ty, members.len() as u64)?;
            let member = parser.typed_constant()?;
            members.push(parser.of_type(member, expected).map_err(|fault| fault.at(start))?);
            Ok(())
        })?;
        close[1..].iter().try_for_each(|&mark| self.expect(mark))?;
        let complete = self.module.member_count(ty) == Some(members.len() as u64);
        require!(complete, "{} members are too few for `{}`", members.len(), self.module.type_name(ty));
        Ok(self.module.aggregate(ty, members))
    }

    pub fn expression(&mut self) -> Result<ConstId> {
        let word = self.token;
        let operation = operation(self.word()).ok_or_else(|| self.expected("a constant expression"))?;
        self.advance();
        let (opcode, ty, operands) = self.operation(operation, true)?;
        let constant = operands.iter().all(|operand| matches!(operand, Operand::Constant(_)));
        require!(constant, "the operands of a constant {word} must be constants");
        Ok(self.module.add_constant(ty, ConstantKind::Expression(opcode, operands.into_boxed_slice())))
    }
}
