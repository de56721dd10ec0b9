//! Gives each cycle one entry. A cycle with several gets a new header that switches on which was meant, so
//! nothing is duplicated: the graph grows linearly, and a barrier stays one barrier.
//!
//! ```text
//! start:  if c first else second          start:          if c header(0) else header(1)
//! first:  ...; jump second                header(which):  switch which, 0: first, default: second
//! second: ...; if d first else end        first:          ...; jump header(1)
//!                                         second:         ...; if d header(0) else end
//! ```

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashSet;

use crate::ir::*;
use crate::sort::sort_distinct;

pub fn make_reducible(function: &mut Function) -> (Cfg, Dominators) {
    let analyze = |function: &Function| {
        let cfg = Cfg::new(function);
        let dominators = Dominators::new(&cfg);
        (cfg, dominators)
    };
    let (mut cfg, dominators) = analyze(function);
    if is_reducible(&cfg, &dominators) {
        return (cfg, dominators);
    }

    // A region is a loop's body without its header, so its cycles are the loops inside.
    let mut regions = vec![cfg.order.clone()];
    while let Some(region) = regions.pop() {
        for mut cycle in cycles(function, &cfg, &region) {
            let members: FxHashSet<Block> = cycle.iter().copied().collect();
            let is_entry =
                |&block: &Block| cfg.predecessors[block].iter().any(|&from| !members.contains(&from));
            let entries: Vec<Block> = cycle.iter().copied().filter(is_entry).collect();
            match entries[..] {
                [header] => cycle.retain(|&block| block != header),
                _ => add_dispatcher(function, &mut cfg, &entries, &members),
            }
            regions.push(cycle);
        }
    }
    analyze(function)
}

/// Whether each cycle has one entry.
pub fn is_reducible(cfg: &Cfg, dominators: &Dominators) -> bool {
    let is_natural = |from, to| !cfg.is_retreating(from, to) || dominators.dominates(to, from);
    cfg.order.iter().all(|&to| cfg.predecessors[to].iter().all(|&from| is_natural(from, to)))
}

/// The strongly connected components of more than one block, by Kosaraju's method.
fn cycles(function: &Function, cfg: &Cfg, region: &[Block]) -> Vec<Vec<Block>> {
    let mut unvisited: FxHashSet<Block> = region.iter().copied().collect();
    let mut unassigned = unvisited.clone();
    let mut postorder = Vec::new();
    for &start in region {
        let mut stack = Vec::from_iter(
            unvisited.remove(&start).then(|| (start, function[start].terminator.edges().iter())),
        );
        while let Some((block, edges)) = stack.last_mut() {
            match edges.find(|edge| unvisited.remove(&edge.target)) {
                Some(edge) => stack.push((edge.target, function[edge.target].terminator.edges().iter())),
                None => {
                    postorder.push(*block);
                    stack.pop();
                }
            }
        }
    }

    let mut components = Vec::new();
    for start in postorder.into_iter().rev() {
        let mut component = Vec::from_iter(unassigned.remove(&start).then_some(start));
        let mut next = 0;
        while let Some(&block) = component.get(next) {
            component.extend(cfg.predecessors[block].iter().filter(|&&from| unassigned.remove(&from)));
            next += 1;
        }
        if component.len() > 1 {
            components.push(component);
        }
    }
    components
}

/// The edges to an entry go through a block that takes over its parameters and says where to go on: one
/// block for those from inside the cycle, and one for the rest. Both assign the same variables.
fn add_dispatcher(function: &mut Function, cfg: &mut Cfg, entries: &[Block], members: &FxHashSet<Block>) {
    let mut b = Builder::new(function);
    let dispatcher = b.function.add_block();
    let selector = b.function.add_param(dispatcher, Type::I32, Origin::NONE);
    let mut landings = SecondaryMap::<Block, Option<[Block; 2]>>::new();
    let mut sources = Vec::new();
    for (&entry, index) in entries.iter().zip(0..) {
        let terminator = Terminator::jump(dispatcher, &[b.i32(index)]);
        let landing = BlockData {
            params: std::mem::take(&mut b.function[entry].params),
            insts: Vec::new(),
            terminator,
        };
        landings[entry] = Some([landing.clone(), landing].map(|landing| b.function.blocks.push(landing)));
        sources.extend(std::mem::replace(&mut cfg.predecessors[entry], [dispatcher][..].into()));
    }
    sort_distinct(&mut sources, |source| source.as_u32().into());
    for source in sources {
        for edge in function[source].terminator.edges_mut() {
            edge.target = landings[edge.target]
                .map_or(edge.target, |pair| pair[usize::from(members.contains(&source))]);
        }
    }
    let edges = entries.iter().map(|&entry| Edge::new(entry, &[])).collect();
    function[dispatcher].terminator =
        Terminator::Switch(selector, (0..entries.len() as u32 - 1).collect(), edges);
}
