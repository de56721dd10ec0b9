//! What passes may assume of each operation. Nothing here has a default, so a new operation must say it all.

use super::{Check, ImageOp, Input, Op, Subgroup};

/// How far a program has come, by the last thing that is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// All that the kernel calls is lowered.
    Linked,
    /// What must be in the kernel is there, and each call has at most one result.
    Inlined,
    /// Images, samplers, strings and whatever the dialect left are tied to what they stand for.
    Resolved,
    /// Arguments and work-item functions are inputs.
    Bound,
    /// The library's routines stand in for the arithmetic that the target lacks.
    Emulated,
    /// There are no pointers.
    Indexed,
    /// Every type is one that the target has.
    Legal,
    /// Control flow is a tree.
    Structured,
}

#[derive(Clone, Copy)]
pub struct Properties {
    pub effect: Effect,
    pub uniformity: Uniformity,
    pub reach: Reach,
    /// The first and the last stage in which it is legal.
    pub stages: [Stage; 2],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    /// Equal operands give an equal result.
    Pure,
    /// Each is a value of its own, though it touches no memory.
    Distinct,
    Reads,
    /// It writes or orders memory, or may. So it runs even if its result is unused.
    Writes,
    /// The same, and all work-items of a group must reach it together: a meeting point.
    Converges,
}

/// Whether all work-items of a group that compute it together get the same result.
#[derive(Clone, Copy, PartialEq)]
pub enum Uniformity {
    AsOperands,
    /// As its operands, if nobody writes to the memory.
    AsMemory,
    /// As its operands, if that holds for all that the callee does.
    AsCallee,
    Varying,
}

/// What it needs besides its operands.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Reach {
    Nothing,
    /// The launch or other work-items, so its function is not pure.
    Launch,
    /// To stand in the kernel itself, so its function is inlined.
    Kernel,
}

