//! What lowering must be told about a dialect.

use crate::builtins::{self, Call};
use crate::ir::{Result, Type, Values};
use crate::llvm::Global;

pub struct Language {
    /// What one of LLVM's numbers means, if anything.
    pub address_space: fn(u32) -> Option<AddressSpace>,
    /// Lowers a call of a function that no input defines, given the types of its results.
    pub builtin: fn(Call, &[Type]) -> Result<Values>,
    /// A local array that is only declared is the kernel's one local argument, whose size the launch gives.
    pub has_dynamic_local_memory: bool,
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
    pub const OPENCL: Self =
        Self { address_space: spir_address_space, builtin: builtins::lower, has_dynamic_local_memory: false };

    pub fn is_dynamic_local(&self, global: &Global) -> bool {
        self.has_dynamic_local_memory
            && global.initializer.is_none()
            && (self.address_space)(global.address_space) == Some(AddressSpace::Local)
    }
}

fn spir_address_space(number: u32) -> Option<AddressSpace> {
    use AddressSpace::*;
    [Private, Global, Constant, Local, Generic].get(number as usize).copied()
}
