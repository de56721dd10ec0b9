//! What a kernel takes, said in one way for every dialect.

mod data_type;
mod pod;
mod structs;

pub use self::structs::StructReader;
use crate::ir::{Symbol, Type};
use crate::{DataType, ImageAccess, ImageKind, ImageType, StructType};

#[derive(Clone)]
pub struct Kernel {
    pub name: String,
    /// What the linker calls a C++ kernel, if that is not its `name`.
    pub mangled_name: Option<String>,
    /// The input's function. Its dialect may put one of its own around it.
    pub symbol: Symbol,
    pub parameters: Vec<Parameter>,
    pub required_group_size: Option<[u32; 3]>,
    /// A power of two, up to [`crate::ir::MAX_SUBGROUP_SIZE`].
    pub required_subgroup_size: Option<u32>,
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

impl Kernel {
    pub fn image(&self, ordinal: u16) -> Option<ImageType> {
        self.parameters.get(usize::from(ordinal))?.image()
    }

    /// For an image that is known to be one.
    pub fn image_kind(&self, ordinal: u16) -> ImageKind {
        self.image(ordinal).expect("handles are checked").kind
    }

    /// R600 counts read-only images, other images and samplers apart.
    pub fn resource_id(&self, ordinal: usize) -> Option<u32> {
        let class = |ordinal: usize| match self.parameters.get(ordinal)?.kind {
            ParameterKind::Image { ty, .. } => Some(u8::from(ty.access == ImageAccess::ReadOnly)),
            ParameterKind::Sampler => Some(2),
            _ => None,
        };
        let own = class(ordinal)?;
        Some((0..ordinal).filter(|&earlier| class(earlier) == Some(own)).count() as u32)
    }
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