impl Op {
    #[rustfmt::skip]
    pub fn properties(self) -> Properties {
        use self::{Effect::*, Reach::*, Stage::*, Uniformity::*};
        let (effect, uniformity, reach, stages) = match self {
            Op::Const(_) | Op::ConstVector | Op::Undef | Op::Param | Op::Alias
            | Op::Add | Op::Sub | Op::Mul | Op::UDiv | Op::SDiv | Op::URem | Op::SRem | Op::UMulHi
            | Op::And | Op::Or | Op::Xor | Op::Not | Op::Shl | Op::LShr | Op::AShr
            | Op::UMin | Op::UMax | Op::SMin | Op::SMax
            | Op::LeadingZeros | Op::TrailingZeros | Op::CountOnes | Op::ReverseBits
            | Op::Eq | Op::Ne | Op::ULt | Op::ULe | Op::SLt | Op::SLe | Op::FEq | Op::FLt | Op::FLe
            | Op::FAdd | Op::FSub | Op::FMul | Op::FDiv | Op::FNeg | Op::FAbs | Op::MulAdd | Op::FMin | Op::FMax
            | Op::Floor | Op::Ceil | Op::FTrunc | Op::Rint | Op::Sqrt | Op::Native(_) | Op::Dot
            | Op::Fma | Op::PackedDot { .. } | Op::PackHalf | Op::UnpackHalf
            | Op::Trunc | Op::ZExt | Op::SExt | Op::Bitcast | Op::FloatResize
            | Op::FloatToUnsigned | Op::FloatToSigned | Op::UnsignedToFloat | Op::SignedToFloat
            | Op::Select | Op::Construct | Op::Extract(_)
                                        => (Pure,      AsOperands, Nothing, [Linked,     Structured]),
            Op::Copy                    => (Distinct,  AsOperands, Nothing, [Structured, Structured]),

            Op::External(_)             => (Writes,    AsCallee,   Launch,  [Bound,      Bound]),
            Op::Call(_)                 => (Writes,    AsCallee,   Nothing, [Linked,     Structured]),
            Op::Result(_)               => (Pure,      AsOperands, Nothing, [Linked,     Linked]),
            Op::Dialect(_)              => (Pure,      Varying,    Kernel,  [Linked,     Inlined]),

            Op::WorkItem(..)            => (Pure,      Varying,    Launch,  [Linked,     Resolved]),
            Op::Pod { .. }              => (Pure,      AsOperands, Launch,  [Linked,     Resolved]),
            Op::PrintfFormat(_) | Op::PrintfPointer(_)
                                        => (Pure,      AsOperands, Launch,  [Linked,     Inlined]),
            Op::Input(input)            => (Pure,      input.uniformity(), Launch, [Bound, Structured]),
            Op::Image(op)               => (op.effect(), Varying,  Kernel,  [Linked,     Inlined]),
            Op::ImageAt(image_use)      => (image_use.op.effect(), Varying, Kernel, [Inlined, Structured]),

            Op::Alloca { .. }           => (Distinct,  Varying,    Nothing, [Linked,     Emulated]),
            Op::Address(_) | Op::PtrAdd { .. } | Op::PtrToInt | Op::IntToPtr | Op::PointsInto(_)
                                        => (Pure,      AsOperands, Nothing, [Linked,     Emulated]),
            Op::Load { .. }             => (Reads,     AsMemory,   Nothing, [Linked,     Emulated]),
            Op::Store { .. } | Op::MarkVolatile
                                        => (Writes,    AsOperands, Nothing, [Linked,     Emulated]),
            Op::Atomic(_)               => (Writes,    Varying,    Launch,  [Linked,     Emulated]),

            Op::Read(_)                 => (Reads,     AsMemory,   Launch,  [Indexed,    Structured]),
            Op::Write(_)                => (Writes,    AsOperands, Launch,  [Indexed,    Structured]),
            Op::AtomicAt(_, super::Atomic::Load)
                                        => (Writes,    AsMemory,   Launch,  [Indexed,    Structured]),
            Op::AtomicAt(..)            => (Writes,    Varying,    Launch,  [Indexed,    Structured]),
            Op::Length(_)               => (Pure,      Varying,    Launch,  [Linked,     Structured]),

            Op::UniformRead(_)          => (Converges, AsOperands, Kernel,  [Legal,      Structured]),
            Op::Barrier { .. }          => (Converges, AsOperands, Kernel,  [Linked,     Structured]),
            Op::Check(Check::Unset { .. })
                                        => (Distinct,  Varying,    Nothing, [Linked,     Legal]),
            Op::Check(Check::Access(_) | Check::Fresh { .. } | Check::Subscript { .. })
            | Op::Check(Check::Texel { .. } | Check::Branch | Check::Trap)
                                        => (Writes,    AsOperands, Launch,  [Linked,     Legal]),
            Op::Check(Check::Report(_)) => (Writes,    Varying,    Launch,  [Legal,      Structured]),
            Op::Fence                   => (Writes,    AsOperands, Launch,  [Linked,     Structured]),

            Op::Subgroup(Subgroup::Query(_))
                                        => (Pure,      Varying,    Kernel,  [Linked,     Bound]),
            Op::Subgroup(Subgroup::Shuffle | Subgroup::Ballot | Subgroup::Combine(_) | Subgroup::Barrier { .. })
                                        => (Writes,    Varying,    Kernel,  [Linked,     Structured]),
            Op::Subgroup(Subgroup::Meet { .. })
                                        => (Converges, Varying,    Kernel,  [Bound,      Legal]),
            Op::Subgroup(Subgroup::Peek) => (Reads,    Varying,    Kernel,  [Bound,      Legal]),
        };
        Properties { effect, uniformity, reach, stages }
    }

    /// Whether it must run even if its result is unused.
    pub fn has_effect(self) -> bool {
        matches!(self.properties().effect, Effect::Writes | Effect::Converges)
    }

    pub fn is_pure(self) -> bool {
        self.properties().effect == Effect::Pure
    }

    pub fn is_meeting_point(self) -> bool {
        self.properties().effect == Effect::Converges
    }

    pub fn is_legal_at(self, stage: Stage) -> bool {
        let [first, last] = self.properties().stages;
        (first..=last).contains(&stage)
    }
}

impl ImageOp {
    fn effect(self) -> Effect {
        match self {
            Self::Read(_) => Effect::Reads,
            Self::Write(_) => Effect::Writes,
            // Only a read-only image can be sampled.
            Self::Sample(_)
            | Self::Extent(_)
            | Self::ChannelOrder
            | Self::ChannelType
            | Self::Layers
            | Self::ResourceId => Effect::Pure,
        }
    }
}

impl Input {
    fn uniformity(self) -> Uniformity {
        match self {
            Self::GlobalId | Self::LocalId | Self::LocalIndex => Uniformity::Varying,
            // Not every WGSL compiler knows that the last two are the same in a whole group.
            Self::SubgroupLane | Self::SubgroupId | Self::SubgroupCount | Self::SubgroupSize => {
                Uniformity::Varying
            }
            Self::GroupId
            | Self::NumGroups
            | Self::GroupSize
            | Self::Field(_)
            | Self::WorkDim
            | Self::GlobalOffset(_)
            | Self::Identity(_)
            | Self::SubgroupMaxSize => Uniformity::AsOperands,
        }
    }
}
