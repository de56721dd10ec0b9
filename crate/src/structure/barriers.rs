//! Structures a kernel so that WGSL can prove that all work-items reach each barrier.
//!
//! There are three ways, of which the first that works is the cheapest:
//!
//! 1. Most kernels need nothing.
//! 2. Where a barrier depends on a value that all read from one place in memory, that read goes through
//!    `workgroupUniformLoad`.
//! 3. For anything else, early returns included, the kernel becomes one loop over its meeting points.

use super::uniformity::{Verdict, analyze};
use super::{Tree, structure};
use crate::ir::*;
use crate::{legalize, simplify};

pub fn structure_uniformly(program: &mut Program, callees_first: &[Func]) -> Result<Tree> {
    let first_barrier =
        program.kernel().instructions().find(|(_, inst)| matches!(inst.op, Op::Barrier { .. }));
    let Some(origin) = first_barrier.map(|(_, inst)| inst.origin) else {
        return structure(&mut program.functions[Program::KERNEL]);
    };
    let attempt = |program: &mut Program| {
        let tree = structure(&mut program.functions[Program::KERNEL])?;
        Ok((analyze(program, callees_first, &tree.body), tree))
    };
    let original = program.kernel().clone();
    let original_roots = program.roots.clone();

    match attempt(program)? {
        (Verdict::Uniform, tree) => return Ok(tree),
        (Verdict::UniformIfShared(reads), _) => {
            program.functions[Program::KERNEL] = original.clone();
            share_reads(program, &reads);
            if let (Verdict::Uniform, tree) = attempt(program)? {
                program.note_emulation(Emulation::UniformLoads, origin);
                return Ok(tree);
            }
        }
        (Verdict::Divergent, _) => {}
    }

    program.functions[Program::KERNEL] = original;
    program.roots = original_roots;
    legalize::loop_over_meeting_points(program)?;
    program.note_emulation(Emulation::BarrierLoop, origin);
    match attempt(program)? {
        (Verdict::Uniform, tree) => Ok(tree),
        _ => Err(Error::new(origin, "WGSL cannot be shown that all work-items reach this barrier")),
    }
}

/// Makes these reads uniform. Only plain local memory can be read so, and any other value is first put there.
fn share_reads(program: &mut Program, reads: &[Value]) {
    let mut function = std::mem::take(&mut program.functions[Program::KERNEL]);
    let mut slots: Vec<Root> = Vec::new();
    function.rewrite(|b, value| {
        let root = b[value].op.accessed_root().filter(|_| reads.contains(&value))?;
        let ty = b.ty(value);
        let is_local = program.roots[root].kind.space() == Space::Local;
        if is_local && !program.roots[root].usage.atomic {
            return Some(b.emit(Op::UniformRead(root), ty, &b.operands(value)));
        }
        let known = slots.iter().copied().find(|&slot| program.roots[slot].usage.element == ty);
        let slot = known.unwrap_or_else(|| program.add_local_element("shared_value", ty));
        if known.is_none() {
            slots.push(slot);
        }
        // Each work-item must see what it wrote itself, so the one that reads for all waits for the others.
        b.emit(Op::Barrier { local: is_local, global: !is_local }, Type::VOID, &[]);
        Some(read_for_all(b, value, slot))
    });
    program.functions[Program::KERNEL] = function;
    simplify::remove_dead_code(program, Program::KERNEL);
}

/// The first work-item does the read, and hands the value to the others through the slot.
fn read_for_all(b: &mut Builder, read: Value, slot: Root) -> Value {
    let ty = b.ty(read);
    let zero = b.i32(0);
    let item = b.input(Input::LocalIndex, Type::I32);
    let is_first = b.binary(Op::Eq, item, zero);
    b.when(is_first, |b| {
        let value = b.emit(b[read].op, ty, &b.operands(read));
        b.emit(Op::Write(slot), Type::VOID, &[zero, value]);
    });
    b.emit(Op::UniformRead(slot), ty, &[zero])
}
