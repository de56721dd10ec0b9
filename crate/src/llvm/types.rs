//! Interning, spelling and taking apart types.

use std::fmt::Write;

use super::fault::{Result, fault, require};
use super::position::shorten;
use super::{CastOp, ConstantKind, Function, Module, Operand, Type, TypeId};
use crate::limits::{MAX_INTEGER_BITS, MAX_QUOTED_CHARS, MAX_VECTOR_LANES};

impl<'a> Module<'a> {
    pub fn type_of(&self, function: &Function, operand: Operand) -> TypeId {
        match operand {
            Operand::Parameter(index) => function.parameters[index as usize].ty,
            Operand::Instruction(instruction) => self.instructions[instruction].ty,
            Operand::Constant(constant) => self.constants[constant].ty,
        }
    }

    /// As LLVM spells it, for messages.
    pub fn type_name(&self, ty: TypeId) -> String {
        let mut name = String::new();
        let _ = self.spell(ty, &mut name);
        shorten(&name)
    }

    fn spell(&self, ty: TypeId, out: &mut String) -> std::fmt::Result {
        if out.len() > MAX_QUOTED_CHARS {
            return Err(std::fmt::Error);
        }
        let list = |out: &mut String, open: &str, parts: &[TypeId], close: &str| {
            out.push_str(open);
            for (index, &part) in parts.iter().enumerate() {
                out.push_str(if index == 0 { "" } else { ", " });
                self.spell(part, out)?;
            }
            out.write_str(close)
        };
        match &self.types[ty] {
            Type::Void => out.write_str("void"),
            Type::Int(bits) => write!(out, "i{bits}"),
            Type::Half => out.write_str("half"),
            Type::Float => out.write_str("float"),
            Type::Double => out.write_str("double"),
            Type::Pointer { address_space: 0, .. } => out.write_str("ptr"),
            Type::Pointer { address_space, .. } => write!(out, "ptr addrspace({address_space})"),
            Type::Vector { element, lanes } => list(out, &format!("<{lanes} x "), &[*element], ">"),
            Type::Array { element, length } => list(out, &format!("[{length} x "), &[*element], "]"),
            Type::Struct { name, .. } if !name.is_empty() => write!(out, "%{name}"),
            Type::Struct { fields, packed: true, .. } => list(out, "<{ ", fields, " }>"),
            Type::Struct { fields, .. } => list(out, "{ ", fields, " }"),
            Type::Function { result, parameters, variadic } => {
                self.spell(*result, out)?;
                let dots = if parameters.is_empty() { "...)" } else { ", ...)" };
                list(out, " (", parameters, if *variadic { dots } else { ")" })
            }
            Type::Target { name, .. } => write!(out, "target(\"{name}\")"),
            Type::Other(spelling) => out.write_str(spelling),
        }
    }

    pub(super) fn intern(&mut self, ty: Type<'a>) -> Result<TypeId> {
        if let Some(&id) = self.type_ids.get(&ty) {
            return Ok(id);
        }
        self.check_type(&ty)?;
        self.layouts.push(self.lay_out(&ty)?);
        let id = self.types.push(ty.clone());
        self.type_ids.insert(ty, id);
        Ok(id)
    }

    fn check_type(&self, ty: &Type) -> Result<()> {
        let parts = match ty {
            Type::Int(bits) => {
                let allowed = (1..=MAX_INTEGER_BITS).contains(bits);
                require!(allowed, "an integer type must have 1 to {MAX_INTEGER_BITS} bits");
                return Ok(());
            }
            Type::Vector { element, lanes } => {
                let allowed = (1..=MAX_VECTOR_LANES).contains(lanes);
                require!(allowed, "a vector must have 1 to {MAX_VECTOR_LANES} lanes");
                let scalar = self.lanes(*element).is_none() && self.bits_of(&self.types[*element]).is_some();
                require!(scalar, "a vector cannot hold `{}`", self.type_name(*element));
                return Ok(());
            }
            Type::Array { element, .. } => std::slice::from_ref(element),
            Type::Struct { fields: parts, .. } | Type::Function { parameters: parts, .. } => parts,
            _ => return Ok(()),
        };
        match parts.iter().find(|&&part| matches!(self.types[part], Type::Void | Type::Function { .. })) {
            Some(&part) => Err(fault!("`{}` cannot be part of another type", self.type_name(part))),
            None => Ok(()),
        }
    }

    /// A typed pointer, which keeps of its pointee only the name of an opaque struct.
    pub(super) fn pointer_to(&mut self, pointee: TypeId, address_space: u32) -> Result<TypeId> {
        let opaque_pointee = match &self.types[pointee] {
            Type::Other(spelling) => spelling.strip_prefix('%').map(|name| name.to_owned().into()),
            _ => None,
        };
        self.intern(Type::Pointer { address_space, opaque_pointee })
    }

