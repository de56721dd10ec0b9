//! Decides whether a private array is declared in its function or in the module.
//!
//! WGSL promises one amount of memory for each function's variables, and as much again for the module's
//! private ones. Safari allows no more, and counts every scalar `var` too. The arrays alone always fit, so they
//! move to the module where the function would overflow.

use cranelift_entity::SecondaryMap;

use crate::ir::{Func, Program, RootData, RootKind};
use crate::limits::WGSL_PRIVATE_BYTES;
use crate::structure::Structured;

/// The entry point may have a variable for the size of the group.
const GROUP_SIZE_BYTES: u64 = 12;

pub struct Scopes {
    /// By function: the bytes of all its variables, arrays included.
    bytes: SecondaryMap<Func, u64>,
}

impl Scopes {
    pub fn new(program: &Program, structured: &Structured) -> Self {
        let mut bytes = SecondaryMap::new();
        for &func in &structured.order {
            bytes[func] = structured.trees[func].variable_bytes(&program.functions[func]);
        }
        bytes[Program::KERNEL] += GROUP_SIZE_BYTES;
        for data in program.roots.values().filter(|data| data.is_accessed()) {
            if let RootKind::Private(Some(owner)) = data.kind {
                bytes[owner] += u64::from(data.length() * data.usage.element.stride());
            }
        }
        Self { bytes }
    }

    /// The function that declares a root, unless the module does.
    pub fn owner(&self, data: &RootData) -> Option<Func> {
        match data.kind {
            RootKind::Private(Some(owner)) if self.bytes[owner] <= WGSL_PRIVATE_BYTES => Some(owner),
            _ => None,
        }
    }
}
