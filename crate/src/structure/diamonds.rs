//! Keeps loops from holding many *diamonds*: `if`s with two arms.
//!
//! SwiftShader inlines all calls, and then walks each loop along all of its shortest paths. Every diamond
//! doubles their number, so a loop with 30 of them never becomes a pipeline. An `if` with one arm adds none.
//!
//! ```text
//! var x; if c { x = load } else { x = 0 }         var x = 0; if c { x = load }
//! if c { A } else { B }                           if c { A }; if !c { B }
//! ```
//!
//! The first change is always made, since it also reads better. The second repeats a test, so it is made only in
//! a program that needs it.

use std::mem::{swap, take};

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashSet;

use super::uniformity::{Verdict, analyze};
use super::{Stmt, Structured};
use crate::ir::{Func, Function, Op, Program, Result, Value};

/// So many in a row cost SwiftShader a few milliseconds.
const MAX_DIAMONDS: u32 = 10;

pub fn avoid_diamonds(program: &Program, structured: &mut Structured) -> Result<()> {
    let mut counter = Counter { in_function: SecondaryMap::new(), most_in_loop: 0 };
    for &func in &structured.order {
        let (function, body) = (&program.functions[func], &mut structured.trees[func].body);
        hoist_defaults(body);
        counter.in_function[func] = counter.in_a_row(body, function);
    }
    if counter.most_in_loop <= MAX_DIAMONDS {
        return Ok(());
    }

    let whole_kernel = structured.trees[Program::KERNEL].body.clone();
    for &func in &structured.order {
        split(&mut structured.trees[func].body, func != Program::KERNEL);
    }
    // WGSL cannot see that only one of two `if`s runs. That may spoil its proof that a barrier is uniform.
    let kernel = &mut structured.trees[Program::KERNEL].body;
    if !matches!(analyze(program, program.kernel(), kernel)?, Verdict::Uniform) {
        *kernel = whole_kernel;
    }
    Ok(())
}

/// Where one arm only gives values to variables that were just declared, they start with those values.
fn hoist_defaults(body: &mut Vec<Stmt>) {
    for mut stmt in take(body) {
        stmt.bodies_mut().for_each(hoist_defaults);
        if let Stmt::If { is_negated, then, otherwise, .. } = &mut stmt
            && !otherwise.is_empty()
        {
            let fresh = just_declared(body);
            if !gives_defaults(otherwise, &fresh) && gives_defaults(then, &fresh) {
                swap(then, otherwise);
                *is_negated = !*is_negated;
            }
            if gives_defaults(otherwise, &fresh) {
                let declarations = body.split_off(body.len() - fresh.len());
                declare_with(body, declarations, take(otherwise));
            }
        }
        body.push(stmt);
    }
}

fn just_declared(body: &[Stmt]) -> FxHashSet<Value> {
    let declared = |stmt: &Stmt| if let Stmt::Declare(variable) = *stmt { Some(variable) } else { None };
    body.iter().rev().map_while(declared).collect()
}

fn gives_defaults(arm: &[Stmt], fresh: &FxHashSet<Value>) -> bool {
    arm.iter()
        .all(|stmt| matches!(stmt, Stmt::Assign(to, from) if fresh.contains(to) && !fresh.contains(from)))
}

/// Puts each assignment right after its variable's declaration, so that the two share a line.
fn declare_with(body: &mut Vec<Stmt>, declarations: Vec<Stmt>, assignments: Vec<Stmt>) {
    let target = |stmt: &Stmt| if let Stmt::Assign(variable, _) = *stmt { Some(variable) } else { None };
    let assigned: FxHashSet<Value> = assignments.iter().filter_map(target).collect();
    body.extend(
        declarations.into_iter().filter(|it| !matches!(it, Stmt::Declare(own) if assigned.contains(own))),
    );
    for assignment in assignments {
        body.extend(target(&assignment).map(Stmt::Declare));
        body.push(assignment);
    }
}

struct Counter {
    in_function: SecondaryMap<Func, u32>,
    most_in_loop: u32,
}

impl Counter {
    /// The most diamonds on one way through the list.
    fn in_a_row(&mut self, body: &[Stmt], function: &Function) -> u32 {
        let mut count = 0u32;
        for stmt in body {
            let inside = stmt.bodies().map(|inner| self.in_a_row(inner, function)).max().unwrap_or(0);
            let own = match stmt {
                Stmt::Inst(value) => match function[*value].op {
                    Op::Call(callee) => self.in_function[callee],
                    _ => 0,
                },
                Stmt::If { otherwise, .. } => u32::from(!otherwise.is_empty()),
                _ => 0,
            };
            if matches!(stmt, Stmt::Loop(_)) {
                self.most_in_loop = self.most_in_loop.max(inside);
            }
            count = count.saturating_add(inside).saturating_add(own);
        }
        count
    }
}

fn split(body: &mut Vec<Stmt>, may_be_in_loop: bool) {
    for mut stmt in take(body) {
        let is_loop = matches!(stmt, Stmt::Loop(_));
        stmt.bodies_mut().for_each(|inner| split(inner, may_be_in_loop || is_loop));
        let second = match &mut stmt {
            Stmt::If { condition, is_negated, then, otherwise }
                if may_be_in_loop && !otherwise.is_empty() && !sets(then, *condition) =>
            {
                let then = take(otherwise);
                Some(Stmt::If {
                    condition: *condition,
                    is_negated: !*is_negated,
                    then,
                    otherwise: Vec::new(),
                })
            }
            _ => None,
        };
        body.push(stmt);
        body.extend(second);
    }
}

fn sets(arm: &[Stmt], variable: Value) -> bool {
    let mut is_set = |stmt: &Stmt| matches!(*stmt, Stmt::Inst(own) | Stmt::Assign(own, _) if own == variable);
    arm.iter().any(|stmt| stmt.any(&mut is_set))
}
