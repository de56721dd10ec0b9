//! Moves a loop's test back to its top, so that it can be written as a `for`.
//!
//! LLVM turns `for (i = 0; i < n; i++)` into `if (0 < n) do ... while (++i != n)`. The test may move up
//! again if it is known to hold on entry, and if the code after the loop needs only what one round hands to
//! the next.

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;

use super::funnel::funnel_edges;
use super::loops::Loops;
use super::reducible::is_reducible;
use crate::ir::*;
use crate::simplify;

/// How far above a loop its guard is looked for.
const GUARD_DISTANCE: usize = 8;

/// Counters and bounds below this cannot overflow in one step.
const SMALL: u64 = 1 << 30;

pub fn run(program: &mut Program, func: Func) {
    funnel_edges(&mut program.functions[func]);
    if move_tests(&mut program.functions[func]) {
        simplify::clean_up(program, func);
        funnel_edges(&mut program.functions[func]);
    }
    shape_headers(&mut program.functions[func]);
}

/// Returns whether it moved any.
fn move_tests(function: &mut Function) -> bool {
    let cfg = Cfg::new(function);
    let headers: Vec<Block> = cfg.order.iter().copied().filter(|&block| cfg.closes_cycle(block)).collect();
    if headers.is_empty() {
        return false;
    }
    let dominators = Dominators::new(&cfg);
    let Some(Ok(loops)) = is_reducible(&cfg, &dominators).then(|| Loops::new(function, &cfg)) else {
        return false;
    };
    let mut finder = Finder {
        cfg: &cfg,
        dominators: &dominators,
        loops,
        homes: SecondaryMap::new(),
        outsides: SecondaryMap::new(),
    };
    finder.survey(function);
    let plans: Vec<Plan> =
        headers.iter().filter_map(|&header| finder.plan(&mut Builder::new(function), header)).collect();

    let carried: FxHashMap<(Block, Value), Value> = plans
        .iter()
        .flat_map(|plan| plan.carried.iter().map(|&(next, param)| ((plan.header, next), param)))
        .collect();
    let Finder { mut loops, homes, .. } = finder;
    let mut moved = SecondaryMap::new();
    for plan in &plans {
        let body = plan.apply(function, &moved);
        loops.innermost[body] = Some(plan.header);
        moved[plan.header] = Some(body);
    }
    for block in function.reverse_postorder().into_iter().filter(|_| !plans.is_empty()) {
        let after_loops = |value: Value| {
            let left = homes[value].into_iter().flat_map(|home| loops.left(home, block));
            left.filter_map(|header| carried.get(&(header, value)).copied()).last().unwrap_or(value)
        };
        for index in 0..function[block].insts.len() {
            let inst = function[block].insts[index];
            function[inst].args.iter_mut().for_each(|arg| *arg = after_loops(*arg));
        }
        function[block].terminator.map_uses(after_loops);
    }
    !plans.is_empty()
}

/// `op` holds of the two operands.
#[derive(Clone, Copy, PartialEq)]
struct Test {
    op: Op,
    operands: [Value; 2],
}

impl Test {
    /// What is known on one way out of a branch.
    fn on_edge(function: &Function, terminator: &Terminator, target: Block) -> Option<Self> {
        let Terminator::Branch(condition, edges) = terminator else { return None };
        let &[x, y] = &function[*condition].args[..] else { return None };
        let (op, operands) =
            match (function[*condition].op, edges[0].target == target, edges[1].target == target) {
                (op @ (Op::Ne | Op::ULt | Op::ULe | Op::SLt | Op::SLe), true, false) => (op, [x, y]),
                (Op::Eq, false, true) => (Op::Ne, [x, y]),
                (Op::ULt, false, true) => (Op::ULe, [y, x]),
                (Op::ULe, false, true) => (Op::ULt, [y, x]),
                (Op::SLt, false, true) => (Op::SLe, [y, x]),
                (Op::SLe, false, true) => (Op::SLt, [y, x]),
                _ => return None,
            };
        Some(Self { op, operands })
    }

    fn is_same(self, other: Self, function: &Function) -> bool {
        let [x, y] = other.operands;
        let is_either_way = self.operands == [x, y] || self.operands == [y, x];
        self == other
            || self.op == Op::Ne
                && is_either_way
                && (other.op == Op::Ne || other.op == Op::ULt && function.constant(x) == Some(0))
    }

