//! The module under construction: ids, and the types, constants and capabilities that exist once each.

use rspirv::dr::{self, Instruction, Operand};
use rspirv::spirv::{
    AddressingModel, Capability, Decoration, ExecutionMode, MemoryModel, Op as Spv, StorageClass, Word,
};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::ir::{Origin, Scalar, Type};
use crate::limits::{MAX_SPIRV_IDS, MAX_SPIRV_VARIABLES};
use crate::{Diagnostic, Options, SpirvVersion};

pub struct Module<'a> {
    pub output: dr::Module,
    pub options: &'a Options,
    /// When tracing, one for each instruction of the functions.
    pub origins: Vec<Origin>,
    next_id: Word,
    /// Types and constants, by opcode, type and operand words.
    unique: FxHashMap<(Spv, SmallVec<[Word; 5]>), Word>,
    types: FxHashMap<Type, Word>,
    capabilities: Vec<Capability>,
    extensions: Vec<&'static str>,
    pub glsl: Option<Word>,
    /// The work-group variables of a fixed size, with their bytes.
    pub local_variables: Vec<(Word, u32)>,
}

pub fn ids(words: &[Word]) -> Vec<Operand> {
    words.iter().copied().map(Operand::IdRef).collect()
}

impl<'a> Module<'a> {
    pub fn new(options: &'a Options) -> Self {
        Self {
            output: dr::Module::new(),
            options,
            origins: Vec::new(),
            local_variables: Vec::new(),
            next_id: 1,
            unique: FxHashMap::default(),
            types: FxHashMap::default(),
            capabilities: vec![Capability::Shader],
            extensions: Vec::new(),
            glsl: None,
        }
    }

    pub fn id(&mut self) -> Word {
        self.next_id += 1;
        self.next_id - 1
    }

    pub fn require(&mut self, capability: Capability) {
        if !self.capabilities.contains(&capability) {
            self.capabilities.push(capability);
        }
    }

    /// Asks for an extension, unless the version has made it part of the core.
    pub fn extend(&mut self, extension: &'static str, core_since: SpirvVersion) {
        if self.options.spirv_version < core_since && !self.extensions.contains(&extension) {
            self.extensions.push(extension);
        }
    }

    pub fn set_mode(&mut self, entry: Word, mode: ExecutionMode, literals: &[u32]) {
        let mut operands = vec![Operand::IdRef(entry), Operand::ExecutionMode(mode)];
        operands.extend(literals.iter().copied().map(Operand::LiteralBit32));
        self.output.execution_modes.push(Instruction::new(Spv::ExecutionMode, None, None, operands));
    }

    pub fn import(&mut self, name: &str) -> Word {
        let id = self.id();
        self.output.ext_inst_imports.push(Instruction::new(
            Spv::ExtInstImport,
            None,
            Some(id),
            vec![name.into()],
        ));
        id
    }

    pub fn glsl(&mut self) -> Word {
        let id = self.glsl.unwrap_or_else(|| self.import("GLSL.std.450"));
        *self.glsl.insert(id)
    }

    /// Adds a type, constant or variable.
    pub fn global(&mut self, opcode: Spv, ty: Option<Word>, operands: Vec<Operand>) -> Word {
        let id = self.id();
        self.output.types_global_values.push(Instruction::new(opcode, ty, Some(id), operands));
        id
    }

    /// The one global of this opcode that `key` stands for. `make` adds it the first time.
    pub fn once(&mut self, opcode: Spv, key: &[Word], make: impl FnOnce(&mut Self) -> Word) -> Word {
        let key = (opcode, SmallVec::from_slice(key));
        self.unique.get(&key).copied().unwrap_or_else(|| {
            let id = make(self);
            self.unique.insert(key, id);
            id
        })
    }

    /// A type whose operands are all ids.
    pub fn compound_type(&mut self, opcode: Spv, operands: &[Word]) -> Word {
        self.once(opcode, operands, |module| module.global(opcode, None, ids(operands)))
    }

    pub fn decorate(&mut self, target: Word, decoration: Decoration, operand: Option<Operand>) {
        let operands =
            [Operand::IdRef(target), Operand::Decoration(decoration)].into_iter().chain(operand).collect();
        self.output.annotations.push(Instruction::new(Spv::Decorate, None, None, operands));
    }

    /// A struct that a buffer or the push constants are laid out by, from each member's type and offset.
    pub fn block_type(&mut self, members: &[(Word, u32)]) -> Word {
        let block =
            self.global(Spv::TypeStruct, None, members.iter().map(|&(ty, _)| Operand::IdRef(ty)).collect());
        self.decorate(block, Decoration::Block, None);
        for (&(_, offset), index) in members.iter().zip(0u32..) {
            let operands = vec![
                Operand::IdRef(block),
                index.into(),
                Operand::Decoration(Decoration::Offset),
                offset.into(),
            ];
            self.output.annotations.push(Instruction::new(Spv::MemberDecorate, None, None, operands));
        }
        block
    }

    pub fn name(&mut self, target: Word, name: &str) {
        const LONGEST: usize = 1024;
        if !name.is_empty() && name.len() <= LONGEST && !name.contains('\0') {
            self.output.debug_names.push(Instruction::new(
                Spv::Name,
                None,
                None,
                vec![Operand::IdRef(target), name.into()],
            ));
        }
    }

    pub fn known_type(&self, ty: Type) -> Option<Word> {
        self.types.get(&ty).copied()
    }

