//! The passes, in order. A target calls the two halves, and binds its interface between them.

mod each;
mod front;
mod run;

pub use self::each::compile_each;
pub use self::front::{Front, read};
pub use self::run::{Run, Stages};
use crate::dialects::Entry;
use crate::ir::Stage::*;
use crate::ir::{self, Program};
use crate::legalize::SubgroupPlan;
use crate::structure::{self, Structured};
use crate::{Diagnostic, PrintfString, interface, legalize, link, sanitize, simplify};

/// The passes that do not depend on the target. `strings` gains those of `printf`, and may be shared by kernels.
pub fn before_interface(
    run: &mut Run,
    entry: &dyn Entry,
    strings: &mut Vec<PrintfString>,
) -> Result<(), Diagnostic> {
    let Run { context, kernel, .. } = *run;
    run.pass("link", Linked, |program| {
        let function = entry.lower(context, program, kernel)?;
        link::link_kernel(context, program, function)
    })?;
    let sanitizes = run.program.semantics.sanitize;
    if sanitizes {
        run.pass("marks", Linked, sure(|program| sanitize::mark_memory(context, program)))?;
    }
    run.pass("simplify", Inlined, |program| simplify::run(program, simplify::Scope::All))?;
    run.pass("dialect", Inlined, |program| entry.resolve(program, kernel))?;
    run.pass("images", Inlined, |program| interface::resolve_handles(program, kernel))?;
    if sanitizes {
        run.pass("texel-marks", Inlined, sure(sanitize::mark_texels))?;
    }
    run.pass("printf", Resolved, |program| interface::resolve_printf_strings(program, strings))
}

/// The passes after the target has bound its interface.
pub fn after_interface(run: &mut Run) -> Result<Structured, Diagnostic> {
    let target = run.target;
    run.record("interface", Bound);
    let subgroups = run.subgroup_plan();
    if let Some(plan) = subgroups {
        run.pass("subgroups", Bound, sure(|program| legalize::expand_subgroups(program, plan)))?;
    }
    if run.program.semantics.doubles_as_floats {
        run.pass("demote", Bound, sure(legalize::doubles_to_floats))?;
    }
    run.pass("emulate", Emulated, |program| legalize::emulate(program, target))?;
    let knows_aliases = target.capabilities.distinct_buffers && !target.capabilities.untyped_memory;
    if knows_aliases {
        run.pass("narrow-stores", Emulated, sure(|program| legalize::merge_narrow_stores(program, target)))?;
    }
    if let Some(bytes) = target.limits.private_bytes {
        // An invocation has the arrays of all the work-items that it runs.
        let bytes = bytes / u64::from(run.turns.map_or(1, legalize::Turns::count));
        run.pass("scratch", Emulated, |program| legalize::spill_large_variables(program, bytes))?;
    }
    run.pass("memory", Indexed, |program| legalize::resolve_pointers(program, target))?;
    run.pass("integers", Legal, |program| legalize::split_integers(program, target))?;
    if knows_aliases {
        run.pass("barrier-scope", Legal, legalize::narrow_barriers)?;
    }
    if target.workarounds != Default::default() {
        run.pass(
            "workarounds",
            Legal,
            sure(|program| legalize::avoid_faulty_arithmetic(program, &target.workarounds)),
        )?;
    }
    if let Some(cases) = target.limits.switch_cases {
        run.pass("switches", Legal, sure(|program| legalize::split_long_switches(program, cases)))?;
    }
    if !target.capabilities.ordered_float_sums && !run.allows_fast_math() {
        run.pass("cancellation", Legal, legalize::pin_cancelling_sums)?;
    }
    if let Some(size) = target.limits.quick_size {
        run.pass("roll", Legal, |program| legalize::roll_calls(program, size))?;
    }
    if run.program.semantics.sanitize {
        let context = run.context;
        let size = if let Some(SubgroupPlan::Emulated { size }) = subgroups { size } else { 1 };
        let mut instrumentation = None;
        run.pass("sanitizer", Legal, |program| {
            sanitize::instrument(context, program, size).map(|made| instrumentation = Some(made))
        })?;
        run.instrumentation = instrumentation;
    }
    if let Some(SubgroupPlan::Emulated { size }) = subgroups {
        run.pass("meetings", Legal, |program| structure::hold_subgroup_meetings(program, size, target))?;
    }
    if let Some(turns) = run.turns {
        run.pass("turns", Legal, |program| legalize::run_items_in_turn(program, turns))?;
    }
    run.pass("unrotate", Legal, sure(structure::unrotate_loops))?;
    if !target.capabilities.unproven_barriers {
        let group_size = run.kernel.required_group_size.or(run.group_size);
        run.pass("barriers", Legal, |program| structure::make_barriers_uniform(program, group_size, target))?;
    }

    let structured = structure::structure_program(&mut run.program, target.limits.nesting);
    let mut structured = structured.map_err(|error| run.diagnose(error))?;
    run.record_trees("structure", &structured);
    if target.quirks.takes_fences_for_barriers {
        structure::move_fences_out_of_loops(&run.program, &mut structured);
        run.record_trees("fences", &structured);
    }
    if target.quirks.walks_every_path {
        structure::avoid_diamonds(&run.program, &mut structured).map_err(|error| run.diagnose(error))?;
        run.record_trees("diamonds", &structured);
    }
    Ok(structured)
}

/// A pass that cannot fail.
fn sure(pass: impl FnOnce(&mut Program)) -> impl FnOnce(&mut Program) -> ir::Result<()> {
    |program| {
        pass(program);
        Ok(())
    }
}
