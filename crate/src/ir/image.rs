//! What a kernel can do with an image, and the numbers that stand for images and samplers.

use crate::ImageKind;
use crate::ir::Type;

/// The operands that follow the handles are listed. A color has four lanes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ImageOp {
    /// integer coordinates
    Read(Texel),
    /// coordinates. The only one that takes a sampler.
    Sample(Texel),
    /// integer coordinates, color
    Write(Texel),
    /// Along this axis. An array's layers take the first that it does not otherwise use.
    Extent(u8),
    ChannelOrder,
    ChannelType,
    // These two are gone once handles are resolved.
    Layers,
    /// R600's number for an image or a sampler.
    ResourceId,
}

/// What a color's lanes are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Texel {
    Float,
    Signed,
    Unsigned,
}

/// An operation whose image and sampler are known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ImageUse {
    pub op: ImageOp,
    /// The argument's ordinal.
    pub image: u16,
    pub sampler: Option<Handle>,
}

/// An image or a sampler. As a value it is a number, or a pointer with that address, so it can go
/// wherever the input takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Handle {
    /// By ordinal.
    Argument(u16),
    /// A sampler's `CLK_*` bits.
    Literal(u8),
}

/// OpenCL's `CLK_*` bits.
pub mod sampler_bits {
    pub const NORMALIZED: u8 = 1;
    pub const ADDRESSING: u8 = 0xe;
    pub const CLAMP_TO_EDGE: u8 = 2;
    pub const CLAMP: u8 = 4;
    pub const LINEAR: u8 = 0x20;
}

pub const BGRA: u32 = 0x10b6;

// OpenCL's names, without their prefixes, and its codes. The formats are all of 1.2's but the packed ones.
pub const CHANNEL_ORDERS: &[(&str, u32)] = &[
    ("R", 0x10b0),
    ("A", 0x10b1),
    ("RG", 0x10b2),
    ("RA", 0x10b3),
    ("RGBA", 0x10b5),
    ("BGRA", BGRA),
    ("ARGB", 0x10b7),
    ("INTENSITY", 0x10b8),
    ("LUMINANCE", 0x10b9),
];
pub const CHANNEL_TYPES: &[(&str, u32)] = &[
    ("SNORM_INT8", 0x10d0),
    ("SNORM_INT16", 0x10d1),
    ("UNORM_INT8", 0x10d2),
    ("UNORM_INT16", 0x10d3),
    ("SIGNED_INT8", 0x10d7),
    ("SIGNED_INT16", 0x10d8),
    ("SIGNED_INT32", 0x10d9),
    ("UNSIGNED_INT8", 0x10da),
    ("UNSIGNED_INT16", 0x10db),
    ("UNSIGNED_INT32", 0x10dc),
    ("HALF_FLOAT", 0x10dd),
    ("FLOAT", 0x10de),
];
#[cfg(feature = "js")]
pub const ADDRESSING_MODES: &[(&str, u8)] = &[
    ("NONE", 0),
    ("CLAMP_TO_EDGE", sampler_bits::CLAMP_TO_EDGE),
    ("CLAMP", sampler_bits::CLAMP),
    ("REPEAT", 6),
    ("MIRRORED_REPEAT", 8),
];
#[cfg(feature = "js")]
pub const FILTERS: &[(&str, u8)] = &[("NEAREST", 0x10), ("LINEAR", sampler_bits::LINEAR)];

impl Handle {
    const FIRST_ARGUMENT: u32 = 0x100;

    pub fn number(self) -> u32 {
        match self {
            Self::Argument(ordinal) => Self::FIRST_ARGUMENT + u32::from(ordinal),
            Self::Literal(mask) => mask.into(),
        }
    }

    pub fn from_number(number: u32) -> Option<Self> {
        match number.checked_sub(Self::FIRST_ARGUMENT) {
            Some(ordinal) => ordinal.try_into().ok().map(Self::Argument),
            None => Some(Self::Literal(number as u8)),
        }
    }
}

impl ImageOp {
    pub fn texel(self) -> Option<Texel> {
        match self {
            Self::Read(texel) | Self::Sample(texel) | Self::Write(texel) => Some(texel),
            _ => None,
        }
    }
}

impl Texel {
    pub fn color(self) -> Type {
        if self == Self::Float { Type::F32 } else { Type::I32 }.with_lanes(4)
    }
}

impl ImageKind {
    /// How many coordinates are filtered.
    pub(crate) fn axes(self) -> u8 {
        match self {
            Self::D1 | Self::D1Array | Self::D1Buffer => 1,
            Self::D2 | Self::D2Array => 2,
            Self::D3 => 3,
        }
    }

    pub(crate) fn is_array(self) -> bool {
        matches!(self, Self::D1Array | Self::D2Array)
    }

    /// How many coordinates there are, with the layer.
    pub(crate) fn rank(self) -> u8 {
        self.axes() + u8::from(self.is_array())
    }
}
