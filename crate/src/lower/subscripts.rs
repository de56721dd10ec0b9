//! Has the sanitizer check the subscripts of inner arrays, such as `x` in `tile[y][x]`. One that is too large often
//! leads to other bytes of the same variable, so the access alone would show nothing.

use super::Lowerer;
use crate::ir::{Check, Op, Result, Type};
use crate::llvm::{self, Opcode, Operand, TypeId};

impl<'a> Lowerer<'_, 'a> {
    /// An optimizer may rightly index one row to reach another, so this takes only code that none has seen.
    pub(super) fn check_subscripts(&mut self, pointer: Operand, writes: bool) -> Result<()> {
        if !self.semantics(false).sanitize || !self.source.is_unoptimized {
            return Ok(());
        }
        let mut step = self.address_step(pointer);
        while let Some((element, operands)) = step {
            step = self.address_step(operands[0]);
            // An array of one stands for one of any length, at the end of a struct.
            if let (&llvm::Type::Array { length: length @ 2.., .. }, &[_, _, index]) =
                (&self.module.types[element], operands)
                && step.is_some_and(|(_, outer)| outer.len() > 2)
            {
                let index = self.scalar(index)?;
                let index = self.b.resize(index, 32, true);
                if self.b.function.constant(index).is_none_or(|index| index >= length) {
                    let check = Check::Subscript { length: length as u32, writes };
                    let args = [self.scalar(pointer)?, index];
                    self.b.emit(Op::Check(check), Type::VOID, &args);
                }
            }
        }
        Ok(())
    }

    /// For a `getelementptr`, the type that it indexes and its operands.
    fn address_step(&self, pointer: Operand) -> Option<(TypeId, &'a [Operand])> {
        let Operand::Instruction(id) = pointer else { return None };
        let instruction = &self.module.instructions[id];
        let Opcode::GetElementPtr { element, .. } = instruction.opcode else { return None };
        Some((element, &instruction.operands))
    }
}
