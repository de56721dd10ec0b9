//! Which parts a value of an LLVM type has.

use smallvec::SmallVec;

use super::Lowerer;
use crate::emit::Shape;
use crate::ir::{Result, Type};
use crate::limits::MAX_VALUE_PARTS;
use crate::llvm::{self, Module, TypeId};

/// Each part's type and its offset in memory.
type Layout = SmallVec<[(Type, u32); 4]>;

/// The scalars and vectors inside a type, with their offsets.
type Leaves = SmallVec<[(TypeId, u32); 4]>;

impl Lowerer<'_, '_> {
    pub(super) fn shape(&self, ty: TypeId) -> Result<Shape> {
        shape(self.module, ty).map_err(|message| self.b.error(message))
    }

    pub(super) fn part_types(&self, ty: TypeId) -> Result<SmallVec<[Type; 4]>> {
        self.part_types_in(self.module, ty)
    }

    pub(super) fn part_types_in(&self, module: &Module, ty: TypeId) -> Result<SmallVec<[Type; 4]>> {
        let layout = layout(module, ty).map_err(|message| self.b.error(message))?;
        Ok(layout.into_iter().map(|(ty, _)| ty).collect())
    }

    pub(super) fn layout(&self, ty: TypeId) -> Result<Layout> {
        layout(self.module, ty).map_err(|message| self.b.error(message))
    }

    pub(super) fn leaves(&self, ty: TypeId) -> Result<Leaves> {
        leaves(self.module, ty).map_err(|message| self.b.error(message))
    }

    /// Where the parts of an aggregate's member start among the aggregate's.
    pub(super) fn first_part(&self, mut ty: TypeId, path: &[u32]) -> Result<usize> {
        let mut start = 0;
        for &index in path {
            match &self.module.types[ty] {
                llvm::Type::Struct { fields, .. } => {
                    for &field in &fields[..index as usize] {
                        start += self.layout(field)?.len();
                    }
                    ty = fields[index as usize];
                }
                llvm::Type::Array { element, .. } => {
                    start += index as usize * self.layout(*element)?.len();
                    ty = *element;
                }
                _ => unreachable!("the module is verified"),
            }
        }
        Ok(start)
    }
}

fn shape(module: &Module, ty: TypeId) -> std::result::Result<Shape, String> {
    Shape::of(module, ty).ok_or_else(|| format!("the type `{}` is not supported here", module.type_name(ty)))
}

fn layout(module: &Module, ty: TypeId) -> std::result::Result<Layout, String> {
    let mut layout = Layout::new();
    for (ty, offset) in leaves(module, ty)? {
        let shape = shape(module, ty)?;
        match shape.whole() {
            Some(whole) => layout.push((whole, offset)),
            None => {
                layout.extend((0..shape.lanes).map(|lane| (shape.lane, offset + lane * shape.lane.size())))
            }
        }
    }
    Ok(layout)
}

pub fn leaves(module: &Module, ty: TypeId) -> std::result::Result<Leaves, String> {
    let mut leaves = Leaves::new();
    let mut pending: SmallVec<[(TypeId, u64); 4]> = SmallVec::from_slice(&[(ty, 0)]);
    let mut elements = 0u64;
    while let Some((inner, offset)) = pending.pop() {
        elements = elements.saturating_add(match &module.types[inner] {
            llvm::Type::Struct { fields, .. } => fields.len() as u64,
            llvm::Type::Array { length, .. } => *length,
            llvm::Type::Vector { lanes, .. } => (*lanes).into(),
            _ => 0,
        });
        if elements > MAX_VALUE_PARTS {
            let name = module.type_name(ty);
            return Err(format!(
                "a value of type `{name}` has more than the limit of {MAX_VALUE_PARTS} elements"
            ));
        }
        match &module.types[inner] {
            llvm::Type::Struct { fields, .. } => {
                let placed = |(index, &field)| (field, offset + module.field_offset(inner, index));
                pending.extend(fields.iter().enumerate().rev().map(placed));
            }
            llvm::Type::Array { element, length } => {
                pending.extend(
                    (0..*length).rev().map(|index| (*element, offset + index * module.size_of(*element))),
                );
            }
            _ => leaves.push((inner, offset as u32)),
        }
    }
    Ok(leaves)
}
