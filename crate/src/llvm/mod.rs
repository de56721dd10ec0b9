//! LLVM modules, read from text or bitcode into one model. Nothing here knows about GPUs.

mod bitcode;
mod constants;
mod cursor;
mod debug_types;
mod fault;
mod format;
mod indices;
mod layout;
mod metadata;
mod model;
mod names;
mod opcodes;
mod position;
mod reach;
#[cfg(test)]
mod tests;
mod text;
mod types;
mod verify;

pub use cursor::Cursor;
pub use debug_types::{DebugType, Encoding, Tag};
pub use model::*;
pub use reach::Bodies;
pub use text::read_text;

use crate::Diagnostic;
use format::Format;

/// Reads text or bitcode, told apart by content, and verifies it.
pub fn read(bytes: &[u8], bodies: Bodies) -> Result<Module<'_>, Diagnostic> {
    let module = match format::detect(bytes).map_err(Diagnostic::error)? {
        Format::Text(text) => read_text(text, bodies).map_err(|error| format::explain(text, error))?,
        Format::Bitcode => bitcode::read_bitcode(bytes, bodies)?,
    };
    verify::verify(&module)?;
    Ok(module)
}

/// A name may hold any bytes. Unless they are UTF-8 they are escaped, which keeps two names apart.
fn decode_name(bytes: &[u8]) -> Name<'_> {
    str::from_utf8(bytes).map_or_else(|_| bytes.escape_ascii().to_string().into(), Name::from)
}
