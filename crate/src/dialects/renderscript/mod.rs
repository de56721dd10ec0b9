//! RenderScript: each forEach kernel gets an entry function with ordinary buffer and plain-data arguments.
//!
//! [`exports`] finds the kernels and [`entry`] wraps them. [`library`] lowers the calls of Android's
//! runtime, and once all is inlined, [`handles`] traces each allocation to its global.

mod entry;
mod exports;
mod globals;
mod handles;
pub mod library;
mod old_style;
mod signature;

use std::rc::Rc;

pub use entry::Entry;
pub use handles::bind_allocations;

use self::exports::Exports;
use self::globals::Globals;
use self::handles::Access;
use super::Kernel;
use crate::ir::{self, Budget, RootKind};
use crate::link::{Linker, Semantics, Sources, Variables};
use crate::sort::sort_distinct;
use crate::{
    CompileError, DescriptorMap, Diagnostic, ForEach, ForEachArgument, RefusedKernel, Script, simplify,
};

const SURVEYING: Semantics =
    Semantics { fast_math: false, raw_floats: false, doubles_as_floats: false, printf: false };

/// What a script adds to a compile.
pub struct Found {
    pub script: Script,
    pub kernels: Vec<Kernel>,
    pub refused: Vec<RefusedKernel>,
}

/// Reads the input that is a script, if one is.
pub fn read(
    sources: &Sources,
    variables: &Variables,
    budget: &Budget,
) -> Result<Option<Found>, CompileError> {
    let mut scripts = Vec::new();
    for index in 0..sources.modules.len() as u32 {
        scripts.extend(Exports::read(sources.module(index))?.map(|exports| (index, exports)));
    }
    let Some((module, mut exports)) = scripts.pop() else { return Ok(None) };
    if !scripts.is_empty() {
        return Err(Diagnostic::error(
            "more than one input is a RenderScript script; compile each on its own",
        )
        .into());
    }
    let globals = Rc::new(Globals::new(sources, variables, module, &exports.variables)?);
    let mut refused = Vec::new();
    let mut refuse = |name: &str, diagnostic: Diagnostic| {
        let function = diagnostic.function.or_else(|| Some(name.to_owned()));
        let diagnostics = vec![Diagnostic { function, ..diagnostic }];
        refused.push(RefusedKernel { name: name.to_owned(), diagnostics });
    };

    for id in std::mem::take(&mut exports.old_style) {
        let linker = Linker::new(sources, variables, SURVEYING, budget.clone());
        let symbol = ir::Symbol { module, index: id.as_u32() };
        let outcome = old_style::written_parameters(linker, symbol)
            .map_err(|error| sources.diagnose(error))
            .and_then(|is_written| exports.add_old_style(sources.module(module), id, &is_written));
        if let Err(diagnostic) = outcome {
            refuse(&sources.function(symbol).name, diagnostic);
        }
    }

    let init = exports.init.map(|function| {
        let kernel = Entry::init(sources, module, function, &globals)?;
        match survey(sources, variables, budget, &kernel)?.accesses.first() {
            Some(access) => Err(Diagnostic::error(format!(
                "`init` uses the allocation `{}` before the host can have set it",
                globals.allocations[access.allocation].name
            ))),
            None => Ok(kernel),
        }
    });
    let mut surveyed = Vec::new();
    for export in &exports.kernels {
        let outcome = Entry::for_each(sources, module, export, &globals).and_then(|kernel| {
            match (survey(sources, variables, budget, &kernel)?, &init) {
                (survey, Some(Err(cause))) if survey.uses_globals => {
                    let message =
                        format!("`{}` needs the globals that `init` sets: {}", export.name, cause.message);
                    Err(Diagnostic { message, ..cause.clone() })
                }
                (survey, _) => Ok((export, kernel, survey.accesses)),
            }
        });
        match outcome {
            Ok(kernel) => surveyed.push(kernel),
            Err(diagnostic) => refuse(export.name, diagnostic),
        }
    }
    let init = init.and_then(|init| init.map_err(|diagnostic| refuse("init", diagnostic)).ok());
    for (name, what) in exports.unsupported {
        let message = format!("`{name}` is {what}, which is not supported");
        let diagnostics = vec![Diagnostic::error(message)];
        refused.push(RefusedKernel { name: name.to_owned(), diagnostics });
    }

    if surveyed.is_empty() {
        let mut diagnostics: Vec<_> = refused.into_iter().flat_map(|kernel| kernel.diagnostics).collect();
        diagnostics.extend(
            exports.kernels.is_empty().then(|| Diagnostic::error("the script has no forEach kernel")),
        );
        return Err(CompileError { diagnostics });
    }

    let mut reached: Vec<usize> =
        surveyed.iter().flat_map(|(_, _, accesses)| accesses).map(|access| access.allocation).collect();
    sort_distinct(&mut reached, |&allocation| allocation as u64);
    let mut script = Script {
        for_each: Vec::new(),
        globals: globals.exported.clone(),
        allocations: reached.iter().map(|&index| globals.allocations[index].name.clone()).collect(),
        has_init: init.is_some(),
    };
    let mut kernels = Vec::new();
    for (export, mut kernel, accesses) in surveyed {
        let id_of = |access: &Access| reached.partition_point(|&index| index < access.allocation) as u32;
        let arguments = entry::add_allocations(&mut kernel, &accesses, id_of);
        let is_input = |argument: &&ForEachArgument| matches!(argument, ForEachArgument::Input { .. });
        script.for_each.push(ForEach {
            name: kernel.name.clone(),
            slot: export.slot,
            signature: export.signature,
            inputs: arguments.iter().filter(is_input).count() as u32,
            arguments,
        });
        kernels.push(kernel);
    }
    kernels.extend(init);
    Ok(Some(Found { script, kernels, refused }))
}

struct Survey {
    accesses: Vec<Access>,
    uses_globals: bool,
}

/// Ids depend on what all kernels reach, so each is linked once before any is compiled.
fn survey(
    sources: &Sources,
    variables: &Variables,
    budget: &Budget,
    kernel: &Kernel,
) -> Result<Survey, Diagnostic> {
    let mut linker = Linker::new(sources, variables, SURVEYING, budget.clone());
    let mut run = || -> ir::Result<Survey> {
        linker.link_kernel(kernel)?;
        let program = &mut linker.program;
        simplify::run(program, 0)?;
        let accesses =
            kernel.entry.as_ref().map_or(Ok(Vec::new()), |entry| handles::trace(program, entry))?;
        let uses_variables =
            program.find_root(&RootKind::Variables).is_some_and(|root| program.used_roots().contains(root));
        Ok(Survey { uses_globals: uses_variables || !accesses.is_empty(), accesses })
    };
    run().map_err(|error| sources.diagnose(error))
}

/// Gives Vulkan the bindings of Android's own driver: 0 globals, 1 metadata, 2 output, then the inputs,
/// then the global allocations by id. Plain data that is not pushed comes last.
pub fn assign_bindings(map: &mut DescriptorMap, script: &Script, shares_one_set: bool) {
    const FIRST_INPUT: u32 = 3;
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
    if let (Some(variables), Some(set), true) = (&mut map.variables, set, shares_one_set) {
        variables.set = set;
    }
}
