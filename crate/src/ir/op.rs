use super::{Check, Func, ImageOp, ImageUse, Origin, Root, Space, Subgroup};

/// What an instruction does. Arithmetic works lane by lane, on operands of one type.
///
/// [`Op::properties`] says what passes may assume of each, and in which stages it is legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    // These stand in no block.
    /// A scalar's bits, zero-extended.
    Const(u64),
    /// One constant for each lane.
    ConstVector,
    Undef,
    Input(Input),
    /// A block's parameter. The entry's are the function's.
    Param,
    /// Replaced by its operand. No alias is left in use when a pass ends.
    Alias,

    // Dividing by zero, or shifting by the width or more, gives some value and is no fault.
    Add,
    Sub,
    Mul,
    UDiv,
    SDiv,
    URem,
    SRem,
    And,
    Or,
    Xor,
    Not,
    Shl,
    LShr,
    AShr,
    UMin,
    UMax,
    SMin,
    SMax,
    // These five are for 32-bit lanes alone.
    UMulHi,
    LeadingZeros,
    TrailingZeros,
    CountOnes,
    ReverseBits,

    // The first four also compare pointers.
    Eq,
    Ne,
    ULt,
    ULe,
    SLt,
    SLe,
    // Ordered: false for a NaN. Unordered comparisons are their negations.
    FEq,
    FLt,
    FLe,

    FAdd,
    FSub,
    FMul,
    FDiv,
    FNeg,
    FAbs,
    /// `a * b + c`, fused or not.
    MulAdd,
    /// The same, on a device that is known to fuse it. Nothing may take it apart.
    Fma,
    /// The hardware's: either operand, if one is a NaN.
    FMin,
    FMax,
    Floor,
    Ceil,
    FTrunc,
    /// To the nearest integer, ties to even.
    Rint,
    Sqrt,
    /// For `f32` alone, and only as exact as the hardware.
    Native(Native),
    Dot,
    /// Of the four bytes of two words, as one word.
    PackedDot {
        signed: bool,
    },

    Trunc,
    ZExt,
    SExt,
    FloatToUnsigned,
    FloatToSigned,
    UnsignedToFloat,
    SignedToFloat,
    FloatResize,
    Bitcast,
    /// From an `f32` to a word with the bits of the nearest half.
    PackHalf,
    /// From the half in the low bits of a word to an `f32`.
    UnpackHalf,

    /// condition, if true, if false. A scalar condition may choose between vectors.
    Select,
    Construct,
    Extract(u8),
    /// Keeps a variable's value across an assignment to it. Only the structurizer makes these.
    Copy,

    /// A call of a function that is not linked yet.
    External(Symbol),
    Call(Func),
    /// One of the several results of a call. Inlining leaves none.
    Result(u32),

    /// Means something only to its dialect, whose own pass replaces it once everything is inlined.
    Dialect(u32),

    // Until the interface pass turns them into inputs.
    WorkItem(Query, u8),
    /// A plain-data argument: all of it, or the word at this offset.
    Pod {
        argument: u16,
        offset: u32,
    },
    /// The id of the format that the operand points to, for this one of `Program::printf_calls`.
    PrintfFormat(u32),
    /// format, pointer: the word for the argument at this position, which is a string's id or an address.
    PrintfPointer(u32),

    /// The numbers of an image and perhaps a sampler, then operands. Until handles are resolved.
    Image(ImageOp),
    /// Only Vulkan keeps these past the interface pass.
    ImageAt(ImageUse),

    // Until the memory pass turns them into accesses of elements.
    Alloca {
        size: u32,
        /// The input's `alloca`, if there is one. Its inlined copies are never in use at the same time.
        site: Origin,
    },
    Address(Root),
    /// pointer, signed index
    PtrAdd {
        stride: u32,
        /// The sum is right only modulo 2^32 bytes: a later term may bring the pointer back.
        wraps: bool,
    },
    PtrToInt,
    IntToPtr,
    PointsInto(Space),
    /// pointer
    Load {
        align: u32,
    },
    /// pointer, value
    Store {
        align: u32,
    },
    /// pointer, operands
    Atomic(Atomic),
    /// pointer. Stands before a volatile access, and makes all accesses of its roots volatile.
    MarkVolatile,

    /// index
    Read(Root),
    /// index, value
    Write(Root),
    /// index, operands
    AtomicAt(Root, Atomic),
    /// WGSL's `workgroupUniformLoad`: a barrier, a read, and a barrier.
    UniformRead(Root),
    /// The number of elements in a buffer.
    Length(Root),

    Barrier {
        local: bool,
        global: bool,
    },
    Fence,
    Check(Check),
    Subgroup(Subgroup),
}

