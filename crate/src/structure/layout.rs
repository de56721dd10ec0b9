//! Places each block of a reducible graph in the tree.
//!
//! A block with one way in stands where that edge is. Any other waits in the statement list of its immediate
//! dominator (or, if it is a loop's exit, in the list that holds the loop), and comes when its turn in
//! reverse postorder does. A jump to it is *open* until then, and just falls through what lies between.
//!
//! A block that comes while a jump past it is open runs only behind its own flag. For `if (a || b) x(); y();`:
//!
//! ```text
//! start:   if a body else second          if a { to_body = true }
//! second:  if b body else end             else if b { to_body = true }     the jump to `end` is open
//! body:    x(); jump end                  if to_body { x() }               so `body` needs its flag
//! end:     y()                            y()                              and `end` does not
//! ```
//!
//! A jump out of a loop or switch is a `Break`, and breaks again after each such statement that it must leave.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use cranelift_entity::{EntitySet, SecondaryMap};
use rustc_hash::FxHashMap;

use super::{Arm, Stmt};
use crate::ir::*;

/// Deeper than this, blocks follow one another behind guards instead of nesting, as browsers limit depth.
const FLATTEN_DEPTH: usize = 10;

#[derive(Default)]
pub struct Flags {
    pub all: EntitySet<Value>,
    /// Every jump sets its target's flag, but only these turned out to be needed.
    pub tested: EntitySet<Value>,
}

pub fn lay_out(function: &mut Function, cfg: &Cfg, dominators: &Dominators) -> Result<(Vec<Stmt>, Flags)> {
    let mut children = SecondaryMap::<Block, Vec<Block>>::new();
    let mut entries = SecondaryMap::<Block, u32>::new();
    for &block in &cfg.order {
        children[dominators.parent[block]].extend(Some(block).filter(|&block| block != Function::ENTRY));
        for (edge, _) in distinct_edges(&function[block].terminator)
            .iter()
            .filter(|(edge, _)| !cfg.is_retreating(block, edge.target))
        {
            entries[edge.target] += 1;
        }
    }
    let mut loops = Loops::new(function, cfg)?;
    let keeps_return = adopt_small_exits(function, cfg, dominators, &entries, &mut loops);
    let mut layout = Layout {
        b: Builder::new(function),
        cfg,
        loops,
        children,
        entries,
        keeps_return,
        queues: Vec::new(),
        frames: Vec::new(),
        open: 0,
        targets: FxHashMap::default(),
        flags: Flags::default(),
    };
    let body = layout.scope(&|layout, body| layout.block(Function::ENTRY, body));
    Ok((body, layout.flags))
}

/// The edges, each with the positions at which the terminator has it.
fn distinct_edges(terminator: &Terminator) -> Vec<(&Edge, Vec<usize>)> {
    let Terminator::Switch(_, _, edges) = terminator else {
        return terminator.edges().iter().map(|edge| (edge, Vec::new())).collect();
    };
    let mut known = FxHashMap::default();
    let mut distinct: Vec<(&Edge, Vec<usize>)> = Vec::new();
    for (position, edge) in edges.iter().enumerate() {
        let index = *known.entry(edge).or_insert(distinct.len());
        if index == distinct.len() {
            distinct.push((edge, Vec::new()));
        }
        distinct[index].1.push(position);
    }
    distinct
}

fn only_returns(function: &Function, block: Block) -> bool {
    let BlockData { params, insts, terminator } = &function[block];
    params.is_empty() && insts.is_empty() && terminator.edges().is_empty() && function.results.is_empty()
}

