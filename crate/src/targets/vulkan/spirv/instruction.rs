use rspirv::dr::Operand;
use rspirv::spirv::{
    Capability, Decoration, GlslStd450Op as Glsl, MemoryAccess, MemorySemantics, Op as Spv, Scope, Word,
};
use smallvec::SmallVec;

use super::control::FunctionWriter;
use super::module::ids;
use crate::ir::{Atomic, Inst, Native, Op, Root, RootKind, Space, Type};

impl FunctionWriter<'_, '_, '_> {
    /// Returns its result, if it has one.
    pub fn instruction(&mut self, inst: &Inst) -> Option<Word> {
        let args: SmallVec<[Word; 4]> = inst.args.iter().map(|&arg| self.value(arg)).collect();
        let ty = inst.ty;
        let from = inst.args.first().map_or(inst.ty, |&arg| self.function[arg].ty);
        Some(match inst.op {
            Op::Copy => args[0],
            Op::ZExt | Op::SExt if from.is_bool() => {
                let truth = if inst.op == Op::ZExt { 1 } else { crate::ir::mask(ty.bits()) };
                let operands = [args[0], self.module.constant(ty, truth), self.module.constant(ty, 0)];
                self.emit(Spv::Select, ty, &operands)
            }
            Op::Select if from.lanes != ty.lanes => {
                let condition = self.emit(
                    Spv::CompositeConstruct,
                    from.with_lanes(ty.lanes),
                    &[args[0]; 4][..ty.lanes.into()],
                );
                self.emit(Spv::Select, ty, &[condition, args[1], args[2]])
            }
            // Vulkan leaves `OpSRem` undefined for negative operands.
            Op::SRem => {
                let quotient = self.emit(Spv::SDiv, ty, &args);
                let whole = self.emit(Spv::IMul, ty, &[quotient, args[1]]);
                self.emit(Spv::ISub, ty, &[args[0], whole])
            }
            Op::UMulHi => {
                let halves = [self.module.ty(ty); 2];
                let pair = self.module.compound_type(Spv::TypeStruct, &halves);
                let product = self.emit_typed(Spv::UMulExtended, pair, ids(&args));
                self.extract(ty, product, 1)
            }
            // Both searches give -1 for zero.
            Op::LeadingZeros => {
                let operands = [self.module.constant(ty, 31), self.extended(Glsl::FindUMsb, ty, &args)];
                self.emit(Spv::ISub, ty, &operands)
            }
            Op::TrailingZeros => {
                let operands = [self.module.constant(ty, 32), self.extended(Glsl::FindILsb, ty, &args)];
                self.extended(Glsl::UMin, ty, &operands)
            }
            Op::Fma => {
                let id = self.extended(Glsl::Fma, ty, &args);
                self.module.decorate(id, Decoration::NoContraction, None);
                id
            }
            Op::Extract(lane) => self.extract(ty, args[0], lane.into()),
            Op::Call(callee) => {
                self.emit(Spv::FunctionCall, ty, &[&[self.callees[callee]], &args[..]].concat())
            }
            Op::Read(root) | Op::UniformRead(root) => {
                let pointer = self.element(root, args[0]);
                let ty = self.module.ty(ty);
                self.emit_typed(Spv::Load, ty, self.access_operands(root, &[pointer]))
            }
            Op::Write(root) => {
                let pointer = self.element(root, args[0]);
                self.effect(Spv::Store, self.access_operands(root, &[pointer, args[1]]));
                return None;
            }
            Op::ImageAt(image_use) => return self.image(image_use, &args),
            Op::AtomicAt(root, op) => return self.atomic(root, op, &args),
            Op::Length(root) => {
                let ty = self.module.ty(ty);
                let buffer = self.root(root).id;
                self.emit_typed(Spv::ArrayLength, ty, vec![Operand::IdRef(buffer), 0u32.into()])
            }
            Op::Barrier { local, global } => {
                self.barrier(Scope::Workgroup, local, global);
                return None;
            }
            Op::Subgroup(op) => return self.subgroup(op, ty, &args),
            Op::Fence => {
                let operands = [Scope::Device as u32, ordering(true, true)].map(|word| self.module.u32(word));
                self.effect(Spv::MemoryBarrier, ids(&operands));
                return None;
            }
            op => match extended_op(op) {
                Some(op) => self.extended(op, ty, &args),
                None => {
                    let id = self.emit(core_op(op, from.is_bool()), ty, &args);
                    // The source says where it allows fusing, and then it is a `MulAdd`.
                    if is_float_arithmetic(op) && !self.module.options.fast_math {
                        self.module.decorate(id, Decoration::NoContraction, None);
                    }
                    id
                }
            },
        })
    }

    pub fn barrier(&mut self, scope: Scope, local: bool, global: bool) {
        let operands =
            [scope as u32, scope as u32, ordering(local, global)].map(|word| self.module.u32(word));
        self.effect(Spv::ControlBarrier, ids(&operands));
    }

    pub fn extract(&mut self, ty: Type, composite: Word, index: u32) -> Word {
        let ty = self.module.ty(ty);
        self.emit_typed(Spv::CompositeExtract, ty, vec![Operand::IdRef(composite), index.into()])
    }

    fn extended(&mut self, op: Glsl, ty: Type, args: &[Word]) -> Word {
        let mut operands =
            vec![Operand::IdRef(self.module.glsl()), Operand::LiteralExtInstInteger(op as u32)];
        operands.extend(args.iter().copied().map(Operand::IdRef));
        let ty = self.module.ty(ty);
        self.emit_typed(Spv::ExtInst, ty, operands)
    }

    fn access_operands(&self, root: Root, operands: &[Word]) -> Vec<Operand> {
        let mut operands = ids(operands);
        if self.resources.unit.program.roots[root].usage.volatile {
            operands.push(MemoryAccess::VOLATILE.into());
        }
        operands
    }

    /// A pointer to one element of a root.
    fn element(&mut self, root: Root, index: Word) -> Word {
        let data = &self.resources.unit.program.roots[root];
        let variable = self.root(root);
        let mut chain: SmallVec<[Word; 4]> = SmallVec::from_slice(&[variable.id]);
        chain.extend(data.kind.is_buffer().then(|| self.module.u32(0)));
        if matches!(data.kind, RootKind::UniformBuffer(_)) && !data.usage.element.is_vector() {
            let four = self.module.u32(4);
            chain.extend([Spv::UDiv, Spv::UMod].map(|op| self.emit(op, Type::I32, &[index, four])));
        } else {
            chain.push(index);
        }
        let element = self.module.ty(data.usage.element);
        let pointer = self.module.pointer(variable.class, element);
        self.emit_typed(Spv::AccessChain, pointer, ids(&chain))
    }

    fn atomic(&mut self, root: Root, op: Atomic, args: &[Word]) -> Option<Word> {
        let data = &self.resources.unit.program.roots[root];
        if data.usage.element == Type::I64 {
            self.module.require(Capability::Int64Atomics);
        }
        let scope = if data.kind.space() == Space::Local { Scope::Workgroup } else { Scope::Device };
        let relaxed = self.module.u32(MemorySemantics::RELAXED.bits());
        let mut operands = vec![self.element(root, args[0]), self.module.u32(scope as u32), relaxed];
        match op {
            Atomic::CompareExchange => operands.extend([relaxed, args[2], args[1]]),
            _ => operands.extend(&args[1..]),
        }
        let opcode = match op {
            Atomic::Store => {
                self.effect(Spv::AtomicStore, ids(&operands));
                return None;
            }
            Atomic::Load => Spv::AtomicLoad,
            Atomic::Exchange => Spv::AtomicExchange,
            Atomic::CompareExchange => Spv::AtomicCompareExchange,
            Atomic::Add => Spv::AtomicIAdd,
            Atomic::Sub => Spv::AtomicISub,
            Atomic::And => Spv::AtomicAnd,
            Atomic::Or => Spv::AtomicOr,
            Atomic::Xor => Spv::AtomicXor,
            Atomic::UMin => Spv::AtomicUMin,
            Atomic::UMax => Spv::AtomicUMax,
            Atomic::SMin => Spv::AtomicSMin,
            Atomic::SMax => Spv::AtomicSMax,
        };
        Some(self.emit(opcode, data.usage.element, &operands))
    }
}

