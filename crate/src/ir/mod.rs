//! Kernport's own SSA form: what every pass reads and writes.
//!
//! A [`Program`] is one kernel with all that it calls. Values are scalars or short vectors, never
//! aggregates. Blocks take parameters where LLVM has phis. A pointer has no pointee type: it is a
//! [`Root`] and an offset.

mod bits;
mod budget;
mod builder;
mod cfg;
mod check;
mod fold;
mod function;
mod image;
mod listing;
mod loops;
mod op;
pub mod print;
mod program;
mod properties;
mod subgroup;
mod types;
pub mod verify;

pub use bits::{FloatFormat, add_to_word, align_at, mask, sign_extend};
pub use budget::Budget;
pub use builder::Builder;
pub use cfg::{Cfg, Dominators};
pub use check::*;
pub use fold::{float_bits, float_value};
pub use function::*;
pub use image::*;
pub use listing::Listing;
pub use loops::Loops;
pub use op::*;
pub use program::*;
pub use properties::*;
pub use subgroup::*;
pub use types::{Scalar, Type};

/// The input instruction that something came from, which gives it a name and a place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Origin(pub u32);

impl Origin {
    /// For library code and whatever a pass makes up.
    pub const NONE: Self = Self(0);
}

/// Why a pass cannot go on. The pipeline turns it into a diagnostic.
#[derive(Clone, Debug)]
pub struct Error {
    pub message: String,
    pub origin: Origin,
}

impl Error {
    pub fn new(origin: Origin, message: impl Into<String>) -> Self {
        Self { message: message.into(), origin }
    }

    /// Gives a place to an error that has none.
    pub fn or_at(self, origin: Origin) -> Self {
        if self.origin == Origin::NONE { Self { origin, ..self } } else { self }
    }
}

pub type Result<T> = std::result::Result<T, Error>;
