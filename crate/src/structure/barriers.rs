//! Changes a kernel so that WGSL can prove that all work-items reach each barrier.
//!
//! There are four ways, of which the first that works is the cheapest:
//!
//! 1. Most kernels need nothing.
//! 2. Where a barrier depends on a value that all read from one place in memory, that read goes through
//!    `workgroupUniformLoad`.
//! 3. Where the size of the group is known, [`group_conditions`] may show that a local id decides nothing.
//! 4. For anything else, early returns included, the kernel becomes one loop over its meeting points.

use super::uniformity::{Verdict, analyze};
use super::{group_conditions, structure};
use crate::ir::*;
use crate::target::Target;
use crate::{legalize, simplify};

/// No group is larger than `group_size` along any axis.
pub fn make_barriers_uniform(
    program: &mut Program,
    group_size: Option<[u32; 3]>,
    target: &Target,
) -> Result<()> {
    let first = program.kernel().instructions().find(|(_, inst)| inst.op.is_meeting_point());
    let Some(origin) = first.map(|(_, inst)| inst.origin) else { return Ok(()) };
    if try_to_prove_uniform(program, origin, target)? {
        return Ok(());
    }
    if group_size
        .is_some_and(|size| group_conditions::drop_local_ids(&mut program.functions[Program::KERNEL], size))
    {
        simplify::remove_dead_code(program, Program::KERNEL);
        if try_to_prove_uniform(program, origin, target)? {
            return Ok(());
        }
    }
    legalize::loop_over_meeting_points(program)?;
    program.note_emulation(Emulation::BarrierLoop, origin);
    match judge(program)? {
        Verdict::Uniform => Ok(()),
        _ => Err(Error::new(origin, "WGSL cannot be shown that all work-items reach this barrier")),
    }
}

/// Takes the first two ways. Returns whether one worked, and otherwise leaves the program as it was.
pub(super) fn try_to_prove_uniform(program: &mut Program, origin: Origin, target: &Target) -> Result<bool> {
    let reads = match judge(program)? {
        Verdict::Divergent => return Ok(false),
        Verdict::UniformIfShared(reads) if !target.capabilities.unproven_barriers => reads,
        Verdict::Uniform | Verdict::UniformIfShared(_) => return Ok(true),
    };
    let kernel = program.kernel().clone();
    let roots = program.roots.clone();
    share_reads(program, &reads);
    if let Verdict::Uniform = judge(program)? {
        program.note_emulation(Emulation::UniformLoads, origin);
        return Ok(true);
    }
    program.functions[Program::KERNEL] = kernel;
    program.roots = roots;
    Ok(false)
}

/// WGSL's analysis goes by the tree, so this structures a copy of the kernel.
fn judge(program: &Program) -> Result<Verdict> {
    let mut kernel = program.kernel().clone();
    let tree = structure(&mut kernel)?;
    analyze(program, &kernel, &tree.body)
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