/// A function or variable of one of the linked modules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Symbol {
    pub module: u32,
    pub index: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Native {
    Rsqrt,
    Exp,
    Exp2,
    Log,
    Log2,
    Sin,
    Cos,
    Tan,
}

/// All are relaxed, on integers, and return the old value (`Store` nothing).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Atomic {
    Load,
    Store,
    Exchange,
    /// expected, new. Strong: it fails only if the old value differs.
    CompareExchange,
    Add,
    Sub,
    And,
    Or,
    Xor,
    UMin,
    UMax,
    SMin,
    SMax,
}

impl Atomic {
    /// The operation that makes the new value from the old one and the operand, if it is one.
    pub fn arithmetic(self) -> Option<Op> {
        Some(match self {
            Self::Load | Self::Store | Self::Exchange | Self::CompareExchange => return None,
            Self::Add => Op::Add,
            Self::Sub => Op::Sub,
            Self::And => Op::And,
            Self::Or => Op::Or,
            Self::Xor => Op::Xor,
            Self::UMin => Op::UMin,
            Self::UMax => Op::UMax,
            Self::SMin => Op::SMin,
            Self::SMax => Op::SMax,
        })
    }

    /// How many it takes besides the place.
    pub fn operands(self) -> usize {
        match self {
            Self::Load => 0,
            Self::CompareExchange => 2,
            _ => 1,
        }
    }
}

/// OpenCL's work-item functions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Query {
    GlobalId,
    LocalId,
    GroupId,
    GlobalSize,
    LocalSize,
    EnqueuedLocalSize,
    NumGroups,
    GlobalOffset,
    WorkDim,
}

/// A value that the device or the host provides, fixed for the whole invocation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Input {
    // Three lanes each, and about one dispatch, which may be only a region of the launch.
    GlobalId,
    LocalId,
    GroupId,
    NumGroups,
    GroupSize,
    LocalIndex,
    // About the hardware's subgroups, which need not be the kernel's.
    SubgroupLane,
    SubgroupId,
    SubgroupCount,
    SubgroupSize,
    /// An index in `Program::fields`.
    Field(u32),
    // Vulkan's specialization constants.
    WorkDim,
    GlobalOffset(u8),
    Identity(Root),
    /// Zero unless the host sets it.
    SubgroupMaxSize,
}

impl Op {
    pub fn is_constant(self) -> bool {
        matches!(self, Op::Const(_) | Op::ConstVector | Op::Undef)
    }

    /// Whether values of this kind stand in no block, and may be used anywhere.
    pub fn is_floating(self) -> bool {
        self.is_constant() || matches!(self, Op::Input(_))
    }

    pub fn reads_through_pointer(self) -> bool {
        matches!(self, Op::Load { .. } | Op::Atomic(_)) && self != Op::Atomic(Atomic::Store)
    }

    pub fn writes_through_pointer(self) -> bool {
        matches!(self, Op::Store { .. } | Op::Atomic(_)) && self != Op::Atomic(Atomic::Load)
    }

    pub fn is_commutative(self) -> bool {
        use Op::*;
        matches!(self, Add | Mul | And | Or | Xor | UMin | UMax | SMin | SMax | UMulHi | Eq | Ne)
    }

    pub fn is_comparison(self) -> bool {
        use Op::*;
        matches!(self, Eq | Ne | ULt | ULe | SLt | SLe | FEq | FLt | FLe)
    }

    /// The root that it reads or writes, once pointers are gone.
    pub fn accessed_root(self) -> Option<Root> {
        match self {
            Op::Read(root) | Op::Write(root) | Op::AtomicAt(root, _) | Op::UniformRead(root) => Some(root),
            _ => None,
        }
    }
}
