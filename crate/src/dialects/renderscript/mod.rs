//! RenderScript: each forEach kernel gets an entry function with ordinary buffer and plain-data arguments.
//!
//! [`exports`] finds the kernels and [`entry`] wraps them. [`library`] lowers the calls of Android's
//! runtime, and once all is inlined, [`handles`] traces each allocation to its global.

mod accessor;
mod entry;
mod exports;
mod globals;
mod handles;
mod library;
mod old_style;
mod signature;

use std::rc::Rc;

use self::entry::Wrapper;
use self::exports::{Export, Exports};
use self::globals::Globals;
use self::handles::Access;
use super::{Dialect, Entry, Found};
use crate::ir::{self, Budget, Program, RootKind, Semantics};
use crate::lower::{Context, Language};
use crate::signature::Kernel;
use crate::sort::sort_distinct;
use crate::sources::Sources;
use crate::{
    CompileError, DescriptorMap, Diagnostic, ForEach, ForEachArgument, Options, RefusedKernel, Script, link,
    simplify,
};

pub const DIALECT: Dialect = Dialect {
    recognizes: |sources| Ok(script_among(sources)?.is_some()),
    language: Language { builtin: library::lower, ..Language::OPENCL },
    find_kernels,
    assign_bindings: Some(assign_bindings),
};

/// The index and the exports of the input that is a script, if one is.
fn script_among<'a>(sources: &Sources<'a>) -> Result<Option<(u32, Exports<'a>)>, Diagnostic> {
    let mut scripts = Vec::new();
    for index in 0..sources.modules.len() as u32 {
        scripts.extend(Exports::read(sources.module(index))?.map(|exports| (index, exports)));
    }
    if scripts.len() > 1 {
        return Err(Diagnostic::error(
            "more than one input is a RenderScript script; compile each on its own",
        ));
    }
    Ok(scripts.pop())
}

fn find_kernels(context: Context, budget: &Budget) -> Result<Found, CompileError> {
    let (module, mut exports) = script_among(context.sources)?.expect("the inputs were recognized");
    let globals = Rc::new(Globals::new(context.sources, context.variables, module, &exports.variables)?);
    let mut reader = Reader { context, budget, module, globals, refused: Vec::new() };
    reader.add_old_style_kernels(&mut exports);

    let init = exports.init.map(|function| reader.init(function));
    let mut surveyed = Vec::new();
    for export in &exports.kernels {
        match reader.for_each(export, init.as_ref().and_then(|init| init.as_ref().err())) {
            Ok(survey) => surveyed.push((export, survey)),
            Err(diagnostic) => reader.refuse(export.name, diagnostic),
        }
    }
    let init = init.and_then(|init| init.map_err(|diagnostic| reader.refuse("init", diagnostic)).ok());
    let Reader { globals, mut refused, .. } = reader;
    for &(name, what) in &exports.unsupported {
        let diagnostics = vec![Diagnostic::error(format!("`{name}` is {what}, which is not supported"))];
        refused.push(RefusedKernel { name: name.to_owned(), diagnostics });
    }

    if surveyed.is_empty() {
        let mut error = CompileError::of_refused(refused);
        if exports.kernels.is_empty() {
            error.diagnostics.push(Diagnostic::error("the script has no forEach kernel"));
        }
        return Err(error);
    }
    Ok(Found { refused, ..number_allocations(surveyed, init, &globals) })
}

/// Gives the allocations that any kernel reaches their ids, and each kernel its own as arguments.
fn number_allocations(surveyed: Vec<(&Export, Survey)>, init: Option<Survey>, globals: &Globals) -> Found {
    let accesses = surveyed.iter().flat_map(|(_, survey)| &survey.accesses);
    let mut reached: Vec<usize> = accesses.map(|access| access.allocation).collect();
    sort_distinct(&mut reached, |&allocation| allocation as u64);
    let mut script = Script {
        for_each: Vec::new(),
        globals: globals.exported.clone(),
        allocations: reached.iter().map(|&index| globals.allocations[index].name.clone()).collect(),
        has_init: init.is_some(),
    };
    let id_of = |access: &Access| reached.partition_point(|&index| index < access.allocation) as u32;
    let is_input = |argument: &&ForEachArgument| matches!(argument, ForEachArgument::Input { .. });

    let mut found = Found::default();
    for (export, Survey { mut kernel, mut wrapper, accesses, .. }) in surveyed {
        wrapper.add_allocations(&mut kernel, &accesses, id_of);
        script.for_each.push(ForEach {
            name: kernel.name.clone(),
            slot: export.slot,
            signature: export.signature,
            inputs: wrapper.arguments.iter().filter(is_input).count() as u32,
            arguments: wrapper.arguments.clone(),
        });
        found.kernels.push((kernel, Box::new(wrapper)));
    }
    if let Some(Survey { kernel, wrapper, .. }) = init {
        found.kernels.push((kernel, Box::new(wrapper)));
    }
    Found { script: Some(script), ..found }
}

