//! An LLVM module, less what a kernel compiler has no use for. Typed pointers are read as opaque ones.

use std::borrow::Cow;
use std::ops::Range;

use cranelift_entity::{PrimaryMap, entity_impl};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::layout::{DataLayout, Layout};
use super::metadata::{NamedList, Node};

macro_rules! ids {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name(u32);
        entity_impl!($name);
    )*};
}
ids!(TypeId, ConstId, GlobalId, FuncId, InstId, MetaId);

/// A name without its sigil and with escapes decoded. Empty for a value that only has a number.
pub type Name<'a> = Cow<'a, str>;

/// A byte offset in text, or a bit offset in bitcode.
pub type Position = u32;

#[derive(Default)]
pub struct Module<'a> {
    pub triple: Name<'a>,
    /// Interned, so equal ids mean equal types.
    pub types: PrimaryMap<TypeId, Type<'a>>,
    pub constants: PrimaryMap<ConstId, Constant>,
    /// In the order of their definitions.
    pub globals: PrimaryMap<GlobalId, Global<'a>>,
    /// In the order of their definitions.
    pub functions: PrimaryMap<FuncId, Function<'a>>,
    /// Of all functions. A block's instructions are neighbours.
    pub instructions: PrimaryMap<InstId, Instruction<'a>>,

    /// What the module was read from, unless that was bitcode.
    pub(super) text: Option<&'a str>,
    pub(super) source_filename: Name<'a>,
    pub(super) data_layout: DataLayout,
    pub(super) layouts: PrimaryMap<TypeId, Layout>,
    pub(super) metadata: PrimaryMap<MetaId, Node<'a>>,
    pub(super) named_lists: Vec<NamedList<'a>>,
    pub(super) type_ids: FxHashMap<Type<'a>, TypeId>,
    pub(super) number_ids: FxHashMap<(TypeId, u64), ConstId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type<'a> {
    Void,
    Int(u32),
    Half,
    Float,
    Double,
    /// `opaque_pointee` names the body-less struct of a typed pointer such as `%opencl.image2d_t*`.
    Pointer {
        address_space: u32,
        opaque_pointee: Option<Name<'a>>,
    },
    Vector {
        element: TypeId,
        lanes: u32,
    },
    Array {
        element: TypeId,
        length: u64,
    },
    Struct {
        name: Name<'a>,
        fields: Vec<TypeId>,
        packed: bool,
    },
    Function {
        result: TypeId,
        parameters: Vec<TypeId>,
        variadic: bool,
    },
    /// `target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0)` and its kin, less the type parameters.
    Target {
        name: Name<'a>,
        integers: Vec<u32>,
    },
    /// A type that no kernel value may have, such as `label`, `fp128` or an opaque struct, by its spelling.
    Other(Name<'a>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operand {
    Parameter(u32),
    Instruction(InstId),
    Constant(ConstId),
}

#[derive(Clone, Debug)]
pub struct Constant {
    pub ty: TypeId,
    pub kind: ConstantKind,
}

#[derive(Clone, Debug)]
pub enum ConstantKind {
    /// `undef` and `poison`.
    Undefined,
    /// `zeroinitializer` and `null`.
    Zero,
    /// An integer of up to 64 bits, zero-extended, or a float's bits in its own width.
    Bits(u64),
    /// A wider integer, least significant word first.
    WideBits(Box<[u64]>),
    /// An array or vector of 8, 16, 32 or 64-bit numbers, little-endian.
    Data(Box<[u8]>),
    /// A struct, array or vector.
    Aggregate(Box<[ConstId]>),
    /// The address of a variable. An alias is read as what it stands for.
    Global(GlobalId),
    Function(FuncId),
    /// A constant expression, whose operands are all constants.
    Expression(Opcode, Box<[Operand]>),
    /// A constant that no kernel may use, such as `blockaddress` or inline assembly, described for an error.
    Unsupported(&'static str),
}

pub struct Global<'a> {
    pub name: Name<'a>,
    pub ty: TypeId,
    pub address_space: u32,
    /// A declaration has none.
    pub initializer: Option<ConstId>,
    /// One that is `externally_initialized` is not, since its host may change it.
    pub is_constant: bool,
    pub linkage: Linkage,
    pub align: Option<u32>,
    pub position: Position,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Linkage {
    /// `private` and `internal`.
    Internal,
    External,
    /// A definition that another may replace: `weak`, `linkonce`, `common`, `available_externally`.
    Replaceable,
}

pub struct Function<'a> {
    pub name: Name<'a>,
    pub result: TypeId,
    pub parameters: Vec<Parameter<'a>>,
    pub variadic: bool,
    pub linkage: Linkage,
    /// Has the `spir_kernel`, `ptx_kernel` or `amdgpu_kernel` calling convention.
    pub is_kernel: bool,
    pub always_inline: bool,
    /// `optnone`, which clang sets at `-O0`.
    pub is_unoptimized: bool,
    /// Has `"unsafe-fp-math"="true"` or `"approx-func-fp-math"="true"`.
    pub relaxed_math: bool,
    /// Has `"less-precise-fpmad"="true"`, from `-cl-mad-enable`.
    pub allows_mad: bool,
    /// The entry comes first. A declaration has none.
    pub blocks: Vec<Block>,
    /// Such as `kernel_arg_type`, without the `!`.
    pub attachments: Vec<(Name<'a>, MetaId)>,
    pub position: Position,
}

impl Function<'_> {
    /// Whether it is the body of one of clang's blocks. OpenCL calls those directly, so the address that a
    /// block's literal holds is never used.
    pub fn is_block_body(&self) -> bool {
        self.name.contains("block_invoke")
    }
}

