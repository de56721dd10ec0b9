//! The fields of the debug information that describes types.

use super::Parser;
use super::lexer::{Kind, decimal};
use crate::llvm::debug_types::{Amount, DebugType, ENCODINGS, TAGS, by_name, flag_named};
use crate::llvm::fault::Result;

impl Parser<'_> {
    /// Reads the value that follows `label:`, if `ty` has room for it.
    pub fn type_field(&mut self, label: &str, ty: &mut DebugType) -> Result<()> {
        match label {
            "tag" => ty.tag = by_name(TAGS, self.word()).unwrap_or_default(),
            "encoding" => ty.encoding = by_name(ENCODINGS, self.word()),
            "name" => ty.name = self.metadata_operand()?,
            "baseType" => ty.base = self.metadata_operand()?,
            "elements" | "types" => ty.elements = self.metadata_operand()?,
            "size" => ty.size = self.amount()?,
            "offset" => ty.offset = self.amount()?,
            "flags" => loop {
                ty.flags |= flag_named(self.advance().text);
                if !self.eat(b'|') {
                    break;
                }
            },
            _ => {}
        }
        Ok(())
    }

    pub fn amount(&mut self) -> Result<Amount> {
        if self.token.kind != Kind::Number {
            return self.metadata_operand().map(Amount::Node);
        }
        // Only -1 is ever negative.
        Ok(Amount::Literal(decimal(self.advance().text.as_bytes()).unwrap_or(u64::MAX)))
    }
}
