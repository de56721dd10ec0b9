//! Gets rid of pointers, so that all that is left are reads and writes of the elements of roots.
//!
//! 1. [`Provenance`] finds the roots that each pointer may point into, and how its offset is aligned.
//! 2. [`elements`] picks each root's element type from all its accesses.
//! 3. [`addresses`] places the roots, for pointers that are stored or used as integers.
//! 4. [`pointers`] computes each pointer as an offset, with its root's tag where needed, and [`access`]
//!    turns a load or store of any type and alignment into accesses of elements.

mod access;
mod addresses;
mod elements;
mod lasting;
mod merge;
mod offset;
mod pointers;
mod scratch;
mod untyped;

pub use merge::merge_narrow_stores;
pub use scratch::spill_large_variables;

use crate::ir::{Program, Result};
use crate::provenance::Provenance;
use crate::simplify;
use crate::target::Target;

pub fn resolve_pointers(program: &mut Program, target: &Target) -> Result<()> {
    program.give_variables_roots();
    let provenance = Provenance::new(program);
    elements::choose(program, &provenance, target)?;
    lasting::check_lasting_pointers(program, &provenance)?;
    let addresses = addresses::Addresses::assign(program, &provenance)?;
    for func in program.live_funcs() {
        pointers::rewrite(program, func, &provenance, &addresses, target)?;
    }
    for func in program.live_funcs() {
        simplify::clean_up(program, func);
    }
    Ok(())
}
