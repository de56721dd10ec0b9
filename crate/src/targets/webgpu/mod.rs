//! WebGPU: each kernel as a WGSL module of its own, with one bind group.

mod wgsl;

use crate::dialects::Entry;
use crate::interface::{self, bind_group as layout};
use crate::ir::{Emulation, Origin};
use crate::legalize::{SubgroupPlan, Turns};
use crate::limits::{MAX_GROUP_ITEMS, MAX_WGSL_NESTING, WGSL_PRIVATE_BYTES, WGSL_SWITCH_CASES};
use crate::pipeline::{self, Front, Run};
use crate::target::{Capabilities, HalfPacking, Limits, Quirks, Subgroups, Target};
use crate::{
    CompileError, CompiledWgsl, Diagnostic, Features, GroupTurns, NarrowStorage, Variant, WgslDevice,
    WgslKernel, WgslOptions,
};

/// The unit of a packed argument's offset, which is as much as any element needs.
pub const PACKING_UNIT: u32 = 16;

const STYLE: layout::Style = layout::Style {
    packing_unit: PACKING_UNIT,
    // Drivers copy a table that is compiled in for each work-item, so only a small one is.
    largest_inline_table: 256,
};

pub fn target(device: &WgslDevice) -> Target {
    let subgroups = device.subgroup_sizes.map(|[min, max]| {
        let [min_size, max_size] = Subgroups::plausible_sizes(min, max);
        Subgroups {
            min_size,
            max_size,
            size_control: false,
            reports_division: false,
            barriers: false,
            all_scans: false,
        }
    });
    Target {
        subgroups,
        features: Features {
            float16: device.float16,
            storage16: NarrowStorage { storage_buffer: device.float16, ..Features::NONE.storage16 },
            ..Features::NONE
        },
        capabilities: Capabilities {
            // A launch with aliases or null buffers gets a variant.
            distinct_buffers: true,
            untyped_memory: false,
            volatile_accesses: false,
            // WGSL has no literal for an infinity or a NaN, and Safari drops the sign of a zero.
            special_float_literals: false,
            ordered_float_sums: false,
            half_packing: if device.exact_half_packing { HalfPacking::Exact } else { HalfPacking::Loose },
            packed_dots: device.packed_dot_products,
            quick_doubles: false,
            unproven_barriers: false,
        },
        limits: Limits {
            private_bytes: Some(WGSL_PRIVATE_BYTES),
            switch_cases: Some(WGSL_SWITCH_CASES),
            nesting: Some(MAX_WGSL_NESTING),
            quick_size: Some(2000),
        },
        quirks: Quirks {
            rounds_large_unsigned_twice: true,
            clamps_negative_roots: true,
            walks_every_path: true,
            ..Quirks::default()
        },
        workarounds: Default::default(),
        without_wide_atomics: "on WebGPU, but they are on the CPU device",
    }
}

pub fn compile(front: &Front, options: &WgslOptions) -> Result<CompiledWgsl, CompileError> {
    pipeline::compile_each(front, options, &target(&options.device), &mut compile_kernel)
}

fn compile_kernel(
    run: &mut Run,
    entry: &dyn Entry,
    variant: &Variant,
) -> Result<(WgslKernel, Vec<Diagnostic>), Diagnostic> {
    let mut printf_strings = Vec::new();
    pipeline::before_interface(run, entry, &mut printf_strings)?;
    let dimensions = interface::dimensions_used(&run.program);
    if let Some(turns) = variant.turns {
        run.turns = Some(share_out(turns)?);
        run.program.note_emulation(Emulation::Turns, Origin::NONE);
    }
    // No specification says how a group is divided, but devices agree on one that runs along x.
    let has_subgroups =
        matches!(run.subgroup_plan(), Some(SubgroupPlan::Native { .. } | SubgroupPlan::Cut { .. }));
    let variant = &Variant {
        flat_groups: variant.flat_groups || has_subgroups || run.turns.is_some(),
        ..variant.clone()
    };
    let layout = layout::bind(run.kernel, &mut run.program, variant, STYLE)?;
    let structured = &pipeline::after_interface(run)?;
    let warnings =
        wgsl::portability_warnings(&run.program, structured).into_iter().map(Diagnostic::warning).collect();

    let Run { context, kernel, ref program, .. } = *run;
    let (description, slots) = layout::describe(layout, kernel, program, printf_strings);
    let wgsl::Written { listing, entry_point, features } = wgsl::write(wgsl::Unit {
        sources: context.sources,
        program,
        structured,
        description: &description,
        slots: &slots,
        flat_groups: variant.flat_groups,
    });
    let code = listing.text.clone();
    let trace = run.stages.take().map(|mut stages| {
        stages.add("wgsl", listing);
        stages.into_trace(context.sources)
    });
    Ok((WgslKernel { code, entry_point, dimensions, features, trace, ..description }, warnings))
}

fn share_out(GroupTurns { invocations, count }: GroupTurns) -> Result<Turns, Diagnostic> {
    match invocations.checked_mul(count) {
        Some(items @ 1..=MAX_GROUP_ITEMS) => {
            Ok(Turns { group_size: [items, 1, 1], is_exact: false, invocations })
        }
        _ => Err(Diagnostic::error(format!(
            "the variant's turns must make from 1 to {MAX_GROUP_ITEMS} work-items"
        ))),
    }
}