    pub(super) fn opaque_struct(&mut self, name: &str) -> Result<TypeId> {
        self.intern(Type::Other(format!("%{name}").into()))
    }

    /// Equality that overlooks what typed pointers point to.
    pub(super) fn same_type(&self, a: TypeId, b: TypeId) -> bool {
        a == b
            || self.lanes(a) == self.lanes(b)
                && self.address_space(a).is_some_and(|space| self.address_space(b) == Some(space))
    }

    pub(super) fn expect_type(&self, found: TypeId, expected: TypeId) -> Result<()> {
        require!(
            self.same_type(found, expected),
            "expected a value of type `{}`, found one of type `{}`",
            self.type_name(expected),
            self.type_name(found)
        );
        Ok(())
    }

    /// Of a pointer or a vector of them.
    pub(super) fn address_space(&self, ty: TypeId) -> Option<u32> {
        match self.types[self.scalar(ty)] {
            Type::Pointer { address_space, .. } => Some(address_space),
            _ => None,
        }
    }

    pub(super) fn lanes(&self, ty: TypeId) -> Option<u32> {
        match self.types[ty] {
            Type::Vector { lanes, .. } => Some(lanes),
            _ => None,
        }
    }

    /// A vector's element, or any other type itself.
    pub(super) fn scalar(&self, ty: TypeId) -> TypeId {
        match self.types[ty] {
            Type::Vector { element, .. } => element,
            _ => ty,
        }
    }

    /// `element`, in as many lanes as `shape` has.
    pub(super) fn shaped_like(&mut self, element: TypeId, shape: TypeId) -> Result<TypeId> {
        match self.lanes(shape) {
            Some(lanes) => self.intern(Type::Vector { element, lanes }),
            None => Ok(element),
        }
    }

    /// How many members a struct, array or vector has.
    pub(super) fn member_count(&self, ty: TypeId) -> Option<u64> {
        match &self.types[ty] {
            Type::Struct { fields, .. } => Some(fields.len() as u64),
            Type::Array { length, .. } => Some(*length),
            Type::Vector { lanes, .. } => Some((*lanes).into()),
            _ => None,
        }
    }

    pub(super) fn member(&self, ty: TypeId, index: u64) -> Result<TypeId> {
        match &self.types[ty] {
            Type::Struct { fields, .. } if index < fields.len() as u64 => Ok(fields[index as usize]),
            Type::Array { element, length } if index < *length => Ok(*element),
            Type::Vector { element, lanes } if index < (*lanes).into() => Ok(*element),
            _ => Err(fault!("`{}` has no member {index}", self.type_name(ty))),
        }
    }

    /// What `extractvalue` reaches.
    pub(super) fn member_at(&self, ty: TypeId, path: &[u32]) -> Result<TypeId> {
        path.iter().try_fold(ty, |ty, &index| {
            require!(
                self.lanes(ty).is_none(),
                "expected a struct or an array, found `{}`",
                self.type_name(ty)
            );
            self.member(ty, index.into())
        })
    }

    /// Until LLVM 3.4 a `bitcast` could change the address space. Only typed pointers are that old.
    pub(super) fn modern_cast(&self, op: CastOp, from: TypeId, to: TypeId) -> CastOp {
        match (op, self.address_space(from), self.address_space(to)) {
            (CastOp::Bitcast, Some(from), Some(to)) if from != to => CastOp::AddrSpaceCast,
            _ => op,
        }
    }

    /// The field that a `getelementptr` index picks in a struct.
    pub(super) fn field_index(&self, index: Operand) -> Result<u64> {
        if let Operand::Constant(constant) = index {
            match &self.constants[constant].kind {
                ConstantKind::Bits(bits) => return Ok(*bits),
                ConstantKind::Zero => return Ok(0),
                ConstantKind::Data(bytes)
                    if bytes.len() >= 4 && bytes.chunks(4).all(|lane| lane == &bytes[..4]) =>
                {
                    return Ok(u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]).into());
                }
                _ => {}
            }
        }
        Err(fault!("an index into a struct must be a constant number"))
    }
}

impl Type<'_> {
    /// Counts the exotic formats too, so that a function which uses one fails only if a kernel calls it.
    pub(super) fn float_bits(&self) -> Option<u32> {
        match self {
            Type::Half => Some(16),
            Type::Float => Some(32),
            Type::Double => Some(64),
            Type::Other(spelling) => match &**spelling {
                "bfloat" => Some(16),
                "x86_fp80" => Some(80),
                "fp128" | "ppc_fp128" => Some(128),
                _ => None,
            },
            _ => None,
        }
    }
}
