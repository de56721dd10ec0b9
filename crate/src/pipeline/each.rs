//! The loop of the targets that make each kernel a module of its own.

use super::{Front, Run, Stages};
use crate::dialects::Entry;
use crate::ir::{Budget, Program, Semantics};
use crate::target::Target;
use crate::{CompileError, CompiledWgsl, Diagnostic, RefusedKernel, Variant, WgslKernel, WgslOptions};

/// Gives the kernel, and the warnings of the target's own.
type CompileKernel<'a> =
    dyn FnMut(&mut Run, &dyn Entry, &Variant) -> Result<(WgslKernel, Vec<Diagnostic>), Diagnostic> + 'a;

/// A kernel that cannot be compiled is listed, and the others go on, unless it has spent the budget of all.
pub fn compile_each(
    front: &Front,
    options: &WgslOptions,
    target: &Target,
    compile_kernel: &mut CompileKernel,
) -> Result<CompiledWgsl, CompileError> {
    let WgslOptions { fast_math, doubles_as_floats, .. } = *options;
    let semantics = Semantics { fast_math, doubles_as_floats, ..target.semantics(options.hardware_fma) };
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
        let mut run = Run {
            context: front.context(),
            kernel,
            target,
            program,
            group_size: variant.group_size,
            turns: None,
            instrumentation: None,
            stages,
        };
        match compile_kernel(&mut run, &**entry, &variant) {
            Ok((written, warnings)) => {
                compiled.kernels.push(written);
                compiled.warnings.extend(run.warnings().into_iter().chain(warnings));
            }
            Err(diagnostic) if budget.is_spent() && !entry.is_optional() => return Err(diagnostic.into()),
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
