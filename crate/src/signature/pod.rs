//! How a value of an LLVM type is passed as plain data.

use rustc_hash::FxHashSet;

use super::Pod;
use crate::emit::Shape;
use crate::ir::Type;
use crate::limits::MAX_POD_BYTES;
use crate::llvm::{self, Module, TypeId};

impl Pod {
    /// An error ends the sentence "the argument ...".
    pub fn of(module: &Module, ty: TypeId) -> Result<Pod, String> {
        let clamped = |size: u64| size.min(MAX_POD_BYTES + 1) as u32;
        let mut pod = Pod {
            size: clamped(module.store_size_of(ty)),
            stride: clamped(module.size_of(ty)),
            align: module.align_of(ty).min(128),
            field_type: Shape::of(module, ty)
                .and_then(Shape::whole)
                .filter(|ty| matches!(ty.lane(), Type::I32 | Type::F32)),
            is_aggregate: is_aggregate(module, ty),
            breaks_std140: breaks_std140(module, ty),
            ..Pod::default()
        };
        let mut pending = vec![ty];
        let mut seen = FxHashSet::default();
        while let Some(inner) = pending.pop() {
            match &module.types[inner] {
                llvm::Type::Struct { fields, .. } => {
                    pending.extend(fields.iter().filter(|&&field| seen.insert(field)))
                }
                llvm::Type::Array { element, .. } => {
                    pod.has_array = true;
                    pending.push(*element);
                }
                llvm::Type::Vector { element, .. } => pending.push(*element),
                llvm::Type::Int(..=8) => pod.has_bytes = true,
                llvm::Type::Int(..=16) | llvm::Type::Half => pod.has_shorts = true,
                llvm::Type::Int(_) | llvm::Type::Float | llvm::Type::Double => {}
                llvm::Type::Pointer { .. } if inner != ty => {}
                _ => {
                    return Err(format!(
                        "has the type `{}`, which is not supported",
                        module.type_name(inner)
                    ));
                }
            }
        }
        Ok(pod)
    }
}

fn is_aggregate(module: &Module, ty: TypeId) -> bool {
    matches!(module.types[ty], llvm::Type::Struct { .. } | llvm::Type::Array { .. })
}

/// As far as clspv looks: an inner struct or array starts at a multiple of 16, and has 16 bytes to itself.
fn breaks_std140(module: &Module, ty: TypeId) -> bool {
    let llvm::Type::Struct { fields, .. } = &module.types[ty] else { return false };
    let offset = |index| module.field_offset(ty, index);
    fields.iter().enumerate().any(|(index, &field)| match module.types[field] {
        llvm::Type::Vector { element, .. } => offset(index) % module.size_of(element).max(1) != 0,
        _ if is_aggregate(module, field) => {
            offset(index) % 16 != 0 || index + 1 < fields.len() && offset(index + 1) - offset(index) < 16
        }
        _ => offset(index) % module.size_of(field).max(1) != 0,
    })
}
