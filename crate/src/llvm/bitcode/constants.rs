//! A block of constants. They may refer ahead, so they take consecutive ids, which are known before they are read.

use super::operations::{cast_op, compare};
use super::stream::{Block, malformed};
use super::types::TypeIndex;
use super::{Reader, Value};
use crate::llvm::constants::{self, BLOCK_ADDRESS, EXOTIC_FLOAT, INLINE_ASSEMBLY, LINKER_CONSTANT};
use crate::llvm::fault::{Result, fault};
use crate::llvm::{ConstId, Constant, ConstantKind, Opcode, Operand, Type};

mod code {
    pub const SET_TYPE: u64 = 1;
    pub const NULL: u64 = 2;
    pub const UNDEF: u64 = 3;
    pub const INTEGER: u64 = 4;
    pub const WIDE_INTEGER: u64 = 5;
    pub const FLOAT: u64 = 6;
    pub const AGGREGATE: u64 = 7;
    pub const STRING: u64 = 8;
    pub const C_STRING: u64 = 9;
    pub const BINARY: u64 = 10;
    pub const CAST: u64 = 11;
    pub const OLD_GEP: u64 = 12;
    pub const SELECT: u64 = 13;
    pub const EXTRACT_ELEMENT: u64 = 14;
    pub const INSERT_ELEMENT: u64 = 15;
    pub const SHUFFLE: u64 = 16;
    pub const COMPARE: u64 = 17;
    pub const RESIZING_SHUFFLE: u64 = 19;
    pub const OLD_INBOUNDS_GEP: u64 = 20;
    pub const BLOCK_ADDRESS: u64 = 21;
    pub const DATA: u64 = 22;
    pub const OLD_RANGED_GEP: u64 = 24;
    pub const UNARY: u64 = 25;
    pub const POISON: u64 = 26;
    pub const RANGED_GEP: u64 = 31;
    pub const GEP: u64 = 32;
    pub const BYTE: u64 = 35;
    pub const WIDE_BYTE: u64 = 36;

    pub const INLINE_ASSEMBLY: [u64; 4] = [18, 23, 28, 30];
    pub const FOR_THE_LINKER: [u64; 4] = [27, 29, 33, 34];
}

