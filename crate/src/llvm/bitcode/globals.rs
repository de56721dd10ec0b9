//! The module's own records: variables, aliases and the heads of functions. Also the names of all values.

use super::stream::{Block, malformed};
use super::types::TypeIndex;
use super::{Reader, Value};
use crate::llvm::constants::{Alias, LINKER_CONSTANT};
use crate::llvm::fault::{Result, fault};
use crate::llvm::{
    ConstId, ConstantKind, FuncId, Function, Global, GlobalId, Linkage, Name, Operand, Parameter, Position,
    Type, layout,
};

/// What refers to values and blocks further on.
#[derive(Default)]
pub struct Unfinished {
    initializers: Vec<(GlobalId, u64)>,
    aliases: Vec<(ConstId, u64, Position)>,
    definitions: Vec<(FuncId, TypeIndex)>,
}

mod code {
    pub const VERSION: u64 = 1;
    pub const TRIPLE: u64 = 2;
    pub const DATA_LAYOUT: u64 = 3;
    pub const ASSEMBLY: u64 = 4;
    pub const VARIABLE: u64 = 7;
    pub const FUNCTION: u64 = 8;
    pub const OLD_ALIAS: u64 = 9;
    pub const ALIAS: u64 = 14;
    pub const INDIRECT_FUNCTION: u64 = 18;
    pub const SOURCE_FILENAME: u64 = 16;

    pub const VALUE_NAME: u64 = 1;
    pub const FUNCTION_NAME: u64 = 3;
}

const PTX_KERNEL: u64 = 71;
const SPIR_KERNEL: u64 = 76;
const AMDGPU_KERNEL: u64 = 91;

fn linkage(number: u64) -> Linkage {
    match number {
        3 | 9 | 13 | 14 => Linkage::Internal,
        1 | 4 | 8 | 10..=12 | 15..=19 => Linkage::Replaceable,
        _ => Linkage::External,
    }
}

/// From one more than its logarithm, or 0 for none.
pub fn alignment(field: u64) -> Result<Option<u32>> {
    layout::alignment((1 << field.min(63)) >> 1)
}

impl<'a> Reader<'a> {
    pub fn module_record(&mut self, code: u64) -> Result<()> {
        match code {
            code::VERSION => match self.stream.field()? {
                version @ ..=2 => self.version = version,
                version => return Err(fault!("the bitcode has module version {version}, which is too new")),
            },
            code::TRIPLE => self.module.triple = self.stream.text(),
            code::DATA_LAYOUT => self.module.set_data_layout(&self.stream.text())?,
            code::SOURCE_FILENAME => self.module.source_filename = self.stream.text(),
            code::ASSEMBLY => return Err(fault!("module-level assembly is not supported")),
            code::VARIABLE => self.variable()?,
            code::FUNCTION => self.function_head()?,
            code::OLD_ALIAS | code::ALIAS | code::INDIRECT_FUNCTION => self.alias(code)?,
            _ => {}
        }
        Ok(())
    }

