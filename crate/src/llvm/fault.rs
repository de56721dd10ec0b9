//! The readers' own error: one pointer wide, so that their many small results stay in registers.

use super::{Module, Position};
use crate::Diagnostic;

pub type Result<T> = std::result::Result<T, Box<Fault>>;

pub struct Fault {
    pub message: String,
    position: Option<Position>,
}

impl Fault {
    /// A fault that is placed wherever the reader stands when it gives up.
    #[cold]
    pub fn new(message: String) -> Box<Self> {
        Box::new(Self { message, position: None })
    }

    /// Gives the fault a place, unless it has one.
    pub fn at(mut self: Box<Self>, position: Position) -> Box<Self> {
        self.position.get_or_insert(position);
        self
    }

    pub fn report(self, module: &Module, position: Position, function: Option<&str>) -> Diagnostic {
        Diagnostic {
            function: function.map(str::to_owned),
            ir: Some(module.position(self.position.unwrap_or(position))),
            ..Diagnostic::error(self.message)
        }
    }
}

macro_rules! fault {
    ($($message:tt)*) => { $crate::llvm::fault::Fault::new(std::fmt::format(format_args!($($message)*))) };
}

macro_rules! require {
    ($condition:expr, $($message:tt)*) => {
        if !$condition {
            return Err($crate::llvm::fault::fault!($($message)*));
        }
    };
}

pub(super) use {fault, require};
