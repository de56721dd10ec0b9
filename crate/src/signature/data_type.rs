use crate::emit::Shape;
use crate::ir::{Scalar, Type};
use crate::llvm::{DebugType, Encoding, Module, Tag};
use crate::{DataType, ScalarType};

impl DataType {
    /// From the spelling in `kernel_arg_base_type`. For a pointer, what it points to.
    pub(crate) fn parse(spelling: &str) -> Option<Self> {
        let spelling = spelling.strip_suffix('*').unwrap_or(spelling).trim();
        let (name, lanes) = match spelling.split_once(" __attribute__((ext_vector_type(") {
            Some((name, rest)) => (name, rest.strip_suffix(")))")?),
            None => spelling.split_at(spelling.trim_end_matches(|c: char| c.is_ascii_digit()).len()),
        };
        let scalar = match name {
            "char" | "signed char" => ScalarType::I8,
            "uchar" | "unsigned char" => ScalarType::U8,
            "short" => ScalarType::I16,
            "ushort" | "unsigned short" => ScalarType::U16,
            "int" => ScalarType::I32,
            "uint" | "unsigned int" => ScalarType::U32,
            "long" => ScalarType::I64,
            "ulong" | "unsigned long" => ScalarType::U64,
            "half" => ScalarType::F16,
            "float" => ScalarType::F32,
            "double" => ScalarType::F64,
            _ => return None,
        };
        let lanes =
            if lanes.is_empty() { 1 } else { lanes.parse().ok().filter(|lanes| (2..=16).contains(lanes))? };
        Some(Self { scalar, lanes })
    }

    pub(crate) fn of(shape: Shape) -> Option<Self> {
        let scalar = match shape.lane.scalar {
            Scalar::Int(8) => ScalarType::I8,
            Scalar::Int(16) => ScalarType::I16,
            Scalar::Int(32) => ScalarType::I32,
            Scalar::Int(64) => ScalarType::I64,
            Scalar::Float(16) => ScalarType::F16,
            Scalar::Float(32) => ScalarType::F32,
            Scalar::Float(64) => ScalarType::F64,
            _ => return None,
        };
        Some(Self { scalar, lanes: shape.lanes })
    }

    /// Nothing unless it is a number or a vector.
    pub(crate) fn of_debug_type(module: &Module, ty: &DebugType) -> Option<Self> {
        if ty.tag != Tag::Array {
            return Some(Self { scalar: debug_scalar(module, ty)?, lanes: 1 });
        }
        let [lanes @ 1..=16] = module.debug_lengths(ty)?[..] else { return None };
        Some(Self { scalar: debug_scalar(module, module.underlying_type(ty.base)?)?, lanes })
    }

    pub(crate) fn shape(self) -> Shape {
        let lane = match self.scalar {
            ScalarType::I8 | ScalarType::U8 => Type::I8,
            ScalarType::I16 | ScalarType::U16 => Type::I16,
            ScalarType::I32 | ScalarType::U32 => Type::I32,
            ScalarType::I64 | ScalarType::U64 => Type::I64,
            ScalarType::F16 => Type::F16,
            ScalarType::F32 => Type::F32,
            ScalarType::F64 => Type::F64,
        };
        Shape { lane, lanes: self.lanes }
    }
}

fn debug_scalar(module: &Module, ty: &DebugType) -> Option<ScalarType> {
    let encoding = match ty.tag {
        Tag::Basic => ty.encoding?,
        Tag::Pointer => Encoding::Unsigned,
        _ => return None,
    };
    Some(match (encoding, ty.size_in_bits(module)?) {
        (Encoding::Signed, 8) => ScalarType::I8,
        (Encoding::Signed, 16) => ScalarType::I16,
        (Encoding::Signed, 32) => ScalarType::I32,
        (Encoding::Signed, 64) => ScalarType::I64,
        (Encoding::Unsigned, 8) => ScalarType::U8,
        (Encoding::Unsigned, 16) => ScalarType::U16,
        (Encoding::Unsigned, 32) => ScalarType::U32,
        (Encoding::Unsigned, 64) => ScalarType::U64,
        (Encoding::Float, 16) => ScalarType::F16,
        (Encoding::Float, 32) => ScalarType::F32,
        (Encoding::Float, 64) => ScalarType::F64,
        _ => return None,
    })
}
