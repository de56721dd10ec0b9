//! Runs a kernel from one *meeting point* to the next, whichever that is for each work-item.
//!
//! A meeting point is an operation that all work-items of a group must reach together, such as a barrier. The
//! kernel is cut at each, and becomes one loop with a single meeting at its top. The loop's parameters say
//! where a work-item goes on, and carry the values that are live across that cut:
//!
//! ```text
//! x = load            meet(stage, slot):  barrier
//! if c return                             if all have finished, return
//! barrier                                 switch stage, 0: start, 1: resume, default: meet(stage, undef)
//! store x             start:              x = load
//! return                                  if c finish else meet(1, x)
//!                     resume:             store slot
//!                                         jump finish
//!                     finish:             count this work-item as finished
//!                                         jump meet(2, undef)
//! ```
//!
//! So a work-item that has returned idles until all have. The result is in SSA form, like the input.

pub(super) mod carry;
pub(super) mod cut;

use cranelift_entity::EntitySet;

use crate::emit::group_items;
use crate::ir::*;
use crate::simplify;

pub fn loop_over_meeting_points(program: &mut Program) -> Result<()> {
    let finished = Finished {
        count: program.add_local_element("finished", Type::I32),
        are_all: program.add_local_element("all_finished", Type::I32),
        invocations: program.invocations,
    };
    program.roots[finished.count].usage.atomic = true;
    loop_on_schedule(program, &finished)
}

/// How the work-items learn when each may go on, and when all have finished.
pub trait Schedule {
    /// What a work-item does before the first meeting.
    fn start(&self, b: &mut Builder);

    /// What it does in place of returning.
    fn finish(&self, b: &mut Builder);

    /// Builds the meeting, which returns if all have finished. Gives whether this work-item goes on.
    fn meet(&self, b: &mut Builder, orders_global: bool) -> Value;
}

pub fn loop_on_schedule(program: &mut Program, schedule: &dyn Schedule) -> Result<()> {
    let function = &mut program.functions[Program::KERNEL];
    let start = function.add_block();
    function[start] = std::mem::take(&mut function[Function::ENTRY]);
    function[Function::ENTRY].terminator = Terminator::jump(start, &[]);
    let finish = lead_to_one_end(function);
    let cuts = cut::at_meeting_points(function);

    let meet = function.add_block();
    let stage = function.add_param(meet, Type::I32, Origin::NONE);
    let carried = carry::across_cuts(function, &cuts, meet, &program.budget)?;

    let mut b = Builder::new(function);
    for ((cut, values), number) in cuts.iter().zip(&carried).zip(1..) {
        b.function[cut.before].terminator = Terminator::Jump(edge_to_stage(&mut b, meet, number, values));
    }
    schedule.start(&mut b);
    b.function[Function::ENTRY].terminator = Terminator::Jump(edge_to_stage(&mut b, meet, 0, &[]));
    let idle = edge_to_stage(&mut b, meet, cuts.len() as u32 + 1, &[]);

    b.block = finish;
    schedule.finish(&mut b);
    b.terminate(Terminator::Jump(idle.clone()));

    b.block = meet;
    // One meeting stands for all the cuts, so it orders all the memory that any of them does.
    let orders_global = cuts.iter().any(|cut| {
        matches!(cut.op, Op::Barrier { global: true, .. } | Op::Subgroup(Subgroup::Meet { global: true, .. }))
    });
    let goes_on = schedule.meet(&mut b, orders_global);
    let resume = b.function.add_block();
    let wait = Edge::new(meet, &b.function[meet].params);
    b.terminate(Terminator::Branch(goes_on, [Edge::new(resume, &[]), wait]));
    b.block = resume;
    let stages = [start].into_iter().chain(cuts.iter().map(|cut| cut.after));
    let edges = stages.map(|block| Edge::new(block, &[])).chain([idle]).collect();
    b.terminate(Terminator::Switch(stage, (0..=cuts.len() as u32).collect(), edges));

    simplify::clean_up(program, Program::KERNEL);
    Ok(())
}

/// The slots that `carried` leaves out are undefined.
fn edge_to_stage(b: &mut Builder, meet: Block, stage: u32, carried: &[carry::Carried]) -> Edge {
    let params = b.function[meet].params.clone();
    let mut args: Values = params.iter().map(|&param| b.undef(b.ty(param))).collect();
    args[0] = b.i32(stage);
    for carried in carried {
        args[carried.position] = carried.value;
    }
    Edge { target: meet, args }
}

/// Makes every way through the function end in one new block, and returns that.
fn lead_to_one_end(function: &mut Function) -> Block {
    let cfg = Cfg::new(function);
    let end = function.add_block();
    let mut pending = Vec::new();
    for &block in &cfg.order {
        if function[block].terminator.edges().is_empty() {
            function[block].terminator = Terminator::jump(end, &[]);
            pending.push(block);
        }
    }

    // An endless loop, as after a failed assertion, gets an exit that is never taken. Without one it would lie
    // outside the loop over meeting points, and entering it would be a way of leaving that loop alone.
    let mut can_end = EntitySet::new();
    let mut last_first = cfg.order.iter().rev();
    loop {
        while let Some(block) = pending.pop() {
            if can_end.insert(block) {
                pending.extend(&cfg.predecessors[block]);
            }
        }
        let Some(&endless) = last_first.find(|&&block| !can_end.contains(block)) else { return end };
        add_untaken_exit(function, endless, end);
        pending.push(endless);
    }
}

fn add_untaken_exit(function: &mut Function, block: Block, exit: Block) {
    let onward = function.add_block();
    function[onward].terminator = std::mem::take(&mut function[block].terminator);
    let mut b = Builder::new(function);
    b.block = block;
    let item = b.input(Input::LocalIndex, Type::I32);
    let never = b.with(Op::Eq, item, u32::MAX.into());
    b.terminate(Terminator::Branch(never, [Edge::new(exit, &[]), Edge::new(onward, &[])]));
}

/// The local memory through which the work-items learn that all of them have returned.
struct Finished {
    count: Root,
    /// Apart from the count, since not every WGSL compiler can read an atomic uniformly.
    are_all: Root,
    /// How many must finish, if not one for each work-item.
    invocations: Option<u32>,
}

impl Schedule for Finished {
    /// WGSL's local memory starts as zeros.
    fn start(&self, _: &mut Builder) {}

    fn finish(&self, b: &mut Builder) {
        let zero = b.i32(0);
        let one = b.i32(1);
        let earlier = b.emit(Op::AtomicAt(self.count, Atomic::Add), Type::I32, &[zero, one]);
        let count = b.add(earlier, one);
        let total = match self.invocations {
            Some(count) => b.i32(count),
            None => group_items(b),
        };
        let is_last = b.binary(Op::Eq, count, total);
        b.when(is_last, |b| _ = b.emit(Op::Write(self.are_all), Type::VOID, &[zero, one]));
    }

    fn meet(&self, b: &mut Builder, orders_global: bool) -> Value {
        if orders_global {
            b.emit(Op::Barrier { local: false, global: true }, Type::VOID, &[]);
        }
        let zero = b.i32(0);
        let are_all = b.emit(Op::UniformRead(self.are_all), Type::I32, &[zero]);
        let is_over = b.binary(Op::Ne, are_all, zero);
        b.return_if(is_over);
        b.bool(true)
    }
}
