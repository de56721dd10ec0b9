//! Enough optimization that unoptimized input, and what the other passes leave behind, gives good output.

mod dead;
mod flow;
mod inline;
mod promote;
mod propagate;
mod results;

use crate::ir::{Func, Function, Program, Result};

/// Each round of these loops can expose more work, but real code settles in two or three.
const MAX_ROUNDS: usize = 8;

/// Inlines the functions from `first_new` on where that is needed or pays, and simplifies what changed.
pub fn run(program: &mut Program, first_new: usize) -> Result<()> {
    for func in inline::run(program, first_new)? {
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
    let mut function: Function = std::mem::take(&mut program.functions[func]);
    for _ in 0..MAX_ROUNDS {
        let unsettled = propagate::run(&mut function, program);
        dead::remove(&mut function, program);
        flow::tidy(&mut function);
        if !unsettled {
            break;
        }
    }
    program.functions[func] = function;
}

/// For a pass that leaves unused instructions behind, but nothing new to fold.
pub fn remove_dead_code(program: &mut Program, func: Func) {
    let mut function: Function = std::mem::take(&mut program.functions[func]);
    dead::remove(&mut function, program);
    program.functions[func] = function;
}
