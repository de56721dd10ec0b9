//! The languages that the inputs may come from. Nothing after a dialect's own pass names one.

mod cuda;
mod opencl;
mod renderscript;

use rustc_hash::FxHashSet;

#[cfg(feature = "js")]
pub use self::cuda::describe_for_host;
use crate::ir::{self, Budget, Function, Program};
use crate::limits::MAX_NAME_LENGTH;
use crate::lower::{Context, Language};
use crate::signature::Kernel;
use crate::sources::Sources;
use crate::{CompileError, DescriptorMap, Diagnostic, Options, RefusedKernel, Script};

/// The first that recognizes the inputs is theirs.
const DIALECTS: [&Dialect; 4] = [&cuda::DIALECT, &cuda::DIALECT_64, &renderscript::DIALECT, &opencl::DIALECT];

pub struct Dialect {
    recognizes: fn(&Sources) -> Result<bool, Diagnostic>,
    /// What its address spaces mean, and which functions it defines.
    pub language: Language,
    find_kernels: fn(Context, &Budget) -> Result<Found, CompileError>,
    /// Renumbers Vulkan's bindings, where the dialect's hosts expect others than clspv's.
    pub assign_bindings: Option<fn(&mut DescriptorMap, &Options)>,
}

/// What the inputs offer their host.
#[derive(Default)]
pub struct Found {
    /// Never empty.
    pub kernels: Vec<(Kernel, Box<dyn Entry>)>,
    pub refused: Vec<RefusedKernel>,
    pub script: Option<Script>,
}

/// A dialect's own steps for one kernel.
pub trait Entry {
    /// Makes the kernel's function, which has no parameters.
    fn lower(&self, context: Context, program: &mut Program, kernel: &Kernel) -> ir::Result<Function>;

    /// Replaces every [`ir::Op::Dialect`]. By now all of them are in the kernel's function.
    fn resolve(&self, program: &mut Program, kernel: &Kernel) -> ir::Result<()>;

    /// Whether hosts may well ignore the kernel, so that it must cost the others nothing: neither a failure of
    /// their module, nor a feature of the device. Such kernels come last.
    fn is_optional(&self) -> bool {
        false
    }
}

impl Dialect {
    pub fn of(sources: &Sources) -> Result<&'static Self, Diagnostic> {
        for dialect in DIALECTS {
            if (dialect.recognizes)(sources)? {
                return Ok(dialect);
            }
        }
        Err(Diagnostic::error("the input is in no language that Kernport knows"))
    }

    pub fn find(&self, context: Context, budget: &Budget) -> Result<Found, CompileError> {
        let found = (self.find_kernels)(context, budget)?;
        check_names(&found).map_err(Diagnostic::error)?;
        Ok(found)
    }
}

/// Each kernel is an entry point of its name.
fn check_names(found: &Found) -> Result<(), String> {
    let mut names = FxHashSet::default();
    for (Kernel { name, .. }, _) in &found.kernels {
        if name.len() > MAX_NAME_LENGTH {
            return Err(format!("a kernel's name is longer than the limit of {MAX_NAME_LENGTH} bytes"));
        }
        if !names.insert(name) {
            return Err(format!("two kernels have the name `{name}`"));
        }
    }
    Ok(())
}
