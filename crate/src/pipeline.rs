//! The passes, in order.
//!
//! ```text
//! read -> dialects -> link -> simplify -> interface -> legalize -> structure -> SPIR-V | WGSL
//! ```

use crate::back::{spirv, wgsl};
use crate::dialects::{self, Kernel, renderscript};
use crate::interface::{resolve_handles, resolve_printf_strings, vulkan, webgpu};
use crate::ir::{self, Budget, Emulation, Program};
use crate::legalize::{self, Target};
use crate::link::{Linker, Semantics, Sources, Variables};
use crate::listing::Listing;
use crate::structure::Structured;
use crate::*;

pub fn to_spirv(inputs: &[&[u8]], options: &Options) -> Result<Compiled, CompileError> {
    let modules = read(inputs)?;
    let front = Front::new(&modules)?;
    let semantics = Semantics {
        fast_math: options.fast_math,
        raw_floats: false,
        doubles_as_floats: options.doubles_as_floats,
        printf: options.printf,
    };
    let mut printf_strings = Vec::new();
    let mut runs = Vec::new();
    for kernel in &front.kernels {
        runs.push(Run::begin(&front, kernel, semantics, &mut printf_strings, options.trace)?);
    }
    let mut programs: Vec<_> = runs.iter_mut().map(|run| &mut run.linker.program).collect();
    let layout = vulkan::bind(&front.kernels, &mut programs, options)?;
    let target = Target { features: options.features, workarounds: options.workarounds, is_webgpu: false };
    let structured = runs.iter_mut().map(|run| run.finish(&target)).collect::<Result<Vec<_>, _>>()?;

    let mut warnings: Vec<_> = runs.iter().flat_map(Run::warnings).collect();
    warnings.extend(runs.iter().filter_map(Run::buffer_size_warning));
    let mut stages = merge_stages(runs.iter_mut().map(|run| run.stages.take().unwrap_or_default()));
    let programs: Vec<Program> = runs.into_iter().map(|run| run.linker.program).collect();
    let push_constants = layout.push_constants.clone();
    let shared = vulkan::Shared { variables: front.variables.bytes.clone(), printf_strings };
    let mut descriptor_map =
        vulkan::describe(layout, &front.sources, &front.kernels, &programs, shared, options)?;
    if let Some(script) = &front.script {
        renderscript::assign_bindings(&mut descriptor_map, script, !options.distinct_descriptor_sets);
        descriptor_map.script = Some(script.clone());
    }
    let unit = |index: usize| spirv::Unit {
        kernel: &front.kernels[index],
        program: &programs[index],
        structured: &structured[index],
        description: &descriptor_map.kernels[index],
    };
    let written = spirv::write(
        &(0..programs.len()).map(unit).collect::<Vec<_>>(),
        &descriptor_map,
        &push_constants,
        options,
    )?;
    stages.extend(written.disassembly.map(|listing| ("spirv", listing)));
    let trace = options.trace.then(|| front.trace(stages));
    Ok(Compiled {
        spirv: written.words,
        descriptor_map,
        push_constants,
        requirements: written.requirements,
        refused: front.refused.clone(),
        warnings,
        trace,
    })
}

pub fn to_wgsl(inputs: &[&[u8]], options: &WgslOptions) -> Result<CompiledWgsl, CompileError> {
    let modules = read(inputs)?;
    let front = Front::new(&modules)?;
    let variables = Some(front.variables.bytes.clone()).filter(|bytes| !bytes.is_empty());
    let wanted = options.variant.as_ref().map(|variant| &variant.kernel);
    let refused = front.refused.iter().filter(|kernel| wanted.is_none_or(|name| *name == kernel.name));
    let (refused, script) = (refused.cloned().collect(), front.script.clone());
    let mut compiled = CompiledWgsl { kernels: Vec::new(), refused, variables, script, warnings: Vec::new() };
    for kernel in front.kernels.iter().filter(|kernel| wanted.is_none_or(|name| *name == kernel.name)) {
        match kernel_to_wgsl(&front, kernel, options, &mut compiled.warnings) {
            Ok(written) => compiled.kernels.push(written),
            Err(diagnostic) if front.budget.is_spent() => return Err(diagnostic.into()),
            Err(diagnostic) => compiled
                .refused
                .push(RefusedKernel { name: kernel.name.clone(), diagnostics: vec![diagnostic] }),
        }
    }
    match wanted {
        _ if !compiled.kernels.is_empty() => Ok(compiled),
        Some(name) if compiled.refused.is_empty() => {
            Err(Diagnostic::error(format!("there is no kernel `{name}`")).into())
        }
        _ => Err(CompileError {
            diagnostics: compiled.refused.into_iter().flat_map(|kernel| kernel.diagnostics).collect(),
        }),
    }
}