/// Where a loop has several exits, a block that only one leads to counts as inside, so that it comes out as
/// `if (found) { ...; break; }` with no flag. Returns the empty returns that are some loop's only exit.
fn adopt_small_exits(
    function: &Function,
    cfg: &Cfg,
    dominators: &Dominators,
    entries: &SecondaryMap<Block, u32>,
    loops: &mut Loops,
) -> EntitySet<Block> {
    let mut exits = SecondaryMap::<Block, Vec<(Block, Block)>>::new();
    for &from in &cfg.order {
        if let Some(header) = loops.innermost[from] {
            let leaving =
                function[from].terminator.edges().iter().filter(|edge| !loops.contains(header, edge.target));
            exits[header].extend(leaving.map(|edge| (from, edge.target)));
        }
    }
    let mut keeps_return = EntitySet::new();
    for (header, exits) in exits.iter() {
        if let [(_, only)] = exits[..] {
            keeps_return.insert(only);
            continue;
        }
        // Work-items must have left the loop, and so have reconverged, before they meet.
        let involves_others = |op: Op| op.is_meeting_point() || matches!(op, Op::Subgroup(_));
        let waits =
            |block: Block| function[block].insts.iter().any(|&value| involves_others(function[value].op));
        for &(from, to) in exits {
            if entries[to] == 1
                && dominators.parent[to] == from
                && dominators.is_leaf(to)
                && !loops.is_header(to)
                && !waits(to)
            {
                loops.innermost[to] = Some(header);
            }
        }
    }
    keeps_return
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Target {
    Block(Block),
    /// The end of this loop's body.
    Continue(Block),
}

struct TargetState {
    flag: Value,
    /// How many open jumps lead here.
    arrivals: usize,
}

/// A loop or switch that is being filled.
struct Frame {
    /// For a switch, the loop around it.
    in_loop: Option<Block>,
    /// The targets of the jumps that break out of it.
    exits: Vec<Target>,
    /// For a loop, how many statement lists were open outside it.
    outer_queues: Option<usize>,
}

struct Layout<'a> {
    b: Builder<'a>,
    cfg: &'a Cfg,
    loops: Loops,
    children: SecondaryMap<Block, Vec<Block>>,
    /// How many distinct edges lead forward to each block.
    entries: SecondaryMap<Block, u32>,
    keeps_return: EntitySet<Block>,
    /// For each statement list that is being filled, the ranks of the blocks that wait in it.
    queues: Vec<BinaryHeap<Reverse<u32>>>,
    frames: Vec<Frame>,
    open: usize,
    targets: FxHashMap<Target, TargetState>,
    flags: Flags,
}

