//! Types. A named type's body is read at its first use, so that its parts are always interned before it.

use super::lexer::{Kind, Lexer, Token, decimal};
use super::{Parser, Symbols};
use crate::llvm::fault::{Result, fault, require};
use crate::llvm::{Name, Position, Type, TypeId};

/// A type as it was written. Old syntax takes the type of a `load` or `getelementptr` from the pointee.
#[derive(Clone, Copy)]
pub struct Written {
    pub ty: TypeId,
    pub pointee: Option<TypeId>,
}

#[derive(Default)]
pub struct TypeTable<'a> {
    /// Hold an index in `definitions`.
    names: Symbols<'a>,
    definitions: Vec<Definition<'a>>,
    searched_ahead: bool,
    /// Spare the commonest types a trip through the module's hash table.
    common: [Option<TypeId>; 14],
}

#[derive(Clone, Copy)]
struct Definition<'a> {
    name: Token<'a>,
    body: Position,
    opaque: bool,
    state: State,
}

#[derive(Clone, Copy)]
enum State {
    Unread,
    Reading,
    Read(Written),
}

const OTHER_TYPES: [&str; 9] =
    ["label", "metadata", "token", "bfloat", "fp128", "x86_fp80", "ppc_fp128", "x86_mmx", "x86_amx"];

pub fn is_type_word(word: &str) -> bool {
    matches!(word, "void" | "ptr" | "half" | "float" | "double" | "target")
        || integer_bits(word).is_some()
        || OTHER_TYPES.contains(&word)
}

/// `b32`, a word of raw memory, is read as `i32`.
fn integer_bits(word: &str) -> Option<u32> {
    let [b'i' | b'b', b'0'..=b'9', ..] = word.as_bytes() else { return None };
    decimal(&word.as_bytes()[1..])?.try_into().ok()
}

impl<'a> Parser<'a> {
    pub fn ty(&mut self) -> Result<TypeId> {
        Ok(self.written_type()?.ty)
    }

    pub fn written_type(&mut self) -> Result<Written> {
        self.type_with_suffixes(false)
    }

    #[inline]
    pub fn intern(&mut self, ty: Type<'a>) -> Result<TypeId> {
        let slot = match ty {
            Type::Pointer { address_space: space @ ..5, opaque_pointee: None } => space as usize,
            Type::Void => 5,
            Type::Float => 6,
            Type::Int(bits @ (1 | 8 | 16 | 32 | 64)) => 7 + bits.ilog2() as usize,
            _ => return self.module.intern(ty),
        };
        match self.types.common[slot] {
            Some(id) => Ok(id),
            None => Ok(*self.types.common[slot].insert(self.module.intern(ty)?)),
        }
    }

    pub fn pointer(&mut self, address_space: u32) -> Result<TypeId> {
        self.intern(Type::Pointer { address_space, opaque_pointee: None })
    }

    fn part(&mut self) -> Result<TypeId> {
        Ok(self.nested(|parser| parser.type_with_suffixes(true))?.ty)
    }

    fn type_with_suffixes(&mut self, is_part: bool) -> Result<Written> {
        let start = self.token.start;
        let mut written = match self.token.kind {
            Kind::Local => self.named_type(is_part)?,
            _ => Written {
                ty: self.base_type(Name::default()).map_err(|fault| fault.at(start))?,
                pointee: None,
            },
        };
        loop {
            written = if self.at_pointer_suffix() {
                let address_space = self.address_space()?.unwrap_or(0);
                self.expect(b'*')?;
                Written { ty: self.module.pointer_to(written.ty, address_space)?, pointee: Some(written.ty) }
            } else if self.eat(b'(') {
                Written { ty: self.function_type(written.ty)?, pointee: None }
            } else {
                return Ok(written);
            };
        }
    }

    fn at_pointer_suffix(&self) -> bool {
        self.at(b'*') || self.word() == "addrspace"
    }

    fn base_type(&mut self, name: Name<'a>) -> Result<TypeId> {
        let token = self.advance();
        let ty = match (token.kind, token.text) {
            (Kind::Word, "ptr") => {
                Type::Pointer { address_space: self.address_space()?.unwrap_or(0), opaque_pointee: None }
            }
            (Kind::Word, "float") => Type::Float,
            (Kind::Word, "void") => Type::Void,
            (Kind::Word, "double") => Type::Double,
            (Kind::Word, "half") => Type::Half,
            (Kind::Word, "target") => self.target_type()?,
            (Kind::Word, word) => match integer_bits(word) {
                Some(bits) => Type::Int(bits),
                None if OTHER_TYPES.contains(&word) => Type::Other(word.into()),
                None => return Err(fault!("expected a type, found {token}")),
            },
            (Kind::Mark(b'['), _) => Type::Array { length: self.count()?, element: self.element(b']')? },
            (Kind::Mark(b'{'), _) => Type::Struct { name, fields: self.fields()?, packed: false },
            (Kind::Mark(b'<'), _) if self.eat(b'{') => {
                let fields = self.fields()?;
                self.expect(b'>')?;
                Type::Struct { name, fields, packed: true }
            }
            (Kind::Mark(b'<'), _) => {
                require!(self.word() != "vscale", "scalable vectors are not supported");
                Type::Vector { lanes: self.count()?, element: self.element(b'>')? }
            }
            _ => return Err(fault!("expected a type, found {token}")),
        };
        self.intern(ty)
    }

