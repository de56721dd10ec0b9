//! Finds the fields of struct arguments in debug information. LLVM's own types have no names and no signs,
//! and do not tell padding from data.
//!
//! Nothing verifies debug information, so a struct that is not described in full gets no fields at all.

use crate::limits::{MAX_NESTING, MAX_REFLECTED_FIELDS};
use crate::llvm::{DebugType, Function, MetaId, Module, Tag};
use crate::signature::{Parameter, ParameterKind};
use crate::{DataType, StructField, StructType};

/// A name counts as one more field for each of these many bytes.
const NAME_BYTES_PER_FIELD: usize = 64;

pub struct StructReader<'m> {
    module: &'m Module<'m>,
    /// A few nested structs can spell out any number of fields.
    fields_left: usize,
}

impl<'m> StructReader<'m> {
    pub fn new(module: &'m Module<'m>) -> Self {
        Self { module, fields_left: MAX_REFLECTED_FIELDS }
    }

    /// Fills in `struct_type` for each parameter that is a struct or points to structs.
    pub fn describe(&mut self, function: &Function, parameters: &mut [Parameter]) {
        let declared = self.module.debug_parameters(function);
        if declared.len() != parameters.len() {
            return;
        }
        for (parameter, &ty) in parameters.iter_mut().zip(declared) {
            parameter.struct_type = self.parameter(parameter.kind, ty);
        }
    }

    fn parameter(&mut self, kind: ParameterKind, ty: Option<MetaId>) -> Option<StructType> {
        let ty = self.module.underlying_type(ty)?;
        match kind {
            ParameterKind::Pod(pod) => self.struct_type(ty, 0).filter(|found| found.size == pod.stride),
            ParameterKind::Buffer { .. } | ParameterKind::Local { .. } if ty.tag == Tag::Pointer => {
                self.struct_type(self.module.underlying_type(ty.base)?, 0)
            }
            _ => None,
        }
    }

    fn struct_type(&mut self, ty: &DebugType, depth: u32) -> Option<StructType> {
        // Each level is three in JSON, whose readers limit nesting too.
        if ty.tag != Tag::Struct || depth > MAX_NESTING / 4 {
            return None;
        }
        let size = whole_bytes(ty.size_in_bits(self.module))?;
        let mut fields = Vec::new();
        for &element in self.module.debug_list(ty.elements) {
            self.spend(1)?;
            // A class also lists its methods and its static variables.
            let member = self.module.debug_type(element);
            if let Some(member) = member.filter(|member| member.tag == Tag::Member && !member.is_static()) {
                fields.extend(self.member(member, depth)?);
            }
        }
        let fits = |field: &StructField| end_of(field).is_some_and(|end| end <= size);
        (!fields.is_empty() && fields.iter().all(fits)).then_some(StructType { size, fields })
    }

    /// One field, or those that a base class or an anonymous member brings.
    fn member(&mut self, member: &DebugType, depth: u32) -> Option<Vec<StructField>> {
        if member.is_bit_field() {
            return None;
        }
        let name = self.module.debug_string(member.name);
        self.spend(name.len() / NAME_BYTES_PER_FIELD)?;
        let offset = whole_bytes(member.offset_in_bits(self.module))?;
        let ty = self.module.underlying_type(member.base)?;
        if name.is_empty() {
            let mut fields = self.struct_type(ty, depth + 1)?.fields;
            for field in &mut fields {
                field.offset = field.offset.checked_add(offset)?;
            }
            return Some(fields);
        }
        let (element, lengths) = self.array_element(ty)?;
        let data_type = DataType::of_debug_type(self.module, element);
        let struct_type = match data_type {
            Some(_) => None,
            None => Some(self.struct_type(element, depth + 1)?),
        };
        let lengths = Some(lengths).filter(|lengths| !lengths.is_empty());
        Some(vec![StructField { name: name.into(), offset, lengths, data_type, struct_type }])
    }

    /// The innermost element, and the lengths on the way to it. What is no array is its own element.
    fn array_element(&mut self, mut ty: &'m DebugType) -> Option<(&'m DebugType, Vec<u32>)> {
        let mut lengths = Vec::new();
        while ty.tag == Tag::Array && !ty.is_vector() {
            let own = self.module.debug_lengths(ty)?;
            self.spend(own.len())?;
            lengths.extend(own);
            if lengths.len() > MAX_NESTING as usize {
                return None;
            }
            ty = self.module.underlying_type(ty.base)?;
        }
        Some((ty, lengths))
    }

    fn spend(&mut self, fields: usize) -> Option<()> {
        self.fields_left = self.fields_left.checked_sub(fields)?;
        Some(())
    }
}

fn whole_bytes(bits: Option<u64>) -> Option<u32> {
    u32::try_from(bits.filter(|bits| bits % 8 == 0)? / 8).ok()
}

fn end_of(field: &StructField) -> Option<u32> {
    let element_size = match &field.struct_type {
        Some(inner) => inner.size,
        None => field.data_type?.shape().stride(),
    };
    let size =
        field.lengths.iter().flatten().try_fold(element_size, |size, &length| size.checked_mul(length))?;
    field.offset.checked_add(size)
}
