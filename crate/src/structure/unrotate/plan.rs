//! Decides whether one loop's test can move to its top, and what the test is there.

use cranelift_entity::SecondaryMap;

use super::test::Test;
use crate::ir::*;

/// How many dominators above a loop its guard is looked for.
const GUARD_DISTANCE: usize = 8;

pub struct Plan {
    pub header: Block,
    /// The block that ends a round, and has the test so far.
    pub latch: Block,
    pub carried: Vec<Carried>,
    /// In terms of the header's parameters, as the exit's arguments are.
    pub test: Test,
    pub exit: Edge,
    pub origin: Origin,
    /// The block before the loop, if its branch only does the first test.
    pub needless_guard: Option<Block>,
}

/// A value that one round computes, and the parameter that has it in the next.
#[derive(Clone, Copy)]
pub struct Carried {
    pub next: Value,
    pub param: Value,
}

/// What planning needs to know about a function's loops.
pub struct Survey<'a> {
    cfg: &'a Cfg,
    dominators: &'a Dominators,
    pub loops: Loops,
    /// The block that defines each value.
    homes: SecondaryMap<Value, Option<Block>>,
    /// By header: the loop's values that are used after it.
    used_after: SecondaryMap<Block, Vec<Value>>,
    /// By header: how many edges leave the loop.
    exits: SecondaryMap<Block, u32>,
}

/// A loop with one way in, and one way out at the end of a round.
struct Rotated<'a> {
    survey: &'a Survey<'a>,
    header: Block,
    before: Block,
    latch: Block,
    params: Vec<Value>,
    /// What the parameters are in the first round.
    initial: Values,
    carried: Vec<Carried>,
}

impl<'a> Survey<'a> {
    pub fn new(function: &Function, cfg: &'a Cfg, dominators: &'a Dominators, loops: Loops) -> Self {
        let mut homes = SecondaryMap::new();
        let mut used_after = SecondaryMap::<Block, Vec<Value>>::new();
        let mut exits = SecondaryMap::<Block, u32>::new();
        for &block in &cfg.order {
            let BlockData { params, insts, terminator } = &function[block];
            for &value in params.iter().chain(insts) {
                homes[value] = Some(block);
            }
            for value in function.uses_in(block) {
                let Some(home) = homes[value] else { continue };
                for header in loops.left(home, block) {
                    used_after[header].push(value);
                }
            }
            for header in terminator.edges().iter().flat_map(|edge| loops.left(block, edge.target)) {
                exits[header] += 1;
            }
        }
        Self { cfg, dominators, loops, homes, used_after, exits }
    }

    /// The loops that a value leaves on its way to a use in this block, from the inside out.
    pub fn loops_left(&self, value: Value, user: Block) -> impl Iterator<Item = Block> {
        self.homes[value].into_iter().flat_map(move |home| self.loops.left(home, user))
    }

    pub fn plan(&self, function: &mut Function, header: Block) -> Option<Plan> {
        let rotated = Rotated::recognize(self, function, header)?;
        let exit = rotated.exit_from_header(function)?;
        let test = rotated.test_at_header(function)?;
        let (test, is_guarded_directly) = rotated.prove_on_entry(function, test)?;
        let is_guard_needless = is_guarded_directly && rotated.is_skipped_like(function, &exit);

        let Rotated { before, latch, carried, .. } = rotated;
        let origin = function[function[latch].terminator.operands()[0]].origin;
        let needless_guard = is_guard_needless.then_some(before);
        Some(Plan { header, latch, carried, test, exit, origin, needless_guard })
    }

    fn is_inside(&self, header: Block, value: Value) -> bool {
        self.homes[value].is_some_and(|home| self.loops.contains(header, home))
    }
}

impl<'a> Rotated<'a> {
    fn recognize(survey: &'a Survey, function: &Function, header: Block) -> Option<Self> {
        let &[before, latch] = &survey.cfg.predecessors[header][..] else { return None };
        if survey.exits[header] != 1 || survey.loops.innermost[latch] != Some(header) {
            return None;
        }
        let edge_from =
            |block: Block| function[block].terminator.edges().iter().find(|edge| edge.target == header);
        let initial = edge_from(before)?.args.clone();
        let params = function[header].params.clone();
        let handed_on = edge_from(latch)?.args.iter().zip(&params);
        let carried = handed_on
            .map(|(&next, &param)| Carried { next, param })
            .filter(|carried| survey.is_inside(header, carried.next))
            .collect();
        Some(Self { survey, header, before, latch, params, initial, carried })
    }

    /// What stands for a value of one round when the next begins, if anything does.
    fn in_next_round(&self, value: Value) -> Option<Value> {
        if !self.survey.is_inside(self.header, value) {
            return Some(value);
        }
        self.carried.iter().find(|carried| carried.next == value).map(|carried| carried.param)
    }

