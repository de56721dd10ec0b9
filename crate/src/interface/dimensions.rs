//! How many dimensions a kernel was written for.

use crate::ir::{Op, Program, Query};

/// Goes by the global and group ids. Local ids count only without those, as group functions read all three.
pub fn dimensions_used(program: &Program) -> u32 {
    let highest = |queries: &[Query]| {
        let instructions = program.live_functions().flat_map(|(_, function)| function.instructions());
        let asked = instructions.filter_map(|(_, instruction)| match instruction.op {
            Op::WorkItem(query, dimension) if queries.contains(&query) => Some(dimension),
            _ => None,
        });
        asked.max()
    };
    let last = highest(&[Query::GlobalId, Query::GroupId]).or_else(|| highest(&[Query::LocalId]));
    u32::from(last.unwrap_or(0)) + 1
}