impl Reader<'_> {
    pub fn constants(&mut self, block: &mut Block) -> Result<()> {
        let mut ty = None;
        let mut splats = Vec::new();
        let mut needed = 0;
        while let Some(code) = self.stream.record(block)? {
            if code == code::SET_TYPE {
                ty = Some(self.ty()?);
                continue;
            }
            let ty = match ty {
                Some(ty) => ty,
                None => *ty.insert(self.derive(Type::Int(32), &[])?),
            };
            let kind = self.constant(code, ty, &mut needed)?;
            let is_number = matches!(
                code,
                code::INTEGER | code::WIDE_INTEGER | code::BYTE | code::WIDE_BYTE | code::FLOAT
            );
            let id = self.module.constants.push(Constant { ty: self.id(ty), kind });
            if let (true, &Type::Vector { element, lanes }) = (is_number, self.shape(ty)) {
                splats.push((id, element, lanes));
            }
            self.values.push(Value { operand: Operand::Constant(id), ty });
        }
        if needed > self.values.len() as u64 {
            return Err(malformed("a constant does not exist"));
        }
        for (id, element, lanes) in splats {
            self.stream.spend(lanes.into())?;
            let Constant { ty, kind } = self.module.constants[id].clone();
            let lane = self.module.add_constant(element, kind);
            self.module.constants[id].kind = self.module.aggregate(ty, vec![lane; lanes as usize]);
        }
        Ok(())
    }

    /// Takes a field that names a constant. `needed` grows to the number of values that the block must end with.
    fn part(&mut self, needed: &mut u64) -> Result<ConstId> {
        let number = self.stream.field()?;
        let Some(ahead) = number.checked_sub(self.values.len() as u64) else {
            return self.constant_at(number);
        };
        *needed = number.saturating_add(1).max(*needed);
        Ok(ConstId::from_u32(self.module.constants.len() as u32 + ahead.min(1 << 30) as u32))
    }

    fn constant(&mut self, code: u64, ty: TypeIndex, needed: &mut u64) -> Result<ConstantKind> {
        let unfit = || malformed("a constant does not fit its type");
        Ok(match code {
            code::NULL => self.module.zero(self.id(ty)),
            code::UNDEF | code::POISON => ConstantKind::Undefined,
            code::INTEGER | code::WIDE_INTEGER | code::BYTE | code::WIDE_BYTE => {
                let &Type::Int(bits) = self.shape(self.scalar(ty)) else { return Err(unfit()) };
                self.stream.spend((bits / 64).into())?;
                match self.stream.rest() {
                    [_] => constants::integer(bits, &[self.stream.signed()?]),
                    _ => constants::integer(bits, &self.stream.all(|stream| stream.signed())?),
                }
            }
            code::FLOAT => match self.shape(self.scalar(ty)) {
                Type::Other(_) => EXOTIC_FLOAT,
                float => constants::integer(float.float_bits().ok_or_else(unfit)?, &[self.stream.field()?]),
            },
            code::STRING | code::C_STRING | code::DATA => match self.module.data_width(self.id(ty)) {
                Some(width) => {
                    let fields = self.stream.rest().iter().chain((code == code::C_STRING).then_some(&0));
                    ConstantKind::Data(
                        fields.flat_map(|field| field.to_le_bytes().into_iter().take(width)).collect(),
                    )
                }
                None => EXOTIC_FLOAT,
            },
            code::AGGREGATE => ConstantKind::Aggregate(
                (0..self.stream.rest().len()).map(|_| self.part(needed)).collect::<Result<_>>()?,
            ),
            code::BLOCK_ADDRESS => BLOCK_ADDRESS,
            _ if code::INLINE_ASSEMBLY.contains(&code) => INLINE_ASSEMBLY,
            _ if code::FOR_THE_LINKER.contains(&code) => LINKER_CONSTANT,
            _ => self.expression(code, ty, needed)?,
        })
    }

    fn expression(&mut self, code: u64, ty: TypeIndex, needed: &mut u64) -> Result<ConstantKind> {
        let mut operands = Vec::new();
        // `t` is a type that the operand itself will give, and `v` an operand.
        let mut take = |reader: &mut Self, fields: &str| {
            fields.bytes().try_for_each(|field| match field {
                b'v' => reader.part(needed).map(|part| operands.push(Operand::Constant(part))),
                _ => reader.stream.skip_fields(1),
            })
        };
        let length = self.stream.rest().len();
        let opcode = match code {
            code::BINARY => {
                let op = self.stream.field()?;
                take(self, "vv")?;
                self.binary(op, ty)?
            }
            code::CAST => {
                let op = cast_op(self.stream.field()?)?;
                let from = self.ty()?;
                take(self, "v")?;
                Opcode::Cast(self.module.modern_cast(op, self.id(from), self.id(ty)))
            }
            code::COMPARE => take(self, "tvv").and_then(|()| compare(self.stream.field()?))?,
            code::UNARY => take(self, "tv").map(|()| Opcode::FloatNegate)?,
            code::SELECT => take(self, "vvv").map(|()| Opcode::Select)?,
            code::EXTRACT_ELEMENT => {
                take(self, if length == 4 { "tvtv" } else { "tvv" }).map(|()| Opcode::ExtractElement)?
            }
            code::INSERT_ELEMENT => {
                take(self, if length == 4 { "vvtv" } else { "vvv" }).map(|()| Opcode::InsertElement)?
            }
            code::SHUFFLE => take(self, "vvv").map(|()| Opcode::ShuffleVector)?,
            code::RESIZING_SHUFFLE => take(self, "tvvv").map(|()| Opcode::ShuffleVector)?,
            code::OLD_GEP | code::OLD_INBOUNDS_GEP | code::OLD_RANGED_GEP | code::RANGED_GEP | code::GEP => {
                let element = self.element_of_address(code)?;
                (0..self.stream.rest().len() / 2).try_for_each(|_| take(self, "tv"))?;
                Opcode::GetElementPtr { element: self.id(element), no_wrap: false }
            }
            _ => return Err(fault!("the bitcode has a constant of unknown kind {code}")),
        };
        Ok(ConstantKind::Expression(opcode, operands.into()))
    }

    /// Takes the fields before the operands of a `getelementptr`.
    fn element_of_address(&mut self, code: u64) -> Result<TypeIndex> {
        let has_flags = !matches!(code, code::OLD_GEP | code::OLD_INBOUNDS_GEP);
        if let (false, pairs @ [pointer, ..]) = (has_flags, self.stream.rest())
            && pairs.len() % 2 == 0
        {
            return self.pointee(self.type_at(*pointer)?);
        }
        let element = self.ty()?;
        self.stream.skip_fields(has_flags.into())?;
        if code == code::RANGED_GEP {
            let bits = self.stream.field()?;
            self.stream.skip_range(bits)?;
        }
        Ok(element)
    }
}
