//! Variables, aliases and the heads of functions.

use cranelift_entity::EntityRef;

use super::Parser;
use super::attributes::linkage;
use super::lexer::{Kind, Token};
use super::types::is_type_word;
use crate::llvm::constants::{Alias, LINKER_CONSTANT};
use crate::llvm::fault::{Result, require};
use crate::llvm::reach::{Bodies, Reach};
use crate::llvm::{
    ConstId, Constant, ConstantKind, Function, Global, Linkage, MetaId, Name, Parameter, Position, Type,
    TypeId,
};

/// Where to go on with a function whose body was passed over.
pub struct Unread {
    parameters_at: Position,
    body_at: Position,
}

impl<'a> Parser<'a> {
    /// `@name = ...`
    pub fn global(&mut self) -> Result<()> {
        let name = self.advance();
        self.expect(b'=')?;
        let mut stated_linkage = Linkage::External;
        let mut address_space = 0;
        let mut declared = false;
        let mut is_set_from_outside = false;
        let is_constant = loop {
            match self.word() {
                "global" | "constant" => break self.advance().text == "constant" && !is_set_from_outside,
                "alias" | "ifunc" => return self.alias(name),
                "addrspace" => address_space = self.address_space()?.unwrap_or(0),
                word if word.is_empty() || is_type_word(word) => {
                    return Err(self.expected("`global` or `constant`"));
                }
                word => {
                    declared |= matches!(word, "external" | "extern_weak");
                    is_set_from_outside |= word == "externally_initialized";
                    stated_linkage = linkage(word).unwrap_or(stated_linkage);
                    self.skip_attribute()?;
                }
            }
        };
        let ty = self.ty()?;
        let address = self.module.pointer_to(ty, address_space)?;
        self.define_global(name, address, ConstantKind::Global(self.module.globals.next_key()))?;
        let initializer = if declared { None } else { Some(self.constant(ty)?) };
        let align = self.global_suffixes()?;
        self.module.globals.push(Global {
            name: name.symbol().into_name(),
            ty,
            address_space,
            initializer,
            is_constant,
            linkage: stated_linkage,
            align,
            position: name.start,
        });
        Ok(())
    }

    /// Returns the alignment.
    fn global_suffixes(&mut self) -> Result<Option<u32>> {
        let mut align = None;
        while self.eat(b',') {
            if self.eat_word("align") {
                align = self.alignment()?;
            } else if self.token.kind == Kind::Metadata {
                self.attachment()?;
            } else {
                self.take(Kind::Word, "a property of the variable")?;
                self.skip_group(b'(', b')')?;
                self.advance_if(self.token.kind == Kind::String);
            }
        }
        self.function_attributes(None, false)?;
        Ok(align)
    }

    fn alias(&mut self, name: Token<'a>) -> Result<()> {
        let is_alias = self.advance().text == "alias";
        // Old modules put the linkage here, and have no type before the target's.
        self.advance_if(linkage(self.word()).is_some());
        let target = loop {
            if self.token.kind == Kind::Word && !is_type_word(self.token.text) {
                break self.expression()?;
            }
            let ty = self.ty()?;
            if !self.eat(b',') {
                break self.constant(ty)?;
            }
        };
        let symbol = self.define_global(name, self.module.constants[target].ty, LINKER_CONSTANT)?;
        self.aliases.extend(is_alias.then_some(Alias { symbol, target, position: name.start }));
        self.global_suffixes().map(drop)
    }

    fn define_global(&mut self, name: Token<'a>, ty: TypeId, kind: ConstantKind) -> Result<ConstId> {
        let fresh = self.module.constants.next_key();
        let entry = self.globals.mention(name.symbol(), name.start, fresh.index());
        entry.define(name)?;
        let id = entry.id();
        if id == fresh {
            return Ok(self.module.constants.push(Constant { ty, kind }));
        }
        self.module
            .expect_type(ty, self.module.constants[id].ty)
            .map_err(|fault| fault.at(entry.first_use))?;
        self.module.constants[id] = Constant { ty, kind };
        Ok(id)
    }

