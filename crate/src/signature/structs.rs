//! Finds the fields of struct arguments in debug information. LLVM's own types have no names and no signs,
//! and do not tell padding from data.
//!
//! Nothing verifies debug information, so a struct that is not described in full gets no fields at all.

use super::{Parameter, ParameterKind};
use crate::limits::{MAX_NESTING, MAX_REFLECTED_FIELDS};
use crate::llvm::{DebugType, Function, MetaId, Module, Tag};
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

    /// Fills in `type_name` and `data_type` too, for a dialect in which nothing else states them.
    pub fn describe_with_types(&mut self, function: &Function, parameters: &mut [Parameter]) {
        self.describe(function, parameters);
        let declared = self.module.debug_parameters(function);
        if declared.len() != parameters.len() {
            return;
        }
        for (parameter, &node) in parameters.iter_mut().zip(declared) {
            parameter.type_name = self.type_name(node, 0);
            let Some(data_type) = self.numbers_in(node, parameter.pod().is_none()) else { continue };
            if parameter.pod().is_none_or(|pod| pod.stride == data_type.shape().stride()) {
                parameter.data_type = Some(data_type);
                parameter.struct_type = None;
            }
        }
    }

    fn type_name(&self, node: Option<MetaId>, depth: u32) -> Option<String> {
        if node.is_none() {
            return Some("void".into());
        }
        let ty = self.module.debug_type(node).filter(|_| depth < MAX_NESTING)?;
        match (self.module.debug_string(ty.name), ty.tag) {
            ("", Tag::Alias) => self.type_name(ty.base, depth + 1),
            ("", Tag::Pointer) => Some(self.type_name(ty.base, depth + 1)? + "*"),
            ("", _) => None,
            (name, _) => Some(name.into()),
        }
    }

    /// What a value is, or a pointer points to. A struct counts if it has the name and the size of a vector.
    fn numbers_in(&self, node: Option<MetaId>, is_pointer: bool) -> Option<DataType> {
        let ty = self.module.underlying_type(node)?;
        let ty = if is_pointer { self.module.underlying_type(ty.base)? } else { ty };
        if ty.tag != Tag::Struct {
            return DataType::of_debug_type(self.module, ty);
        }
        let vector = DataType::parse(self.module.debug_string(ty.name).trim_start_matches("__"))?;
        (whole_bytes(ty.size_in_bits(self.module))? == vector.shape().stride()).then_some(vector)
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
