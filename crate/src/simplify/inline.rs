//! Inlining, from the kernel down, so that each instruction is copied once for each place it ends up in.
//!
//! A function of plain values stays a function, unless it is tiny. One that touches memory or the launch
//! is inlined so that its pointers have one root each, unless that would multiply a lot of code.

use cranelift_entity::{EntityRef, SecondaryMap};
use rustc_hash::FxHashMap;

use super::results::{ResultMemory, load_results};
use crate::ir::*;
use crate::limits::{MAX_FUNCTION_PARAMETERS, MAX_INLINED_INSTRUCTIONS};

/// A call costs about as much as this many instructions.
const TINY: u64 = 4;

/// The largest function that is copied to several callers by choice.
const LARGEST_COPIED: u64 = 1000;

/// A wider integer does not fit the vector in which a function would take its words.
const WIDEST_PARAMETER: u32 = 128;

#[derive(Clone, Copy, Default)]
struct Plan {
    is_inlined: bool,
    /// It has a barrier or uses an image or allocation, which only the kernel itself may.
    needs_kernel: bool,
    /// In instructions, with its inlined callees.
    size: u64,
    /// The part of that which is its callees'.
    copied: u64,
}

/// Returns the functions that are new or changed, and empties those that are no longer called.
pub fn run(program: &mut Program, first_new: usize) -> Result<Vec<Func>> {
    let order = program.callees_first()?;
    let plans = plan(program, &order, first_new)?;
    let mut changed = Vec::new();
    for &func in order.iter().filter(|&&func| !plans[func].is_inlined) {
        program.budget.spend(plans[func].copied as usize, Origin::NONE)?;
        let mut function = std::mem::take(&mut program.functions[func]);
        if inline_calls(&mut function, program, &plans) || func.index() >= first_new {
            changed.push(func);
        }
        program.functions[func] = function;
    }
    let mut is_kept = SecondaryMap::<Func, bool>::new();
    order.iter().for_each(|&func| is_kept[func] = !plans[func].is_inlined);
    for (func, function) in &mut program.functions {
        if !is_kept[func] {
            *function = Function::default();
        }
    }
    Ok(changed)
}

