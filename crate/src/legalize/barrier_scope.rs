//! Keeps a barrier from ordering buffers where that changes nothing.
//!
//! CUDA's `__syncthreads` always orders both kinds of memory, and a GPU pays for the buffers by waiting on its
//! caches. Yet most kernels only read buffers until their last barrier, and write their results after it.

use cranelift_entity::EntitySet;

use crate::ir::*;

/// Two roots must never be one buffer.
pub fn narrow_barriers(program: &mut Program) -> Result<()> {
    let is_wide = |op| op == Op::Barrier { local: true, global: true };
    if !program.kernel().instructions().any(|(_, inst)| is_wide(inst.op)) || talks_to_other_groups(program) {
        return Ok(());
    }
    let mut accesses = Accesses { program, functions: EntitySet::new() };
    for func in program.callees_first()? {
        if program.functions[func].instructions().any(|(_, inst)| accesses.includes(inst.op)) {
            accesses.functions.insert(func);
        }
    }

    let kernel = program.kernel();
    let cfg = Cfg::new(kernel);
    let has_access = |insts: &[Value]| insts.iter().any(|&value| accesses.includes(kernel[value].op));
    let accessing: Vec<Block> =
        cfg.order.iter().copied().filter(|&it| has_access(&kernel[it].insts)).collect();
    let follow_access =
        reach(&accessing, |block| kernel[block].terminator.edges().iter().map(|it| it.target));
    let precede_access = reach(&accessing, |block| cfg.predecessors[block].iter().copied());

    let mut needless = Vec::new();
    for &block in &cfg.order {
        let insts = &kernel[block].insts;
        let is_access = |&value: &Value| accesses.includes(kernel[value].op);
        let first = insts.iter().position(is_access);
        let last = insts.iter().rposition(is_access);
        for (index, &value) in insts.iter().enumerate().filter(|&(_, &it)| is_wide(kernel[it].op)) {
            let has_before = follow_access.contains(block) || first.is_some_and(|first| first < index);
            let has_after = precede_access.contains(block) || last.is_some_and(|last| last > index);
            if !(has_before && has_after) {
                needless.push(value);
            }
        }
    }
    for value in needless {
        program.functions[Program::KERNEL][value].op = Op::Barrier { local: true, global: false };
    }
    Ok(())
}

/// Then the other side of a barrier may lie in another group, on a path of its own.
fn talks_to_other_groups(program: &Program) -> bool {
    let is_signal = |root: &RootData| is_written_buffer(root) && (root.usage.atomic || root.usage.volatile);
    let has_fence = |function: &Function| function.instructions().any(|(_, inst)| inst.op == Op::Fence);
    program.roots.values().any(is_signal) || program.live_functions().any(|(_, function)| has_fence(function))
}

fn is_written_buffer(root: &RootData) -> bool {
    root.usage.written && matches!(root.kind, RootKind::Buffer(_) | RootKind::Variables | RootKind::Printf)
}

/// The reads and writes of buffers that the kernel writes.
struct Accesses<'a> {
    program: &'a Program,
    /// Those that have one.
    functions: EntitySet<Func>,
}

impl Accesses<'_> {
    fn includes(&self, op: Op) -> bool {
        match op {
            Op::Call(callee) => self.functions.contains(callee),
            _ => op.accessed_root().is_some_and(|root| is_written_buffer(&self.program.roots[root])),
        }
    }
}

/// The blocks that are one step or more from a start.
fn reach<I: Iterator<Item = Block>>(starts: &[Block], step: impl Fn(Block) -> I) -> EntitySet<Block> {
    let mut reached = EntitySet::new();
    let mut pending = starts.to_vec();
    while let Some(block) = pending.pop() {
        pending.extend(step(block).filter(|&next| reached.insert(next)));
    }
    reached
}
