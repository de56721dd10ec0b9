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
mod pointers;
mod scratch;

pub use addresses::VARIABLES_ADDRESS;

use rustc_hash::FxHashMap;

use super::Target;
use crate::ir::{Op, Origin, Program, Result, RootKind};
use crate::link::Sources;
use crate::provenance::Provenance;
use crate::simplify;

pub fn resolve_pointers(program: &mut Program, sources: &Sources, target: &Target) -> Result<()> {
    assign_roots(program, sources);
    if target.is_webgpu {
        merge::merge_narrow_stores(program);
        scratch::spill_large_variables(program)?;
    }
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

/// Makes a root of each private variable that is still in memory. With no recursion, one is enough.
pub fn assign_roots(program: &mut Program, sources: &Sources) {
    for func in program.live_funcs() {
        let allocas = program.functions[func].instructions().filter_map(|(value, inst)| match inst.op {
            Op::Alloca { size, site } => Some((value, size, site)),
            _ => None,
        });
        let mut sites = FxHashMap::default();
        for (value, size, site) in allocas.collect::<Vec<_>>() {
            let mut add = || program.add_root(sources.name(site), RootKind::Private(Some(func)), size);
            let root = if site == Origin::NONE { add() } else { *sites.entry(site).or_insert_with(add) };
            program.functions[func][value].op = Op::Address(root);
        }
    }
}