fn plan(program: &mut Program, callees_first: &[Func], first_new: usize) -> Result<SecondaryMap<Func, Plan>> {
    let mut plans = SecondaryMap::<Func, Plan>::new();
    if callees_first.len() == 1 {
        return Ok(plans);
    }
    let mut call_sites = SecondaryMap::<Func, u32>::new();
    for (_, inst) in callees_first.iter().flat_map(|&func| program.functions[func].instructions()) {
        if let Op::Call(callee) = inst.op {
            call_sites[callee] += 1;
        }
    }
    let mut memories = FxHashMap::<Func, ResultMemory>::default();
    for &func in callees_first {
        if !memories.is_empty() {
            load_results(&mut program.functions[func], |callee| memories.get(&callee));
        }
        let function = &program.functions[func];
        let signature = || {
            function.params().iter().map(|&param| function[param].ty).chain(function.results.iter().copied())
        };
        let mut plan = Plan { size: function.blocks.len() as u64, ..Plan::default() };
        let mut is_pure = signature().all(|ty| ty != Type::POINTER);
        for (_, inst) in function.instructions() {
            plan.size += 1;
            match inst.op {
                Op::Call(callee) if plans[callee].is_inlined => {
                    plan.size += plans[callee].size;
                    plan.copied += plans[callee].size;
                    plan.needs_kernel |= plans[callee].needs_kernel;
                    is_pure &= program.functions[callee].is_pure || touches_only_arguments(program, callee);
                    if plan.size > MAX_INLINED_INSTRUCTIONS {
                        let message = format!(
                            "inlining makes `{}` larger than the limit of {MAX_INLINED_INSTRUCTIONS} instructions",
                            function.name
                        );
                        return Err(Error::new(inst.origin, message));
                    }
                }
                Op::Call(callee) => is_pure &= program.functions[callee].is_pure,
                _ => {
                    plan.needs_kernel |= inst.op.properties().reach == Reach::Kernel;
                    is_pure &= !touches_kernel(program, inst);
                }
            }
        }
        let must = plan.needs_kernel
            || function.params().len() > MAX_FUNCTION_PARAMETERS
            || signature().any(|ty| ty.bits() > WIDEST_PARAMETER);
        let may_copy = plan.size <= LARGEST_COPIED || call_sites[func] == 1;
        let has_several_results = function.results.len() > 1;
        let pays =
            plan.size <= TINY || may_copy && (function.always_inline || !is_pure || has_several_results);
        plan.is_inlined = func != Program::KERNEL && func.index() >= first_new && (must || pays);
        plans[func] = plan;
        program.functions[func].is_pure = is_pure;
        if has_several_results && !plan.is_inlined {
            memories.insert(func, ResultMemory::introduce(program, func));
        }
    }
    Ok(plans)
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

fn inline_calls(function: &mut Function, program: &Program, plans: &SecondaryMap<Func, Plan>) -> bool {
    let inlined_callee = |op| match op {
        Op::Call(callee) if plans[callee].is_inlined => Some(&program.functions[callee]),
        _ => None,
    };
    let mut changed = false;
    let mut pending = function.reverse_postorder();
    let mut b = Builder::new(function);
    while let Some(block) = pending.pop() {
        if !b.function[block].insts.iter().any(|&value| inlined_callee(b[value].op).is_some()) {
            continue;
        }
        changed = true;
        let (insts, terminator) = b.reopen(block);
        for value in insts {
            if let Some(callee) = inlined_callee(b[value].op) {
                let (entry, after) = copy_body(b.function, callee, value, &mut pending);
                b.function[b.block].terminator = Terminator::jump(entry, &[]);
                b.block = after;
                if let [result] = b.function[after].params[..] {
                    b.function.replace(value, result);
                }
            } else if let Op::Result(index) = b[value].op {
                b.function.replace(value, b.function[b.block].params[index as usize]);
            } else {
                b.function[b.block].insts.push(value);
            }
        }
        b.function[b.block].terminator = terminator;
    }
    changed
}

/// Returns the copy's entry, and the block that its returns jump to with their results.
fn copy_body(
    into: &mut Function,
    callee: &Function,
    call: Value,
    new_blocks: &mut Vec<Block>,
) -> (Block, Block) {
    let Inst { args, origin: call_origin, .. } = into[call].clone();
    let origin = |inst: &Inst| if inst.origin == Origin::NONE { call_origin } else { inst.origin };
    let after = into.add_block();
    for &ty in &callee.results {
        into.add_param(after, ty, call_origin);
    }

    let order = callee.reverse_postorder();
    let mut blocks = SecondaryMap::with_default(after);
    let mut values = vec![call; callee.values.len()];
    for (value, inst) in callee.values.iter().filter(|(_, inst)| inst.op.is_floating()) {
        let lanes: Values = inst.args.iter().map(|lane| values[lane.index()]).collect();
        values[value.index()] = into.floating(inst.op, inst.ty, &lanes);
    }
    for &block in &order {
        blocks[block] = into.add_block();
        for (&param, index) in callee[block].params.iter().zip(0..) {
            let (ty, origin) = (callee[param].ty, origin(&callee[param]));
            values[param.index()] = if block == Function::ENTRY {
                // Only an instruction whose operand is replaced gets folded again.
                into.add_value(Op::Alias, ty, &[args[index]], origin)
            } else {
                into.add_param(blocks[block], ty, origin)
            };
        }
    }
    for &block in &order {
        for &value in &callee[block].insts {
            let inst = &callee[value];
            let args = inst.args.iter().map(|arg| values[arg.index()]).collect();
            values[value.index()] = into.values.push(Inst { args, origin: origin(inst), ..*inst });
        }
        let mut terminator = callee[block].terminator.clone();
        terminator.map_uses(|value| values[value.index()]);
        terminator.edges_mut().iter_mut().for_each(|edge| edge.target = blocks[edge.target]);
        let copy = &mut into[blocks[block]];
        copy.insts = callee[block].insts.iter().map(|value| values[value.index()]).collect();
        copy.terminator = match terminator {
            Terminator::Return(results) => Terminator::jump(after, &results),
            other => other,
        };
        new_blocks.push(blocks[block]);
    }
    (blocks[Function::ENTRY], after)
}
