//! Finds the values that are live across each cut, and hands them over in *slots*: parameters of the block at
//! which all cuts meet. Values that never cross the same cut share a slot.
//!
//! Such a value then has two definitions, its own and its slot. A block that both reach gets a parameter:
//!
//! ```text
//! x = load                       x = load
//! if c { cut }                   if c meet(x) else join(x)
//! store x           becomes      after:    jump join(slot)
//!                                join(y):  store y
//! ```

use cranelift_entity::SecondaryMap;
use rustc_hash::{FxHashMap, FxHashSet};

use super::cut::Cut;
use crate::ir::*;

/// Following a value through this many blocks costs about as much as making an instruction.
const BLOCKS_PER_INSTRUCTION: usize = 64;

/// What a cut passes for one of the meeting block's parameters.
#[derive(Clone, Copy)]
pub struct Carried {
    pub position: usize,
    pub value: Value,
}

/// Adds the slots to `meet`, has the code after each cut use them, and returns what each cut must pass.
pub fn across_cuts(
    function: &mut Function,
    cuts: &[Cut],
    meet: Block,
    budget: &Budget,
) -> Result<Vec<Vec<Carried>>> {
    let cfg = Cfg::new(function);
    let mut cut_before = SecondaryMap::new();
    for (index, cut) in cuts.iter().enumerate() {
        cut_before[cut.after] = Some(index);
    }
    let mut carrier = Carrier {
        cfg: &cfg,
        cuts,
        cut_before,
        meet,
        carried: vec![Vec::new(); cuts.len()],
        taken: FxHashSet::default(),
        renamed: FxHashMap::default(),
    };
    let users = distant_users(function, &cfg);
    for (home, value) in definitions(function, &cfg) {
        if !users[value].is_empty() {
            let live = live_blocks(&cfg, home, &users[value]);
            let added = carrier.carry(function, value, home, &users[value], &live);
            budget.spend(added + live.len() / BLOCKS_PER_INSTRUCTION, function[value].origin)?;
        }
    }
    budget.spend(cuts.len() * function[meet].params.len(), Origin::NONE)?;
    for &block in &cfg.order {
        function.map_uses_in(block, |value| carrier.renamed.get(&(block, value)).copied().unwrap_or(value));
    }
    Ok(carrier.carried)
}

/// Every value with the block that defines it, each after those that dominate it.
fn definitions(function: &Function, cfg: &Cfg) -> Vec<(Block, Value)> {
    let defined_in = |&block: &Block| {
        let BlockData { params, insts, .. } = &function[block];
        params.iter().chain(insts).map(move |&value| (block, value))
    };
    cfg.order.iter().flat_map(defined_in).collect()
}

/// For each value, the blocks other than its own that use it.
fn distant_users(function: &Function, cfg: &Cfg) -> SecondaryMap<Value, Vec<Block>> {
    let mut homes = SecondaryMap::new();
    for (block, value) in definitions(function, cfg) {
        homes[value] = Some(block);
    }
    let mut users = SecondaryMap::<Value, Vec<Block>>::new();
    for &block in &cfg.order {
        for value in function.uses_in(block) {
            if homes[value].is_some_and(|home| home != block) && users[value].last() != Some(&block) {
                users[value].push(block);
            }
        }
    }
    users
}

/// The blocks at whose start a value is live: those on the ways back from its users to its definition.
fn live_blocks(cfg: &Cfg, home: Block, users: &[Block]) -> FxHashSet<Block> {
    let mut live = FxHashSet::default();
    let mut pending = users.to_vec();
    while let Some(block) = pending.pop() {
        if block != home && live.insert(block) {
            pending.extend(&cfg.predecessors[block]);
        }
    }
    live
}

struct Carrier<'a> {
    cfg: &'a Cfg,
    cuts: &'a [Cut],
    /// For the block after a cut, that cut's index.
    cut_before: SecondaryMap<Block, Option<usize>>,
    meet: Block,
    /// By cut.
    carried: Vec<Vec<Carried>>,
    /// The pairs of a cut's index and a slot's position that are in use.
    taken: FxHashSet<(usize, usize)>,
    /// What stands for a value in a block that uses it.
    renamed: FxHashMap<(Block, Value), Value>,
}

impl Carrier<'_> {
    /// Returns how many arguments it added to edges.
    fn carry(
        &mut self,
        function: &mut Function,
        value: Value,
        home: Block,
        users: &[Block],
        live: &FxHashSet<Block>,
    ) -> usize {
        let crossed: Vec<usize> = live.iter().filter_map(|&block| self.cut_before[block]).collect();
        if crossed.is_empty() {
            return 0;
        }
        let Inst { ty, origin, .. } = function[value];
        let position = self.take_slot(function, ty, origin, &crossed);
        let slot = function[self.meet].params[position];

        let from_slot = self.reach(function, live, crossed.iter().map(|&cut| self.cuts[cut].after).collect());
        let from_home = self.reach(function, live, vec![home]);
        let mut joins: Vec<Block> = from_slot.intersection(&from_home).copied().collect();
        crate::sort::sort_by_number(&mut joins, |&block| self.cfg.rank[block].into());
        let params: FxHashMap<Block, Value> =
            joins.iter().map(|&join| (join, function.add_param(join, ty, origin))).collect();
        let name_in = |block: Block| match params.get(&block) {
            Some(&param) => param,
            None if from_slot.contains(&block) => slot,
            None => value,
        };

        let mut added = 0;
        for &join in &joins {
            added += pass_from_predecessors(function, self.cfg, join, name_in);
        }
        for &cut in &crossed {
            self.carried[cut].push(Carried { position, value: name_in(self.cuts[cut].before) });
        }
        self.renamed.extend(users.iter().map(|&user| ((user, value), name_in(user))));
        added
    }

    /// The position of a slot of this type that is free at all of these cuts.
    fn take_slot(&mut self, function: &mut Function, ty: Type, origin: Origin, cuts: &[usize]) -> usize {
        let params = &function[self.meet].params;
        let is_free = |&position: &usize| {
            function[params[position]].ty == ty
                && cuts.iter().all(|&cut| !self.taken.contains(&(cut, position)))
        };
        // The first parameter is the stage.
        let position = (1..params.len()).find(is_free).unwrap_or(params.len());
        if position == params.len() {
            function.add_param(self.meet, ty, origin);
        }
        self.taken.extend(cuts.iter().map(|&cut| (cut, position)));
        position
    }

    /// These blocks, and the live ones that they lead to without crossing a cut.
    fn reach(
        &self,
        function: &Function,
        live: &FxHashSet<Block>,
        mut pending: Vec<Block>,
    ) -> FxHashSet<Block> {
        let mut reached = FxHashSet::default();
        while let Some(block) = pending.pop() {
            if reached.insert(block) {
                let targets = function[block].terminator.edges().iter().map(|edge| edge.target);
                pending.extend(targets.filter(|&to| live.contains(&to) && self.cut_before[to].is_none()));
            }
        }
        reached
    }
}

/// Gives each edge into a block the argument for that block's new parameter. Returns how many there are.
fn pass_from_predecessors(
    function: &mut Function,
    cfg: &Cfg,
    to: Block,
    name_in: impl Fn(Block) -> Value,
) -> usize {
    let mut predecessors = cfg.predecessors[to].clone();
    predecessors.dedup();
    for from in predecessors {
        for edge in function[from].terminator.edges_mut().iter_mut().filter(|edge| edge.target == to) {
            edge.args.push(name_in(from));
        }
    }
    cfg.predecessors[to].len()
}