    fn count<T: TryFrom<u64>>(&mut self) -> Result<T> {
        // In `<4x float>` the lexer took the `x` as part of the number.
        if let (Kind::Number, Some(digits)) = (self.token.kind, self.token.text.strip_suffix('x')) {
            self.token.text = digits;
            self.lexer.offset -= 1;
        }
        self.unsigned()
    }

    fn element(&mut self, close: u8) -> Result<TypeId> {
        self.expect_word("x")?;
        let element = self.part()?;
        self.expect(close)?;
        Ok(element)
    }

    fn fields(&mut self) -> Result<Vec<TypeId>> {
        let mut fields = Vec::new();
        self.list(b'}', &mut |parser| parser.part().map(|field| fields.push(field)))?;
        Ok(fields)
    }

    fn function_type(&mut self, result: TypeId) -> Result<TypeId> {
        let mut parameters = Vec::new();
        let mut variadic = false;
        self.list(b')', &mut |parser| {
            if parser.eat_word("...") {
                variadic = true;
            } else {
                parameters.push(parser.part()?);
            }
            Ok(())
        })?;
        self.intern(Type::Function { result, parameters, variadic })
    }

    fn target_type(&mut self) -> Result<Type<'a>> {
        self.expect(b'(')?;
        let name = self.string()?;
        let mut integers = Vec::new();
        while self.eat(b',') {
            if self.token.kind == Kind::Number {
                integers.push(self.unsigned()?);
            } else {
                self.part()?;
            }
        }
        self.expect(b')')?;
        Ok(Type::Target { name, integers })
    }

    /// `%name = type ...`, of which only the place is noted.
    pub fn type_definition(&mut self) -> Result<()> {
        let name = self.advance();
        self.expect(b'=')?;
        self.expect_word("type")?;
        let index = self.note_definition(name, self.token)?;
        let packed = self.at(b'<') && self.lexer.peek() == Some(b'{');
        self.advance_if(packed);
        if self.at(b'{') {
            self.skip_group(b'{', b'}')?;
            return if packed { self.expect(b'>') } else { Ok(()) };
        }
        self.definition_body(index).map(drop)
    }

    fn note_definition(&mut self, name: Token<'a>, body: Token) -> Result<usize> {
        let definitions = &mut self.types.definitions;
        let entry = self.types.names.mention(name.symbol(), name.start, definitions.len());
        if entry.first_use != name.start || !entry.defined {
            entry.define(name)?;
            definitions.push(Definition {
                name,
                body: body.start,
                opaque: body.text == "opaque",
                state: State::Unread,
            });
        }
        Ok(entry.id as usize)
    }

    /// LLVM prints all definitions first, so only hand-written files pay for this second pass.
    fn note_definitions_ahead(&mut self) -> Result<()> {
        let mut lexer: Lexer = self.lexer;
        let mut last = [self.token; 3];
        while last[2].kind != Kind::End {
            let token = lexer.token();
            if let [
                name @ Token { kind: Kind::Local, .. },
                Token { kind: Kind::Mark(b'='), .. },
                Token { text: "type", .. },
            ] = last
            {
                self.note_definition(name, token)?;
            }
            last = [last[1], last[2], token];
        }
        Ok(())
    }

    fn named_type(&mut self, is_part: bool) -> Result<Written> {
        let name = self.advance();
        let symbol = name.symbol();
        if self.types.names.get(&symbol).is_none() && !std::mem::replace(&mut self.types.searched_ahead, true)
        {
            self.note_definitions_ahead()?;
        }
        let entry = self.types.names.get(&symbol);
        let index = entry.ok_or_else(|| fault!("the type {name} is not defined").at(name.start))?.id as usize;
        // What a field points to is forgotten anyway, and following it could lead through every struct there is.
        if is_part && self.at_pointer_suffix() && !self.types.definitions[index].opaque {
            return Ok(Written { ty: self.intern(Type::Int(8))?, pointee: None });
        }
        self.defined_type(index)
    }

    fn defined_type(&mut self, index: usize) -> Result<Written> {
        let Definition { name, body, state, .. } = self.types.definitions[index];
        match state {
            State::Read(written) => Ok(written),
            // Fine behind a pointer. Anywhere else it leaves the type without a size.
            State::Reading => Ok(Written { ty: self.module.opaque_struct(&name.name())?, pointee: None }),
            State::Unread => {
                let resume = (self.lexer, self.token);
                self.seek(body);
                let written = self.definition_body(index)?;
                (self.lexer, self.token) = resume;
                Ok(written)
            }
        }
    }

    fn definition_body(&mut self, index: usize) -> Result<Written> {
        let name = self.types.definitions[index].name.symbol().into_name();
        self.types.definitions[index].state = State::Reading;
        let start = self.token.start;
        let written = if self.eat_word("opaque") {
            Written { ty: self.module.opaque_struct(&name)?, pointee: None }
        } else if self.at(b'{') || self.at(b'<') {
            Written { ty: self.base_type(name).map_err(|fault| fault.at(start))?, pointee: None }
        } else {
            self.nested(Self::written_type)?
        };
        self.types.definitions[index].state = State::Read(written);
        Ok(written)
    }

    pub fn read_unused_types(&mut self) -> Result<()> {
        (0..self.types.definitions.len()).try_for_each(|index| self.defined_type(index).map(drop))
    }
}
