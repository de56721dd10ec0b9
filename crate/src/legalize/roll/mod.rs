//! Makes a loop of a chain of calls, so that a driver compiles each long routine once and not at every call.
//!
//! Drivers inline everything, and take seconds over the thousands of instructions that a few dozen operations on
//! emulated doubles come to. So where a kernel is that large, the calls of one block share one place in a loop, and the
//! code between them becomes the arms of a switch:
//!
//! ```text
//! a = mul(x, y)             round(step, routine, p, q):  r = switch routine, 0: mul(p, q), 1: add(p, q)
//! b = add(a, z)                                          switch step, 0: round(1, 1, r, z)
//! c = mul(b, -b)                                                      1: round(2, 0, r, -r)
//! store c                                                             default: store r
//! ```
//!
//! The switch costs time in each round. So code that runs in a loop is left alone, unless the kernel is huge.

mod chain;

use cranelift_entity::{EntitySet, SecondaryMap};

use self::chain::Chain;
use crate::ir::*;
use crate::simplify;

/// A shorter routine costs less than its arm of the switch.
const SHORTEST_ROUTINE: u64 = 60;

/// What a block weighs with a driver, in instructions.
const BLOCK_SIZE: u64 = 4;

/// How many times the quick size a kernel must have before its loops are slowed too.
const HUGE: u64 = 10;

pub fn roll_calls(program: &mut Program, quick_size: u64) -> Result<()> {
    let order = program.callees_first()?;
    if order.len() == 1 {
        return Ok(());
    }
    for (size_limit, spares_loops) in [(quick_size, true), (HUGE * quick_size, false)] {
        let mut sizes = SecondaryMap::new();
        for &func in &order {
            sizes[func] = inlined_size(&program.functions[func], &sizes);
        }
        if sizes[Program::KERNEL] <= size_limit {
            break;
        }
        let spared = if spares_loops { called_in_loops(program, &order) } else { EntitySet::new() };
        for &func in order.iter().filter(|&&func| !spared.contains(func)) {
            roll_function(program, func, &sizes, spares_loops);
        }
    }
    Ok(())
}

fn inlined_size(function: &Function, callees: &SecondaryMap<Func, u64>) -> u64 {
    let size_of =
        |(_, inst): (Value, &Inst)| if let Op::Call(callee) = inst.op { callees[callee] } else { 1 };
    let blocks = function.reverse_postorder().len() as u64;
    function.instructions().map(size_of).fold(BLOCK_SIZE * blocks, u64::saturating_add)
}

/// The blocks that lie on a cycle: between a block and an edge that leads back to it.
fn blocks_in_loops(function: &Function) -> EntitySet<Block> {
    let cfg = Cfg::new(function);
    let mut inside = EntitySet::new();
    for &header in &cfg.order {
        let mut pending = cfg.predecessors[header].to_vec();
        pending.retain(|&from| cfg.is_retreating(from, header));
        while let Some(block) = pending.pop() {
            if inside.insert(block) && block != header {
                pending.extend(&cfg.predecessors[block]);
            }
        }
    }
    inside
}

fn called_in_loops(program: &Program, callees_first: &[Func]) -> EntitySet<Func> {
    let mut called = EntitySet::new();
    for &func in callees_first.iter().rev() {
        let function = &program.functions[func];
        let in_loops = blocks_in_loops(function);
        for block in function.reverse_postorder() {
            let repeats = called.contains(func) || in_loops.contains(block);
            for &value in function[block].insts.iter().filter(|_| repeats) {
                if let Op::Call(callee) = function[value].op {
                    called.insert(callee);
                }
            }
        }
    }
    called
}

fn roll_function(program: &mut Program, func: Func, sizes: &SecondaryMap<Func, u64>, spares_loops: bool) {
    let has_rolled = program.edit(func, |function, _| {
        let spared = if spares_loops { blocks_in_loops(function) } else { EntitySet::new() };
        let weigh = |callee: Func| Some(sizes[callee]).filter(|&size| size >= SHORTEST_ROUTINE);
        let order = function.reverse_postorder();
        let mut uses = SecondaryMap::<Value, u32>::new();
        order.iter().flat_map(|&block| function.uses_in(block)).for_each(|value| uses[value] += 1);
        let mut has_rolled = false;
        for block in order.into_iter().filter(|&block| !spared.contains(block)) {
            // The last comes first, so that what stands before it stays in this block.
            for chain in Chain::find_all(function, block, &weigh).into_iter().rev() {
                chain.roll(function, block, &uses);
                has_rolled = true;
            }
        }
        has_rolled
    });
    if has_rolled {
        simplify::clean_up(program, func);
    }
}
