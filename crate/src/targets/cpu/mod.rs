//! The CPU: each kernel as a WebAssembly module that runs one group. Only `kernport/cpu` is its host.

mod frame;
mod wasm;

use serde::{Deserialize, Serialize};

use self::frame::{Frame, Object};
use crate::dialects::Entry;
use crate::interface::{self, bind_group};
use crate::legalize::Turns;
use crate::pipeline::{self, Front, Run};
use crate::sanitize::Instrumentation;
use crate::target::{Capabilities, HalfPacking, Limits, Quirks, Target};
use crate::{CompileError, CompiledWgsl, Diagnostic, Features, Variant, WgslKernel, WgslOptions};

const STYLE: bind_group::Style = bind_group::Style { packing_unit: 1, largest_inline_table: u32::MAX };

/// `pkg-template/cpu/compiler.ts` has the typed face of this and the next few.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct CpuOptions {
    pub common: WgslOptions,
    /// Without it, the kernels are only described.
    pub group_size: Option<[u32; 3]>,
    pub sanitize: bool,
    pub shares_memory: bool,
    /// Whether groups may run at the same time. If not, atomics are plain accesses.
    pub is_concurrent: bool,
}

#[derive(Serialize)]
pub struct CompiledCpu {
    /// The kernels have no WGSL.
    pub module: CompiledWgsl,
    /// One for each kernel, if there is a group size.
    pub codes: Vec<CpuCode>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct CpuCode {
    /// It imports `host.memory`, and exports `run(frame, x, y, z)`, which runs the group with that id.
    #[serde(serialize_with = "crate::api::as_bytes")]
    pub wasm: Vec<u8>,
    #[serde(serialize_with = "crate::api::as_bytes")]
    tables: Vec<u8>,
    /// By root.
    objects: Vec<Object>,
    uniform_offset: u32,
    frame_size: u32,
    instrumentation: Option<Instrumentation>,
}

pub(crate) fn target() -> Target {
    Target {
        features: Features { float16: false, ..Features::default() },
        capabilities: Capabilities {
            // A launch that could tell gets a variant.
            distinct_buffers: true,
            untyped_memory: true,
            volatile_accesses: true,
            special_float_literals: true,
            ordered_float_sums: true,
            half_packing: HalfPacking::None,
            packed_dots: false,
            quick_doubles: true,
            unproven_barriers: true,
        },
        subgroups: None,
        limits: Limits { private_bytes: None, switch_cases: None, nesting: None, quick_size: None },
        quirks: Quirks::default(),
        workarounds: Default::default(),
        without_wide_atomics: "",
    }
}

/// The package keeps the inputs as they were read, and so calls the next function.
pub fn compile_linked(inputs: &[&[u8]], options: &CpuOptions) -> Result<CompiledCpu, CompileError> {
    let modules = pipeline::read(inputs)?;
    compile(&Front::new(&modules)?, options)
}

pub(crate) fn compile(front: &Front, options: &CpuOptions) -> Result<CompiledCpu, CompileError> {
    let mut codes = Vec::new();
    let module = pipeline::compile_each(front, &options.common, &target(), &mut |run, entry, variant| {
        let (description, code) = compile_kernel(run, entry, variant, options)?;
        codes.extend(code);
        Ok((description, Vec::new()))
    })?;
    Ok(CompiledCpu { module, codes })
}

fn compile_kernel(
    run: &mut Run,
    entry: &dyn Entry,
    variant: &Variant,
    options: &CpuOptions,
) -> Result<(WgslKernel, Option<CpuCode>), Diagnostic> {
    run.program.semantics.sanitize = options.sanitize;
    let mut printf_strings = Vec::new();
    pipeline::before_interface(run, entry, &mut printf_strings)?;
    let dimensions = interface::dimensions_used(&run.program);
    let layout = bind_group::bind(run.kernel, &mut run.program, variant, STYLE)?;
    run.turns = options.group_size.map(|group_size| Turns { group_size, is_exact: true, invocations: 1 });
    let structured = pipeline::after_interface(run)?;
    let uniform_size = layout.uniform_size;
    let (description, _) = bind_group::describe(layout, run.kernel, &run.program, printf_strings);
    let trace = run.stages.take().map(|stages| stages.into_trace(run.context.sources));
    let description = WgslKernel { dimensions, trace, ..description };
    if options.group_size.is_none() {
        return Ok((description, None));
    }
    let frame = Frame::new(&run.program, uniform_size).map_err(Diagnostic::error)?;
    let unit = wasm::Unit { program: &run.program, structured: &structured, frame: &frame, options };
    let wasm = wasm::write(unit).map_err(Diagnostic::error)?;
    let Frame { objects, tables, uniform_offset, size: frame_size, .. } = frame;
    let objects = objects.into_iter().map(|(_, object)| object).collect();
    Ok((
        description,
        Some(CpuCode {
            wasm,
            tables,
            objects,
            uniform_offset,
            frame_size,
            instrumentation: run.instrumentation.take(),
        }),
    ))
}
