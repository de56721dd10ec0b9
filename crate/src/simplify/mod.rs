//! Enough optimization that unoptimized input, and what the other passes leave behind, gives good output.

mod dead;
mod flow;
mod inline;
mod promote;
mod propagate;

use crate::ir::{Func, Program, Result};

/// Each round of these loops can expose more work, but real code settles in two or three.
const MAX_ROUNDS: usize = 8;

/// The functions that may be inlined. The others are simplified already, and stay as they are.
#[derive(Clone, Copy)]
pub enum Scope {
    All,
    /// This one and all that were linked after it.
    From(Func),
}

impl Scope {
    fn contains(self, func: Func) -> bool {
        match self {
            Self::All => true,
            Self::From(first) => func >= first,
        }
    }
}

/// Inlines where that is needed or pays, and simplifies what changed.
pub fn run(program: &mut Program, scope: Scope) -> Result<()> {
    for func in inline::run(program, scope)? {
        clean_up(program, func);
        for _ in 0..MAX_ROUNDS {
            if !promote::run(&mut program.functions[func], &program.budget)? {
                break;
            }
            clean_up(program, func);
        }
    }
    Ok(())
}

/// Folds, merges equal computations, and removes dead code and needless blocks.
pub fn clean_up(program: &mut Program, func: Func) {
    program.edit(func, |function, program| {
        for _ in 0..MAX_ROUNDS {
            let is_unsettled = propagate::run(function, program);
            dead::remove(function, program);
            flow::tidy(function);
            if !is_unsettled {
                break;
            }
        }
    });
}

/// For a pass that leaves unused instructions behind, but nothing new to fold.
pub fn remove_dead_code(program: &mut Program, func: Func) {
    program.edit(func, |function, program| dead::remove(function, program));
}