fn kernel_to_wgsl(
    front: &Front,
    kernel: &Kernel,
    options: &WgslOptions,
    warnings: &mut Vec<Diagnostic>,
) -> Result<WgslKernel, Diagnostic> {
    let semantics = Semantics {
        fast_math: options.fast_math,
        raw_floats: false,
        doubles_as_floats: options.doubles_as_floats,
        printf: true,
    };
    let variant = options.variant.clone().unwrap_or_default();
    let mut printf_strings = Vec::new();
    let mut run = Run::begin(front, kernel, semantics, &mut printf_strings, options.trace)?;
    let layout = webgpu::bind(kernel, &mut run.linker.program, &variant)?;
    let structured = run.finish(&Target::webgpu())?;
    warnings.extend(run.warnings());
    let beyond_promises = wgsl::portability_warnings(&run.linker.program, &structured);
    warnings.extend(beyond_promises.into_iter().map(|message| run.warning(ir::Origin::NONE, message)));

    let (program, sources) = (&run.linker.program, &front.sources);
    let (description, slots) = webgpu::describe(layout, kernel, program, printf_strings);
    let unit = wgsl::Unit {
        sources,
        program,
        structured: &structured,
        description: &description,
        slots: &slots,
        flat_groups: variant.flat_groups,
    };
    let (mut listing, entry_point) = wgsl::write(unit);
    let code = if options.trace { listing.text.clone() } else { std::mem::take(&mut listing.text) };
    let trace = run.stages.map(|stages| front.trace(stages.into_iter().chain([("wgsl", listing)]).collect()));
    Ok(WgslKernel { code, entry_point, trace, ..description })
}

fn read<'a>(inputs: &[&'a [u8]]) -> Result<Vec<llvm::Module<'a>>, Diagnostic> {
    inputs.iter().map(|input| llvm::read(input)).collect()
}

/// What all kernels of a compile share.
struct Front<'a> {
    sources: Sources<'a>,
    kernels: Vec<Kernel>,
    variables: Variables,
    script: Option<Script>,
    refused: Vec<RefusedKernel>,
    budget: Budget,
}

type Stages = Vec<(&'static str, Listing)>;

impl<'a> Front<'a> {
    fn new(modules: &'a [llvm::Module<'a>]) -> Result<Self, CompileError> {
        let sources = Sources::new(modules)?;
        let (variables, budget) = (Variables::new(&sources)?, Budget::default());
        let (kernels, script, refused) = match renderscript::read(&sources, &variables, &budget)? {
            Some(renderscript::Found { script, kernels, refused }) => (kernels, Some(script), refused),
            None => {
                let (kernels, refused) = dialects::kernels(&sources)?;
                (kernels, None, refused)
            }
        };
        dialects::check_names(&kernels)?;
        Ok(Self { sources, kernels, variables, script, refused, budget })
    }

    fn trace(&self, stages: Stages) -> Trace {
        let stage = |(name, listing): (&str, Listing)| Stage {
            name: name.to_owned(),
            origins: self.sources.lines(&listing.origins),
            text: listing.text,
        };
        Trace { stages: stages.into_iter().map(stage).collect() }
    }
}

/// Puts the kernels' listings of each stage one after another.
fn merge_stages(kernels: impl Iterator<Item = Stages>) -> Stages {
    let merged = kernels.reduce(|mut merged, stages| {
        merged.iter_mut().zip(stages).for_each(|((_, all), (_, own))| all.append(own));
        merged
    });
    merged.unwrap_or_default()
}

