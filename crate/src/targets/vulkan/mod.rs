//! Vulkan: all kernels as one SPIR-V module, with clspv's interface.

mod bgra;
mod images;
mod layout;
mod numbering;
mod optional;
mod spirv;

pub use self::optional::compile;
use crate::dialects::Entry;
use crate::ir::{Budget, Program, Semantics};
use crate::legalize::SubgroupPlan;
use crate::pipeline::{self, Front, Run, Stages};
use crate::signature::Kernel;
use crate::target::{Capabilities, HalfPacking, Limits, Quirks, Subgroups, Target};
use crate::{CompileError, Compiled, Diagnostic, Features, Options, SpirvVersion, VulkanSubgroups};

pub fn target(options: &Options) -> Target {
    let VulkanSubgroups { native, min_size, max_size, size_control } = options.subgroups;
    let [min_size, max_size] = Subgroups::plausible_sizes(min_size, max_size);
    let subgroups = Subgroups {
        min_size,
        max_size,
        size_control,
        reports_division: true,
        barriers: true,
        all_scans: true,
    };
    Target {
        subgroups: (native && options.spirv_version >= SpirvVersion::V1_3).then_some(subgroups),
        features: options.features,
        capabilities: Capabilities {
            distinct_buffers: false,
            untyped_memory: false,
            volatile_accesses: true,
            special_float_literals: true,
            ordered_float_sums: true,
            half_packing: HalfPacking::None,
            packed_dots: false,
            quick_doubles: false,
            unproven_barriers: true,
        },
        limits: Limits { private_bytes: None, switch_cases: None, nesting: None, quick_size: None },
        quirks: Quirks {
            misrounds_doubles: true,
            takes_fences_for_barriers: true,
            loses_last_round: true,
            ..Quirks::default()
        },
        workarounds: options.workarounds,
        without_wide_atomics: "without 64-bit integers",
    }
}

fn compile_module(
    front: &Front,
    kernels: &[&(Kernel, Box<dyn Entry>)],
    options: &Options,
    budget: &Budget,
) -> Result<Compiled, CompileError> {
    let frugal = &target(&Options { features: Features::NONE, ..options.clone() });
    let target = &target(options);
    let has_required = front.found.kernels.iter().any(|(_, entry)| !entry.is_optional());
    let Options { fast_math, doubles_as_floats, printf, .. } = *options;
    let mut printf_strings = Vec::new();
    let mut runs = Vec::new();
    for (kernel, entry) in kernels {
        let target = if has_required && entry.is_optional() { frugal } else { target };
        let semantics =
            Semantics { fast_math, doubles_as_floats, printf, ..target.semantics(options.hardware_fma) };
        let program = Program::new(semantics, budget.clone());
        let stages = options.trace.then(Stages::default);
        let mut run = Run {
            context: front.context(),
            kernel,
            target,
            program,
            group_size: None,
            turns: None,
            instrumentation: None,
            stages,
        };
        pipeline::before_interface(&mut run, &**entry, &mut printf_strings)?;
        runs.push(run);
    }
    let subgroup_sizes: Vec<_> = runs.iter().map(requested_subgroup_size).collect();
    let layout = layout::bind(&mut runs, options)?;
    let trees = runs.iter_mut().map(pipeline::after_interface).collect::<Result<Vec<_>, _>>()?;

    let push_constants = layout.push_constants.clone();
    let shared = numbering::Shared { variables: &front.variables.bytes, printf_strings };
    let mut descriptor_map = numbering::describe(layout, &front.sources, &runs, shared, options)?;
    for (kernel, size) in descriptor_map.kernels.iter_mut().zip(subgroup_sizes) {
        kernel.required_subgroup_size = size;
    }
    descriptor_map.script = front.found.script.clone();
    if let Some(assign_bindings) = front.dialect.assign_bindings {
        assign_bindings(&mut descriptor_map, options);
    }

    let units =
        runs.iter().zip(&trees).zip(&descriptor_map.kernels).map(|((run, structured), description)| {
            spirv::Unit {
                kernel: run.kernel,
                program: &run.program,
                structured,
                description,
                quirks: &target.quirks,
            }
        });
    let written = spirv::write(&units.collect::<Vec<_>>(), &descriptor_map, &push_constants, options)?;
    let warnings =
        runs.iter().flat_map(Run::warnings).chain(runs.iter().filter_map(buffer_size_warning)).collect();
    let trace = written.disassembly.map(|disassembly| {
        let mut stages = Stages::default();
        runs.into_iter().filter_map(|run| run.stages).for_each(|own| stages.merge(own));
        stages.add("spirv", disassembly);
        stages.into_trace(&front.sources)
    });
    Ok(Compiled {
        spirv: written.words,
        descriptor_map,
        push_constants,
        requirements: written.requirements,
        refused: front.found.refused.clone(),
        warnings,
        trace,
    })
}

fn requested_subgroup_size(run: &Run) -> Option<u32> {
    match run.subgroup_plan()? {
        SubgroupPlan::Native { requested_size, .. } => requested_size,
        SubgroupPlan::Cut { .. } | SubgroupPlan::Emulated { .. } => None,
    }
}

/// The map has the limit too, but a host may not look at it.
fn buffer_size_warning(run: &Run) -> Option<Diagnostic> {
    let name = &run.kernel.name;
    let limit = run.program.max_buffer_size;
    (limit < Program::MAX_BUFFER_SIZE).then(|| {
        Diagnostic::warning(format!(
            "`{name}` uses the addresses of several buffers, so its buffers may have at most {limit} bytes"
        ))
    })
}
