//! Decides which functions are inlined, callees first, and finds out which are pure.
//!
//! A function of plain values stays a function, unless it is tiny. One that touches memory or the launch
//! is inlined so that its pointers have one root each, unless that would multiply a lot of code.

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;

use super::results::{ResultMemory, load_results};
use crate::ir::*;
use crate::limits::{MAX_FUNCTION_PARAMETERS, MAX_INLINED_INSTRUCTIONS};
use crate::simplify::Scope;

/// A call costs about as much as this many instructions.
const TINY: u64 = 4;

/// The largest function that is copied to several callers by choice.
const LARGEST_COPIED: u64 = 1000;

/// A wider integer does not fit the vector in which a function would take its words.
const WIDEST_PARAMETER: u32 = 128;

#[derive(Clone, Copy, Default)]
pub struct Plan {
    pub is_inlined: bool,
    /// The instructions that inlining its callees copies into it.
    pub copied: u64,
    /// In instructions, with those.
    size: u64,
    /// It has a barrier or uses an image or allocation, which only the kernel itself may.
    needs_kernel: bool,
    is_pure: bool,
}

pub fn plan(program: &mut Program, callees_first: &[Func], scope: Scope) -> Result<SecondaryMap<Func, Plan>> {
    let mut plans = SecondaryMap::new();
    if callees_first.len() == 1 {
        return Ok(plans);
    }
    let call_sites = count_call_sites(program, callees_first);
    let mut memories = FxHashMap::<Func, ResultMemory>::default();
    for &func in callees_first {
        if !memories.is_empty() {
            load_results(&mut program.functions[func], |callee| memories.get(&callee));
        }
        let mut plan = measure(program, func, &plans)?;
        let function = &mut program.functions[func];
        let may_inline = func != Program::KERNEL && scope.contains(func);
        plan.is_inlined =
            may_inline && (must_inline(function, &plan) || pays(function, &plan, call_sites[func]));
        plans[func] = plan;
        function.is_pure = plan.is_pure;
        if function.results.len() > 1 && !plan.is_inlined {
            memories.insert(func, ResultMemory::introduce(program, func));
        }
    }
    Ok(plans)
}

fn count_call_sites(program: &Program, funcs: &[Func]) -> SecondaryMap<Func, u32> {
    let mut counts = SecondaryMap::new();
    for (_, inst) in funcs.iter().flat_map(|&func| program.functions[func].instructions()) {
        if let Op::Call(callee) = inst.op {
            counts[callee] += 1;
        }
    }
    counts
}

/// What a function is once its callees are inlined as planned.
fn measure(program: &Program, func: Func, plans: &SecondaryMap<Func, Plan>) -> Result<Plan> {
    let function = &program.functions[func];
    let is_pure = signature(function).all(|ty| ty != Type::POINTER);
    let mut plan = Plan { size: function.blocks.len() as u64, is_pure, ..Plan::default() };
    for (_, inst) in function.instructions() {
        plan.size += 1;
        match inst.op {
            Op::Call(callee) if plans[callee].is_inlined => {
                plan.size += plans[callee].size;
                plan.copied += plans[callee].size;
                plan.needs_kernel |= plans[callee].needs_kernel;
                plan.is_pure &= plans[callee].is_pure || touches_only_arguments(program, callee);
                if plan.size > MAX_INLINED_INSTRUCTIONS {
                    let name = &function.name;
                    let message = format!(
                        "inlining makes `{name}` larger than the limit of {MAX_INLINED_INSTRUCTIONS} instructions"
                    );
                    return Err(Error::new(inst.origin, message));
                }
            }
            Op::Call(callee) => plan.is_pure &= program.functions[callee].is_pure,
            op => {
                plan.needs_kernel |= op.properties().reach == Reach::Kernel;
                plan.is_pure &= !touches_kernel(program, inst);
            }
        }
    }
    Ok(plan)
}

fn must_inline(function: &Function, plan: &Plan) -> bool {
    plan.needs_kernel
        || function.params().len() > MAX_FUNCTION_PARAMETERS
        || signature(function).any(|ty| ty.bits() > WIDEST_PARAMETER)
}

fn pays(function: &Function, plan: &Plan, call_sites: u32) -> bool {
    let may_copy = plan.size <= LARGEST_COPIED || call_sites == 1;
    let is_better_inline = function.always_inline || !plan.is_pure || function.results.len() > 1;
    plan.size <= TINY || may_copy && is_better_inline
}

fn signature(function: &Function) -> impl Iterator<Item = Type> {
    function.params().iter().map(|&param| function[param].ty).chain(function.results.iter().copied())
}

/// Whether it can reach beyond its function's own variables, arguments and constant tables.
fn touches_kernel(program: &Program, inst: &Inst) -> bool {
    match inst.op {
        Op::Address(root) => !matches!(program.roots[root].kind, RootKind::Table(_) | RootKind::Null),
        // A pointer from memory or from an integer may lead anywhere.
        Op::Load { .. } | Op::IntToPtr => inst.ty == Type::POINTER,
        op => op.properties().reach >= Reach::Launch,
    }
}

/// A pure function stays pure when it lends its own variables to such a one.
fn touches_only_arguments(program: &Program, func: Func) -> bool {
    program.functions[func].values.values().all(|inst| match inst.op {
        Op::Call(callee) => program.functions[callee].is_pure,
        _ => !touches_kernel(program, inst),
    })
}