    fn map(self, map: impl Fn(Value) -> Value) -> Self {
        Self { operands: self.operands.map(map), ..self }
    }
}

#[derive(Clone, Default)]
struct Outside {
    /// The loop's values that are used after it.
    used: Vec<Value>,
    exits: u32,
}

struct Finder<'a> {
    cfg: &'a Cfg,
    dominators: &'a Dominators,
    loops: Loops,
    homes: SecondaryMap<Value, Option<Block>>,
    outsides: SecondaryMap<Block, Outside>,
}

struct Plan {
    header: Block,
    latch: Block,
    /// What the latch passes, and the parameter that then has it.
    carried: Vec<(Value, Value)>,
    /// These two are in terms of the parameters.
    test: Test,
    exit: Edge,
    origin: Origin,
    /// The block before the loop, if its branch only does the first test.
    needless_guard: Option<Block>,
}

impl Finder<'_> {
    fn survey(&mut self, function: &Function) {
        for &block in &self.cfg.order {
            let BlockData { params, insts, terminator } = &function[block];
            params.iter().chain(insts).for_each(|&value| self.homes[value] = Some(block));
            for value in
                insts.iter().flat_map(|&value| function[value].args.iter().copied()).chain(terminator.uses())
            {
                let left = self.homes[value].into_iter().flat_map(|home| self.loops.left(home, block));
                left.for_each(|header| self.outsides[header].used.push(value));
            }
            let left = terminator.edges().iter().flat_map(|edge| self.loops.left(block, edge.target));
            left.for_each(|header| self.outsides[header].exits += 1);
        }
    }

    fn plan(&self, b: &mut Builder, header: Block) -> Option<Plan> {
        let (&[before, latch], Outside { used, exits: 1 }) =
            (&self.cfg.predecessors[header][..], &self.outsides[header])
        else {
            return None;
        };
        let edge_to = |from: Block, is_header: bool| {
            b.function[from]
                .terminator
                .edges()
                .iter()
                .find(|edge| (edge.target == header) == is_header)
                .cloned()
        };
        let (entry, back, mut exit, bypass) =
            (edge_to(before, true)?, edge_to(latch, true)?, edge_to(latch, false)?, edge_to(before, false));
        let is_inside =
            |value: Value| self.homes[value].is_some_and(|home| self.loops.contains(header, home));
        let params = b.function[header].params.clone();
        let carried: Vec<(Value, Value)> = back
            .args
            .iter()
            .copied()
            .zip(params.iter().copied())
            .filter(|&(next, _)| is_inside(next))
            .collect();
        let in_next_round = |value: Value| {
            carried
                .iter()
                .find(|(next, _)| *next == value)
                .map(|&(_, param)| param)
                .or((!is_inside(value)).then_some(value))
        };
        let on_entry = |value: Value| {
            params.iter().position(|&param| param == value).map_or(value, |index| entry.args[index])
        };
        if self.loops.contains(header, exit.target)
            || self.loops.innermost[latch] != Some(header)
            || !used.iter().all(|&value| in_next_round(value).is_some())
        {
            return None;
        }
        for arg in &mut exit.args {
            *arg = in_next_round(*arg)?;
        }

        let last = Test::on_edge(b.function, &b.function[latch].terminator, header)?;
        let origin = b[b.function[latch].terminator.operands()[0]].origin;
        let step_of = |b: &Builder, param: Value| {
            let &(next, _) = carried.iter().find(|&&(_, own)| own == param)?;
            (b[next].op == Op::Add && b[next].args[0] == param)
                .then(|| b.function.constant(b[next].args[1]))?
        };
        let mut test = match last.operands.map(in_next_round) {
            [Some(x), Some(y)] => Test { operands: [x, y], ..last },
            // LLVM also tests the old counter, against a bound that is one step less.
            _ => {
                let [counter, bound] = last.operands;
                let [step, start, end] =
                    [step_of(b, counter), b.function.constant(on_entry(counter)), b.function.constant(bound)]
                        .map(|number| number.filter(|&number| number < SMALL));
                start.filter(|_| matches!(last.op, Op::ULt | Op::SLt))?;
                Test { operands: [counter, b.constant(b.ty(bound), end? + step?)], ..last }
            }
        };

        let [counter, bound] = test.operands;
        let counts_up = test.op == Op::Ne && step_of(b, counter) == Some(1) && !is_inside(bound);
        let first = test.map(on_entry);
        let mut needless_guard = None;
        if first.operands.iter().all(|&operand| b.function.constant(operand).is_some()) {
            let mut holds = |op| {
                let truth = b.binary(op, first.operands[0], first.operands[1]);
                b.function.constant(truth) == Some(1)
            };
            test.op = [Op::ULt, test.op].into_iter().skip(usize::from(!counts_up)).find(|&op| holds(op))?;
        } else {
            let (guarded, guard) = self.guards(b.function, header, before).find(|&(_, guard)| {
                guard.is_same(first, b.function)
                    || counts_up && matches!(guard.op, Op::ULt | Op::SLt) && guard.operands == first.operands
            })?;
            test.op = if guard.op == Op::Ne { test.op } else { guard.op };
            let skips_alike = bypass.is_some_and(|bypass| {
                bypass.target == exit.target
                    && bypass.args.into_iter().eq(exit.args.iter().copied().map(on_entry))
            });
            needless_guard = (guarded == header && skips_alike).then_some(before);
        }
        Some(Plan { header, latch, carried, test, exit, origin, needless_guard })
    }

    /// What is known on the way to a loop, nearest first, each with the block from which on it is known.
    fn guards<'a>(
        &'a self,
        function: &'a Function,
        header: Block,
        before: Block,
    ) -> impl Iterator<Item = (Block, Test)> + 'a {
        let above = std::iter::successors(Some(before), |&block| Some(self.dominators.parent[block]))
            .take(GUARD_DISTANCE);
        let edges = above.filter_map(|block| {
            if let [only] = self.cfg.predecessors[block][..] { Some((only, block)) } else { None }
        });
        [(before, header)]
            .into_iter()
            .chain(edges)
            .filter_map(|(from, to)| Some((to, Test::on_edge(function, &function[from].terminator, to)?)))
    }
}

