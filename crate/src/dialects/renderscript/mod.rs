//! RenderScript: each forEach kernel, invokable function and reduction becomes kernels with ordinary buffer and
//! plain-data arguments.
//!
//! [`exports`] finds them and [`entry`] wraps them. [`library`] lowers the calls of Android's runtime, and once
//! all is inlined, [`handles`] traces each allocation to its global.

mod accessor;
mod assignments;
mod bindings;
mod cells;
mod entry;
mod exports;
mod globals;
mod handles;
mod invoke;
mod library;
mod old_style;
mod reduce;
mod signature;
mod survey;

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use self::entry::Body;
use self::exports::Exports;
use self::globals::Globals;
use self::survey::{Survey, Surveyor};
use super::{Dialect, Found};
use crate::ir::Budget;
use crate::lower::{Context, Language};
use crate::sort::sort_distinct;
use crate::sources::Sources;
use crate::{
    CompileError, Diagnostic, ForEach, ForEachArgument, Reduction, RefusedKernel, Script, ScriptFunction,
};

pub const DIALECT: Dialect = Dialect {
    recognizes: |sources| Ok(script_among(sources)?.is_some()),
    language: Language { builtin: library::lower, ..Language::OPENCL },
    find_kernels,
    assign_bindings: Some(bindings::assign),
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

/// The plain forEach kernels and `init` come first, so that nothing else in a script changes their interface.
fn find_kernels(context: Context, budget: &Budget) -> Result<Found, CompileError> {
    let (module, mut exports) = script_among(context.sources)?.expect("the inputs were recognized");
    let globals = Rc::new(Globals::new(context.sources, context.variables, module, &exports.variables)?);
    let mut surveyor = Surveyor { context, budget, module, globals, broken_init: None, refused: Vec::new() };
    surveyor.add_old_style_kernels(&mut exports);

    let init =
        exports.init.and_then(|init| surveyor.init(init).map_err(|it| surveyor.broken_init = Some(it)).ok());
    let (mut plain, mut others) = (Vec::new(), Vec::new());
    for export in &exports.kernels {
        match surveyor.for_each(export) {
            Ok(survey) if survey.needs_formats() => others.push(survey),
            Ok(survey) => plain.push(survey),
            Err(diagnostic) => surveyor.refuse(export.name, diagnostic),
        }
    }
    if let Some(diagnostic) = surveyor.broken_init.clone() {
        surveyor.refuse("init", diagnostic);
    }
    for invokable in &exports.functions {
        match surveyor.function(invokable) {
            Ok(survey) => others.push(survey),
            Err(diagnostic) => surveyor.refuse(invokable.name, diagnostic),
        }
    }
    for reduce in &exports.reductions {
        match surveyor.reduction(reduce) {
            Ok(surveys) => others.extend(surveys),
            Err(diagnostic) => surveyor.refuse(reduce.name, diagnostic),
        }
    }
    let Surveyor { globals, mut refused, .. } = surveyor;
    let refusal = |(name, diagnostic): (&str, _)| RefusedKernel {
        name: name.to_owned(),
        diagnostics: vec![diagnostic],
    };
    refused.extend(exports.refused.drain(..).map(refusal));

    if plain.is_empty() && others.is_empty() {
        let mut error = CompileError::of_refused(refused);
        if exports.kernels.is_empty() && exports.functions.is_empty() && exports.reductions.is_empty() {
            let message = "the script has no forEach kernel, reduction or function to invoke";
            error.diagnostics.push(Diagnostic::error(message));
        }
        return Err(error);
    }
    let script = Script {
        for_each: Vec::new(),
        functions: Vec::new(),
        reductions: Vec::new(),
        globals: globals.exported.clone(),
        allocations: number_allocations(&plain, &others, &globals),
        has_init: init.is_some(),
    };
    plain.extend(init);
    plain.append(&mut others);
    Ok(Found { refused, ..describe(plain, &exports, script) })
}

/// Those of the plain kernels in the module's order, and then the rest as they are met.
fn number_allocations(plain: &[Survey], others: &[Survey], globals: &Globals) -> Vec<String> {
    let accesses = plain.iter().flat_map(|survey| &survey.traced.accesses);
    let mut reached: Vec<usize> = accesses.map(|access| access.allocation).collect();
    sort_distinct(&mut reached, |&allocation| allocation as u64);
    let first = reached.iter().map(|&index| &*globals.allocations[index].name);
    let mut seen = FxHashSet::default();
    let names = first.chain(others.iter().flat_map(Survey::allocations));
    names.filter(|&name| seen.insert(name)).map(str::to_owned).collect()
}

/// Gives each kernel its allocations as arguments, and lists it in the script.
fn describe(surveys: Vec<Survey>, exports: &Exports, mut script: Script) -> Found {
    let ids: FxHashMap<&str, usize> = script.allocations.iter().map(|name| &**name).zip(0..).collect();
    let mut found = Found::default();
    for Survey { mut kernel, mut wrapper, traced } in surveys {
        wrapper.add_allocations(&mut kernel, &traced.accesses, &|name| ids[name] as u32);
        let name = kernel.name.clone();
        let arguments = wrapper.arguments.clone();
        let inputs = arguments.iter().filter(|it| matches!(it, ForEachArgument::Input { .. })).count() as u32;
        match &wrapper.body {
            Body::Init => {}
            Body::ForEach => {
                let export = exports.kernels.iter().find(|it| it.function.as_u32() == kernel.symbol.index);
                let export = export.expect("it was surveyed");
                script.for_each.push(ForEach {
                    name,
                    slot: export.slot,
                    signature: export.signature,
                    inputs,
                    arguments,
                });
            }
            Body::Invoke(invocation) => {
                let parameters = invocation.parameters.clone();
                script.functions.push(ScriptFunction {
                    name,
                    parameters,
                    arguments,
                    assignments: traced.assignments,
                });
            }
            Body::Accumulate(_) => {
                let name = name.strip_suffix(".accumulate").unwrap_or_default().to_owned();
                let reduction =
                    Reduction { name, inputs, accumulate: arguments, combine: Vec::new(), data_type: None };
                script.reductions.push(reduction);
            }
            Body::Combine(_) => {
                let reduction = script.reductions.last_mut().expect("the other kernel comes first");
                reduction.combine = arguments;
                reduction.data_type = kernel.parameters[0].data_type;
            }
        }
        found.kernels.push((kernel, Box::new(wrapper)));
    }
    Found { script: Some(script), ..found }
}
