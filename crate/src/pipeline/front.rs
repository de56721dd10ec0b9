//! What is known of the inputs before any kernel is compiled. It serves all kernels, targets and variants.

use crate::dialects::{Dialect, Found};
use crate::ir::Budget;
use crate::llvm::{self, Bodies, Module};
use crate::lower::{Context, Variables};
use crate::sources::Sources;
use crate::{CompileError, Diagnostic};

pub fn read<'a>(inputs: &[&'a [u8]]) -> Result<Vec<Module<'a>>, Diagnostic> {
    // One input cannot know which of its functions another calls.
    let bodies = if inputs.len() == 1 { Bodies::Reached } else { Bodies::All };
    inputs.iter().map(|input| llvm::read(input, bodies)).collect()
}

pub struct Front<'a> {
    pub sources: Sources<'a>,
    pub dialect: &'static Dialect,
    pub variables: Variables,
    pub found: Found,
}

impl<'a> Front<'a> {
    pub fn new(modules: &'a [Module<'a>]) -> Result<Self, CompileError> {
        let sources = Sources::new(modules)?;
        let dialect = Dialect::of(&sources)?;
        let variables = Variables::new(&sources, &dialect.language)?;
        let mut front = Self { sources, dialect, variables, found: Found::default() };
        front.found = dialect.find(front.context(), &Budget::default())?;
        Ok(front)
    }

    pub fn context(&self) -> Context<'_> {
        Context { sources: &self.sources, variables: &self.variables, language: &self.dialect.language }
    }
}
