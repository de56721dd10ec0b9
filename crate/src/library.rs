//! The builtin library: OpenCL C from `crate/library`, compiled to one tiny module for each symbol.

use std::sync::{LazyLock, OnceLock};

use rustc_hash::FxHashMap;

use crate::ir::{Builder, Op, Symbol, Type, Value};
use crate::llvm::{self, Bodies, Module};

/// Modules from this index on are the library's.
pub const FIRST_MODULE: u32 = 1 << 16;

struct Entry {
    name: &'static str,
    text: &'static str,
    module: OnceLock<Box<Module<'static>>>,
}

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    // Nothing else in the file holds a semicolon, and a search for one character is the fastest.
    let sections = include_str!("../library/library.ll").split(';');
    let named = sections.filter_map(|section| section.split_once('\n'));
    named.map(|(name, text)| Entry { name: name.trim(), text, module: OnceLock::new() }).collect()
});

static INDICES: LazyLock<FxHashMap<&str, u32>> =
    LazyLock::new(|| ENTRIES.iter().map(|entry| entry.name).zip(FIRST_MODULE..).collect());

/// The index of the module that defines this name.
pub fn find(name: &str) -> Option<u32> {
    INDICES.get(name).copied()
}

pub fn module(index: u32) -> &'static Module<'static> {
    let entry = &ENTRIES[(index - FIRST_MODULE) as usize];
    entry.module.get_or_init(|| {
        Box::new(llvm::read_text(entry.text, Bodies::All).expect("the library is well formed"))
    })
}

pub fn function(name: &str) -> Option<Symbol> {
    let index = find(name)?;
    let (func, _) = module(index).functions.iter().find(|(_, function)| !function.blocks.is_empty())?;
    Some(Symbol { module: index, index: func.as_u32() })
}

impl Builder<'_> {
    /// Calls a function that the library is known to have.
    pub fn call_library(&mut self, name: &str, result: Type, args: &[Value]) -> Value {
        let symbol = function(name).unwrap_or_else(|| panic!("the library has no `{name}`"));
        self.emit(Op::External(symbol), result, args)
    }
}
