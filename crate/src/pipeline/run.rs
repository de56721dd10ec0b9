//! One kernel on its way through the passes. Each is verified in debug builds, and printed if a trace is wanted.

use crate::ir::verify::Rules;
use crate::ir::{self, Emulation, Listing, Program, Stage};
use crate::legalize::SubgroupPlan;
use crate::legalize::Turns;
use crate::lower::Context;
use crate::sanitize::Instrumentation;
use crate::signature::Kernel;
use crate::sources::Sources;
use crate::structure::{self, Structured};
use crate::target::Target;
use crate::{Diagnostic, Severity, Trace};

pub struct Run<'a> {
    pub context: Context<'a>,
    pub kernel: &'a Kernel,
    pub target: &'a Target,
    pub program: Program,
    /// The launch's, if the variant says.
    pub group_size: Option<[u32; 3]>,
    /// Set where one invocation is to run several work-items.
    pub turns: Option<Turns>,
    /// What the sanitizer's host must know, once that pass has run.
    pub instrumentation: Option<Instrumentation>,
    /// Only when tracing.
    pub stages: Option<Stages>,
}

impl Run<'_> {
    /// Runs a pass, after which the program must be at this stage.
    pub(super) fn pass(
        &mut self,
        name: &'static str,
        stage: Stage,
        pass: impl FnOnce(&mut Program) -> ir::Result<()>,
    ) -> Result<(), Diagnostic> {
        pass(&mut self.program).map_err(|error| self.diagnose(error))?;
        self.record(name, stage);
        Ok(())
    }

    pub(super) fn record(&mut self, name: &'static str, stage: Stage) {
        self.check_and_trace(name, stage, ir::verify::program, ir::print::program);
    }

    pub(super) fn record_trees(&mut self, name: &'static str, trees: &Structured) {
        let verify = |program: &Program, rules: &Rules| structure::verify::trees(program, trees, rules);
        self.check_and_trace(name, Stage::Structured, verify, |program| {
            structure::print::trees(program, trees)
        });
    }

    fn check_and_trace(
        &mut self,
        name: &'static str,
        stage: Stage,
        verify: impl Fn(&Program, &Rules) -> Result<(), String>,
        print: impl Fn(&Program) -> Listing,
    ) {
        if cfg!(debug_assertions)
            && let Err(problem) = verify(&self.program, &Rules { stage, has_type: &|ty| self.target.has(ty) })
        {
            panic!("after `{name}`, {problem}\n{}", print(&self.program).text);
        }
        if let Some(stages) = &mut self.stages {
            stages.add(name, print(&self.program));
        }
    }

    /// Whether the options or the kernel itself ask for it.
    pub(super) fn allows_fast_math(&self) -> bool {
        self.program.semantics.fast_math || self.context.sources.function(self.kernel.symbol).relaxed_math
    }

    /// It holds until the subgroups are expanded.
    pub fn subgroup_plan(&self) -> Option<SubgroupPlan> {
        // The hardware's lanes stay together from turn to turn only in whole subgroups, and if none ever waits.
        let waits = || self.program.kernel().instructions().any(|(_, inst)| inst.op.is_meeting_point());
        let parts_lanes = |turns: Turns| !turns.invocations.is_multiple_of(ir::MAX_SUBGROUP_SIZE) || waits();
        let hardware = self.target.subgroups.filter(|_| !self.turns.is_some_and(parts_lanes));
        SubgroupPlan::choose(&self.program, self.kernel.required_subgroup_size, hardware)
    }

    pub(super) fn diagnose(&self, error: ir::Error) -> Diagnostic {
        let mut diagnostic = self.context.sources.diagnose(error);
        if diagnostic.function.is_some() && diagnostic.function == self.kernel.mangled_name {
            diagnostic.function = Some(self.kernel.name.clone());
        }
        diagnostic
    }

    pub fn warnings(&self) -> Vec<Diagnostic> {
        let warn = |warning| Diagnostic { severity: Severity::Warning, ..self.diagnose(warning) };
        let slow = self.program.emulated.iter().filter_map(|&(emulation, origin)| {
            let message = format!("`{}` {}", self.kernel.name, why_slow(emulation)?);
            // Builds with `-Werror` count on emulated doubles to fail them, and on nothing else here.
            Some(Diagnostic {
                is_advice: emulation != Emulation::Double,
                ..warn(ir::Error::new(origin, message))
            })
        });
        self.program.warnings.iter().cloned().map(warn).chain(slow).collect()
    }
}

/// What the user must hear of an emulation that takes tens of times as long, with its cure.
fn why_slow(emulation: Emulation) -> Option<&'static str> {
    match emulation {
        Emulation::Double => Some(
            "computes with doubles, which are emulated exactly but slowly; \
             give literals an `f` suffix if floats were meant, or set the option `doublesAsFloats`",
        ),
        Emulation::Fma => Some(
            "calls `fma`, which is very slow in software; call `mad` or write `a * b + c`, or compile with \
             `-cl-mad-enable` or fast math. For a GPU that fuses, set the option `hardwareFma`, as the runtime \
             does by itself",
        ),
        _ => None,
    }
}

/// What each pass left, by its name.
#[derive(Default)]
pub struct Stages(Vec<(&'static str, Listing)>);

impl Stages {
    /// Where the stage has a listing already, as from another kernel, this one follows it.
    pub fn add(&mut self, name: &'static str, listing: Listing) {
        match self.0.iter_mut().find(|(known, _)| *known == name) {
            Some((_, earlier)) => earlier.append(listing),
            None => self.0.push((name, listing)),
        }
    }

    pub fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|(name, listing)| self.add(name, listing));
    }

    pub fn into_trace(self, sources: &Sources) -> Trace {
        let stage = |(name, listing): (&str, Listing)| crate::Stage {
            name: name.to_owned(),
            origins: sources.lines(&listing.origins),
            text: listing.text,
        };
        Trace { stages: self.0.into_iter().map(stage).collect() }
    }
}
