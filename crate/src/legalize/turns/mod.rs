//! Has one invocation run several work-items of a group in turn, as PoCL's work-item loops do.
//!
//! The kernel is cut at its meeting points. A *stage* is the code from its start or from one cut up to the next
//! cut, whichever that is. Each stage becomes a loop over the work-items that stand at it, and a *round* takes
//! every work-item through one stage:
//!
//! ```text
//! x = load            dispatch(turn):  switch stages[turn], 0: first(turn), 1: second(turn), ...
//! barrier                              after the last turn: return if none waits, or begin another round
//! store x             first(turn):     slot[turn] = load; stages[turn] = 1
//!                                      if stages[turn + 1] == 0 first(turn + 1) else dispatch(turn + 1)
//!                     second(turn):    store slot[turn]; stages[turn] = finished
//!                                      if stages[turn + 1] == 1 second(turn + 1) else dispatch(turn + 1)
//! ```
//!
//! Where all work-items go the same way, that is one plain loop for each stage. Where they do not, it is still
//! right, so nothing needs to be proved uniform. All that a work-item keeps from round to round is in private roots
//! with one element for each turn.

mod ids;
mod stage;
mod state;

use self::stage::{CutKernel, Loop};
use self::state::State;
use crate::emit::group_items;
use crate::ir::*;
use crate::simplify;

/// How the work-items of a group are shared out. In its turn `t`, invocation `i` runs item `t * invocations + i`.
#[derive(Clone, Copy)]
pub struct Turns {
    /// As the kernel sees it.
    pub group_size: [u32; 3],
    /// If not, a group has any shape with at most as many work-items, and its ids follow from `LocalIndex` already.
    pub is_exact: bool,
    /// How many run the group, at most one for each work-item. With several, a real barrier ends each round.
    pub invocations: u32,
}

impl Turns {
    fn items(self) -> u32 {
        self.group_size.iter().product()
    }

    /// Of one invocation.
    pub fn count(self) -> u32 {
        self.items().div_ceil(self.invocations)
    }

    /// The index of the work-item that this invocation runs in a turn.
    fn item(self, b: &mut Builder, turn: Value) -> Value {
        if self.invocations == 1 {
            return turn;
        }
        let first = b.with(Op::Mul, turn, self.invocations.into());
        let invocation = b.input(Input::LocalIndex, Type::I32);
        b.add(first, invocation)
    }

    /// The last turns of some invocations have no work-item.
    fn has_item(self, b: &mut Builder, turn: Value) -> Value {
        let item = self.item(b, turn);
        let items = if self.is_exact { b.i32(self.items()) } else { group_items(b) };
        b.binary(Op::ULt, item, items)
    }
}

/// Takes a program without pointers. Afterwards `LocalIndex` numbers the invocations, and no function reads
/// `LocalId` or `GlobalId`, nor `GroupSize` if that is known.
pub fn run_items_in_turn(program: &mut Program, turns: Turns) -> Result<()> {
    if program.kernel().instructions().any(|(_, inst)| inst.op.is_meeting_point()) {
        state::copy_private_roots(program, turns)?;
    }
    program.invocations = Some(turns.invocations);
    let current_item = ids::replace_in_callees(program, turns);
    program.edit(Program::KERNEL, |function, program| {
        let kernel = CutKernel::new(function, &program.budget)?;
        let state = State::new(program, function, &kernel, turns);
        let each = Loop { kernel: &kernel, turns, state: state.as_ref(), current_item };
        let b = &mut Builder::new(function);
        match &state {
            Some(state) => run_rounds(b, &each, state, &program.budget),
            None => run_once(b, &each, &program.budget),
        }
    })?;
    simplify::clean_up(program, Program::KERNEL);
    Ok(())
}