impl Layout<'_> {
    fn current_loop(&self) -> Option<Block> {
        self.frames.last().and_then(|frame| frame.in_loop)
    }

    fn state(&mut self, target: Target) -> &mut TargetState {
        self.targets.entry(target).or_insert_with(|| {
            let flag = self.b.function.add_value(Op::Param, Type::BOOL, &[], Origin::NONE);
            self.flags.all.insert(flag);
            TargetState { flag, arrivals: 0 }
        })
    }

    fn if_flag(&mut self, target: Target, then: Vec<Stmt>) -> Stmt {
        let condition = self.state(target).flag;
        self.flags.tested.insert(condition);
        Stmt::If { condition, is_negated: false, then, otherwise: Vec::new() }
    }

    /// A new statement list: what `start` puts there, then the blocks that come to wait in it.
    fn scope(&mut self, start: &dyn Fn(&mut Self, &mut Vec<Stmt>)) -> Vec<Stmt> {
        let mut body = Vec::new();
        let open_outside = self.open;
        self.queues.push(BinaryHeap::new());
        start(self, &mut body);
        while let Some(Reverse(rank)) = self.queues.last_mut().and_then(BinaryHeap::pop) {
            let block = self.cfg.order[rank as usize];
            self.open -= self.state(Target::Block(block)).arrivals;
            if self.open == open_outside {
                self.statement(block, &mut body);
                continue;
            }
            let then = if self.queues.len() < FLATTEN_DEPTH {
                self.scope(&|layout, body| layout.statement(block, body))
            } else {
                let mut then = Vec::new();
                self.statement(block, &mut then);
                then
            };
            body.push(self.if_flag(Target::Block(block), then));
        }
        self.queues.pop();
        body
    }

    /// Places a block, with its loop if it is a header.
    fn statement(&mut self, block: Block, body: &mut Vec<Stmt>) {
        if !self.loops.is_header(block) {
            return self.block(block, body);
        }
        let open_outside = self.open;
        self.frames.push(Frame {
            in_loop: Some(block),
            exits: Vec::new(),
            outer_queues: Some(self.queues.len()),
        });
        let mut inside = self.scope(&|layout, body| layout.block(block, body));
        self.open = open_outside;
        if self.frames.last().is_some_and(|frame| frame.exits.is_empty()) {
            // WGSL refuses a loop that it can see never ends.
            inside.push(Stmt::If {
                condition: self.b.bool(false),
                is_negated: false,
                then: vec![Stmt::Break],
                otherwise: Vec::new(),
            });
        }
        body.push(Stmt::Loop(inside));
        self.close_frame(body);
    }

    /// After a loop or switch, the jumps that broke out of it either have arrived or must break again.
    fn close_frame(&mut self, body: &mut Vec<Stmt>) {
        let exits = self.frames.pop().map(|frame| frame.exits).unwrap_or_default();
        let mut onward = Vec::new();
        for target in exits {
            if self.land(target) || onward.contains(&target) {
                continue;
            }
            onward.push(target);
            body.push(self.if_flag(target, vec![Stmt::Break]));
        }
    }

    /// Opens a jump if its target is in this loop's body. Otherwise it must break out of the frame.
    fn land(&mut self, target: Target) -> bool {
        let is_here = self.level(target) == self.current_loop();
        match self.frames.last_mut() {
            Some(frame) if !is_here => frame.exits.push(target),
            _ => {
                self.state(target).arrivals += 1;
                self.open += 1;
            }
        }
        is_here
    }

    fn level(&self, target: Target) -> Option<Block> {
        match target {
            Target::Block(block) => self.loops.level(block),
            Target::Continue(header) => Some(header),
        }
    }

    /// Places a block's code, and that of the blocks that follow it with no nesting.
    fn block(&mut self, mut block: Block, body: &mut Vec<Stmt>) {
        loop {
            body.extend(self.b.function[block].insts.iter().copied().map(Stmt::Inst));
            let nests = self.queues.len() < FLATTEN_DEPTH;
            for child in std::mem::take(&mut self.children[block]) {
                if !self.stands_at_edge(child, nests) {
                    self.enqueue(child);
                }
            }
            let Some(edge) = self.terminator(block, nests, body) else { return };
            self.assign(&edge, body);
            match self.follow(block, edge.target, nests, body) {
                Some(next) => block = next,
                None => return,
            }
        }
    }

    fn is_return(&self, block: Block) -> bool {
        only_returns(self.b.function, block) && !self.keeps_return.contains(block)
    }

    /// Deep down, only a block that dominates no other may, since it adds no further depth.
    fn stands_at_edge(&self, block: Block, nests: bool) -> bool {
        let is_alone = self.entries[block] == 1 && self.loops.level(block) == self.current_loop();
        self.is_return(block)
            || is_alone && (nests || self.children[block].is_empty() && !self.loops.is_header(block))
    }

    fn enqueue(&mut self, block: Block) {
        let level = self.loops.level(block);
        let left = self.frames.iter().rev().take_while(|frame| frame.in_loop != level);
        let count = left.filter_map(|frame| frame.outer_queues).last().unwrap_or(self.queues.len());
        self.queues[count - 1].push(Reverse(self.cfg.rank[block]));
    }

    /// Takes an edge whose arguments are assigned. Returns the block if its code is to follow directly.
    fn follow(&mut self, from: Block, to: Block, nests: bool, body: &mut Vec<Stmt>) -> Option<Block> {
        let target = if self.cfg.is_retreating(from, to) { Target::Continue(to) } else { Target::Block(to) };
        if target == Target::Block(to) && self.stands_at_edge(to, nests) {
            if !self.loops.is_header(to) {
                return Some(to);
            }
            self.statement(to, body);
            return None;
        }
        let flag = self.state(target).flag;
        let yes = self.b.bool(true);
        body.push(Stmt::Assign(flag, yes));
        if !self.land(target) {
            body.push(Stmt::Break);
        }
        None
    }

    fn arm(&mut self, from: Block, edge: &Edge, nests: bool) -> Vec<Stmt> {
        self.scope(&|layout, body| {
            layout.assign(edge, body);
            if let Some(next) = layout.follow(from, edge.target, nests, body) {
                layout.block(next, body);
            }
        })
    }

    /// Places a terminator. Returns the edge that is left to take, if control goes on in this list.
    fn terminator(&mut self, block: Block, nests: bool, body: &mut Vec<Stmt>) -> Option<Edge> {
        let terminator = self.b.function[block].terminator.clone();
        match &terminator {
            Terminator::Unreachable => {
                let result = self.b.function.results.first().copied();
                body.push(Stmt::Return(result.map(|ty| self.b.undef(ty))));
            }
            Terminator::Return(values) => body.push(Stmt::Return(values.first().copied())),
            Terminator::Jump(edge) => return Some(edge.clone()),
            &Terminator::Branch(condition, ref edges) => {
                // What follows an arm that never comes back needs no `else`.
                if let Some(leaving) =
                    [1, 0].into_iter().find(|&index| self.leaves(block, edges[index].target, nests))
                {
                    let then = self.arm(block, &edges[leaving], nests);
                    body.push(Stmt::If { condition, is_negated: leaving == 1, then, otherwise: Vec::new() });
                    return Some(edges[1 - leaving].clone());
                }
                let [then, otherwise] = [0, 1].map(|index| self.arm(block, &edges[index], nests));
                body.push(Stmt::If { condition, is_negated: false, then, otherwise });
            }
            Terminator::Switch(selector, cases, _) => {
                self.frames.push(Frame {
                    in_loop: self.current_loop(),
                    exits: Vec::new(),
                    outer_queues: None,
                });
                let arm = |(edge, positions): (&Edge, Vec<usize>)| {
                    let is_default = positions.contains(&cases.len());
                    let cases = if is_default {
                        Vec::new()
                    } else {
                        positions.iter().map(|&position| cases[position]).collect()
                    };
                    Arm { cases, is_default, body: self.arm(block, edge, nests) }
                };
                let mut arms: Vec<Arm> = distinct_edges(&terminator).into_iter().map(arm).collect();
                let default = arms.iter().position(|arm| arm.is_default).unwrap_or(0);
                arms[default..].rotate_left(1);
                body.push(Stmt::Switch(*selector, arms));
                self.close_frame(body);
            }
        }
        None
    }

    /// Whether taking this edge surely ends in a `break` or a `return`.
    fn leaves(&self, from: Block, to: Block, nests: bool) -> bool {
        let is_outside = |to| {
            self.is_return(to) || self.current_loop().is_some_and(|header| !self.loops.contains(header, to))
        };
        let mut onward = self.b.function[to].terminator.edges().iter();
        is_outside(to)
            || !self.cfg.is_retreating(from, to)
                && self.stands_at_edge(to, nests)
                && onward.all(|edge| is_outside(edge.target))
    }

    /// Assigns an edge's arguments as if all at once: a variable that is read after its turn is copied first.
    fn assign(&mut self, edge: &Edge, body: &mut Vec<Stmt>) {
        let params = self.b.function[edge.target].params.iter().copied();
        let mut moves: Vec<(Value, Value)> =
            params.zip(edge.args.iter().copied()).filter(|(to, from)| to != from).collect();
        let assigned: FxHashMap<Value, usize> =
            match moves.iter().any(|&(_, from)| self.b[from].op == Op::Param) {
                true => moves.iter().enumerate().map(|(position, &(to, _))| (to, position)).collect(),
                false => FxHashMap::default(),
            };
        for (position, (_, from)) in moves.iter_mut().enumerate() {
            if assigned.get(from).is_some_and(|&earlier| earlier < position) {
                let Inst { ty, origin, .. } = self.b[*from];
                *from = self.b.function.add_value(Op::Copy, ty, &[*from], origin);
                body.push(Stmt::Inst(*from));
            }
        }
        body.extend(moves.into_iter().map(|(to, from)| Stmt::Assign(to, from)));
    }
}
