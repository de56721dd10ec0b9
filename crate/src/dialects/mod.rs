//! Finds the kernels, however the input marks them, and describes their arguments in one way.

mod handles;
mod named_metadata;
mod opencl;
pub mod renderscript;
mod structs;
mod type_name;

use rustc_hash::FxHashSet;

use crate::ir::{Symbol, Type};
use crate::limits::MAX_NAME_LENGTH;
use crate::link::Sources;
use crate::{CompileError, DataType, Diagnostic, ImageType, RefusedKernel, StructType};

#[derive(Clone)]
pub struct Kernel {
    pub name: String,
    pub symbol: Symbol,
    pub parameters: Vec<Parameter>,
    pub required_group_size: Option<[u32; 3]>,
    /// Set where `symbol` is not the kernel itself, but what the kernel calls.
    pub entry: Option<renderscript::Entry>,
}

#[derive(Clone)]
pub struct Parameter {
    pub name: String,
    pub kind: ParameterKind,
    pub type_name: Option<String>,
    /// As the source spells them, such as `const restrict`.
    pub qualifiers: String,
    pub data_type: Option<DataType>,
    pub struct_type: Option<StructType>,
}

#[derive(Clone, Copy)]
pub enum ParameterKind {
    Buffer {
        is_constant: bool,
        is_restrict: bool,
    },
    Local {
        element_size: u32,
    },
    Pod(Pod),
    /// R600 passes each image's size and format beside it.
    Image {
        ty: ImageType,
        is_r600: bool,
    },
    Sampler,
}

/// A plain-data argument.
#[derive(Clone, Copy, Default)]
pub struct Pod {
    /// The bytes that matter: 12 for a `float3`.
    pub size: u32,
    /// The bytes that it occupies: 16 for a `float3`.
    pub stride: u32,
    pub align: u32,
    /// Its type, if every target can hold that in a block as it is.
    pub field_type: Option<Type>,
    pub has_bytes: bool,
    pub has_shorts: bool,
    pub has_array: bool,
    pub is_aggregate: bool,
    /// It is a struct with a member at an offset that a std140 block forbids.
    pub breaks_std140: bool,
}

/// The kernels of all inputs, in order, and those that take an argument which no host could give.
pub fn kernels(sources: &Sources) -> Result<(Vec<Kernel>, Vec<RefusedKernel>), CompileError> {
    let mut kernels = Vec::new();
    let mut refused = Vec::new();
    for index in 0..sources.modules.len() as u32 {
        named_metadata::check(sources.module(index))?;
        opencl::kernels(sources, index, &mut kernels, &mut refused)?;
    }
    if !kernels.is_empty() {
        return Ok((kernels, refused));
    }
    if refused.is_empty() {
        let message = "the input has no kernel: no function is `spir_kernel` or listed as a kernel";
        return Err(Diagnostic::error(message).into());
    }
    Err(CompileError { diagnostics: refused.into_iter().flat_map(|kernel| kernel.diagnostics).collect() })
}

/// Each is an entry point of its name.
pub fn check_names(kernels: &[Kernel]) -> Result<(), Diagnostic> {
    let mut names = FxHashSet::default();
    kernels
        .iter()
        .try_for_each(|Kernel { name, .. }| {
            if name.len() > MAX_NAME_LENGTH {
                return Err(format!("a kernel's name is longer than the limit of {MAX_NAME_LENGTH} bytes"));
            }
            if names.insert(name.as_str()) {
                Ok(())
            } else {
                Err(format!("two kernels have the name `{name}`"))
            }
        })
        .map_err(Diagnostic::error)
}

impl Parameter {
    pub fn image(&self) -> Option<ImageType> {
        match self.kind {
            ParameterKind::Image { ty, .. } => Some(ty),
            _ => None,
        }
    }

    pub fn pod(&self) -> Option<Pod> {
        match self.kind {
            ParameterKind::Pod(pod) => Some(pod),
            _ => None,
        }
    }
}
