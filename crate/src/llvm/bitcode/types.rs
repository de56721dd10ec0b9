//! The type table. Old records leave a type out where a pointer's pointee gives it, so the table keeps what the model
//! forgets.

use smallvec::{SmallVec, smallvec};

use super::Reader;
use super::stream::{Block, malformed};
use crate::limits::MAX_NESTING;
use crate::llvm::fault::{Result, fault, require};
use crate::llvm::{Name, Operand, Position, Type, TypeId};

/// An index in `Reader::types`, always in range.
pub type TypeIndex = u32;

pub struct FileType {
    id: TypeId,
    /// A typed pointer's pointee, an element, the fields, or a function's result and then its parameters.
    parts: SmallVec<[TypeIndex; 2]>,
}

mod code {
    pub const COUNT: u64 = 1;
    pub const VOID: u64 = 2;
    pub const FLOAT: u64 = 3;
    pub const DOUBLE: u64 = 4;
    pub const OPAQUE: u64 = 6;
    pub const INTEGER: u64 = 7;
    pub const TYPED_POINTER: u64 = 8;
    pub const OLD_FUNCTION: u64 = 9;
    pub const HALF: u64 = 10;
    pub const ARRAY: u64 = 11;
    pub const VECTOR: u64 = 12;
    pub const LITERAL_STRUCT: u64 = 18;
    pub const NAME: u64 = 19;
    pub const NAMED_STRUCT: u64 = 20;
    pub const FUNCTION: u64 = 21;
    pub const POINTER: u64 = 25;
    pub const TARGET: u64 = 26;
    pub const BYTE: u64 = 27;

    pub const OTHERS: [(u64, &str); 9] = [
        (5, "label"),
        (13, "x86_fp80"),
        (14, "fp128"),
        (15, "ppc_fp128"),
        (16, "metadata"),
        (17, "x86_mmx"),
        (22, "token"),
        (23, "bfloat"),
        (24, "x86_amx"),
    ];
}

/// A type whose parts may still be further down the table.
struct Draft<'a> {
    /// With stand-ins for its parts.
    ty: Type<'a>,
    parts: Vec<TypeIndex>,
    position: Position,
    id: Option<TypeId>,
}

impl<'a> Reader<'a> {
    pub fn type_table(&mut self, block: &mut Block) -> Result<()> {
        if !self.types.is_empty() {
            return Err(malformed("there are two type tables"));
        }
        let mut drafts = Vec::new();
        let mut name = Name::default();
        while let Some(code) = self.stream.record(block)? {
            match code {
                code::COUNT => {}
                code::NAME => name = self.stream.text(),
                _ => drafts.push(self.draft(code, &mut name)?),
            }
        }
        if drafts.iter().flat_map(|draft| &draft.parts).any(|&part| part as usize >= drafts.len()) {
            return Err(malformed("a type does not exist"));
        }
        for index in 0..drafts.len() {
            let id =
                self.complete(&mut drafts, index, 0).map_err(|fault| fault.at(drafts[index].position))?;
            self.types.push(FileType { id, parts: SmallVec::from_slice(&drafts[index].parts) });
        }
        Ok(())
    }

