//! Operations are printed by `Debug`. So one is read by making all that have the numbers in its text, and picking
//! the one that prints the same.

use super::{numbers, spelled};
use crate::ir::Op::*;
use crate::ir::{self, Func, Handle, ImageOp, ImageUse, Op, Origin, Query, Root, Space, Symbol, Texel};

#[rustfmt::skip]
const PLAIN: &[Op] = &[
    Add, Sub, Mul, UDiv, SDiv, URem, SRem, And, Or, Xor, Not, Shl, LShr, AShr, UMin, UMax, SMin, SMax,
    UMulHi, LeadingZeros, TrailingZeros, CountOnes, ReverseBits, Eq, Ne, ULt, ULe, SLt, SLe, FEq, FLt, FLe,
    FAdd, FSub, FMul, FDiv, FNeg, FAbs, MulAdd, FMin, FMax, Floor, Ceil, FTrunc, Rint, Sqrt, Dot,
    Trunc, ZExt, SExt, FloatToUnsigned, FloatToSigned, UnsignedToFloat, SignedToFloat, FloatResize, Bitcast,
    Select, Construct, Copy, PtrToInt, IntToPtr, MarkVolatile, Fence, Fma, PackHalf, UnpackHalf,
];

/// The operation that a text begins with, and the rest.
pub fn split(text: &str) -> (Op, &str) {
    let mut depth = 0;
    let is_end = |&(index, c): &(usize, char)| {
        depth += i32::from(matches!(c, '(' | '{')) - i32::from(matches!(c, ')' | '}'));
        c == ' ' && depth == 0 && !text[index..].starts_with(" {")
    };
    let (name, rest) = text.split_at(text.char_indices().find(is_end).map_or(text.len(), |(index, _)| index));
    let mut numbers = numbers(name);
    let [first, second] = [(); 2].map(|()| numbers.next().unwrap_or(0));
    let candidates = PLAIN
        .iter()
        .copied()
        .chain(numbered(first, second))
        .chain(of_families(first))
        .chain(of_subgroups(first));
    (spelled(name, candidates.chain(on_images(first, second))), rest)
}

pub fn input(text: &str) -> ir::Input {
    use ir::Input::*;
    let n = numbers(text).next().unwrap_or(0);
    let numbered = [Field(n), GlobalOffset(n as u8), Identity(Root::from_u32(n))];
    spelled(
        text,
        [
            GlobalId,
            LocalId,
            GroupId,
            NumGroups,
            GroupSize,
            LocalIndex,
            WorkDim,
            SubgroupLane,
            SubgroupId,
            SubgroupCount,
            SubgroupSize,
            SubgroupMaxSize,
        ]
        .into_iter()
        .chain(numbered),
    )
}

fn numbered(n: u32, second: u32) -> Vec<Op> {
    let root = Root::from_u32(n);
    let mut ops = vec![
        Extract(n as u8),
        Call(Func::from_u32(n)),
        Result(n),
        Dialect(n),
        PrintfFormat(n),
        PrintfPointer(n),
    ];
    ops.extend([Address(root), Read(root), Write(root), UniformRead(root), Length(root)]);
    ops.extend([Load { align: n }, Store { align: n }, Alloca { size: n, site: Origin(second) }]);
    ops.extend([Pod { argument: n as u16, offset: second }, External(Symbol { module: n, index: second })]);
    for flag in [false, true] {
        ops.push(PtrAdd { stride: n, wraps: flag });
        ops.extend([false, true].map(|global| Barrier { local: flag, global }));
    }
    ops
}

#[rustfmt::skip]
fn of_families(n: u32) -> Vec<Op> {
    use ir::{Atomic as A, Native as N};
    use Query::*;
    let atomics = [
        A::Load, A::Store, A::Exchange, A::CompareExchange, A::Add, A::Sub, A::And, A::Or, A::Xor,
        A::UMin, A::UMax, A::SMin, A::SMax,
    ];
    let queries = [GlobalId, LocalId, GroupId, GlobalSize, LocalSize, EnqueuedLocalSize, NumGroups, GlobalOffset, WorkDim];
    let mut ops = Vec::from(queries.map(|query| WorkItem(query, n as u8)));
    ops.extend(atomics.into_iter().flat_map(|op| [Atomic(op), AtomicAt(Root::from_u32(n), op)]));
    ops.extend([N::Rsqrt, N::Exp, N::Exp2, N::Log, N::Log2, N::Sin, N::Cos, N::Tan].map(Native));
    ops.extend([Space::Private, Space::Global, Space::Constant, Space::Local].map(PointsInto));
    ops
}

#[rustfmt::skip]
fn of_subgroups(n: u32) -> Vec<Op> {
    use ir::{Reduction as R, Span, Subgroup as S, SubgroupQuery as Q};
    let mut ops = vec![S::Shuffle, S::Ballot, S::Peek];
    ops.extend([Q::Lane, Q::Id, Q::Count, Q::Size, Q::MaxSize].map(S::Query));
    for global in [false, true] {
        ops.extend([S::Meet { rank: n, global }, S::Barrier { local: true, global }]);
    }
    for span in [Span::All, Span::UpToOwn, Span::BeforeOwn, Span::Cluster(n as u8)] {
        ops.extend([R::Add, R::UMin, R::FAdd].map(|op| S::Combine(ir::Combine { op, span })));
    }
    ops.into_iter().map(Subgroup).collect()
}

fn on_images(first: u32, second: u32) -> Vec<Op> {
    let texels = [Texel::Float, Texel::Signed, Texel::Unsigned];
    let accesses =
        texels.into_iter().flat_map(|it| [ImageOp::Read(it), ImageOp::Sample(it), ImageOp::Write(it)]);
    let queries = [ImageOp::ChannelOrder, ImageOp::ChannelType, ImageOp::Layers, ImageOp::ResourceId];
    let mut ops = Vec::new();
    for op in accesses.chain(queries) {
        let samplers = [None, Some(Handle::Argument(second as u16)), Some(Handle::Literal(second as u8))];
        ops.push(Image(op));
        ops.extend(samplers.map(|sampler| ImageAt(ImageUse { op, image: first as u16, sampler })));
    }
    let op = ImageOp::Extent(first as u8);
    ops.extend([Image(op), ImageAt(ImageUse { op, image: second as u16, sampler: None })]);
    ops
}
