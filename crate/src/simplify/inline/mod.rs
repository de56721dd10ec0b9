//! Inlining, from the kernel down, so that each instruction is copied once for each place it ends up in.

mod plan;
mod results;

use cranelift_entity::{EntityRef, EntitySet, SecondaryMap};

use self::plan::Plan;
use super::Scope;
use crate::ir::*;

/// Returns the functions that are new or changed, and empties those that are no longer called.
pub fn run(program: &mut Program, scope: Scope) -> Result<Vec<Func>> {
    let order = program.callees_first()?;
    let plans = plan::plan(program, &order, scope)?;
    let mut kept = EntitySet::new();
    let mut changed = Vec::new();
    for func in order.into_iter().filter(|&func| !plans[func].is_inlined) {
        program.budget.spend(plans[func].copied as usize, Origin::NONE)?;
        let has_inlined = program.edit(func, |function, program| inline_calls(function, program, &plans));
        if has_inlined || scope.contains(func) {
            changed.push(func);
        }
        kept.insert(func);
    }
    for (_, function) in program.functions.iter_mut().filter(|(func, _)| !kept.contains(*func)) {
        *function = Function::default();
    }
    Ok(changed)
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
            let ty = callee[param].ty;
            let origin = origin(&callee[param]);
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
