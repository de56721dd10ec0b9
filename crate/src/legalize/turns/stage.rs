//! Cuts the kernel into stages, and copies a stage's code into the loop that runs it.

use cranelift_entity::SecondaryMap;
use rustc_hash::{FxHashMap, FxHashSet};

use super::state::State;
use super::{Turns, ids};
use crate::ir::*;
use crate::legalize::meeting_points::carry::{self, Carried};
use crate::legalize::meeting_points::cut::{self, Cut};
use crate::sort::sort_by_number;

/// Stages may share code, of which each loop has its own copy. Past this many times the kernel's blocks, one loop
/// runs all stages.
const MAX_GROWTH: usize = 4;

/// The kernel's own blocks, which the entry no longer reaches. Stage 0 begins where it did, and stage `n + 1`
/// after cut `n`.
pub struct CutKernel {
    starts: Vec<Block>,
    cuts: Vec<Cut>,
    /// By cut.
    carried: Vec<Vec<Carried>>,
    /// What the code after a cut uses for the values that were live across it.
    pub slots: Vec<Value>,
    /// For the block before a cut, that cut's index.
    cut_after: SecondaryMap<Block, Option<usize>>,
    cfg: Cfg,
    successors: SecondaryMap<Block, Vec<Block>>,
}

impl CutKernel {
    /// Leaves the function's entry empty.
    pub fn new(function: &mut Function, budget: &Budget) -> Result<Self> {
        function.rewrite(|b, value| {
            let Op::UniformRead(root) = b[value].op else { return None };
            let barrier = Op::Barrier { local: true, global: false };
            b.emit(barrier, Type::VOID, &[]);
            let read = b.emit(Op::Read(root), b.ty(value), &b.operands(value));
            b.emit(barrier, Type::VOID, &[]);
            Some(read)
        });
        let start = function.add_block();
        function[start] = std::mem::take(&mut function[Function::ENTRY]);
        function[Function::ENTRY].terminator = Terminator::jump(start, &[]);
        let cuts = cut::at_meeting_points(function);
        if !cuts.is_empty() {
            ids::repeat_cheap_values(function);
        }
        // No edge leads to this block. It only holds the slots, after a first parameter that is not one.
        let meet = function.add_block();
        function.add_param(meet, Type::I32, Origin::NONE);
        let carried = carry::across_cuts(function, &cuts, meet, budget)?;

        let cfg = Cfg::new(function);
        let mut cut_after = SecondaryMap::new();
        cuts.iter().enumerate().for_each(|(index, cut)| cut_after[cut.before] = Some(index));
        let mut successors = SecondaryMap::new();
        for &block in cfg.order.iter().filter(|&&block| cut_after[block].is_none()) {
            successors[block] = function[block].terminator.edges().iter().map(|edge| edge.target).collect();
        }
        let starts = [start].into_iter().chain(cuts.iter().map(|cut| cut.after)).collect();
        Ok(Self {
            starts,
            cuts,
            carried,
            slots: function[meet].params[1..].to_vec(),
            cut_after,
            cfg,
            successors,
        })
    }

    pub fn stage_count(&self) -> u32 {
        self.starts.len() as u32
    }

    pub fn orders_global_memory(&self) -> bool {
        self.cuts.iter().any(|cut| matches!(cut.op, Op::Barrier { global: true, .. }))
    }

    /// The stages that each loop runs, in order.
    pub fn stages_by_loop(&self) -> Vec<Vec<u32>> {
        let stages = 0..self.stage_count();
        let mut copied = 0;
        let is_small = stages.clone().all(|stage| {
            copied += self.blocks_of(&[stage]).len();
            copied <= MAX_GROWTH * self.cfg.order.len()
        });
        if is_small { stages.map(|stage| vec![stage]).collect() } else { vec![stages.collect()] }
    }

    /// Definitions come before their uses.
    fn blocks_of(&self, stages: &[u32]) -> Vec<Block> {
        let mut seen = FxHashSet::default();
        let mut pending: Vec<Block> = stages.iter().map(|&stage| self.starts[stage as usize]).collect();
        while let Some(block) = pending.pop() {
            if seen.insert(block) {
                pending.extend(&self.successors[block]);
            }
        }
        let mut blocks: Vec<Block> = seen.into_iter().collect();
        sort_by_number(&mut blocks, |&block| self.cfg.rank[block].into());
        blocks
    }
}

