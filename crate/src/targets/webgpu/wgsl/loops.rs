//! A loop that begins with its test is written as a `while`, and as a `for` if it ends by stepping a variable.

use std::fmt::Write;

use super::statement::FunctionWriter;
use crate::ir::{Origin, Value};
use crate::structure::Stmt;

/// A loop that begins with its test.
struct Tested<'s> {
    /// The loop ends when this holds, or when it does not if it is negated.
    condition: Value,
    is_negated: bool,
    body: Vec<&'s Stmt>,
    /// The variable that the last statement steps.
    counter: Option<Value>,
}

impl FunctionWriter<'_, '_> {
    pub fn repeat(&mut self, body: &[Stmt]) -> Origin {
        match self.tested(body, None) {
            Some(tested) => {
                self.line.push_str(if tested.counter.is_some() { "for (;" } else { "while" });
                self.write_tested(tested);
            }
            None => {
                self.line.push_str("loop");
                self.braces(Origin::NONE, |writer| writer.list(body));
            }
        }
        Origin::NONE
    }

    /// Writes a variable's declaration and the next two statements as one `for`, if they are one.
    pub fn counted_loop(&mut self, variable: Value, later: &[&Stmt]) -> bool {
        let [start @ Stmt::Assign(assigned, _), Stmt::Loop(body), ..] = later else { return false };
        let is_own = |tested: &Tested| *assigned == variable && tested.counter == Some(variable);
        let Some(tested) = self.tested(body, Some(variable)).filter(is_own) else { return false };
        if self.uses_in(body, variable) != self.inlining.uses[variable] {
            return false;
        }
        self.line.push_str("for (");
        self.introduce("var", variable);
        self.right_side(start);
        self.write_tested(tested);
        true
    }

    fn uses_in(&self, body: &[Stmt], variable: Value) -> u32 {
        let uses = |stmt: &Stmt| {
            let own =
                stmt.operands(self.function).iter().filter(|&&operand| operand == variable).count() as u32;
            own + stmt.bodies().map(|inner| self.uses_in(inner, variable)).sum::<u32>()
        };
        body.iter().map(uses).sum()
    }

    fn tested<'s>(&self, body: &'s [Stmt], declared: Option<Value>) -> Option<Tested<'s>> {
        let mut body = self.visible(body);
        let &Stmt::If { condition, is_negated, ref then, ref otherwise } = *body.first()? else {
            return None;
        };
        body.remove(0);
        let counter = match body.last() {
            Some(&&Stmt::Assign(variable, step))
                if self.inlining.is_inlined.contains(step)
                    && self.function[step].args.contains(&variable)
                    && self.is_known(step, declared) =>
            {
                Some(variable)
            }
            _ => None,
        };
        (matches!(then[..], [Stmt::Break]) && otherwise.is_empty()).then_some(Tested {
            condition,
            is_negated,
            body,
            counter,
        })
    }

    /// Whether all that a value's expression names is declared before the loop's body.
    fn is_known(&self, value: Value, declared: Option<Value>) -> bool {
        let inst = &self.function[value];
        if self.inlining.is_inlined.contains(value) {
            return inst.args.iter().all(|&arg| self.is_known(arg, declared));
        }
        inst.op.is_floating() || Some(value) == declared || !self.names[value].is_empty()
    }

    fn write_tested(&mut self, Tested { condition, is_negated, mut body, counter }: Tested) {
        self.line.push(' ');
        self.is_in_loop_test = true;
        self.condition(condition, !is_negated);
        self.is_in_loop_test = false;
        if let Some((counter, step)) = counter.and_then(|counter| Some((counter, body.pop()?))) {
            _ = write!(self.line, "; {}", self.names[counter]);
            self.right_side(step);
            self.line.pop();
            self.line.push(')');
        }
        self.braces(self.function[condition].origin, |writer| writer.statements(&body));
    }
}
