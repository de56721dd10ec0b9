//! Keeps the last few programs as they were read, so that the variants of one share its reading.
//!
//! JavaScript holds only a number for each. So it has nothing to free, and nothing goes stale after a trap.

use std::cell::RefCell;

use self_cell::self_cell;

use super::slices;
use crate::CompileError;
use crate::llvm::Module;
use crate::pipeline::{self, Front};

const KEPT_PROGRAMS: usize = 4;

/// A program with more bytes of input and variables is read each time, to leave the memory to others.
const LARGEST_KEPT: usize = 4 << 20;

type Modules<'a> = Vec<Module<'a>>;

self_cell! {
    struct Read {
        owner: Vec<Vec<u8>>,
        #[covariant]
        dependent: Modules,
    }
}

self_cell! {
    struct Parsed {
        owner: Read,
        #[covariant]
        dependent: Front,
    }
}

thread_local! {
    /// By key, with the one that was used last at the end.
    static KEPT: RefCell<Vec<(u32, Parsed)>> = const { RefCell::new(Vec::new()) };
}

pub fn with_front<T>(
    key: u32,
    inputs: impl FnOnce() -> Vec<Vec<u8>>,
    compile: impl FnOnce(&Front) -> Result<T, CompileError>,
) -> Result<T, CompileError> {
    let parsed = match take(key) {
        Some(parsed) => parsed,
        None => parse(inputs())?,
    };
    let compiled = compile(parsed.borrow_dependent());
    keep(key, parsed);
    compiled
}

fn parse(inputs: Vec<Vec<u8>>) -> Result<Parsed, CompileError> {
    let read = Read::try_new(inputs, |inputs| pipeline::read(&slices(inputs)))?;
    Parsed::try_new(read, |read| Front::new(read.borrow_dependent()))
}

fn take(key: u32) -> Option<Parsed> {
    KEPT.with_borrow_mut(|kept| {
        let index = kept.iter().position(|(known, _)| *known == key)?;
        Some(kept.remove(index).1)
    })
}

fn keep(key: u32, parsed: Parsed) {
    let input_bytes: usize = parsed.borrow_owner().borrow_owner().iter().map(Vec::len).sum();
    if input_bytes + parsed.borrow_dependent().variables.bytes.len() > LARGEST_KEPT {
        return;
    }
    KEPT.with_borrow_mut(|kept| {
        if kept.len() == KEPT_PROGRAMS {
            kept.remove(0);
        }
        kept.push((key, parsed));
    });
}
