//! Skips empty blocks, drops the ways into `unreachable`, and joins blocks that always follow one another.

use cranelift_entity::SecondaryMap;

use crate::ir::*;

pub fn tidy(function: &mut Function) {
    let order = function.reverse_postorder();
    if order.len() == 1 {
        return;
    }
    for &block in order.iter().rev() {
        let mut terminator = function[block].terminator.clone();
        for edge in terminator.edges_mut() {
            if let BlockData { params, insts, terminator: Terminator::Jump(onward) } = &function[edge.target]
                && params.is_empty()
                && insts.is_empty()
            {
                *edge = onward.clone();
            }
        }
        function[block].terminator = without_dead_ends(function, terminator);
    }

    let order = function.reverse_postorder();
    let mut entries = SecondaryMap::<Block, u32>::new();
    order
        .iter()
        .flat_map(|&block| function[block].terminator.edges())
        .for_each(|edge| entries[edge.target] += 1);
    for block in order {
        while let Terminator::Jump(Edge { target, ref args }) = function[block].terminator
            && entries[target] == 1
            && args.is_empty()
        {
            let BlockData { insts, terminator, .. } = std::mem::take(&mut function[target]);
            function[block].insts.extend(insts);
            function[block].terminator = terminator;
        }
    }
}

fn without_dead_ends(function: &Function, terminator: Terminator) -> Terminator {
    let is_dead_end = |edge: &Edge| {
        let target = &function[edge.target];
        target.insts.is_empty() && matches!(target.terminator, Terminator::Unreachable)
    };
    match terminator {
        Terminator::Branch(_, [first, second]) if is_dead_end(&first) || first == second => {
            Terminator::Jump(second)
        }
        Terminator::Branch(_, [first, second]) if is_dead_end(&second) => Terminator::Jump(first),
        Terminator::Switch(selector, mut cases, mut edges)
            if !cases.is_empty() && is_dead_end(&edges[cases.len()]) =>
        {
            cases.pop();
            edges.pop();
            Terminator::Switch(selector, cases, edges)
        }
        other => other,
    }
}