    /// `define ...` or `declare ...`
    pub fn function(&mut self) -> Result<()> {
        let keyword = self.advance();
        let has_body = keyword.text == "define";
        let mut attachments = self.function_attachments()?;
        let prefix = self.prefix()?;
        let result = self.ty()?;
        let name = self.take(Kind::Global, "the function's name")?;
        self.function_name = Some(name.name());
        let parameters_at = self.token.start;
        let (parameters, variadic) = self.parameters(has_body)?;

        let id = self.module.functions.next_key();
        self.advance_if(matches!(self.word(), "unnamed_addr" | "local_unnamed_addr"));
        let address_space = self.address_space()?.unwrap_or(0);
        let address = self.pointer(address_space)?;
        self.define_global(name, address, ConstantKind::Function(id))?;
        let attributes = self.function_attributes(Some(id), has_body)?;
        let mut blocks = Vec::new();
        if has_body {
            attachments.append(&mut self.function_attachments()?);
            let unread = Unread { parameters_at, body_at: self.token.start };
            if self.wanted == Bodies::Reached && !prefix.is_kernel && self.pass_over_body() {
                self.unread.insert(id, unread);
            } else {
                blocks = self.blocks()?;
            }
        }
        self.function_name = None;
        self.module.functions.push(Function {
            name: name.symbol().into_name(),
            result,
            parameters,
            variadic,
            linkage: prefix.linkage,
            is_kernel: prefix.is_kernel,
            always_inline: attributes.always_inline,
            is_unoptimized: attributes.is_unoptimized,
            relaxed_math: attributes.relaxed_math,
            allows_mad: attributes.allows_mad,
            blocks,
            attachments,
            position: keyword.start,
        });
        Ok(())
    }

    /// `(...)`, and whether the function takes more arguments than that. A body's names begin with these.
    fn parameters(&mut self, has_body: bool) -> Result<(Vec<Parameter<'a>>, bool)> {
        self.begin_body();
        let mut parameters = Vec::new();
        let mut variadic = false;
        self.expect(b'(')?;
        self.list(b')', &mut |parser| {
            require!(!variadic, "`...` must be the last parameter");
            variadic = parser.eat_word("...");
            if !variadic {
                let written = parser.written_type()?;
                require!(parser.module.types[written.ty] != Type::Void, "a parameter cannot be `void`");
                let mut parameter = parser.parameter_attributes(written)?;
                let name = (parser.token.kind == Kind::Local).then(|| parser.advance());
                if has_body {
                    parameter.name = parser.define_parameter(name, parameters.len() as u32, written.ty)?;
                }
                parameters.push(parameter);
            }
            Ok(())
        })?;
        Ok((parameters, variadic))
    }

    /// Moves past `{ ... }`, unless it does not close. Reading it then says what is wrong.
    fn pass_over_body(&mut self) -> bool {
        let mut ahead = self.lexer;
        let closes = self.at(b'{') && ahead.skip_group(b'{', b'}');
        if closes {
            self.lexer = ahead;
            self.advance();
            self.begin_body();
        }
        closes
    }

    pub fn read_reached_bodies(&mut self) -> Result<()> {
        let mut reach = Reach::new(&self.module, self.wanted);
        while !self.unread.is_empty()
            && let Some(id) = reach.next(&self.module)
        {
            let Some(unread) = self.unread.remove(&id) else { continue };
            self.function_name = Some(self.module.functions[id].name.clone());
            self.seek(unread.parameters_at);
            self.parameters(true)?;
            self.seek(unread.body_at);
            self.module.functions[id].blocks = self.blocks()?;
        }
        self.function_name = None;
        Ok(())
    }

    fn function_attachments(&mut self) -> Result<Vec<(Name<'a>, MetaId)>> {
        let mut attachments = Vec::new();
        while self.token.kind == Kind::Metadata {
            let (key, node) = self.attachment()?;
            attachments.push((key.name(), node));
        }
        Ok(attachments)
    }
}
