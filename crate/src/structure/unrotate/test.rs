//! A comparison of two integers, as a branch establishes it.

use crate::ir::{Block, Builder, Function, Op, Terminator, Value};

/// `left op right` holds.
#[derive(Clone, Copy, PartialEq)]
pub struct Test {
    pub op: Op,
    pub left: Value,
    pub right: Value,
}

impl Test {
    /// What is known on the way from one block to the next.
    pub fn on_edge(function: &Function, from: Block, to: Block) -> Option<Self> {
        let Terminator::Branch(condition, [if_true, if_false]) = &function[from].terminator else {
            return None;
        };
        let &[left, right] = &function[*condition].args[..] else { return None };
        let tested = Self { op: function[*condition].op, left, right };
        match (if_true.target == to, if_false.target == to) {
            (true, false) => {
                matches!(tested.op, Op::Ne | Op::ULt | Op::ULe | Op::SLt | Op::SLe).then_some(tested)
            }
            (false, true) => tested.negated(),
            _ => None,
        }
    }

    fn negated(self) -> Option<Self> {
        let op = match self.op {
            Op::Eq => return Some(Self { op: Op::Ne, ..self }),
            Op::ULt => Op::ULe,
            Op::ULe => Op::ULt,
            Op::SLt => Op::SLe,
            Op::SLe => Op::SLt,
            _ => return None,
        };
        Some(Self { op, ..self.swapped() })
    }

    fn swapped(self) -> Self {
        Self { left: self.right, right: self.left, ..self }
    }

    /// Whether each holds exactly when the other does.
    pub fn is_equivalent(self, other: Self, function: &Function) -> bool {
        // Unsigned, `0 < n` only says that the two differ.
        let is_above_zero = other.op == Op::ULt && function.constant(other.left) == Some(0);
        let says_unequal = other.op == Op::Ne || is_above_zero;
        let unequal = Self { op: Op::Ne, ..other };
        self == other || says_unequal && (self == unequal || self == unequal.swapped())
    }

    /// Its outcome, if both operands are constants.
    pub fn outcome(self, function: &mut Function) -> Option<bool> {
        function.constant(self.left)?;
        function.constant(self.right)?;
        let truth = Builder::new(function).binary(self.op, self.left, self.right);
        Some(function.constant(truth)? == 1)
    }
}