/// What a driver could fuse, reorder or drop, such as a conversion that another undoes.
fn is_float_arithmetic(op: Op) -> bool {
    use Op::*;
    let converts =
        matches!(op, FloatToUnsigned | FloatToSigned | UnsignedToFloat | SignedToFloat | FloatResize);
    converts || matches!(op, FAdd | FSub | FMul | FDiv | FNeg)
}

fn ordering(local: bool, global: bool) -> u32 {
    let mut semantics = MemorySemantics::ACQUIRE_RELEASE;
    semantics.set(MemorySemantics::WORKGROUP_MEMORY, local);
    semantics.set(MemorySemantics::UNIFORM_MEMORY | MemorySemantics::IMAGE_MEMORY, global);
    semantics.bits()
}

fn extended_op(op: Op) -> Option<Glsl> {
    Some(match op {
        Op::UMin => Glsl::UMin,
        Op::UMax => Glsl::UMax,
        Op::SMin => Glsl::SMin,
        Op::SMax => Glsl::SMax,
        Op::FAbs => Glsl::FAbs,
        Op::MulAdd => Glsl::Fma,
        Op::FMin => Glsl::FMin,
        Op::FMax => Glsl::FMax,
        Op::Floor => Glsl::Floor,
        Op::Ceil => Glsl::Ceil,
        Op::FTrunc => Glsl::Trunc,
        Op::Rint => Glsl::RoundEven,
        Op::Sqrt => Glsl::Sqrt,
        Op::Native(Native::Rsqrt) => Glsl::InverseSqrt,
        Op::Native(Native::Exp) => Glsl::Exp,
        Op::Native(Native::Exp2) => Glsl::Exp2,
        Op::Native(Native::Log) => Glsl::Log,
        Op::Native(Native::Log2) => Glsl::Log2,
        Op::Native(Native::Sin) => Glsl::Sin,
        Op::Native(Native::Cos) => Glsl::Cos,
        Op::Native(Native::Tan) => Glsl::Tan,
        _ => return None,
    })
}

