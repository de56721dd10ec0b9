//! Links each kernel once to see what it reaches. Allocations' ids depend on all kernels, so this comes before
//! any is compiled.

use std::rc::Rc;

use super::entry::Wrapper;
use super::exports::{Export, Exports, Invokable, Reduce};
use super::globals::Globals;
use super::handles::{self, Traced};
use super::invoke::Invocation;
use super::{old_style, reduce};
use crate::dialects::Entry;
use crate::ir::{self, Budget, Program, RootKind, Semantics};
use crate::llvm::FuncId;
use crate::lower::Context;
use crate::signature::Kernel;
use crate::{Diagnostic, RefusedKernel, ScriptGlobalKind, link, simplify};

pub struct Surveyor<'a> {
    pub context: Context<'a>,
    pub budget: &'a Budget,
    /// The index of the input that is the script.
    pub module: u32,
    pub globals: Rc<Globals>,
    /// Why the script's `init` was refused, if it was.
    pub broken_init: Option<Diagnostic>,
    pub refused: Vec<RefusedKernel>,
}

/// A kernel, and what it reaches.
pub struct Survey {
    pub kernel: Kernel,
    pub wrapper: Wrapper,
    pub traced: Traced,
}

impl Survey {
    pub fn allocations(&self) -> impl Iterator<Item = &str> {
        self.traced.accesses.iter().map(|access| &*self.wrapper.globals.allocations[access.allocation].name)
    }

    pub fn needs_formats(&self) -> bool {
        self.traced.accesses.iter().any(|access| access.is_sampled || access.is_yuv)
    }
}

impl<'a> Surveyor<'a> {
    pub fn refuse(&mut self, name: &str, diagnostic: Diagnostic) {
        let function = diagnostic.function.or_else(|| Some(name.to_owned()));
        let diagnostics = vec![Diagnostic { function, ..diagnostic }];
        self.refused.push(RefusedKernel { name: name.to_owned(), diagnostics });
    }

    pub fn add_old_style_kernels(&mut self, exports: &mut Exports<'a>) {
        let sources = self.context.sources;
        for id in std::mem::take(&mut exports.old_style) {
            let symbol = ir::Symbol { module: self.module, index: id.as_u32() };
            let outcome = old_style::written_parameters(self.context, &mut self.empty_program(), symbol)
                .map_err(|error| sources.diagnose(error))
                .and_then(|is_written| exports.add_old_style(sources.module(self.module), id, &is_written));
            if let Err(diagnostic) = outcome {
                self.refuse(&sources.function(symbol).name, diagnostic);
            }
        }
    }

    pub fn init(&self, function: FuncId) -> Result<Survey, Diagnostic> {
        let survey =
            self.survey(Wrapper::init(self.context.sources, self.module, function, &self.globals)?)?;
        let Some(name) = survey.allocations().next().map(str::to_owned) else { return Ok(survey) };
        Err(Diagnostic::error(format!("`init` uses the allocation `{name}` before the host can have set it")))
    }

    pub fn for_each(&self, export: &Export) -> Result<Survey, Diagnostic> {
        self.survey(Wrapper::for_each(self.context.sources, self.module, export, &self.globals)?)
    }

    pub fn reduction(&self, reduce: &Reduce) -> Result<[Survey; 2], Diagnostic> {
        let [accumulate, combine] =
            reduce::kernels(self.context.sources, self.module, reduce, &self.globals)?;
        Ok([self.survey(accumulate)?, self.survey(combine)?])
    }

    /// In 32-bit bitcode every handle is a word, so a parameter is an allocation only if it is used as one.
    pub fn function(&self, invokable: &Invokable) -> Result<Survey, Diagnostic> {
        let survey = |invocation: Invocation| {
            self.survey(invocation.into_kernel(self.module, invokable, &self.globals))
        };
        let mut invocation = Invocation::new(self.context.sources.module(self.module), invokable)?;
        let mut trial = invocation.clone();
        let objects = trial.parameters.iter_mut().filter(|it| it.kind == ScriptGlobalKind::Object);
        if objects.map(|parameter| parameter.kind = ScriptGlobalKind::Allocation).count() > 0 {
            let trial = survey(trial)?;
            let assigned = trial.traced.assignments.iter().filter_map(|it| it.from.as_deref());
            let used: Vec<&str> = trial.allocations().chain(assigned).collect();
            for parameter in &mut invocation.parameters {
                if used.contains(&&*format!("{}.{}", invokable.name, parameter.name)) {
                    parameter.kind = ScriptGlobalKind::Allocation;
                }
            }
        }
        survey(invocation)
    }

    fn empty_program(&self) -> Program {
        Program::new(Semantics::default(), self.budget.clone())
    }

    fn survey(&self, (kernel, wrapper): (Kernel, Wrapper)) -> Result<Survey, Diagnostic> {
        let mut program = self.empty_program();
        let mut trace = || {
            let function = wrapper.lower(self.context, &mut program, &kernel)?;
            link::link_kernel(self.context, &mut program, function)?;
            simplify::run(&mut program, simplify::Scope::All)?;
            handles::trace(&mut program, &wrapper)
        };
        let traced = trace().map_err(|error| self.context.sources.diagnose(error))?;
        let variables = program.find_root(&RootKind::Variables);
        let uses_globals =
            !traced.accesses.is_empty() || variables.is_some_and(|root| program.used_roots().contains(root));
        if let Some(cause) = self.broken_init.as_ref().filter(|_| uses_globals) {
            let message = format!("`{}` needs the globals that `init` sets: {}", kernel.name, cause.message);
            return Err(Diagnostic { message, ..cause.clone() });
        }
        Ok(Survey { kernel, wrapper, traced })
    }
}
