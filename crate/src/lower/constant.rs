use super::Lowerer;
use crate::emit::group;
use crate::ir::{Op, Result, Root, Type, Value, Values};
use crate::llvm::{self, ConstId, ConstantKind};

impl Lowerer<'_, '_> {
    /// The readers limit how deep constants nest, which bounds this recursion.
    pub(super) fn constant(&mut self, id: ConstId) -> Result<Values> {
        let llvm::Constant { ty, kind } = &self.module.constants[id];
        let scalar = match kind {
            ConstantKind::Bits(bits) => self.b.constant(self.shape(*ty)?.lane, *bits),
            ConstantKind::WideBits(words) => {
                let words: Values = words.iter().map(|&word| self.b.constant(Type::I64, word)).collect();
                self.b.slice_bits(&words, 0, self.shape(*ty)?.lane)
            }
            ConstantKind::Global(global) => {
                let place = self.place_global(*global);
                let (root, offset) = place.map_err(|message| self.b.error(message))?;
                let start = self.b.address(root);
                self.b.offset(start, offset)
            }
            ConstantKind::Undefined => {
                return Ok(self.part_types(*ty)?.into_iter().map(|ty| self.b.undef(ty)).collect());
            }
            ConstantKind::Zero => {
                return Ok(self.part_types(*ty)?.into_iter().map(|ty| self.zero(ty)).collect());
            }
            ConstantKind::Data(bytes) => {
                let lane = self.part_types(*ty)?.first().map_or(Type::I8, |ty| ty.lane());
                let number =
                    |bytes: &[u8]| bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
                let lanes = bytes
                    .chunks(lane.size() as usize)
                    .map(|bytes| self.b.constant(lane, number(bytes)))
                    .collect();
                return Ok(self.assemble(*ty, lanes));
            }
            ConstantKind::Aggregate(elements) => {
                self.leaves(*ty)?;
                let mut parts = Values::new();
                for &element in elements {
                    parts.extend(self.constant(element)?);
                }
                return Ok(self.assemble(*ty, parts));
            }
            ConstantKind::Expression(opcode, operands) => return self.operation(opcode, *ty, operands),
            ConstantKind::Function(function) if self.module.functions[*function].is_block_body() => {
                self.zero(Type::POINTER)
            }
            ConstantKind::Function(function) => {
                let name = &self.module.functions[*function].name;
                return Err(self.b.error(format!(
                    "function pointers are not supported: the address of `{name}` is taken"
                )));
            }
            ConstantKind::Unsupported(what) => return Err(self.b.error(format!("{what} is not supported"))),
        };
        Ok(Values::from_slice(&[scalar]))
    }

    fn zero(&mut self, ty: Type) -> Value {
        if ty == Type::POINTER {
            self.b.emit(Op::Address(Root::NULL), ty, &[])
        } else {
            self.b.constant(ty, 0)
        }
    }

    fn assemble(&mut self, ty: llvm::TypeId, elements: Values) -> Values {
        if matches!(self.module.types[ty], llvm::Type::Vector { .. }) {
            group(&mut self.b, elements)
        } else {
            elements
        }
    }
}