fn core_op(op: Op, on_booleans: bool) -> Spv {
    match op {
        Op::And if on_booleans => Spv::LogicalAnd,
        Op::Or if on_booleans => Spv::LogicalOr,
        Op::Xor if on_booleans => Spv::LogicalNotEqual,
        Op::Not if on_booleans => Spv::LogicalNot,
        Op::And => Spv::BitwiseAnd,
        Op::Or => Spv::BitwiseOr,
        Op::Xor => Spv::BitwiseXor,
        Op::Not => Spv::Not,
        Op::Add => Spv::IAdd,
        Op::Sub => Spv::ISub,
        Op::Mul => Spv::IMul,
        Op::UDiv => Spv::UDiv,
        Op::SDiv => Spv::SDiv,
        Op::URem => Spv::UMod,
        Op::Shl => Spv::ShiftLeftLogical,
        Op::LShr => Spv::ShiftRightLogical,
        Op::AShr => Spv::ShiftRightArithmetic,
        Op::CountOnes => Spv::BitCount,
        Op::ReverseBits => Spv::BitReverse,
        Op::Eq => Spv::IEqual,
        Op::Ne => Spv::INotEqual,
        Op::ULt => Spv::ULessThan,
        Op::ULe => Spv::ULessThanEqual,
        Op::SLt => Spv::SLessThan,
        Op::SLe => Spv::SLessThanEqual,
        Op::FEq => Spv::FOrdEqual,
        Op::FLt => Spv::FOrdLessThan,
        Op::FLe => Spv::FOrdLessThanEqual,
        Op::FAdd => Spv::FAdd,
        Op::FSub => Spv::FSub,
        Op::FMul => Spv::FMul,
        Op::FDiv => Spv::FDiv,
        Op::FNeg => Spv::FNegate,
        Op::Dot => Spv::Dot,
        Op::Trunc | Op::ZExt => Spv::UConvert,
        Op::SExt => Spv::SConvert,
        Op::FloatToUnsigned => Spv::ConvertFToU,
        Op::FloatToSigned => Spv::ConvertFToS,
        Op::UnsignedToFloat => Spv::ConvertUToF,
        Op::SignedToFloat => Spv::ConvertSToF,
        Op::FloatResize => Spv::FConvert,
        Op::Bitcast => Spv::Bitcast,
        Op::Select => Spv::Select,
        Op::Construct => Spv::CompositeConstruct,
        _ => unreachable!("{op:?} is gone after legalizing"),
    }
}