    fn on_entry(&self, value: Value) -> Value {
        self.params.iter().position(|&param| param == value).map_or(value, |index| self.initial[index])
    }

    /// The constant that each round adds to a parameter.
    fn step_of(&self, function: &Function, param: Value) -> Option<u64> {
        let next = &function[self.carried.iter().find(|carried| carried.param == param)?.next];
        if next.op == Op::Add && next.args[0] == param { function.constant(next.args[1]) } else { None }
    }

    /// The edge of this block's branch that does not go to the header.
    fn other_edge<'f>(&self, function: &'f Function, block: Block) -> Option<&'f Edge> {
        function[block].terminator.edges().iter().find(|edge| edge.target != self.header)
    }

    /// The loop's exit as the header would take it. The header must have all that is needed after the loop.
    fn exit_from_header(&self, function: &Function) -> Option<Edge> {
        let exit = self.other_edge(function, self.latch)?;
        if self.survey.loops.contains(self.header, exit.target) {
            return None;
        }
        for &value in &self.survey.used_after[self.header] {
            self.in_next_round(value)?;
        }
        let args = exit.args.iter().map(|&arg| self.in_next_round(arg)).collect::<Option<_>>()?;
        Some(Edge { target: exit.target, args })
    }

    /// The latch's test, in terms of what the next round begins with.
    fn test_at_header(&self, function: &mut Function) -> Option<Test> {
        let test = Test::on_edge(function, self.latch, self.header)?;
        match (self.in_next_round(test.left), self.in_next_round(test.right)) {
            (Some(left), Some(right)) => Some(Test { left, right, ..test }),
            _ => self.test_one_step_later(function, test),
        }
    }

    /// LLVM may test the counter before its step. `i < 90` is then `i + 10 < 100`, provided that the step
    /// never overflows: with a bound of 250, an 8-bit counter does.
    fn test_one_step_later(&self, function: &mut Function, test: Test) -> Option<Test> {
        let ty = function[test.left].ty;
        let largest = match test.op {
            Op::ULt => mask(ty.bits()),
            Op::SLt => mask(ty.bits() - 1),
            _ => return None,
        };
        let step = self.step_of(function, test.left)?;
        let start = function.constant(self.on_entry(test.left))?;
        let bound = function.constant(test.right)?.checked_add(step)?;
        if start.max(bound).checked_add(step)? > largest {
            return None;
        }
        Some(Test { right: Builder::new(function).constant(ty, bound), ..test })
    }

    /// Shows that the test holds before the first round, and says whether the branch into the loop shows it.
    /// A counter that goes up by one from below its bound gets `<` for its `!=`, as the source had it.
    fn prove_on_entry(&self, function: &mut Function, test: Test) -> Option<(Test, bool)> {
        let counts_up = test.op == Op::Ne
            && self.step_of(function, test.left) == Some(1)
            && !self.survey.is_inside(self.header, test.right);
        let first = Test { left: self.on_entry(test.left), right: self.on_entry(test.right), ..test };

        if let Some(holds) = first.outcome(function) {
            let starts_below = counts_up && Test { op: Op::ULt, ..first }.outcome(function) == Some(true);
            let op = if starts_below { Op::ULt } else { test.op };
            return holds.then_some((Test { op, ..test }, false));
        }
        self.edges_above().find_map(|(from, to)| {
            let guard = Test::on_edge(function, from, to)?;
            let starts_below =
                matches!(guard.op, Op::ULt | Op::SLt) && guard == Test { op: guard.op, ..first };
            let is_direct = to == self.header;
            if counts_up && starts_below {
                return Some((Test { op: guard.op, ..test }, is_direct));
            }
            first.is_equivalent(guard, function).then_some((test, is_direct))
        })
    }

    /// The edges that every way into the loop takes, nearest first.
    fn edges_above(&self) -> impl Iterator<Item = (Block, Block)> {
        let Survey { cfg, dominators, .. } = self.survey;
        let above = std::iter::successors(Some(self.before), |&block| Some(dominators.parent[block]));
        let only_ways_in = above.take(GUARD_DISTANCE).filter_map(|block| match cfg.predecessors[block][..] {
            [only] => Some((only, block)),
            _ => None,
        });
        [(self.before, self.header)].into_iter().chain(only_ways_in)
    }

    /// Whether skipping the loop does what taking this exit before the first round would.
    fn is_skipped_like(&self, function: &Function, exit: &Edge) -> bool {
        let args = exit.args.iter().map(|&arg| self.on_entry(arg)).collect();
        self.other_edge(function, self.before) == Some(&Edge { target: exit.target, args })
    }
}
