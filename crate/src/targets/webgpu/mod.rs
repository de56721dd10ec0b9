//! WebGPU: each kernel as a WGSL module of its own, with one bind group.

mod wgsl;

use crate::dialects::Entry;
use crate::interface::{self, bind_group as layout};
use crate::ir::{Budget, Program, Semantics};
use crate::limits::{MAX_WGSL_NESTING, WGSL_PRIVATE_BYTES, WGSL_SWITCH_CASES};
use crate::pipeline::{self, Front, Run, Stages};
use crate::target::{Capabilities, Limits, Quirks, Target};
use crate::{
    CompileError, CompiledWgsl, Diagnostic, Features, RefusedKernel, Variant, WgslKernel, WgslOptions,
};

/// The unit of a packed argument's offset, which is as much as any element needs.
pub const PACKING_UNIT: u32 = 16;

const STYLE: layout::Style = layout::Style {
    packing_unit: PACKING_UNIT,
    // Drivers copy a table that is compiled in for each work-item, so only a small one is.
    largest_inline_table: 256,
};

pub fn target() -> Target {
    Target {
        features: Features::NONE,
        capabilities: Capabilities {
            // A launch with aliases or null buffers gets a variant.
            distinct_buffers: true,
            volatile_accesses: false,
            // WGSL has no literal for an infinity or a NaN, and Safari drops the sign of a zero.
            special_float_literals: false,
            ordered_float_sums: false,
            unproven_barriers: false,
        },
        limits: Limits {
            private_bytes: Some(WGSL_PRIVATE_BYTES),
            switch_cases: Some(WGSL_SWITCH_CASES),
            nesting: Some(MAX_WGSL_NESTING),
        },
        quirks: Quirks { rounds_large_unsigned_twice: true, ..Quirks::default() },
        workarounds: Default::default(),
        without_wide_atomics: "on WebGPU",
    }
}

/// A kernel that cannot be compiled is listed, and the others go on, unless it has spent the budget of all.
pub fn compile(front: &Front, options: &WgslOptions) -> Result<CompiledWgsl, CompileError> {
    let target = &target();
    let WgslOptions { fast_math, doubles_as_floats, .. } = *options;
    let semantics = Semantics { fast_math, doubles_as_floats, printf: true, raw_floats: false };
    let budget = Budget::default();
    let variant = options.variant.clone().unwrap_or_default();
    let is_wanted = |name: &str| options.variant.is_none() || name == variant.kernel;

    let mut compiled = CompiledWgsl {
        kernels: Vec::new(),
        refused: front.found.refused.iter().filter(|kernel| is_wanted(&kernel.name)).cloned().collect(),
        variables: (!front.variables.bytes.is_empty()).then(|| front.variables.bytes.clone()),
        script: front.found.script.clone(),
        warnings: Vec::new(),
    };
    for (kernel, entry) in front.found.kernels.iter().filter(|(kernel, _)| is_wanted(&kernel.name)) {
        let program = Program::new(semantics, budget.clone());
        let stages = options.trace.then(Stages::default);
        let run = Run { context: front.context(), kernel, target, program, stages };
        match compile_kernel(run, &**entry, &variant, &mut compiled.warnings) {
            Ok(written) => compiled.kernels.push(written),
            Err(diagnostic) if budget.is_spent() => return Err(diagnostic.into()),
            Err(diagnostic) => {
                compiled
                    .refused
                    .push(RefusedKernel { name: kernel.name.clone(), diagnostics: vec![diagnostic] });
            }
        }
    }
    if !compiled.kernels.is_empty() {
        return Ok(compiled);
    }
    if compiled.refused.is_empty() {
        return Err(Diagnostic::error(format!("there is no kernel `{}`", variant.kernel)).into());
    }
    Err(CompileError::of_refused(compiled.refused))
}

fn compile_kernel(
    mut run: Run,
    entry: &dyn Entry,
    variant: &Variant,
    warnings: &mut Vec<Diagnostic>,
) -> Result<WgslKernel, Diagnostic> {
    let mut printf_strings = Vec::new();
    pipeline::before_interface(&mut run, entry, &mut printf_strings)?;
    let dimensions = interface::dimensions_used(&run.program);
    let layout = layout::bind(run.kernel, &mut run.program, variant, STYLE)?;
    let structured = &pipeline::after_interface(&mut run)?;
    warnings.extend(run.warnings());
    warnings
        .extend(wgsl::portability_warnings(&run.program, structured).into_iter().map(Diagnostic::warning));

    let Run { context, kernel, ref program, stages, .. } = run;
    let (description, slots) = layout::describe(layout, kernel, program, printf_strings);
    let (listing, entry_point) = wgsl::write(wgsl::Unit {
        sources: context.sources,
        program,
        structured,
        description: &description,
        slots: &slots,
        flat_groups: variant.flat_groups,
    });
    let code = listing.text.clone();
    let trace = stages.map(|mut stages| {
        stages.add("wgsl", listing);
        stages.into_trace(context.sources)
    });
    Ok(WgslKernel { code, entry_point, dimensions, trace, ..description })
}