/// With no meeting point, each work-item runs to its end in one turn.
fn run_once(b: &mut Builder, each: &Loop, budget: &Budget) -> Result<()> {
    let [head, end] = b.function.add_blocks();
    let turn = b.function.add_param(head, Type::I32, Origin::NONE);
    let zero = b.i32(0);
    if !each.turns.is_exact {
        let has_any = each.turns.has_item(b, zero);
        let has_none = b.not(has_any);
        b.return_if(has_none);
    }
    b.terminate(Terminator::jump(head, &[zero]));
    b.block = head;
    let waits = b.bool(false);
    each.run_turn(b, &[0], turn, waits, budget)?;
    let next = b.with(Op::Add, turn, 1);
    let goes_on = each.turns.has_item(b, next);
    b.terminate(Terminator::Branch(goes_on, [Edge::new(head, &[next]), Edge::new(end, &[])]));
    b.function[end].terminator = Terminator::Return(Values::new());
    Ok(())
}

fn run_rounds(b: &mut Builder, each: &Loop, state: &State, budget: &Budget) -> Result<()> {
    let Loop { kernel, turns, .. } = *each;
    let [finished, past_last] = [kernel.stage_count(), kernel.stage_count() + 1];
    let [zero, one, end] = [0, 1, turns.count() + 1].map(|number| b.i32(number));
    b.count(zero, end, one, |b, turn| {
        let has_item = turns.has_item(b, turn);
        let none = b.i32(past_last);
        let stage = b.select(has_item, zero, none);
        state.set_stage(b, turn, stage);
    });
    let no = b.bool(false);
    let (dispatch, turn, waits) = add_turn_block(b);
    b.terminate(Terminator::jump(dispatch, &[zero, no]));

    let mut edges = Vec::new();
    for stages in kernel.stages_by_loop() {
        let head = loop_over(b, each, state, &stages, dispatch, budget)?;
        edges.extend(stages.iter().map(|_| Edge::new(head, &[turn, waits])));
    }
    let [skip, round_end, next_round, exit] = b.function.add_blocks();
    edges.extend([skip, round_end].map(|block| Edge::new(block, &[])));
    b.origin = Origin::NONE;
    b.block = dispatch;
    let stage = state.stage(b, turn);
    b.terminate(Terminator::Switch(stage, (0..=finished).collect(), edges));

    b.block = skip;
    let next = b.add(turn, one);
    b.terminate(Terminator::jump(dispatch, &[next, waits]));

    b.block = round_end;
    b.terminate(Terminator::Branch(waits, [Edge::new(next_round, &[]), Edge::new(exit, &[])]));
    b.function[exit].terminator = Terminator::Return(Values::new());
    b.block = next_round;
    if turns.invocations > 1 {
        b.emit(Op::Barrier { local: true, global: kernel.orders_global_memory() }, Type::VOID, &[]);
    }
    b.terminate(Terminator::jump(dispatch, &[zero, no]));
    Ok(())
}

/// Returns the head of a loop that runs turns for as long as they stand at the first of these stages.
fn loop_over(
    b: &mut Builder,
    each: &Loop,
    state: &State,
    stages: &[u32],
    dispatch: Block,
    budget: &Budget,
) -> Result<Block> {
    let (head, turn, waits) = add_turn_block(b);
    b.block = head;
    let waits = each.run_turn(b, stages, turn, waits, budget)?;
    let next = b.with(Op::Add, turn, 1);
    let stage = state.stage(b, next);
    let is_same = b.with(Op::Eq, stage, stages[0].into());
    b.terminate(Terminator::Branch(is_same, [head, dispatch].map(|to| Edge::new(to, &[next, waits]))));
    Ok(head)
}

/// A block that takes a turn, and whether an earlier turn of this round has ended at a meeting point.
fn add_turn_block(b: &mut Builder) -> (Block, Value, Value) {
    let block = b.function.add_block();
    let [turn, waits] = [Type::I32, Type::BOOL].map(|ty| b.function.add_param(block, ty, Origin::NONE));
    (block, turn, waits)
}