    pub fn ty(&mut self, ty: Type) -> Word {
        if let Some(id) = self.known_type(ty) {
            return id;
        }
        let (opcode, operands) = match ty.scalar {
            _ if ty.is_vector() => {
                (Spv::TypeVector, vec![Operand::IdRef(self.ty(ty.lane())), u32::from(ty.lanes).into()])
            }
            Scalar::Int(1) => (Spv::TypeBool, Vec::new()),
            Scalar::Int(_) => (Spv::TypeInt, vec![ty.bits().into(), 0u32.into()]),
            Scalar::Float(_) => (Spv::TypeFloat, vec![ty.bits().into()]),
            Scalar::Void | Scalar::Pointer => (Spv::TypeVoid, Vec::new()),
        };
        match ty {
            Type::I8 => self.require(Capability::Int8),
            Type::I16 => self.require(Capability::Int16),
            Type::I64 => self.require(Capability::Int64),
            Type::F16 => self.require(Capability::Float16),
            Type::F64 => self.require(Capability::Float64),
            _ => {}
        }
        let id = self.global(opcode, None, operands);
        self.types.insert(ty, id);
        id
    }

    pub fn pointer(&mut self, class: StorageClass, pointee: Word) -> Word {
        self.once(Spv::TypePointer, &[class as Word, pointee], |module| {
            module.global(Spv::TypePointer, None, vec![Operand::StorageClass(class), Operand::IdRef(pointee)])
        })
    }

    /// These bits in every lane.
    pub fn constant(&mut self, ty: Type, bits: u64) -> Word {
        if ty.is_vector() {
            let lanes = [self.constant(ty.lane(), bits); 4];
            return self.vector_constant(ty, &lanes[..ty.lanes.into()]);
        }
        let type_id = self.ty(ty);
        self.once(Spv::Constant, &[type_id, bits as Word, (bits >> 32) as Word], |module| {
            let (opcode, literal) = match ty.bits() {
                1 => (if bits != 0 { Spv::ConstantTrue } else { Spv::ConstantFalse }, None),
                64 => (Spv::Constant, Some(Operand::LiteralBit64(bits))),
                _ => (Spv::Constant, Some(Operand::LiteralBit32(bits as u32))),
            };
            module.global(opcode, Some(type_id), literal.into_iter().collect())
        })
    }

    pub fn vector_constant(&mut self, ty: Type, lanes: &[Word]) -> Word {
        let type_id = self.ty(ty);
        self.once(Spv::ConstantComposite, lanes, |module| {
            module.global(Spv::ConstantComposite, Some(type_id), ids(lanes))
        })
    }

    pub fn u32(&mut self, number: u32) -> Word {
        self.constant(Type::I32, number.into())
    }

    pub fn spec_constant(&mut self, spec_id: u32, default: u32) -> Word {
        self.once(Spv::SpecConstant, &[spec_id], |module| {
            let ty = module.ty(Type::I32);
            let id = module.global(Spv::SpecConstant, Some(ty), vec![default.into()]);
            module.decorate(id, Decoration::SpecId, Some(spec_id.into()));
            id
        })
    }

    /// Computes with two `i32` when the pipeline is made.
    pub fn spec_operation(&mut self, op: Spv, left: Word, right: Word) -> Word {
        let ty = self.ty(Type::I32);
        let operands =
            vec![Operand::LiteralSpecConstantOpInteger(op), Operand::IdRef(left), Operand::IdRef(right)];
        self.global(Spv::SpecConstantOp, Some(ty), operands)
    }

    pub fn check_limits(&self) -> Result<(), Diagnostic> {
        let variables = self.output.types_global_values.iter().filter(|it| it.class.opcode == Spv::Variable);
        let counts = [
            (variables.count(), MAX_SPIRV_VARIABLES, "global variables"),
            (self.next_id as usize, MAX_SPIRV_IDS, "ids"),
        ];
        match counts.into_iter().find(|(count, limit, _)| count > limit) {
            Some((_, limit, what)) => {
                Err(Diagnostic::error(format!("the module needs more than SPIR-V's limit of {limit} {what}")))
            }
            None => Ok(()),
        }
    }

    /// Completes the module, and returns the capabilities and extensions that it needs, by name.
    pub fn finish(&mut self) -> Vec<String> {
        let bare = |opcode, operands| Instruction::new(opcode, None, None, operands);
        let mut header = dr::ModuleHeader::new(self.next_id);
        header.set_version(1, self.options.spirv_version as u8);
        let model = vec![
            Operand::AddressingModel(AddressingModel::Logical),
            Operand::MemoryModel(MemoryModel::GLSL450),
        ];
        self.output.header = Some(header);
        self.output.memory_model = Some(bare(Spv::MemoryModel, model));
        // clspv leaves these two to the capabilities of the types, and clvk refuses a module that has them.
        let implied = [Capability::StorageBuffer8BitAccess, Capability::StorageBuffer16BitAccess];
        self.output.capabilities = self
            .capabilities
            .iter()
            .filter(|capability| !(self.options.embed_reflection && implied.contains(capability)))
            .map(|&capability| bare(Spv::Capability, vec![capability.into()]))
            .collect();
        self.output.extensions =
            self.extensions.iter().map(|&extension| bare(Spv::Extension, vec![extension.into()])).collect();
        let capabilities = self.capabilities.iter().map(|capability| format!("{capability:?}"));
        capabilities.chain(self.extensions.iter().map(|&extension| extension.to_owned())).collect()
    }
}
