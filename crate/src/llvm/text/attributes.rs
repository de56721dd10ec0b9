//! Attributes. Every release of LLVM adds some, so those that matter are read and any other word in their place is
//! skipped.

use super::Parser;
use super::constants::is_value_word;
use super::instructions::is_instruction_word;
use super::lexer::Kind;
use super::types::{Written, is_type_word};
use crate::llvm::fault::{Result, fault};
use crate::llvm::{FuncId, Linkage, Name, Parameter};

#[derive(Clone, Copy, Default)]
pub struct FunctionAttributes {
    pub always_inline: bool,
    pub is_unoptimized: bool,
    pub relaxed_math: bool,
    pub allows_mad: bool,
}

/// What the words before a function's or a call's result type say.
pub struct Prefix {
    pub linkage: Linkage,
    pub is_kernel: bool,
    pub approximate: bool,
    pub address_space: u32,
}

pub fn linkage(word: &str) -> Option<Linkage> {
    match word {
        "private" | "internal" | "linker_private" | "linker_private_weak" => Some(Linkage::Internal),
        "weak" | "weak_odr" | "linkonce" | "linkonce_odr" | "common" | "available_externally" => {
            Some(Linkage::Replaceable)
        }
        _ => None,
    }
}

/// Here an unknown word is an error, or else a misspelt `spir_kernel` would quietly make a plain function.
fn is_prefix_word(word: &str) -> bool {
    const WORDS: &str = "external extern_weak dso_preemptable default hidden protected dllimport dllexport unnamed_addr \
        zeroext signext noext inreg noalias nonnull nofree align range nofpclass dereferenceable dereferenceable_or_null \
        nnan ninf nsz arcp contract reassoc";
    const TARGETS: [&str; 5] = ["cc", "ptx_", "amdgpu_", "aarch64_", "riscv_"];
    WORDS.split(' ').any(|known| known == word)
        || word.ends_with("cc")
        || TARGETS.iter().any(|target| word.starts_with(target))
}

impl<'a> Parser<'a> {
    pub fn prefix(&mut self) -> Result<Prefix> {
        let mut prefix =
            Prefix { linkage: Linkage::External, is_kernel: false, approximate: false, address_space: 0 };
        while self.token.kind == Kind::String
            || self.token.kind == Kind::Word && !is_type_word(self.token.text)
        {
            match self.word() {
                "addrspace" => {
                    prefix.address_space = self.address_space()?.unwrap_or(0);
                    continue;
                }
                "spir_kernel" | "amdgpu_kernel" | "ptx_kernel" | "cc71" | "cc76" | "cc91" => {
                    prefix.is_kernel = true
                }
                "cc" => prefix.is_kernel = matches!({ self.lexer }.token().text, "71" | "76" | "91"),
                "afn" | "fast" => prefix.approximate = true,
                "" | "spir_func" | "noundef" | "dso_local" => {}
                word => match linkage(word) {
                    Some(linkage) => prefix.linkage = linkage,
                    None if is_prefix_word(word) => {}
                    None => return Err(self.expected("a type, a linkage or a calling convention")),
                },
            }
            self.skip_attribute()?;
        }
        Ok(prefix)
    }

    /// The attributes between a parameter's or an argument's type and its name or value.
    pub fn parameter_attributes(&mut self, written: Written) -> Result<Parameter<'a>> {
        let mut parameter = Parameter {
            name: Name::default(),
            ty: written.ty,
            pointee: written.pointee,
            by_value: None,
            struct_return: None,
            no_alias: false,
        };
        loop {
            match (self.token.kind, self.word()) {
                (_, word @ ("byval" | "byref" | "sret")) => {
                    self.advance();
                    let mut pointee = written.pointee;
                    if self.eat(b'(') {
                        pointee = Some(self.ty()?);
                        self.expect(b')')?;
                    }
                    let slot =
                        if word == "sret" { &mut parameter.struct_return } else { &mut parameter.by_value };
                    *slot = Some(pointee.ok_or_else(|| fault!("`{word}` needs a type"))?);
                }
                (_, "noundef") => _ = self.advance(),
                (Kind::Word | Kind::String, word) if !is_value_word(word) && !is_type_word(word) => {
                    parameter.no_alias |= word == "noalias";
                    self.skip_attribute()?;
                }
                _ => return Ok(parameter),
            }
        }
    }

    /// The attributes after a parameter or argument list. Groups are noted for `function`. Unless a bracket is sure to
    /// follow, an unknown word that starts a line is the next statement.
    pub fn function_attributes(
        &mut self,
        function: Option<FuncId>,
        bracketed: bool,
    ) -> Result<FunctionAttributes> {
        let mut attributes = FunctionAttributes::default();
        loop {
            match (self.token.kind, self.word()) {
                (Kind::Hash, _) => {
                    let Ok(group) = self.token.text.parse() else { break };
                    self.attribute_uses.extend(function.map(|function| (function, group)));
                    self.advance();
                }
                (Kind::String, _) => {
                    let key = self.string()?;
                    let enabled = self.eat(b'=') && self.string()? == "true";
                    attributes.relaxed_math |=
                        enabled && matches!(&*key, "unsafe-fp-math" | "approx-func-fp-math");
                    attributes.allows_mad |= enabled && key == "less-precise-fpmad";
                }
                (_, "personality" | "prefix" | "prologue") => {
                    self.advance();
                    self.typed_constant()?;
                }
                (_, "" | "define" | "declare" | "attributes") => break,
                (_, word)
                    if !bracketed && self.lexer.starts_line(self.token.start)
                        || is_instruction_word(word) =>
                {
                    break;
                }
                (_, word) => {
                    attributes.always_inline |= word == "alwaysinline";
                    attributes.is_unoptimized |= word == "optnone";
                    self.skip_attribute()?;
                }
            }
        }
        Ok(attributes)
    }

    /// `word`, `word(...)`, `word=value`, `align 4` or `"key"="value"`.
    pub fn skip_attribute(&mut self) -> Result<()> {
        let word = self.advance().text;
        let has_value = self.eat(b'=') || matches!(word, "align" | "cc") && self.token.kind == Kind::Number;
        if !self.advance_if(has_value) {
            self.skip_group(b'(', b')')?;
        }
        Ok(())
    }

    /// `attributes #0 = { ... }`
    pub fn attribute_group(&mut self) -> Result<()> {
        self.advance();
        let number = self.token.text.parse().map_err(|_| self.expected("the group's number"))?;
        self.take(Kind::Hash, "the group's number")?;
        self.expect(b'=')?;
        self.expect(b'{')?;
        let attributes = self.function_attributes(None, true)?;
        self.attribute_groups.insert(number, attributes);
        self.expect(b'}')
    }

    /// As in LLVM, a group that is never defined is empty.
    pub fn apply_attribute_groups(&mut self) {
        for (function, group) in &self.attribute_uses {
            let attributes = self.attribute_groups.get(group).copied().unwrap_or_default();
            let function = &mut self.module.functions[*function];
            function.always_inline |= attributes.always_inline;
            function.is_unoptimized |= attributes.is_unoptimized;
            function.relaxed_math |= attributes.relaxed_math;
            function.allows_mad |= attributes.allows_mad;
        }
    }
}