    fn global_name(&mut self) -> Result<Name<'a>> {
        if self.version < 2 {
            return Ok(Name::default());
        }
        let offset = self.stream.field()?;
        let length = self.stream.field()?;
        self.name_in(self.strings, offset, length)
    }

    fn add_address(&mut self, pointee: TypeIndex, address_space: u32, kind: ConstantKind) -> Result<ConstId> {
        let ty = self.pointer_to(pointee, address_space)?;
        let address = self.module.add_constant(self.id(ty), kind);
        self.values.push(Value { operand: Operand::Constant(address), ty });
        Ok(address)
    }

    fn variable(&mut self) -> Result<()> {
        const CONSTANT: u32 = 1;
        const EXPLICIT_TYPE: u32 = 2;
        let name = self.global_name()?;
        let stated = self.ty()?;
        let flags = self.stream.small()?;
        let (ty, address_space) = match flags & EXPLICIT_TYPE {
            0 => (self.pointee(stated)?, self.address_space(stated)?),
            _ => (stated, flags >> 2),
        };
        let initializer = self.stream.field()?.checked_sub(1);
        // After the linkage, alignment, section, visibility, thread mode and `unnamed_addr`.
        let is_set_from_outside = self.stream.rest().get(6).is_some_and(|&flag| flag != 0);
        let id = self.module.globals.push(Global {
            name,
            ty: self.id(ty),
            address_space,
            initializer: None,
            is_constant: flags & CONSTANT != 0 && !is_set_from_outside,
            linkage: linkage(self.stream.field()?),
            align: alignment(self.stream.field()?)?,
            position: self.stream.position,
        });
        self.globals.initializers.extend(initializer.map(|number| (id, number)));
        self.add_address(ty, address_space, ConstantKind::Global(id)).map(drop)
    }

    fn function_head(&mut self) -> Result<()> {
        const FIELDS_BEFORE_ADDRESS_SPACE: usize = 11;
        let name = self.global_name()?;
        let stated = self.ty()?;
        let ty = if let Type::Pointer { .. } = self.shape(stated) { self.pointee(stated)? } else { stated };
        self.stream.spend(self.parts(ty).len() as u64)?;
        let convention = self.stream.field()?;
        let is_declaration = self.stream.field()? != 0;
        let linkage = linkage(self.stream.field()?);
        let attributes = self.stream.small()?;
        let address_space =
            self.stream.rest().get(FIELDS_BEFORE_ADDRESS_SPACE).map_or(0, |&space| space as u32);
        let &Type::Function { result, ref parameters, variadic } = self.shape(ty) else {
            return Err(malformed("a function has another kind of type"));
        };
        let parameter = |(&id, &index)| Parameter {
            name: Name::default(),
            ty: id,
            pointee: match (self.shape(index), self.parts(index)) {
                (Type::Pointer { .. }, &[pointee]) => Some(self.id(pointee)),
                _ => None,
            },
            by_value: None,
            struct_return: None,
            no_alias: false,
        };
        let mut function = Function {
            name,
            result,
            parameters: parameters.iter().zip(&self.parts(ty)[1..]).map(parameter).collect(),
            variadic,
            linkage,
            is_kernel: matches!(convention, PTX_KERNEL | SPIR_KERNEL | AMDGPU_KERNEL),
            always_inline: false,
            is_unoptimized: false,
            relaxed_math: false,
            allows_mad: false,
            blocks: Vec::new(),
            attachments: Vec::new(),
            position: self.stream.position,
        };
        self.apply_attributes(attributes, &mut function, ty)?;
        let id = self.module.functions.push(function);
        self.globals.definitions.extend((!is_declaration).then_some((id, ty)));
        self.add_address(ty, address_space, ConstantKind::Function(id)).map(drop)
    }

    fn alias(&mut self, code: u64) -> Result<()> {
        let _ = self.global_name()?;
        let stated = self.ty()?;
        let (ty, address_space) = match code {
            code::OLD_ALIAS => (self.pointee(stated)?, self.address_space(stated)?),
            _ => (stated, self.stream.small()?),
        };
        let symbol = self.add_address(ty, address_space, LINKER_CONSTANT)?;
        if code != code::INDIRECT_FUNCTION {
            self.globals.aliases.push((symbol, self.stream.field()?, self.stream.position));
        }
        Ok(())
    }

    pub fn constant_at(&self, number: u64) -> Result<ConstId> {
        match self.value_at(number)?.operand {
            Operand::Constant(constant) => Ok(constant),
            _ => Err(malformed("a constant was expected")),
        }
    }

    /// Returns the functions that have bodies, with their types.
    pub fn finish_globals(&mut self) -> Result<Vec<(FuncId, TypeIndex)>> {
        let Unfinished { initializers, aliases, definitions } = std::mem::take(&mut self.globals);
        for (global, number) in initializers {
            self.module.globals[global].initializer = Some(self.constant_at(number)?);
        }
        let mut resolved = Vec::new();
        for (symbol, number, position) in aliases {
            let target = self.constant_at(number)?;
            self.module.expect_type(self.module.constants[target].ty, self.module.constants[symbol].ty)?;
            resolved.push(Alias { symbol, target, position });
        }
        self.module.resolve_aliases(&resolved).map(|()| definitions)
    }

    pub fn value_names(&mut self, block: &mut Block) -> Result<()> {
        while let Some(code) = self.stream.record(block)? {
            // With a string table, the module's entries only locate function bodies.
            if !matches!(code, code::VALUE_NAME | code::FUNCTION_NAME)
                || self.version >= 2 && self.function.is_none()
            {
                continue;
            }
            let number = self.stream.field()?;
            self.stream.skip_fields((code == code::FUNCTION_NAME).into())?;
            let operand = self.value_at(number)?.operand;
            let module = &mut self.module;
            let name = match (operand, self.function) {
                (Operand::Instruction(instruction), _) => &mut module.instructions[instruction].name,
                (Operand::Parameter(index), Some(function)) => {
                    &mut module.functions[function].parameters[index as usize].name
                }
                (Operand::Constant(constant), None) => match module.constants[constant].kind {
                    ConstantKind::Global(global) => &mut module.globals[global].name,
                    ConstantKind::Function(function) => &mut module.functions[function].name,
                    _ => continue,
                },
                _ => continue,
            };
            *name = self.stream.text();
        }
        Ok(())
    }
}