/// One kernel on its way through the passes.
struct Run<'a> {
    linker: Linker<'a>,
    /// Only when tracing.
    stages: Option<Stages>,
}

impl<'a> Run<'a> {
    /// The passes that do not depend on the target.
    fn begin(
        front: &'a Front<'a>,
        kernel: &Kernel,
        semantics: Semantics,
        printf_strings: &mut Vec<PrintfString>,
        trace: bool,
    ) -> Result<Self, Diagnostic> {
        let mut run = Self {
            linker: Linker::new(&front.sources, &front.variables, semantics, front.budget.clone()),
            stages: trace.then(Vec::new),
        };
        run.pass("link", |linker| linker.link_kernel(kernel))?;
        run.pass("simplify", |linker| {
            simplify::run(&mut linker.program, 0)?;
            renderscript::bind_allocations(&mut linker.program, kernel)?;
            resolve_handles(&mut linker.program, kernel)?;
            resolve_printf_strings(&mut linker.program, linker.sources, printf_strings)
        })?;
        Ok(run)
    }

    /// The passes after the target's interface is bound.
    fn finish(&mut self, target: &Target) -> Result<Structured, Diagnostic> {
        self.pass("interface", |_| Ok(()))?;
        self.pass("emulate", |linker| {
            if linker.semantics.doubles_as_floats {
                legalize::doubles_to_floats(&mut linker.program);
            }
            legalize::emulate(linker, target)
        })?;
        self.pass("memory", |linker| {
            legalize::resolve_pointers(&mut linker.program, linker.sources, target)
        })?;
        self.pass("integers", |linker| legalize::split_integers(&mut linker.program, target))?;
        self.pass("workarounds", |linker| {
            legalize::avoid_faulty_arithmetic(&mut linker.program, &target.workarounds);
            if !target.is_webgpu {
                return Ok(());
            }
            legalize::split_long_switches(&mut linker.program, limits::WGSL_SWITCH_CASES);
            if linker.is_relaxed { Ok(()) } else { legalize::pin_cancelling_sums(&mut linker.program) }
        })?;
        structure::run(&mut self.linker.program, target.is_webgpu)
            .map_err(|error| self.linker.sources.diagnose(error))
    }

    fn pass(
        &mut self,
        name: &'static str,
        run: impl FnOnce(&mut Linker<'a>) -> ir::Result<()>,
    ) -> Result<(), Diagnostic> {
        run(&mut self.linker).map_err(|error| self.linker.sources.diagnose(error))?;
        let program = &self.linker.program;
        if cfg!(debug_assertions)
            && let Err(problem) = ir::verify::program(program)
        {
            panic!("after `{name}`, {problem}\n{}", ir::print::program(program).text);
        }
        self.stages.iter_mut().for_each(|stages| stages.push((name, ir::print::program(program))));
        Ok(())
    }

    fn warning(&self, origin: ir::Origin, message: String) -> Diagnostic {
        Diagnostic {
            severity: Severity::Warning,
            ..self.linker.sources.diagnose(ir::Error::new(origin, message))
        }
    }

    fn warnings(&self) -> Vec<Diagnostic> {
        let program = &self.linker.program;
        let mut warnings = program.warnings.clone();
        if let Some(&(_, origin)) =
            program.emulated.iter().find(|(emulation, _)| *emulation == Emulation::Double)
        {
            let name = &program.kernel().name;
            let advice =
                "give literals an `f` suffix if floats were meant, or set the option `doublesAsFloats`";
            let message =
                format!("`{name}` computes with doubles, which are emulated exactly but slowly; {advice}");
            warnings.push(ir::Error::new(origin, message));
        }
        warnings.into_iter().map(|warning| self.warning(warning.origin, warning.message)).collect()
    }

    /// WebGPU's runtime checks the size, but a Vulkan host may not look at it.
    fn buffer_size_warning(&self) -> Option<Diagnostic> {
        let program = &self.linker.program;
        let (name, limit) = (&program.kernel().name, program.max_buffer_size);
        (limit < Program::MAX_BUFFER_SIZE).then(|| {
            self.warning(
                ir::Origin::NONE,
                format!("`{name}` uses the addresses of several buffers, so its buffers may have at most {limit} bytes"),
            )
        })
    }
}
