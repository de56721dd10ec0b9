//! Holds the meetings of emulated subgroups where the whole group comes to each together.

use super::board::Board;
use crate::emit::LaneSet;
use crate::ir::*;
use crate::simplify;

pub fn meet_in_lockstep(program: &mut Program, size: u32) {
    let board = Board::introduce(program, size);
    program.functions[Program::KERNEL].rewrite(|b, value| {
        let Op::Subgroup(Subgroup::Meet { global, .. }) = b[value].op else { return None };
        // After the first barrier, nobody still reads what was shown before.
        b.emit(Op::Barrier { local: true, global }, Type::VOID, &[]);
        if let [shown] = b.operands(value)[..] {
            let words = b.lanes(shown);
            board.show(b, &words);
            b.emit(Op::Barrier { local: true, global: false }, Type::VOID, &[]);
        }
        let lanes = board.lanes(b);
        Some(LaneSet::below(b, lanes).to_vector(b))
    });
    simplify::clean_up(program, Program::KERNEL);
}