impl Plan {
    /// Returns the new block that has the header's code. `moved` has those of the loops before.
    fn apply(&self, function: &mut Function, moved: &SecondaryMap<Block, Option<Block>>) -> Block {
        for block in [self.latch].into_iter().chain(self.needless_guard) {
            let terminator = &mut function[moved[block].unwrap_or(block)].terminator;
            if let Some(edge) = terminator.edges().iter().find(|edge| edge.target == self.header) {
                *terminator = Terminator::Jump(edge.clone());
            }
        }
        let mut b = Builder::new(function);
        let (insts, terminator) = b.reopen(self.header);
        let body = b.function.blocks.push(BlockData { params: Vec::new(), insts, terminator });
        b.origin = self.origin;
        let goes_on = b.binary(self.test.op, self.test.operands[0], self.test.operands[1]);
        b.terminate(Terminator::Branch(goes_on, [Edge::new(body, &[]), self.exit.clone()]));
        body
    }
}

/// The parameter that a loop tests is assigned last, so it is the one that the `for` declares and steps.
/// What the loop's exit assigns moves after the loop, so that the test does nothing but leave.
fn shape_headers(function: &mut Function) {
    let cfg = Cfg::new(function);
    let mut counters = SecondaryMap::<Block, Option<usize>>::new();
    for header in cfg.order.iter().copied().filter(|&block| cfg.closes_cycle(block)) {
        let mut tested =
            function[header].terminator.operands().iter().flat_map(|&condition| &function[condition].args);
        let position = |operand| function[header].params.iter().position(|param| param == operand);
        counters[header] = tested.find_map(position);
        counters[header].into_iter().for_each(|index| function[header].params[index..].rotate_left(1));
    }
    for &block in &cfg.order {
        let mut terminator = std::mem::take(&mut function[block].terminator);
        for edge in terminator.edges_mut() {
            counters[edge.target].into_iter().for_each(|index| edge.args[index..].rotate_left(1));
        }
        if let Terminator::Branch(_, [_, exit]) = &mut terminator
            && counters[block].is_some()
            && !exit.args.is_empty()
            && !cfg.is_retreating(block, exit.target)
        {
            let after = function.add_block();
            function[after].terminator = Terminator::Jump(std::mem::replace(exit, Edge::new(after, &[])));
        }
        function[block].terminator = terminator;
    }
}
