//! Checks what the writers may assume of the trees:
//!
//! - each instruction is legal and well-typed, as in the graph;
//! - a value is used only after its definition or declaration, in that list or one inside it;
//! - only a declared variable is assigned, and with its own type;
//! - a `Break` has something to leave, and a switch has exactly one default.

use rustc_hash::FxHashSet;

use super::{Stmt, Structured, Tree};
use crate::ir::verify::Rules;
use crate::ir::{Function, Program, Type, Value};

/// Says what is wrong, if anything is.
pub fn trees(program: &Program, structured: &Structured, rules: &Rules) -> Result<(), String> {
    program.live_functions().try_for_each(|(func, function)| {
        let tree = &structured.trees[func];
        let mut checker = Checker { program, function, tree, rules, visible: FxHashSet::default() };
        function.params().iter().for_each(|&param| _ = checker.visible.insert(param));
        checker.list(&tree.body, false).map_err(|problem| format!("in `{}`: {problem}", function.name))
    })
}

struct Checker<'a> {
    program: &'a Program,
    function: &'a Function,
    tree: &'a Tree,
    rules: &'a Rules<'a>,
    visible: FxHashSet<Value>,
}

impl Checker<'_> {
    fn list(&mut self, body: &[Stmt], may_break: bool) -> Result<(), String> {
        let mut introduced = Vec::new();
        for stmt in body {
            self.statement(stmt, may_break)?;
            let may_break_inside = may_break || matches!(stmt, Stmt::Loop(_) | Stmt::Switch(..));
            stmt.bodies().try_for_each(|inner| self.list(inner, may_break_inside))?;
            if let Stmt::Inst(value) | Stmt::Declare(value) = *stmt
                && self.visible.insert(value)
            {
                introduced.push(value);
            }
        }
        introduced.into_iter().for_each(|value| _ = self.visible.remove(&value));
        Ok(())
    }

    fn statement(&self, stmt: &Stmt, may_break: bool) -> Result<(), String> {
        let function = self.function;
        let is_hidden =
            |&&value: &&Value| !function[value].op.is_floating() && !self.visible.contains(&value);
        if let Some(value) = stmt.operands(function).iter().find(is_hidden) {
            return Err(format!("{value} is used out of its scope"));
        }
        let is_declared =
            |variable: Value| self.tree.variables.contains(variable) && self.visible.contains(&variable);
        let is_sound = match *stmt {
            Stmt::Inst(value) => {
                self.rules.check_value(self.program, function, value)?;
                !self.tree.variables.contains(value) || is_declared(value)
            }
            Stmt::Declare(variable) => {
                self.tree.variables.contains(variable) && !self.visible.contains(&variable)
            }
            Stmt::Assign(variable, value) => {
                is_declared(variable) && function[variable].ty == function[value].ty
            }
            Stmt::If { condition, .. } => function[condition].ty == Type::BOOL,
            Stmt::Switch(selector, ref arms) => {
                function[selector].ty == Type::I32 && arms.iter().filter(|arm| arm.is_default).count() == 1
            }
            Stmt::Loop(_) => true,
            Stmt::Break => may_break,
            Stmt::Return(result) => {
                result.map(|value| function[value].ty) == function.results.first().copied()
            }
        };
        if is_sound { Ok(()) } else { Err(format!("`{:.60}` is malformed", format!("{stmt:?}"))) }
    }
}