struct Reader<'a> {
    context: Context<'a>,
    budget: &'a Budget,
    /// The index of the input that is the script.
    module: u32,
    globals: Rc<Globals>,
    refused: Vec<RefusedKernel>,
}

/// A kernel, and what it reaches.
struct Survey {
    kernel: Kernel,
    wrapper: Wrapper,
    accesses: Vec<Access>,
    uses_globals: bool,
}

impl<'a> Reader<'a> {
    fn refuse(&mut self, name: &str, diagnostic: Diagnostic) {
        let function = diagnostic.function.or_else(|| Some(name.to_owned()));
        let diagnostics = vec![Diagnostic { function, ..diagnostic }];
        self.refused.push(RefusedKernel { name: name.to_owned(), diagnostics });
    }

    fn empty_program(&self) -> Program {
        Program::new(Semantics::default(), self.budget.clone())
    }

    fn add_old_style_kernels(&mut self, exports: &mut Exports<'a>) {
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

    fn init(&self, function: crate::llvm::FuncId) -> Result<Survey, Diagnostic> {
        let (kernel, wrapper) = Wrapper::init(self.context.sources, self.module, function, &self.globals)?;
        let survey = self.survey(kernel, wrapper)?;
        let Some(access) = survey.accesses.first() else { return Ok(survey) };
        let name = &self.globals.allocations[access.allocation].name;
        Err(Diagnostic::error(format!("`init` uses the allocation `{name}` before the host can have set it")))
    }

    /// `broken_init` says why the script's `init` was refused, if it was.
    fn for_each(&self, export: &Export, broken_init: Option<&Diagnostic>) -> Result<Survey, Diagnostic> {
        let (kernel, wrapper) = Wrapper::for_each(self.context.sources, self.module, export, &self.globals)?;
        let survey = self.survey(kernel, wrapper)?;
        let Some(cause) = broken_init.filter(|_| survey.uses_globals) else { return Ok(survey) };
        let message = format!("`{}` needs the globals that `init` sets: {}", export.name, cause.message);
        Err(Diagnostic { message, ..cause.clone() })
    }

    /// Ids depend on what all kernels reach, so each is linked once before any is compiled.
    fn survey(&self, kernel: Kernel, wrapper: Wrapper) -> Result<Survey, Diagnostic> {
        let mut program = self.empty_program();
        let mut trace = || {
            let function = wrapper.lower(self.context, &mut program, &kernel)?;
            link::link_kernel(self.context, &mut program, function)?;
            simplify::run(&mut program, simplify::Scope::All)?;
            handles::trace(&mut program, &wrapper)
        };
        let accesses = trace().map_err(|error| self.context.sources.diagnose(error))?;
        let variables = program.find_root(&RootKind::Variables);
        let uses_globals =
            !accesses.is_empty() || variables.is_some_and(|root| program.used_roots().contains(root));
        Ok(Survey { kernel, wrapper, accesses, uses_globals })
    }
}

/// Gives Vulkan the bindings of Android's own driver: 0 globals, 1 metadata, 2 output, then the inputs,
/// then the global allocations by id. Plain data that is not pushed comes last.
fn assign_bindings(map: &mut DescriptorMap, options: &Options) {
    const FIRST_INPUT: u32 = 3;
    let Some(script) = &map.script else { return };
    let mut set = None;
    for kernel in &mut map.kernels {
        let Some(for_each) = script.for_each.iter().find(|known| known.name == kernel.name) else { continue };
        let first_allocation = FIRST_INPUT + for_each.inputs;
        let mut blocks = Vec::new();
        for argument in &mut kernel.arguments {
            let Some(binding) = &mut argument.binding else { continue };
            set = argument.set;
            *binding = match for_each.arguments[argument.ordinal as usize] {
                ForEachArgument::Metadata => 1,
                ForEachArgument::Output { .. } => 2,
                ForEachArgument::Input { index, .. } => FIRST_INPUT + index,
                ForEachArgument::Allocation { id, .. } => first_allocation + id,
                ForEachArgument::Size | ForEachArgument::Stride { .. } => {
                    blocks.push(*binding);
                    blocks.dedup();
                    first_allocation + (script.allocations.len() + blocks.len() - 1) as u32
                }
            };
        }
    }
    if let Some(variables) = &mut map.variables
        && let Some(set) = set
        && !options.distinct_descriptor_sets
    {
        variables.set = set;
    }
}
