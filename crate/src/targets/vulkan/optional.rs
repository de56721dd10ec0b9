//! The kernels share a module, so a fault in one fails them all. An optional kernel is refused instead.

use super::compile_module;
use crate::ir::Budget;
use crate::pipeline::Front;
use crate::{CompileError, Compiled, Options, RefusedKernel};

pub fn compile(front: &Front, options: &Options) -> Result<Compiled, CompileError> {
    let mut kernels: Vec<_> = front.found.kernels.iter().collect();
    let first_optional = kernels.partition_point(|(_, entry)| !entry.is_optional());
    let outcome = compile_module(front, &kernels, options, &Budget::default());
    if outcome.is_ok() || first_optional == kernels.len() {
        return outcome;
    }

    // The trials draw on one budget, so that what passes them also fits the module's.
    let optional = kernels.split_off(first_optional);
    let budget = Budget::default();
    if !kernels.is_empty() {
        compile_module(front, &kernels, options, &budget)?;
    }
    let mut refused = front.found.refused.clone();
    for candidate in optional {
        match compile_module(front, &[candidate], options, &budget) {
            Ok(_) => kernels.push(candidate),
            Err(CompileError { diagnostics, .. }) => {
                refused.push(RefusedKernel { name: candidate.0.name.clone(), diagnostics });
            }
        }
    }
    if kernels.is_empty() {
        return Err(CompileError::of_refused(refused));
    }
    Ok(Compiled { refused, ..compile_module(front, &kernels, options, &Budget::default())? })
}