/// What the loops of all stages have in common.
pub struct Loop<'a> {
    pub kernel: &'a CutKernel,
    pub turns: Turns,
    pub state: Option<&'a State>,
    /// Where other functions look for the work-item's index.
    pub current_item: Option<Root>,
}

impl Loop<'_> {
    /// Builds one turn of a work-item that stands at one of these stages, and goes on after it. `waits` says whether
    /// an earlier turn has ended at a meeting point, and the result whether that or this one has.
    pub fn run_turn(
        &self,
        b: &mut Builder,
        stages: &[u32],
        turn: Value,
        waits: Value,
        budget: &Budget,
    ) -> Result<Value> {
        let kernel = self.kernel;
        let originals = kernel.blocks_of(stages);
        let mut copy = Copies { values: self.begin_turn(b, turn), blocks: FxHashMap::default() };
        originals.iter().for_each(|&block| copy.add_block(b.function, block));

        let edges = stages.iter().map(|&stage| Edge::new(copy.blocks[&kernel.starts[stage as usize]], &[]));
        let stage = self.state.map_or(turn, |state| state.stage(b, turn));
        b.terminate(Terminator::Switch(stage, stages[..stages.len() - 1].to_vec(), edges.collect()));

        let after = b.function.add_block();
        for block in originals {
            budget.spend(b.function[block].insts.len(), Origin::NONE)?;
            let terminator = copy.fill_block(b, block);
            let terminator = match kernel.cut_after[block] {
                None if !terminator.edges().is_empty() => terminator,
                cut => {
                    self.end_turn(b, &copy, turn, cut);
                    Terminator::jump(after, &[if cut.is_some() { b.bool(true) } else { waits }])
                }
            };
            b.terminate(terminator);
        }
        b.origin = Origin::NONE;
        b.block = after;
        Ok(b.function.add_param(after, Type::BOOL, Origin::NONE))
    }

    /// What stands for the ids and the slots in this turn. Those that the stage does not use are dead code.
    fn begin_turn(&self, b: &mut Builder, turn: Value) -> FxHashMap<Value, Value> {
        let item = self.turns.item(b, turn);
        if let Some(root) = self.current_item {
            let zero = b.i32(0);
            b.emit(Op::Write(root), Type::VOID, &[zero, item]);
        }
        let mut values: FxHashMap<Value, Value> =
            ids::replacements(b, self.turns, item).into_iter().collect();
        if let Some(state) = self.state {
            for (index, &slot) in self.kernel.slots.iter().enumerate() {
                values.insert(slot, state.load(b, turn, index, b.ty(slot)));
            }
        }
        values
    }

    /// Notes where the work-item goes on: after this cut, or nowhere.
    fn end_turn(&self, b: &mut Builder, copy: &Copies, turn: Value, cut: Option<usize>) {
        let Some(state) = self.state else { return };
        for &Carried { position, value } in cut.map_or(&[][..], |cut| &self.kernel.carried[cut]) {
            let slot = position - 1;
            if value != self.kernel.slots[slot] {
                state.save(b, turn, slot, copy.of(value));
            }
        }
        let stage = b.i32(cut.map_or(self.kernel.stage_count(), |cut| cut as u32 + 1));
        state.set_stage(b, turn, stage);
    }
}

struct Copies {
    values: FxHashMap<Value, Value>,
    blocks: FxHashMap<Block, Block>,
}

impl Copies {
    /// A constant is its own copy.
    fn of(&self, value: Value) -> Value {
        self.values.get(&value).copied().unwrap_or(value)
    }

    fn add_block(&mut self, function: &mut Function, original: Block) {
        let block = function.add_block();
        self.blocks.insert(original, block);
        for param in function[original].params.clone() {
            let Inst { ty, origin, .. } = function[param];
            self.values.insert(param, function.add_param(block, ty, origin));
        }
    }

    /// Goes on in a block's copy, after its instructions. Returns the copy of its terminator.
    fn fill_block(&mut self, b: &mut Builder, original: Block) -> Terminator {
        let BlockData { insts, mut terminator, .. } = b.function[original].clone();
        b.block = self.blocks[&original];
        for value in insts {
            let Inst { op, ty, origin, .. } = b[value];
            let args: Values = b[value].args.iter().map(|&arg| self.of(arg)).collect();
            b.origin = origin;
            self.values.insert(value, b.emit(op, ty, &args));
        }
        terminator.map_uses(|value| self.of(value));
        for edge in terminator.edges_mut() {
            edge.target = self.blocks.get(&edge.target).copied().unwrap_or(edge.target);
        }
        terminator
    }
}
