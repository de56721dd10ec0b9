//! Decides which values are written where they are used, and which get a `let`.
//!
//! A value goes into its only use if that is in the same statement list, and nothing that it reads changes
//! on the way there.

use cranelift_entity::{EntitySet, SecondaryMap};

use crate::ir::{Function, Input, Op, Value};
use crate::structure::{Stmt, Tree};

/// A larger expression is easier to read in steps.
const MAX_OPERATIONS: u32 = 8;

#[derive(Default)]
pub struct Inlining {
    pub is_inlined: EntitySet<Value>,
    pub uses: SecondaryMap<Value, u32>,
    /// The members of the uniform block that a loop uses. They are read once, at the top.
    pub read_ahead: EntitySet<Value>,
}

pub fn plan(function: &Function, tree: &Tree) -> Inlining {
    let mut planner = Planner {
        function,
        tree,
        inlining: Inlining::default(),
        clock: 0,
        evaluated: SecondaryMap::new(),
        assigned: SecondaryMap::new(),
        sizes: SecondaryMap::new(),
    };
    planner.count_uses(&tree.body, false);
    planner.list(&tree.body);
    planner.inlining
}

struct Planner<'a> {
    function: &'a Function,
    tree: &'a Tree,
    inlining: Inlining,
    /// Counts statements backwards, so a greater time is earlier in the code.
    clock: u32,
    /// When the statement runs that a value's use ends up in.
    evaluated: SecondaryMap<Value, u32>,
    /// When a variable is next assigned.
    assigned: SecondaryMap<Value, u32>,
    /// How many operations a value's expression has, at most.
    sizes: SecondaryMap<Value, u32>,
}

impl Planner<'_> {
    /// A lane of a name is as good as a name, however often it is used.
    fn is_lane_of_name(&self, value: Value) -> bool {
        let inst = &self.function[value];
        matches!(inst.op, Op::Extract(_))
            && !self.tree.variables.contains(inst.args[0])
            && !self.tree.variables.contains(value)
    }

    /// Safari gives `a & b` the type `int` in Metal, where a `select` of booleans then has no overload.
    fn needs_named_operands(&self, value: Value) -> bool {
        let inst = &self.function[value];
        self.is_lane_of_name(value) || inst.op == Op::Select && inst.ty.is_bool()
    }

    fn count_uses(&mut self, body: &[Stmt], is_in_loop: bool) {
        for stmt in body {
            let weight =
                if matches!(*stmt, Stmt::Inst(value) if self.needs_named_operands(value)) { 2 } else { 1 };
            for &value in stmt.operands(self.function) {
                self.inlining.uses[value] += weight;
                let named = if self.is_lane_of_name(value) { self.function[value].args[0] } else { value };
                if is_in_loop && matches!(self.function[named].op, Op::Input(Input::Field(_))) {
                    self.inlining.read_ahead.insert(named);
                }
            }
            stmt.bodies()
                .for_each(|inner| self.count_uses(inner, is_in_loop || matches!(stmt, Stmt::Loop(_))));
        }
    }

    fn list(&mut self, body: &[Stmt]) {
        for stmt in body {
            if let Stmt::Inst(value) = *stmt {
                let operands = self.function[value].args.iter().filter(|&&arg| self.inlining.uses[arg] == 1);
                let size = u32::from(!self.is_lane_of_name(value))
                    + operands.map(|&arg| self.sizes[arg]).filter(|&size| size < MAX_OPERATIONS).sum::<u32>();
                self.sizes[value] = size;
            }
        }
        // Nothing moves past the last of these, and no read past the last effect.
        let (mut control, mut effect) = (self.clock + 1, 0);
        for stmt in body.iter().rev() {
            if stmt.bodies().next().is_some() {
                stmt.bodies().for_each(|inner| self.list(inner));
                control = self.clock + 1;
            }
            self.clock += 1;
            let mut time = self.clock;
            match *stmt {
                Stmt::Inst(value) if self.can_inline(value, control, effect) => {
                    self.inlining.is_inlined.insert(value);
                    time = self.evaluated[value];
                }
                Stmt::Inst(value) => {
                    self.assigned[value] = time;
                    effect = if self.function[value].op.has_effect() { time } else { effect };
                }
                Stmt::Assign(variable, _) => self.assigned[variable] = time,
                _ => {}
            }
            stmt.operands(self.function).iter().for_each(|&value| self.evaluated[value] = time);
        }
    }

    fn can_inline(&self, value: Value, control: u32, effect: u32) -> bool {
        let (inst, used) = (&self.function[value], self.evaluated[value]);
        let is_movable = inst.op.is_pure() || matches!(inst.op, Op::Read(_)) && effect <= used;
        self.is_lane_of_name(value)
            || is_movable
                && self.inlining.uses[value] == 1
                && !self.tree.variables.contains(value)
                && self.sizes[value] < MAX_OPERATIONS
                && used >= control
                && inst.args.iter().all(|&arg| self.assigned[arg] <= used)
    }
}
