//! The control-flow graph and its dominator tree.

use cranelift_entity::{EntityRef, SecondaryMap};
use smallvec::SmallVec;

use super::{Block, Function};

pub struct Cfg {
    /// The reachable blocks in reverse postorder.
    pub order: Vec<Block>,
    /// Each block's index in `order`.
    pub rank: SecondaryMap<Block, u32>,
    /// One entry for each edge, by rank.
    pub predecessors: SecondaryMap<Block, SmallVec<[Block; 2]>>,
}

pub struct Dominators {
    /// The immediate dominator. The entry is its own.
    pub parent: SecondaryMap<Block, Block>,
    /// Each block's number in a preorder walk of the tree, and the size of its subtree.
    subtree: SecondaryMap<Block, (u32, u32)>,
}

impl Cfg {
    pub fn new(function: &Function) -> Self {
        let order = reverse_postorder(function);
        let mut rank = SecondaryMap::with_capacity(function.blocks.len());
        let mut predecessors = SecondaryMap::<_, SmallVec<_>>::with_capacity(function.blocks.len());
        for (index, &block) in order.iter().enumerate() {
            rank[block] = index as u32;
            for edge in function[block].terminator.edges() {
                predecessors[edge.target].push(block);
            }
        }
        Self { order, rank, predecessors }
    }

    /// Whether some edge closes a cycle at this block, as at a loop's header.
    pub fn closes_cycle(&self, block: Block) -> bool {
        self.predecessors[block].iter().any(|&from| self.is_retreating(from, block))
    }

    /// Whether an edge closes a cycle.
    pub fn is_retreating(&self, from: Block, to: Block) -> bool {
        self.rank[to] <= self.rank[from]
    }
}

impl Dominators {
    /// By Cooper, Harvey and Kennedy's "A Simple, Fast Dominance Algorithm".
    pub fn new(cfg: &Cfg) -> Self {
        const UNKNOWN: u32 = u32::MAX;
        let count = cfg.order.len();
        let mut parents = vec![UNKNOWN; count];
        parents[0] = 0;
        let mut changed = true;
        while changed {
            changed = false;
            for (rank, &block) in cfg.order.iter().enumerate().skip(1) {
                // Deepest first, so that a block with many predecessors climbs the tree only once.
                let known = cfg.predecessors[block].iter().rev().map(|&from| cfg.rank[from]);
                let common =
                    known.filter(|&from| parents[from as usize] != UNKNOWN).reduce(|mut a, mut b| {
                        while a != b {
                            let deeper = if a > b { &mut a } else { &mut b };
                            *deeper = parents[*deeper as usize];
                        }
                        a
                    });
                let parent = common.expect("a predecessor comes earlier in the order");
                changed |= std::mem::replace(&mut parents[rank], parent) != parent;
            }
        }

        let mut sizes = vec![1; count];
        for rank in (1..count).rev() {
            sizes[parents[rank] as usize] += sizes[rank];
        }
        let mut next_free = vec![1; count];
        let mut parent = SecondaryMap::with_default(Function::ENTRY);
        let mut subtree = SecondaryMap::new();
        subtree[Function::ENTRY] = (0, sizes[0]);
        for rank in 1..count {
            let above = parents[rank] as usize;
            parent[cfg.order[rank]] = cfg.order[above];
            subtree[cfg.order[rank]] = (next_free[above], sizes[rank]);
            next_free[rank] = next_free[above] + 1;
            next_free[above] += sizes[rank];
        }
        Self { parent, subtree }
    }

    /// Every block dominates itself.
    pub fn dominates(&self, above: Block, below: Block) -> bool {
        let (start, size) = self.subtree[above];
        (start..start + size).contains(&self.subtree[below].0)
    }

    pub fn is_leaf(&self, block: Block) -> bool {
        self.subtree[block].1 == 1
    }

    /// The blocks in an order in which each subtree is one run.
    pub fn preorder(&self, cfg: &Cfg) -> Vec<Block> {
        let mut order = cfg.order.clone();
        for &block in &cfg.order {
            order[self.subtree[block].0 as usize] = block;
        }
        order
    }
}

/// Successors are visited last to first, so that the order follows the source where it can.
pub(super) fn reverse_postorder(function: &Function) -> Vec<Block> {
    if function[Function::ENTRY].terminator.edges().is_empty() {
        return vec![Function::ENTRY];
    }
    let mut order = Vec::with_capacity(function.blocks.len());
    let mut seen = vec![false; function.blocks.len()];
    let mut stack = vec![(Function::ENTRY, function[Function::ENTRY].terminator.edges().iter())];
    while let Some((block, edges)) = stack.last_mut() {
        match edges.rfind(|edge| !seen[edge.target.index()]) {
            Some(edge) => {
                seen[edge.target.index()] = true;
                stack.push((edge.target, function[edge.target].terminator.edges().iter()));
            }
            None => {
                order.push(*block);
                stack.pop();
            }
        }
    }
    order.reverse();
    order
}