    fn draft(&mut self, code: u64, name: &mut Name<'a>) -> Result<Draft<'a>> {
        let stream = &mut self.stream;
        let stand_in = TypeId::from_u32(0);
        let mut parts = Vec::new();
        let ty = match code {
            code::VOID => Type::Void,
            code::HALF => Type::Half,
            code::FLOAT => Type::Float,
            code::DOUBLE => Type::Double,
            code::INTEGER | code::BYTE => Type::Int(stream.small()?),
            code::POINTER | code::TYPED_POINTER => {
                if code == code::TYPED_POINTER {
                    parts.push(stream.small()?);
                }
                Type::Pointer { address_space: stream.optional().unwrap_or(0) as u32, opaque_pointee: None }
            }
            code::ARRAY => {
                let length = stream.field()?;
                parts.push(stream.small()?);
                Type::Array { element: stand_in, length }
            }
            code::VECTOR => {
                let lanes = stream.small()?;
                parts.push(stream.small()?);
                require!(stream.optional() != Some(1), "scalable vectors are not supported");
                Type::Vector { element: stand_in, lanes }
            }
            code::LITERAL_STRUCT | code::NAMED_STRUCT => {
                let packed = stream.field()? != 0;
                parts = stream.all(|stream| stream.small())?;
                let name = if code == code::NAMED_STRUCT { std::mem::take(name) } else { Name::default() };
                Type::Struct { name, fields: Vec::new(), packed }
            }
            code::FUNCTION | code::OLD_FUNCTION => {
                let variadic = stream.field()? != 0;
                stream.skip_fields((code == code::OLD_FUNCTION).into())?;
                parts.push(stream.small()?);
                parts.append(&mut stream.all(|stream| stream.small())?);
                Type::Function { result: stand_in, parameters: Vec::new(), variadic }
            }
            code::TARGET => {
                let type_parameters = stream.field()?;
                stream.skip_fields(type_parameters)?;
                Type::Target { name: std::mem::take(name), integers: stream.all(|stream| stream.small())? }
            }
            code::OPAQUE => Type::Other(format!("%{}", std::mem::take(name)).into()),
            _ => match code::OTHERS.iter().find(|other| other.0 == code) {
                Some(&(_, spelling)) => Type::Other(spelling.into()),
                None => return Err(fault!("the bitcode has a type of unknown kind {code}")),
            },
        };
        Ok(Draft { ty, parts, position: stream.position, id: None })
    }

    fn complete(&mut self, drafts: &mut [Draft<'a>], index: usize, depth: u32) -> Result<TypeId> {
        if let Some(id) = drafts[index].id {
            return Ok(id);
        }
        require!(depth <= MAX_NESTING, "types nest deeper than the limit of {MAX_NESTING}");
        let mut ty = drafts[index].ty.clone();
        let is_pointer = matches!(ty, Type::Pointer { .. });
        let mut parts = Vec::new();
        for nth in 0..drafts[index].parts.len() {
            let part = drafts[index].parts[nth] as usize;
            // Structs may point to each other, and only an opaque pointee matters.
            if !is_pointer || matches!(drafts[part].ty, Type::Other(_)) {
                parts.push(self.complete(drafts, part, depth + 1)?);
            }
        }
        match &mut ty {
            Type::Pointer { address_space, .. } if !parts.is_empty() => {
                return Ok(*drafts[index].id.insert(self.pointer_id(parts[0], *address_space)?));
            }
            Type::Array { element, .. } | Type::Vector { element, .. } => *element = parts[0],
            Type::Struct { fields, .. } => *fields = parts,
            Type::Function { result, parameters, .. } => (*result, *parameters) = (parts.remove(0), parts),
            _ => {}
        }
        Ok(*drafts[index].id.insert(self.module.intern(ty)?))
    }

    fn pointer_id(&mut self, pointee: TypeId, address_space: u32) -> Result<TypeId> {
        if let Type::Other(copied) = &self.module.types[pointee] {
            self.stream.spend(copied.len() as u64)?;
        }
        self.module.pointer_to(pointee, address_space)
    }

    pub fn type_at(&self, number: u64) -> Result<TypeIndex> {
        require!(!self.types.is_empty(), "the bitcode is older than LLVM 3.0, or has lost its types");
        if number < self.types.len() as u64 {
            Ok(number as u32)
        } else {
            Err(malformed("a type does not exist"))
        }
    }

    /// Takes a field that names a type.
    pub fn ty(&mut self) -> Result<TypeIndex> {
        let number = self.stream.field()?;
        self.type_at(number)
    }

    pub fn id(&self, ty: TypeIndex) -> TypeId {
        self.types[ty as usize].id
    }

    pub fn shape(&self, ty: TypeIndex) -> &Type<'a> {
        &self.module.types[self.id(ty)]
    }

    pub fn parts(&self, ty: TypeIndex) -> &[TypeIndex] {
        &self.types[ty as usize].parts
    }

    /// A vector's element, or any other type itself.
    pub fn scalar(&self, ty: TypeIndex) -> TypeIndex {
        if let Type::Vector { .. } = self.shape(ty) { self.parts(ty)[0] } else { ty }
    }

    pub fn pointee(&self, pointer: TypeIndex) -> Result<TypeIndex> {
        match (self.shape(self.scalar(pointer)), self.parts(self.scalar(pointer))) {
            (Type::Pointer { .. }, &[pointee]) => Ok(pointee),
            _ => Err(malformed("a typed pointer was expected")),
        }
    }

    pub fn address_space(&self, pointer: TypeIndex) -> Result<u32> {
        self.module.address_space(self.id(pointer)).ok_or_else(|| malformed("a pointer was expected"))
    }

    pub fn member(&self, aggregate: TypeIndex, index: u64) -> Result<TypeIndex> {
        self.module.member(self.id(aggregate), index)?;
        let is_struct = matches!(self.shape(aggregate), Type::Struct { .. });
        Ok(self.parts(aggregate)[if is_struct { index as usize } else { 0 }])
    }

    /// What one index of a `getelementptr` leads to.
    pub fn step(&self, ty: TypeIndex, index: Operand) -> Result<TypeIndex> {
        match self.shape(ty) {
            Type::Array { .. } | Type::Vector { .. } => Ok(self.parts(ty)[0]),
            _ => self.member(ty, self.module.field_index(index)?),
        }
    }

    /// Adds a type that results have but the table need not list.
    pub fn derive(&mut self, ty: Type<'a>, parts: &[TypeIndex]) -> Result<TypeIndex> {
        self.types.push(FileType { id: self.module.intern(ty)?, parts: SmallVec::from_slice(parts) });
        Ok(self.types.len() as u32 - 1)
    }

    pub fn pointer_to(&mut self, pointee: TypeIndex, address_space: u32) -> Result<TypeIndex> {
        let id = self.pointer_id(self.id(pointee), address_space)?;
        self.types.push(FileType { id, parts: smallvec![pointee] });
        Ok(self.types.len() as u32 - 1)
    }

    /// `element`, in as many lanes as `shape` has.
    pub fn shaped_like(&mut self, element: TypeIndex, shape: TypeIndex) -> Result<TypeIndex> {
        match self.module.lanes(self.id(shape)) {
            Some(lanes) => self.derive(Type::Vector { element: self.id(element), lanes }, &[element]),
            None => Ok(element),
        }
    }
}
