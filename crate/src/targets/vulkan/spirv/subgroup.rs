//! The hardware's subgroup operations.

use rspirv::dr::Operand;
use rspirv::spirv::{Capability, GroupOperation, Op as Spv, Scope, Word};

use super::control::FunctionWriter;
use super::module::ids;
use crate::ir::{Combine, Reduction, Span, Subgroup, Type};

impl FunctionWriter<'_, '_, '_> {
    pub fn subgroup(&mut self, op: Subgroup, ty: Type, args: &[Word]) -> Option<Word> {
        self.module.require(Capability::GroupNonUniform);
        let (capability, opcode, operation) = match op {
            Subgroup::Barrier { local, global } => {
                self.barrier(Scope::Subgroup, local, global);
                return None;
            }
            Subgroup::Shuffle => (Capability::GroupNonUniformShuffle, Spv::GroupNonUniformShuffle, None),
            Subgroup::Ballot => (Capability::GroupNonUniformBallot, Spv::GroupNonUniformBallot, None),
            Subgroup::Combine(Combine { op, span }) => {
                (Capability::GroupNonUniformArithmetic, combining(op), Some(group_operation(span)))
            }
            Subgroup::Query(_) | Subgroup::Meet { .. } | Subgroup::Peek => {
                unreachable!("{op:?} is gone after legalizing")
            }
        };
        self.module.require(capability);
        let mut operands = vec![Operand::IdScope(self.module.u32(Scope::Subgroup as u32))];
        operands.extend(operation.map(Operand::GroupOperation));
        operands.extend(ids(args));
        let ty = self.module.ty(ty);
        Some(self.emit_typed(opcode, ty, operands))
    }
}

fn group_operation(span: Span) -> GroupOperation {
    match span {
        Span::All => GroupOperation::Reduce,
        Span::UpToOwn => GroupOperation::InclusiveScan,
        Span::BeforeOwn => GroupOperation::ExclusiveScan,
        Span::Cluster(_) => unreachable!("not every device has clusters, so shuffles stand in"),
    }
}

fn combining(op: Reduction) -> Spv {
    match op {
        Reduction::Add => Spv::GroupNonUniformIAdd,
        Reduction::Mul => Spv::GroupNonUniformIMul,
        Reduction::UMin => Spv::GroupNonUniformUMin,
        Reduction::UMax => Spv::GroupNonUniformUMax,
        Reduction::SMin => Spv::GroupNonUniformSMin,
        Reduction::SMax => Spv::GroupNonUniformSMax,
        Reduction::And => Spv::GroupNonUniformBitwiseAnd,
        Reduction::Or => Spv::GroupNonUniformBitwiseOr,
        Reduction::Xor => Spv::GroupNonUniformBitwiseXor,
        Reduction::FAdd => Spv::GroupNonUniformFAdd,
        Reduction::FMul => Spv::GroupNonUniformFMul,
        Reduction::FMin => Spv::GroupNonUniformFMin,
        Reduction::FMax => Spv::GroupNonUniformFMax,
    }
}
