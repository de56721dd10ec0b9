//! What each index of a `getelementptr` adds to the pointer.

use super::{Module, Type, TypeId};

pub struct IndexWalk<'m, 'a> {
    module: &'m Module<'a>,
    current: TypeId,
    /// The first index steps over whole objects; the others step into them.
    is_first: bool,
}

impl<'a> Module<'a> {
    pub fn walk_indices(&self, element: TypeId) -> IndexWalk<'_, 'a> {
        IndexWalk { module: self, current: element, is_first: true }
    }
}

impl IndexWalk<'_, '_> {
    /// Takes the next index, given if it is constant. It adds `index * stride + bytes`; this returns both.
    pub fn step(&mut self, index: Option<u64>) -> Option<(u64, u64)> {
        let outer = self.current;
        if !std::mem::take(&mut self.is_first) {
            match &self.module.types[outer] {
                Type::Array { element, .. } | Type::Vector { element, .. } => self.current = *element,
                Type::Struct { fields, .. } => {
                    let field = usize::try_from(index?).ok()?;
                    self.current = *fields.get(field)?;
                    return Some((0, self.module.field_offset(outer, field)));
                }
                _ => return None,
            }
        }
        Some((self.module.size_of(self.current), 0))
    }
}
