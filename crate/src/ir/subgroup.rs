//! What the work-items of one subgroup, its *lanes*, do together. A lane is *active* in an operation if it does
//! that operation together with this one. Every subgroup function of every dialect is built from these few.

use super::Op;

/// A set of lanes is four words, so no subgroup is larger.
pub const MAX_SUBGROUP_SIZE: u32 = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subgroup {
    Query(SubgroupQuery),
    /// one or two words, lane: that lane's words. An inactive lane gives any value.
    Shuffle,
    /// condition: the set of the active lanes in which it holds.
    Ballot,
    /// A scalar of 32 or 64 bits, combined over active lanes.
    Combine(Combine),
    Barrier {
        local: bool,
        global: bool,
    },

    // These two are for a target without subgroups, until they become local memory and barriers.
    /// one or two words, or nothing: shows them to the subgroup until this lane next meets others. It gives the set
    /// of active lanes. Where lanes wait at several, those at the lowest rank go on first.
    Meet {
        rank: u32,
        /// Whether it orders global memory too.
        global: bool,
    },
    /// lane: what that lane showed.
    Peek,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SubgroupQuery {
    /// The work-item's number in its subgroup.
    Lane,
    /// The subgroup's number in its group.
    Id,
    Count,
    /// The last subgroup of a group may have fewer lanes than the others.
    Size,
    MaxSize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Combine {
    pub op: Reduction,
    pub span: Span,
}

/// The active lanes whose values make up a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Span {
    All,
    UpToOwn,
    BeforeOwn,
    /// Those in the same aligned run of this many, which is a power of two.
    Cluster(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reduction {
    Add,
    Mul,
    UMin,
    UMax,
    SMin,
    SMax,
    And,
    Or,
    Xor,
    FAdd,
    FMul,
    FMin,
    FMax,
}

impl Reduction {
    pub fn op(self) -> Op {
        match self {
            Self::Add => Op::Add,
            Self::Mul => Op::Mul,
            Self::UMin => Op::UMin,
            Self::UMax => Op::UMax,
            Self::SMin => Op::SMin,
            Self::SMax => Op::SMax,
            Self::And => Op::And,
            Self::Or => Op::Or,
            Self::Xor => Op::Xor,
            Self::FAdd => Op::FAdd,
            Self::FMul => Op::FMul,
            Self::FMin => Op::FMin,
            Self::FMax => Op::FMax,
        }
    }
}
