//! Decides how the lanes of emulated subgroups meet. If the whole group comes to each meeting together, that is a
//! pair of barriers. Otherwise they meet in rounds, for which this ranks the meetings.
//!
//! Lanes at the lowest rank go first, so the ranks follow the flow of control, with all of a loop before what comes
//! after it. The end of a loop's body is a meeting too. Without it, a lane could start its next round, at a low
//! rank, while others are still in a branch of this one:
//!
//! ```text
//! loop { sum (rank 1); if odd { sum (rank 2) }; wait (rank 3) }
//! ```

use cranelift_entity::SecondaryMap;

use super::barriers::try_to_prove_uniform;
use super::reducible::make_reducible;
use crate::ir::*;
use crate::legalize;
use crate::target::Target;

pub fn hold_subgroup_meetings(program: &mut Program, size: u32, target: &Target) -> Result<()> {
    let first = program.kernel().instructions().find(|(_, inst)| is_meeting(inst.op));
    let Some(origin) = first.map(|(_, inst)| inst.origin) else { return Ok(()) };
    program.note_emulation(Emulation::Subgroups, origin);

    let kernel = program.kernel().clone();
    let roots = program.roots.clone();
    legalize::meet_in_lockstep(program, size);
    if try_to_prove_uniform(program, origin, target)? {
        return Ok(());
    }
    program.functions[Program::KERNEL] = kernel;
    program.roots = roots;

    program.note_emulation(Emulation::DivergentSubgroups, origin);
    let kernel = &mut program.functions[Program::KERNEL];
    meet_at_ends_of_loops(kernel)?;
    rank_meetings(kernel)?;
    legalize::meet_in_rounds(program, size, target)
}

fn is_meeting(op: Op) -> bool {
    matches!(op, Op::Subgroup(Subgroup::Meet { .. }))
}

fn meet_at_ends_of_loops(function: &mut Function) -> Result<()> {
    let (cfg, dominators) = make_reducible(function);
    let loops = Loops::new(function, &cfg)?;
    let mut has_meeting = SecondaryMap::<Block, bool>::new();
    let mut last_wait = SecondaryMap::<Block, Option<Block>>::new();
    for block in loops.flow_order(&cfg) {
        let ops = || function[block].insts.iter().map(|&value| function[value].op);
        if ops().any(Op::is_meeting_point) {
            for header in loops.around(block) {
                has_meeting[header] |= ops().any(is_meeting);
                last_wait[header] = Some(block);
            }
        }
    }
    for &header in cfg.order.iter().filter(|&&header| has_meeting[header]) {
        let mut latches = cfg.predecessors[header].clone();
        latches.retain(|&mut from| cfg.is_retreating(from, header));
        let is_on_every_way = |block: Block| {
            loops.innermost[block] == Some(header)
                && latches.iter().all(|&latch| dominators.dominates(block, latch))
        };
        if !last_wait[header].is_some_and(is_on_every_way) {
            meet_before_header(function, header, &latches);
        }
    }
    Ok(())
}

fn meet_before_header(function: &mut Function, header: Block, latches: &[Block]) {
    let end = function.add_block();
    let mut params = Values::new();
    for param in function[header].params.clone() {
        params.push(function.add_param(end, function[param].ty, function[param].origin));
    }
    for &latch in latches {
        let edges = function[latch].terminator.edges_mut().iter_mut();
        edges.filter(|edge| edge.target == header).for_each(|edge| edge.target = end);
    }
    let mut b = Builder::new(function);
    b.block = end;
    b.emit(Op::Subgroup(Subgroup::Meet { rank: 0, global: false }), Type::I32.with_lanes(4), &[]);
    b.terminate(Terminator::jump(header, &params));
}

fn rank_meetings(function: &mut Function) -> Result<()> {
    let cfg = Cfg::new(function);
    let mut ranks = 1..;
    for block in Loops::new(function, &cfg)?.flow_order(&cfg) {
        for value in function[block].insts.clone() {
            if let Op::Subgroup(Subgroup::Meet { rank, .. }) = &mut function[value].op {
                *rank = ranks.next().unwrap_or_default();
            }
        }
    }
    Ok(())
}
