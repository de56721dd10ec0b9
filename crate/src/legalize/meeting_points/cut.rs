//! Splits a function's blocks at its meeting points.

use crate::ir::*;

/// Where a meeting point stood. `before` jumps to `after`, and nothing else does.
pub struct Cut {
    pub op: Op,
    pub before: Block,
    pub after: Block,
}

/// Takes each meeting point out, and leaves a jump in its place.
pub fn at_meeting_points(function: &mut Function) -> Vec<Cut> {
    let mut cuts = Vec::new();
    let order = function.reverse_postorder();
    let mut b = Builder::new(function);
    for block in order {
        let (insts, terminator) = b.reopen(block);
        for value in insts {
            let op = b[value].op;
            if !op.is_meeting_point() {
                b.function[b.block].insts.push(value);
                continue;
            }
            let after = b.function.add_block();
            cuts.push(Cut { op, before: b.block, after });
            b.terminate(Terminator::jump(after, &[]));
            b.block = after;
        }
        b.function[b.block].terminator = terminator;
    }
    cuts
}
