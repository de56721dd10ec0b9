//! What the opcodes say about control flow.

use super::{BlockIndex, Opcode};

impl Opcode {
    pub fn is_terminator(&self) -> bool {
        matches!(
            self,
            Self::Return | Self::Jump(_) | Self::Branch { .. } | Self::Switch { .. } | Self::Unreachable
        )
    }

    /// Where a terminator may go, once for each edge.
    pub fn successors(&self) -> impl Iterator<Item = BlockIndex> {
        let (first, rest): (_, &[BlockIndex]) = match self {
            Self::Jump(target) => (Some(*target), &[]),
            Self::Branch { if_true, if_false } => (Some(*if_true), std::slice::from_ref(if_false)),
            Self::Switch { default, cases } => (Some(*default), cases),
            _ => (None, &[]),
        };
        first.into_iter().chain(rest.iter().copied())
    }

    /// Every block that a terminator or a phi names.
    pub(super) fn blocks_mut(&mut self) -> impl Iterator<Item = &mut BlockIndex> {
        let (first, rest): (_, &mut [BlockIndex]) = match self {
            Self::Jump(target) => (Some(target), &mut []),
            Self::Branch { if_true, if_false } => (Some(if_true), std::slice::from_mut(if_false)),
            Self::Switch { default, cases } => (Some(default), cases),
            Self::Phi(predecessors) => (None, predecessors),
            _ => (None, &mut []),
        };
        first.into_iter().chain(rest)
    }
}
