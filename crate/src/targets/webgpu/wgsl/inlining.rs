//! Decides which values are written where they are used, and which get a `let`.
//!
//! A value goes into its only use if that is in the same statement list, and nothing that it reads changes
//! on the way there:
//!
//! ```text
//! a = x[i]; b = a * 2; y[i] = b              y[i] = x[i] * 2;
//! a = x[i]; x[j] = 0; y[i] = a               let a = x[i]; x[j] = 0; y[i] = a;
//! ```
//!
//! A value that moves takes its operands along, so a list is planned from its last statement to its first.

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
        position: Position::END,
        evaluated_at: SecondaryMap::with_default(Position::END),
        next_assignment: SecondaryMap::with_default(Position::END),
        sizes: SecondaryMap::new(),
    };
    planner.count_uses(&tree.body, false);
    planner.list(&tree.body);
    planner.inlining
}

/// Of a statement in the function. An earlier one is less.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Position(u32);

impl Position {
    /// After every statement.
    const END: Self = Self(u32::MAX);

    fn previous(self) -> Self {
        Self(self.0 - 1)
    }
}

/// How far down a value may move from the statement in hand.
struct Bounds {
    /// The list's next statement that has a body, or else its last.
    next_branch: Position,
    /// The list's next statement with an effect, which a read cannot pass.
    next_effect: Position,
}

struct Planner<'a> {
    function: &'a Function,
    tree: &'a Tree,
    inlining: Inlining,
    /// Of the statement in hand.
    position: Position,
    /// The statement in which a value's use ends up.
    evaluated_at: SecondaryMap<Value, Position>,
    next_assignment: SecondaryMap<Value, Position>,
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

    fn needs_named_operands(&self, stmt: &Stmt) -> bool {
        let Stmt::Inst(value) = *stmt else { return false };
        // Safari gives `a & b` the type `int` in Metal, where a `select` of booleans then has no overload.
        let selects_booleans = self.function[value].op == Op::Select && self.function[value].ty.is_bool();
        selects_booleans || self.is_lane_of_name(value)
    }

    fn count_uses(&mut self, body: &[Stmt], is_in_loop: bool) {
        for stmt in body {
            // A value that counts as used twice gets a name.
            let weight = if self.needs_named_operands(stmt) { 2 } else { 1 };
            for &value in stmt.operands(self.function) {
                self.inlining.uses[value] += weight;
                let named = if self.is_lane_of_name(value) { self.function[value].args[0] } else { value };
                if is_in_loop && matches!(self.function[named].op, Op::Input(Input::Field(_))) {
                    self.inlining.read_ahead.insert(named);
                }
            }
            for inner in stmt.bodies() {
                self.count_uses(inner, is_in_loop || matches!(stmt, Stmt::Loop(_)));
            }
        }
    }

    fn measure(&mut self, value: Value) {
        let used_once = self.function[value].args.iter().filter(|&&arg| self.inlining.uses[arg] == 1);
        let inlined: u32 = used_once.map(|&arg| self.sizes[arg]).filter(|&size| size < MAX_OPERATIONS).sum();
        self.sizes[value] = u32::from(!self.is_lane_of_name(value)) + inlined;
    }

    fn list(&mut self, body: &[Stmt]) {
        for stmt in body {
            if let Stmt::Inst(value) = *stmt {
                self.measure(value);
            }
        }
        let mut bounds = Bounds { next_branch: self.position.previous(), next_effect: Position::END };
        for stmt in body.iter().rev() {
            for inner in stmt.bodies() {
                self.list(inner);
                bounds.next_branch = self.position.previous();
            }
            self.position = self.position.previous();
            let evaluated_at = self.place(stmt, &mut bounds);
            for &operand in stmt.operands(self.function) {
                self.evaluated_at[operand] = evaluated_at;
            }
        }
    }

    /// Moves the statement in hand into its use if it can, and returns where its operands are then read.
    fn place(&mut self, stmt: &Stmt, bounds: &mut Bounds) -> Position {
        match *stmt {
            Stmt::Inst(value) if self.can_inline(value, bounds) => {
                self.inlining.is_inlined.insert(value);
                return self.evaluated_at[value];
            }
            Stmt::Inst(value) => {
                self.next_assignment[value] = self.position;
                if self.function[value].op.has_effect() {
                    bounds.next_effect = self.position;
                }
            }
            Stmt::Assign(variable, _) => self.next_assignment[variable] = self.position,
            _ => {}
        }
        self.position
    }

    fn can_inline(&self, value: Value, bounds: &Bounds) -> bool {
        if self.is_lane_of_name(value) {
            return true;
        }
        let inst = &self.function[value];
        let used_at = self.evaluated_at[value];
        let is_movable = inst.op.is_pure() || matches!(inst.op, Op::Read(_)) && used_at <= bounds.next_effect;
        is_movable
            && self.inlining.uses[value] == 1
            && !self.tree.variables.contains(value)
            && self.sizes[value] < MAX_OPERATIONS
            && used_at <= bounds.next_branch
            && inst.args.iter().all(|&arg| used_at <= self.next_assignment[arg])
    }
}
