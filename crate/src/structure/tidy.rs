//! Removes what the layout added in case it was needed.

use super::layout::Flags;
use super::{Stmt, falls_through};
use crate::ir::Function;

pub fn tidy(body: &mut Vec<Stmt>, function: &Function, flags: &Flags) {
    tidy_list(body, flags);
    if function.results.is_empty() {
        drop_last_return(body);
        tidy_list(body, flags);
    }
}

fn tidy_list(body: &mut Vec<Stmt>, flags: &Flags) {
    for mut stmt in std::mem::replace(body, Vec::with_capacity(body.len())) {
        stmt.bodies_mut().for_each(|inner| tidy_list(inner, flags));
        match &mut stmt {
            Stmt::Assign(flag, _) if flags.all.contains(*flag) && !flags.tested.contains(*flag) => {}
            Stmt::If { then, otherwise, .. } if then.is_empty() && otherwise.is_empty() => {}
            Stmt::If { is_negated, then, otherwise, .. } => {
                if then.is_empty() || falls_through(then) && !falls_through(otherwise) {
                    std::mem::swap(then, otherwise);
                    *is_negated = !*is_negated;
                }
                let rest = if falls_through(then) { Vec::new() } else { std::mem::take(otherwise) };
                body.push(stmt);
                body.extend(rest);
            }
            _ => body.push(stmt),
        }
    }
}

fn drop_last_return(body: &mut Vec<Stmt>) {
    match body.last_mut() {
        Some(Stmt::Return(_)) => _ = body.pop(),
        Some(last @ (Stmt::If { .. } | Stmt::Switch(..))) => last.bodies_mut().for_each(drop_last_return),
        _ => {}
    }
}
