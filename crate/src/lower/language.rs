//! What lowering must be told about a dialect.

use crate::builtins::{self, Call};
use crate::ir::{Result, Type, Values};

pub struct Language {
    /// What one of LLVM's numbers means, if anything.
    pub address_space: fn(u32) -> Option<AddressSpace>,
    /// Lowers a call of a function that no input defines, given the types of its results.
    pub builtin: fn(Call, &[Type]) -> Result<Values>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum AddressSpace {
    Private,
    Global,
    Constant,
    Local,
    /// Any of the others.
    Generic,
}

impl Language {
    /// The builtin library is written in it too.
    pub const OPENCL: Self = Self { address_space: spir_address_space, builtin: builtins::lower };
}

fn spir_address_space(number: u32) -> Option<AddressSpace> {
    use AddressSpace::*;
    [Private, Global, Constant, Local, Generic].get(number as usize).copied()
}
