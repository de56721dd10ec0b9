//! Joins the input modules and the builtin library into one program for each kernel.
//!
//! Only what the kernel reaches is lowered, and only those parts of the library are even parsed.

mod data;
pub mod library;
mod sources;

use rustc_hash::FxHashMap;

pub use data::{Variables, add_to_word};
pub use sources::Sources;

use crate::dialects::Kernel;
use crate::ir::{Budget, Func, Function, Op, Program, Result, Root, Symbol};
use crate::lower;

/// How source constructs are to be understood, whatever the target.
#[derive(Clone, Copy)]
pub struct Semantics {
    pub fast_math: bool,
    /// Divisions and roots are the hardware's as they are, as under fast math and in the library.
    pub raw_floats: bool,
    pub doubles_as_floats: bool,
    pub printf: bool,
}

/// A program, and what is needed to add to it: later passes call the library too.
pub struct Linker<'a> {
    pub program: Program,
    pub sources: &'a Sources<'a>,
    pub variables: &'a Variables,
    pub semantics: Semantics,
    /// Whether the input calls RenderScript's library, and not OpenCL's.
    pub is_script: bool,
    /// Whether the options or the kernel itself ask for fast math.
    pub is_relaxed: bool,
    functions: FxHashMap<Symbol, Func>,
    roots: FxHashMap<Symbol, Root>,
}

impl<'a> Linker<'a> {
    pub fn new(
        sources: &'a Sources<'a>,
        variables: &'a Variables,
        semantics: Semantics,
        budget: Budget,
    ) -> Self {
        let (functions, roots) = Default::default();
        Self {
            program: Program::new(budget),
            sources,
            variables,
            semantics,
            is_script: false,
            is_relaxed: false,
            functions,
            roots,
        }
    }

    /// Lowers the kernel and all that it reaches.
    pub fn link_kernel(&mut self, kernel: &Kernel) -> Result<()> {
        self.is_script = kernel.entry.is_some();
        self.is_relaxed = self.semantics.fast_math || self.sources.function(kernel.symbol).relaxed_math;
        let function = match &kernel.entry {
            Some(entry) => entry.lower(self, kernel)?,
            None => lower::kernel(self, kernel)?,
        };
        self.program.functions.push(function);
        self.link_calls().map(|_| ())
    }

    /// Resolves every call of a function that is not linked yet. Returns whether there was any.
    pub fn link_calls(&mut self) -> Result<bool> {
        let mut found = false;
        let mut pending = self.program.live_funcs();
        while let Some(caller) = pending.pop() {
            let instructions = self.program.functions[caller].values.iter();
            let calls: Vec<_> = instructions
                .filter_map(|(value, inst)| match inst.op {
                    Op::External(symbol) => Some((value, symbol, inst.origin)),
                    _ => None,
                })
                .collect();
            for (call, symbol, origin) in calls {
                found = true;
                let known = self.functions.get(&symbol).copied();
                let callee = match known.filter(|&callee| !self.program.functions[callee].blocks.is_empty()) {
                    Some(callee) => callee,
                    None => {
                        let callee = self.add_function(symbol).map_err(|error| error.or_at(origin))?;
                        pending.push(callee);
                        callee
                    }
                };
                self.program.functions[caller][call].op = Op::Call(callee);
            }
        }
        Ok(found)
    }

    fn add_function(&mut self, symbol: Symbol) -> Result<Func> {
        let function: Function = lower::function(self, symbol)?;
        let func = self.program.functions.push(function);
        self.functions.insert(symbol, func);
        Ok(func)
    }
}
