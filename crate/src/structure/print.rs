//! The trees as text, for people.

use super::{Stmt, Structured};
use crate::ir::{Function, Listing, Origin, Program, print};

pub fn trees(program: &Program, structured: &Structured) -> Listing {
    let mut listing = print::declarations(program);
    for (func, function) in program.live_functions() {
        let params = print::parameters(function, function.params());
        listing.line(Origin::NONE, format_args!("\n{func} {:?} ({params}) {{", function.name));
        Printer { function, listing: &mut listing, depth: 0 }.list(&structured.trees[func].body);
        listing.line(Origin::NONE, format_args!("}}"));
    }
    listing
}

struct Printer<'a> {
    function: &'a Function,
    listing: &'a mut Listing,
    depth: usize,
}

impl Printer<'_> {
    fn list(&mut self, body: &[Stmt]) {
        self.depth += 1;
        body.iter().for_each(|stmt| self.statement(stmt));
        self.depth -= 1;
    }

    fn statement(&mut self, stmt: &Stmt) {
        let function = self.function;
        let operands = print::operands(function, stmt.operands(function));
        match stmt {
            &Stmt::Inst(value) => {
                self.line_from(function[value].origin, &print::instruction(function, value))
            }
            &Stmt::Declare(variable) => self.line(&format!("var {variable}: {}", function[variable].ty)),
            Stmt::Assign(variable, _) => self.line(&format!("{variable} = {operands}")),
            Stmt::If { is_negated, then, otherwise, .. } => {
                self.line(&format!("if {}{operands} {{", if *is_negated { "!" } else { "" }));
                self.list(then);
                if !otherwise.is_empty() {
                    self.line("} else {");
                    self.list(otherwise);
                }
                self.line("}");
            }
            Stmt::Switch(_, arms) => {
                self.line(&format!("switch {operands} {{"));
                for arm in arms {
                    self.line(&if arm.is_default {
                        "default:".into()
                    } else {
                        format!("case {:?}:", arm.cases)
                    });
                    self.list(&arm.body);
                }
                self.line("}");
            }
            Stmt::Loop(body) => {
                self.line("loop {");
                self.list(body);
                self.line("}");
            }
            Stmt::Break => self.line("break"),
            Stmt::Return(_) => self.line(format!("return {operands}").trim_end()),
        }
    }

    fn line(&mut self, text: &str) {
        self.line_from(Origin::NONE, text);
    }

    fn line_from(&mut self, origin: Origin, text: &str) {
        self.listing.line(origin, format_args!("{:indent$}{text}", "", indent = 2 * self.depth));
    }
}
