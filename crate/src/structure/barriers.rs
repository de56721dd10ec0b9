//! Structures a kernel so that WGSL can prove that all work-items reach each barrier.
//!
//! Most kernels need nothing. Where a barrier depends on a value that all read from one place in memory,
//! that read goes through `workgroupUniformLoad`. For anything else, early returns included, the kernel
//! becomes one loop: each work-item runs to its next barrier, notes where it is, and waits for the others.

use super::uniformity::{Verdict, analyze};
use super::variables::Scoping;
use super::{Tree, structure};
use crate::ir::*;
use crate::simplify;

pub fn structure_uniformly(program: &mut Program, callees_first: &[Func]) -> Result<Tree> {
    let Some(origin) =
        program.kernel().instructions().find(|(_, inst)| is_barrier(inst)).map(|(_, inst)| inst.origin)
    else {
        return structure(&mut program.functions[Program::KERNEL], Scoping::Narrowest);
    };
    let attempt = |program: &mut Program, scoping| {
        let tree = structure(&mut program.functions[Program::KERNEL], scoping)?;
        Ok((analyze(program, callees_first, &tree.body), tree))
    };
    let original = (program.kernel().clone(), program.roots.clone());
    match attempt(program, Scoping::Narrowest)? {
        (Verdict::Uniform { shared_reads }, tree) if shared_reads.is_empty() => return Ok(tree),
        (Verdict::Uniform { shared_reads }, _) => {
            program.functions[Program::KERNEL] = original.0.clone();
            share_reads(program, &shared_reads);
            if let (Verdict::Uniform { shared_reads }, tree) = attempt(program, Scoping::Narrowest)?
                && shared_reads.is_empty()
            {
                program.note_emulation(Emulation::UniformLoads, origin);
                return Ok(tree);
            }
        }
        (Verdict::Divergent, _) => {}
    }
    (program.functions[Program::KERNEL], program.roots) = original;
    loop_over_barriers(program);
    program.note_emulation(Emulation::BarrierLoop, origin);
    match attempt(program, Scoping::Outermost)? {
        (Verdict::Uniform { .. }, tree) => Ok(tree),
        _ => Err(Error::new(origin, "some work-items may loop forever and never reach this barrier")),
    }
}

fn is_barrier(inst: &Inst) -> bool {
    matches!(inst.op, Op::Barrier { .. })
}

fn add_local(program: &mut Program, name: &str, element: Type, atomic: bool) -> Root {
    let root = program.add_root(name, RootKind::Local, element.stride());
    program.roots[root].usage = Usage { element, read: true, written: true, atomic, identity: None };
    root
}

/// A value from a buffer is first put in local memory, by one work-item.
fn share_reads(program: &mut Program, reads: &[Value]) {
    let mut function = std::mem::take(&mut program.functions[Program::KERNEL]);
    let mut slots: Vec<Root> = Vec::new();
    function.rewrite(|b, value| {
        let root = b[value].op.accessed_root().filter(|_| reads.contains(&value))?;
        let (op, ty, index) = (b[value].op, b.ty(value), b.operands(value)[0]);
        if program.roots[root].kind.space() == Space::Local {
            return Some(b.emit(Op::UniformRead(root), ty, &[index]));
        }
        let slot =
            slots.iter().copied().find(|&slot| program.roots[slot].usage.element == ty).unwrap_or_else(
                || {
                    slots.push(add_local(program, "shared_value", ty, false));
                    slots[slots.len() - 1]
                },
            );
        let (item, zero) = (b.input(Input::LocalIndex, Type::I32), b.i32(0));
        let is_first = b.binary(Op::Eq, item, zero);
        b.when(is_first, |b| {
            let loaded = b.emit(op, ty, &[index]);
            b.emit(Op::Write(slot), Type::VOID, &[zero, loaded]);
        });
        Some(b.emit(Op::UniformRead(slot), ty, &[zero]))
    });
    program.functions[Program::KERNEL] = function;
    simplify::remove_dead_code(program, Program::KERNEL);
}

/// A work-item that has returned idles in the loop until all have, which they count in local memory.
fn loop_over_barriers(program: &mut Program) {
    let finished = add_local(program, "finished", Type::I32, true);
    let function = &mut program.functions[Program::KERNEL];
    let start = function.add_block();
    function[start] = std::mem::take(&mut function[Function::ENTRY]);
    function[Function::ENTRY].terminator = Terminator::jump(start, &[]);
    let order = function.reverse_postorder();

    let mut b = Builder::new(function);
    let [resume, meet, finish, exit] = [(); 4].map(|()| b.function.add_block());
    let [stage, next_stage] =
        [resume, meet].map(|block| b.function.add_param(block, Type::I32, Origin::NONE));
    let mut stages = vec![Edge::new(start, &[])];
    let mut fences_global = false;
    for &block in &order[1..] {
        let (insts, terminator) = b.reopen(block);
        for value in insts {
            if let Op::Barrier { global, .. } = b[value].op {
                fences_global |= global;
                let number = b.i32(stages.len() as u32);
                b.terminate(Terminator::jump(meet, &[number]));
                b.block = b.function.add_block();
                stages.push(Edge::new(b.block, &[]));
            } else {
                b.keep(value);
            }
        }
        b.terminate(if terminator.edges().is_empty() { Terminator::jump(finish, &[]) } else { terminator });
    }

    let (zero, one, idle) = (b.i32(0), b.i32(1), b.i32(stages.len() as u32));
    b.function[Function::ENTRY].terminator = Terminator::jump(resume, &[zero]);
    let numbers = (0..stages.len() as u32).collect();
    stages.push(Edge::new(meet, &[idle]));
    b.function[resume].terminator = Terminator::Switch(stage, numbers, stages);
    b.function[exit].terminator = Terminator::Return(Values::new());

    b.block = finish;
    b.emit(Op::AtomicAt(finished, Atomic::Add), Type::I32, &[zero, one]);
    b.terminate(Terminator::jump(meet, &[idle]));

    b.block = meet;
    if fences_global {
        b.emit(Op::Barrier { local: false, global: true }, Type::VOID, &[]);
    }
    let (count, size) = (
        b.emit(Op::UniformRead(finished), Type::I32, &[zero]),
        b.input(Input::GroupSize, Type::I32.with_lanes(3)),
    );
    let total = b.lanes(size).into_iter().fold(one, |product, extent| b.mul(product, extent));
    let is_over = b.binary(Op::Eq, count, total);
    b.terminate(Terminator::Branch(is_over, [Edge::new(exit, &[]), Edge::new(resume, &[next_stage])]));
}
