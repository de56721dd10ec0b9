//! The natural loops of a reducible graph. A loop goes by the name of its header.

use cranelift_entity::SecondaryMap;

use super::{Block, Cfg, Error, Function, Origin, Result};
use crate::limits::MAX_LOOP_DEPTH;

#[derive(Default)]
pub struct Loops {
    /// A header's is its own loop.
    pub innermost: SecondaryMap<Block, Option<Block>>,
    /// For a header, the loop around its own.
    pub parent: SecondaryMap<Block, Option<Block>>,
}

impl Loops {
    pub fn new(function: &Function, cfg: &Cfg) -> Result<Self> {
        let mut loops = Self::default();
        let mut heights = SecondaryMap::<Block, u32>::new();
        // Inner loops come later in the order, so they are found first.
        for &header in cfg.order.iter().rev() {
            let mut pending: Vec<Block> = cfg.predecessors[header]
                .iter()
                .copied()
                .filter(|&from| cfg.is_retreating(from, header))
                .collect();
            if !pending.is_empty() {
                loops.innermost[header] = Some(header);
            }
            while let Some(block) = pending.pop() {
                let joined = match loops.around(block).last() {
                    Some(outermost) if outermost == header => continue,
                    Some(inner) => {
                        loops.parent[inner] = Some(header);
                        heights[header] = heights[header].max(heights[inner] + 1);
                        inner
                    }
                    None => {
                        loops.innermost[block] = Some(header);
                        block
                    }
                };
                pending.extend(&cfg.predecessors[joined]);
            }
            if heights[header] >= MAX_LOOP_DEPTH {
                let origin =
                    function[header].insts.first().map_or(Origin::NONE, |&value| function[value].origin);
                let message =
                    format!("loops nest deeper than the limit of {MAX_LOOP_DEPTH} in `{}`", function.name);
                return Err(Error::new(origin, message));
            }
        }
        Ok(loops)
    }

    pub fn is_header(&self, block: Block) -> bool {
        self.innermost[block] == Some(block)
    }

    /// The loops that hold a block, from the inside out.
    pub fn around(&self, block: Block) -> impl Iterator<Item = Block> {
        std::iter::successors(self.innermost[block], |&header| self.parent[header])
    }

    pub fn contains(&self, header: Block, block: Block) -> bool {
        self.around(block).any(|around| around == header)
    }

    /// The loops that hold `from` but not `to`, from the inside out.
    pub fn left(&self, from: Block, to: Block) -> impl Iterator<Item = Block> {
        self.around(from).take_while(move |&header| !self.contains(header, to))
    }

    /// The blocks in reverse postorder, except that those of each loop are one run.
    pub fn flow_order(&self, cfg: &Cfg) -> Vec<Block> {
        let mut bodies = SecondaryMap::<Block, Vec<Block>>::new();
        let mut pending = Vec::new();
        for &block in cfg.order.iter().rev() {
            self.level(block).map_or(&mut pending, |header| &mut bodies[header]).push(block);
        }
        let mut order = Vec::new();
        while let Some(block) = pending.pop() {
            order.push(block);
            pending.append(&mut bodies[block]);
        }
        order
    }

    /// The loop in whose body a block's statement stands. A header's statement is its whole loop.
    pub fn level(&self, block: Block) -> Option<Block> {
        if self.is_header(block) { self.parent[block] } else { self.innermost[block] }
    }
}