pub struct Parameter<'a> {
    pub name: Name<'a>,
    pub ty: TypeId,
    /// What a typed pointer points to.
    pub pointee: Option<TypeId>,
    /// The type of the copy that a `byval` (or `byref`) pointer points to.
    pub by_value: Option<TypeId>,
    /// The type that an `sret` pointer points to.
    pub struct_return: Option<TypeId>,
    pub no_alias: bool,
}

/// Indices in `Module::instructions`: phis, then the rest, then one terminator.
pub type Block = Range<u32>;

/// An index in `Function::blocks`.
pub type BlockIndex = u32;

/// Debug intrinsics and debug records are dropped when they are read.
pub struct Instruction<'a> {
    pub name: Name<'a>,
    /// Of the result; `void` when there is none.
    pub ty: TypeId,
    pub opcode: Opcode,
    pub operands: SmallVec<[Operand; 3]>,
    pub position: Position,
    pub debug_location: Option<MetaId>,
}

/// Each comment lists the operands.
#[derive(Clone, Debug, PartialEq)]
pub enum Opcode {
    /// left, right
    Binary {
        op: BinaryOp,
        no_signed_wrap: bool,
    },
    /// value
    FloatNegate,
    /// value
    Freeze,
    /// value
    Cast(CastOp),
    /// left, right
    IntCompare(IntPredicate),
    /// left, right. LLVM's own number: bit 0 equal, 1 greater, 2 less, 3 unordered.
    FloatCompare(u8),
    /// condition, if true, if false
    Select,
    /// One value for each of these predecessors.
    Phi(Box<[BlockIndex]>),
    /// count
    Alloca {
        element: TypeId,
        align: Option<u32>,
    },
    /// pointer
    Load {
        align: Option<u32>,
        atomic: Option<Order>,
        volatile: bool,
    },
    /// value, pointer
    Store {
        align: Option<u32>,
        atomic: Option<Order>,
        volatile: bool,
    },
    /// pointer, indices
    GetElementPtr {
        element: TypeId,
        /// Has `inbounds` or `nusw`. Never set for a constant.
        no_wrap: bool,
    },
    /// vector, index
    ExtractElement,
    /// vector, element, index
    InsertElement,
    /// left, right, mask (a constant)
    ShuffleVector,
    /// aggregate
    ExtractValue(Box<[u32]>),
    /// aggregate, element
    InsertValue(Box<[u32]>),
    /// pointer, value
    AtomicRmw(RmwOp, Order),
    /// pointer, expected, new. The result is `{ T, i1 }`, or in old modules `T` alone.
    CmpXchg(Order),
    Fence,
    /// callee, arguments. `approximate` is the `afn` flag, which `fast` includes.
    Call {
        approximate: bool,
    },
    /// value, unless the function is void
    Return,
    Jump(BlockIndex),
    /// condition
    Branch {
        if_true: BlockIndex,
        if_false: BlockIndex,
    },
    /// selector, then one constant for each of the cases
    Switch {
        default: BlockIndex,
        cases: Box<[BlockIndex]>,
    },
    Unreachable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BinaryOp {
    Add,
    Sub,
    Mul,
    UDiv,
    SDiv,
    URem,
    SRem,
    Shl,
    LShr,
    AShr,
    And,
    Or,
    Xor,
    FAdd,
    FSub,
    FMul,
    FDiv,
    FRem,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CastOp {
    Trunc,
    ZExt,
    SExt,
    FpToUi,
    FpToSi,
    UiToFp,
    SiToFp,
    FpTrunc,
    FpExt,
    PtrToInt,
    IntToPtr,
    Bitcast,
    AddrSpaceCast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IntPredicate {
    Eq,
    Ne,
    Ugt,
    Uge,
    Ult,
    Ule,
    Sgt,
    Sge,
    Slt,
    Sle,
}

/// Whether an atomic access also orders the accesses around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Order {
    Relaxed,
    /// `acquire`, `release` or stronger.
    Fenced,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RmwOp {
    Xchg,
    Add,
    Sub,
    And,
    Nand,
    Or,
    Xor,
    Max,
    Min,
    UMax,
    UMin,
    FAdd,
    FSub,
    FMax,
    FMin,
    UIncWrap,
    UDecWrap,
}
