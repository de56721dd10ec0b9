//! Joins a kernel, the functions that it reaches and the builtin library into one program.
//!
//! Only what the kernel reaches is lowered, and only those parts of the library are even parsed.

use crate::ir::{Func, Function, Op, Program, Result, Symbol};
use crate::lower::{self, Context, Language, Variables};
use crate::sources::Sources;

/// Makes this function the kernel of an empty program, and adds all that it calls.
pub fn link_kernel(context: Context, program: &mut Program, kernel: Function) -> Result<()> {
    program.functions.push(kernel);
    link_calls(context, program).map(drop)
}

/// Adds the library's routines that a later pass has called. Returns whether there was any.
pub fn link_library(program: &mut Program) -> Result<bool> {
    let no_inputs = Sources::default();
    let context =
        Context { sources: &no_inputs, variables: &Variables::default(), language: &Language::OPENCL };
    link_calls(context, program)
}

/// Resolves every call of a function that is not linked yet. Returns whether there was any.
fn link_calls(context: Context, program: &mut Program) -> Result<bool> {
    let mut has_linked = false;
    let mut pending = program.live_funcs();
    while let Some(caller) = pending.pop() {
        for call in program.functions[caller].values.keys() {
            let inst = &program.functions[caller][call];
            let Op::External(symbol) = inst.op else { continue };
            let origin = inst.origin;
            let callee =
                find_or_add(context, program, symbol, &mut pending).map_err(|error| error.or_at(origin))?;
            program.functions[caller][call].op = Op::Call(callee);
            has_linked = true;
        }
    }
    Ok(has_linked)
}

/// A function that was inlined everywhere is gone, and is lowered again.
fn find_or_add(
    context: Context,
    program: &mut Program,
    symbol: Symbol,
    added: &mut Vec<Func>,
) -> Result<Func> {
    if let Some(&known) = program.linked_functions.get(&symbol)
        && !program.functions[known].blocks.is_empty()
    {
        return Ok(known);
    }
    let function = lower::function(context, program, symbol)?;
    let func = program.functions.push(function);
    program.linked_functions.insert(symbol, func);
    added.push(func);
    Ok(func)
}
