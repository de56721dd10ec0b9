//! Moves a loop's test back to its top, so that it can be written as a `for`.
//!
//! LLVM *rotates* `for (i = 0; i < n; i++)` into the form on the left, and this pass makes the one on the right:
//!
//! ```text
//! entry:      if 0 < n header(0) else done        entry:      jump header(0)
//! header(i):  ...                                 header(i):  if i < n body else done
//!             next = i + 1                        body:       ...
//!             if next != n header(next) else done             jump header(i + 1)
//! ```
//!
//! The test may move up if it is known to hold on entry, and if the code after the loop needs only what one
//! round hands to the next.

mod plan;
mod test;

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;

use self::plan::{Plan, Survey};
use super::funnel::funnel_edges;
use super::reducible::is_reducible;
use crate::ir::*;
use crate::simplify;

pub fn unrotate_loops(program: &mut Program) {
    for func in program.live_funcs() {
        let cfg = Cfg::new(&program.functions[func]);
        if !cfg.order.iter().any(|&block| cfg.closes_cycle(block)) {
            continue;
        }
        funnel_edges(&mut program.functions[func]);
        if move_tests(&mut program.functions[func]) {
            simplify::clean_up(program, func);
            funnel_edges(&mut program.functions[func]);
        }
        shape_headers(&mut program.functions[func]);
    }
}

/// Returns whether it moved any.
fn move_tests(function: &mut Function) -> bool {
    let cfg = Cfg::new(function);
    let headers: Vec<Block> = cfg.order.iter().copied().filter(|&block| cfg.closes_cycle(block)).collect();
    let dominators = Dominators::new(&cfg);
    if !is_reducible(&cfg, &dominators) {
        return false;
    }
    let Ok(loops) = Loops::new(function, &cfg) else { return false };
    let mut survey = Survey::new(function, &cfg, &dominators, loops);
    let plans: Vec<Plan> = headers.iter().filter_map(|&header| survey.plan(function, header)).collect();
    if plans.is_empty() {
        return false;
    }

    let mut bodies = SecondaryMap::new();
    for plan in &plans {
        let body = move_test(function, plan, &bodies);
        survey.loops.innermost[body] = Some(plan.header);
        bodies[plan.header] = Some(body);
    }
    use_parameters_after_loops(function, &plans, &survey);
    true
}

/// Returns the new block that has the header's code. `bodies` has those of the loops that were done before.
fn move_test(function: &mut Function, plan: &Plan, bodies: &SecondaryMap<Block, Option<Block>>) -> Block {
    for block in [plan.latch].into_iter().chain(plan.needless_guard) {
        let terminator = &mut function[bodies[block].unwrap_or(block)].terminator;
        if let Some(edge) = terminator.edges().iter().find(|edge| edge.target == plan.header) {
            *terminator = Terminator::Jump(edge.clone());
        }
    }
    let mut b = Builder::new(function);
    let (insts, terminator) = b.reopen(plan.header);
    let body = b.function.blocks.push(BlockData { params: Vec::new(), insts, terminator });
    b.origin = plan.origin;
    let goes_on = b.binary(plan.test.op, plan.test.left, plan.test.right);
    b.terminate(Terminator::Branch(goes_on, [Edge::new(body, &[]), plan.exit.clone()]));
    body
}

/// A loop is now left from its header, where the last round's values have become the parameters.
fn use_parameters_after_loops(function: &mut Function, plans: &[Plan], survey: &Survey) {
    let mut parameters = FxHashMap::default();
    for plan in plans {
        parameters.extend(plan.carried.iter().map(|carried| ((plan.header, carried.next), carried.param)));
    }
    for block in function.reverse_postorder() {
        let seen_from_here = |value: Value| {
            let left = survey.loops_left(value, block);
            left.filter_map(|header| parameters.get(&(header, value)).copied()).last().unwrap_or(value)
        };
        function.map_uses_in(block, seen_from_here);
    }
}

/// The parameter that a loop tests is assigned last, so it is the one that the `for` declares and steps.
/// What the loop's exit assigns moves after the loop, so that the test does nothing but leave.
fn shape_headers(function: &mut Function) {
    let cfg = Cfg::new(function);
    let mut counters = SecondaryMap::<Block, Option<usize>>::new();
    for header in cfg.order.iter().copied().filter(|&block| cfg.closes_cycle(block)) {
        counters[header] = tested_parameter(function, header);
        if let Some(position) = counters[header] {
            function[header].params[position..].rotate_left(1);
        }
    }
    for &block in &cfg.order {
        let mut terminator = std::mem::take(&mut function[block].terminator);
        for edge in terminator.edges_mut() {
            if let Some(position) = counters[edge.target] {
                edge.args[position..].rotate_left(1);
            }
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

/// The position of the parameter that a block's own branch compares.
fn tested_parameter(function: &Function, block: Block) -> Option<usize> {
    let BlockData { params, terminator, .. } = &function[block];
    let condition = *terminator.operands().first()?;
    function[condition].args.iter().find_map(|operand| params.iter().position(|param| param == operand))
}
