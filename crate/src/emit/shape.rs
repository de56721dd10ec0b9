use crate::ir::Type;
use crate::limits::MAX_INTEGER_BITS;
use crate::llvm::{self, Module, TypeId};

/// A scalar, or a vector of any length.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub lane: Type,
    pub lanes: u32,
}

impl Shape {
    pub const VOID: Self = Self { lane: Type::VOID, lanes: 0 };

    pub fn of(module: &Module, ty: TypeId) -> Option<Self> {
        match module.types[ty] {
            llvm::Type::Void => Some(Self::VOID),
            llvm::Type::Vector { element, lanes } => {
                Some(Self { lane: scalar_type(module, element)?, lanes })
            }
            _ => Some(Self { lane: scalar_type(module, ty)?, lanes: 1 }),
        }
    }

    /// The type of its only part, if it has just one.
    pub fn whole(self) -> Option<Type> {
        (self.lanes == 1 || self.lane.forms_vector(self.lanes))
            .then(|| self.lane.with_lanes(self.lanes as u8))
    }

    /// The room that it takes in an array, where three lanes take that of four.
    pub fn stride(self) -> u32 {
        self.lane.size() * self.lanes.next_power_of_two()
    }
}

fn scalar_type(module: &Module, ty: TypeId) -> Option<Type> {
    match module.types[ty] {
        llvm::Type::Int(bits @ 1..=MAX_INTEGER_BITS) => Some(Type::int(bits)),
        llvm::Type::Half => Some(Type::F16),
        llvm::Type::Float => Some(Type::F32),
        llvm::Type::Double => Some(Type::F64),
        llvm::Type::Pointer { .. } | llvm::Type::Target { .. } => Some(Type::POINTER),
        _ => None,
    }
}
