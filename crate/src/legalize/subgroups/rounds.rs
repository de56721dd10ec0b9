//! Holds the meetings of emulated subgroups wherever they stand, also in code that only some lanes run.
//!
//! The kernel becomes one loop over its meeting points. In each round every work-item posts the rank of the point
//! at which it waits. In each subgroup, the lanes at the lowest rank go on together and the others wait, so lanes
//! that took different ways join again as they do in hardware. Those at a barrier of the whole group wait for a
//! round in which no subgroup meets.

use super::board::Board;
use crate::emit::LaneSet;
use crate::ir::*;
use crate::legalize::meeting_points::{Schedule, loop_on_schedule};
use crate::target::Target;

/// These two come after the rank of every meeting.
const AT_BARRIER: u32 = u32::MAX - 1;
const FINISHED: u32 = u32::MAX;

pub fn meet_in_rounds(program: &mut Program, size: u32, target: &Target) -> Result<()> {
    let rounds = Rounds::new(program, size, target);
    program.functions[Program::KERNEL].rewrite(|b, value| match b[value].op {
        op @ Op::Subgroup(Subgroup::Meet { rank, .. }) => {
            let shown = b.operands(value).first().map_or_else(Values::new, |&words| b.lanes(words));
            rounds.arrive(b, rank, &shown);
            b.emit(op, LaneSet::TYPE, &[]);
            Some(rounds.lanes_at(b, rank).to_vector(b))
        }
        Op::Barrier { .. } => {
            rounds.arrive(b, AT_BARRIER, &[]);
            None
        }
        _ => None,
    });
    loop_on_schedule(program, &rounds)
}

struct Rounds {
    board: Board,
    /// A work-item's own note of its rank and of the words that it shows, for as long as it waits.
    note: Root,
    /// Each work-item's rank in this round.
    ranks: Root,
    /// Gathers the lowest rank in the group.
    gathered: Root,
    /// A copy of that, since not every WGSL compiler can read an atomic uniformly.
    lowest: Root,
    must_prove_uniformity: bool,
}

impl Rounds {
    fn new(program: &mut Program, size: u32, target: &Target) -> Self {
        let board = Board::introduce(program, size);
        let note_bytes = 4 * (1 + board.width());
        let note = program.add_root("waiting", RootKind::Private(Some(Program::KERNEL)), note_bytes);
        let usage = &mut program.roots[note].usage;
        *usage = Usage { read: true, written: true, ..*usage };
        let gathered = program.add_local_element("gathered_rank", Type::I32);
        program.roots[gathered].usage.atomic = true;
        Self {
            board,
            note,
            ranks: program.add_local_per_item("lane_ranks", Type::I32),
            gathered,
            lowest: program.add_local_element("lowest_rank", Type::I32),
            must_prove_uniformity: !target.capabilities.unproven_barriers,
        }
    }

    fn arrive(&self, b: &mut Builder, rank: u32, shown: &[Value]) {
        let rank = b.i32(rank);
        for (&word, position) in [rank].iter().chain(shown).zip(0..) {
            let position = b.i32(position);
            b.emit(Op::Write(self.note), Type::VOID, &[position, word]);
        }
    }

    fn noted(&self, b: &mut Builder, position: u32) -> Value {
        let position = b.i32(position);
        b.emit(Op::Read(self.note), Type::I32, &[position])
    }

    fn lanes_at(&self, b: &mut Builder, rank: u32) -> LaneSet {
        let found = LaneSet::collect(b, self.board.size, |b, lane| {
            let theirs = self.rank_of(b, lane);
            b.with(Op::Eq, theirs, rank.into())
        });
        let lanes = self.board.lanes(b);
        LaneSet::below(b, lanes).and(b, found)
    }

    fn rank_of(&self, b: &mut Builder, lane: Value) -> Value {
        let item = self.board.item_of(b, lane);
        b.emit(Op::Read(self.ranks), Type::I32, &[item])
    }

    /// Posts what this work-item has noted, waits for the others, and gives the lowest rank in the group.
    fn post(&self, b: &mut Builder, rank: Value, orders_global: bool) -> Value {
        let zero = b.i32(0);
        b.emit(Op::AtomicAt(self.gathered, Atomic::UMin), Type::I32, &[zero, rank]);
        // After this, nobody still reads what was posted in the last round.
        b.emit(Op::Barrier { local: true, global: orders_global }, Type::VOID, &[]);

        let item = b.input(Input::LocalIndex, Type::I32);
        b.emit(Op::Write(self.ranks), Type::VOID, &[item, rank]);
        let shown: Values = (0..self.board.width()).map(|word| self.noted(b, 1 + word)).collect();
        self.board.show(b, &shown);
        let is_first = b.with(Op::Eq, item, 0);
        b.when(is_first, |b| {
            let highest = b.i32(FINISHED);
            let lowest = b.emit(Op::AtomicAt(self.gathered, Atomic::Exchange), Type::I32, &[zero, highest]);
            b.emit(Op::Write(self.lowest), Type::VOID, &[zero, lowest]);
        });

        if self.must_prove_uniformity {
            return b.emit(Op::UniformRead(self.lowest), Type::I32, &[zero]);
        }
        b.emit(Op::Barrier { local: true, global: false }, Type::VOID, &[]);
        b.emit(Op::Read(self.lowest), Type::I32, &[zero])
    }
}

impl Schedule for Rounds {
    /// No rank is lower, so it does not matter what `gathered` holds at first.
    fn start(&self, b: &mut Builder) {
        let nothing = Values::from_elem(b.i32(0), self.board.width() as usize);
        self.arrive(b, 0, &nothing);
    }

    fn finish(&self, b: &mut Builder) {
        self.arrive(b, FINISHED, &[]);
    }

    fn meet(&self, b: &mut Builder, orders_global: bool) -> Value {
        let rank = self.noted(b, 0);
        let lowest_in_group = self.post(b, rank, orders_global);
        let is_over = b.with(Op::Eq, lowest_in_group, FINISHED.into());
        b.return_if(is_over);

        let lanes = self.board.lanes(b);
        let lowest = b.accumulate(lanes, &[rank], |b, lane, so_far| {
            let theirs = self.rank_of(b, lane);
            [b.binary(Op::UMin, so_far[0], theirs)][..].into()
        });
        let meets_subgroup = b.with(Op::ULt, rank, AT_BARRIER.into());
        let due = b.select(meets_subgroup, lowest[0], lowest_in_group);
        b.binary(Op::Eq, rank, due)
    }
}
