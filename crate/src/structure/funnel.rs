//! Leads a loop's ways in through one block, and its ways round through another.
//!
//! What all of them pass is then assigned once, after work-items have reconverged. So a counter stays uniform
//! in WGSL's eyes, and can be the step of a `for`:
//!
//! ```text
//! if c header(next, a) else header(next, b)         if c joint(a) else joint(b)
//!                                                   joint(x): jump header(next, x)
//! ```

use cranelift_entity::SecondaryMap;

use crate::ir::*;

pub fn funnel_edges(function: &mut Function) {
    let cfg = Cfg::new(function);
    // For each header, the places of its forward edges and of its back edges.
    let mut groups = SecondaryMap::<Block, [Vec<(Block, usize)>; 2]>::new();
    let mut is_header = SecondaryMap::<Block, bool>::new();
    cfg.order.iter().for_each(|&block| is_header[block] = cfg.closes_cycle(block));
    for &from in &cfg.order {
        for (position, edge) in function[from].terminator.edges().iter().enumerate() {
            if is_header[edge.target] {
                groups[edge.target][usize::from(cfg.is_retreating(from, edge.target))].push((from, position));
            }
        }
    }
    for (header, groups) in groups.iter() {
        groups.iter().filter(|edges| edges.len() > 1).for_each(|edges| funnel(function, header, edges));
    }
}

fn funnel(function: &mut Function, header: Block, edges: &[(Block, usize)]) {
    let args = |&(from, position): &(Block, usize)| &function[from].terminator.edges()[position].args;
    let mut onward = args(&edges[0]).clone();
    let differs: Vec<bool> =
        (0..onward.len()).map(|index| edges.iter().any(|edge| args(edge)[index] != onward[index])).collect();
    if !differs.contains(&false) {
        return;
    }
    let joint = function.add_block();
    for index in (0..onward.len()).filter(|&index| differs[index]) {
        let Inst { ty, origin, .. } = function[function[header].params[index]];
        onward[index] = function.add_param(joint, ty, origin);
    }
    function[joint].terminator = Terminator::jump(header, &onward);
    for &(from, position) in edges {
        let edge = &mut function[from].terminator.edges_mut()[position];
        let mut differs = differs.iter();
        edge.target = joint;
        edge.args.retain(|_| differs.next() == Some(&true));
    }
}
