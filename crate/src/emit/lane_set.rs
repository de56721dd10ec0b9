//! Sets of a subgroup's lanes, with a bit for each.

use super::pick_lane;
use crate::ir::{Builder, Op, Type, Value};

/// The words are apart, lowest first, so that those which a small subgroup leaves empty fold away.
#[derive(Clone, Copy)]
pub struct LaneSet(pub [Value; 4]);

impl LaneSet {
    pub const TYPE: Type = Type::I32.with_lanes(4);

    pub fn of_vector(b: &mut Builder, vector: Value) -> Self {
        Self([0, 1, 2, 3].map(|word| b.extract(vector, word)))
    }

    pub fn to_vector(self, b: &mut Builder) -> Value {
        b.construct(&self.0)
    }

    /// The first `count` lanes.
    pub fn below(b: &mut Builder, count: Value) -> Self {
        Self([0, 32, 64, 96].map(|first| {
            let reached = b.with(Op::UMax, count, first);
            let bits = b.with(Op::Sub, reached, first);
            let is_partial = b.with(Op::ULt, bits, 32);
            let all = b.i32(u32::MAX);
            let higher = b.binary(Op::Shl, all, bits);
            let lower = b.not(higher);
            b.select(is_partial, lower, all)
        }))
    }

    /// The lanes of a subgroup of at most this size for which `has` holds. It is built as a loop.
    pub fn collect(b: &mut Builder, size: u32, has: impl Fn(&mut Builder, Value) -> Value) -> Self {
        Self([0, 32, 64, 96].map(|first| {
            let empty = b.i32(0);
            if first >= size {
                return empty;
            }
            let bits = b.i32(size.min(32));
            b.accumulate(bits, &[empty], |b, bit, word| {
                let lane = b.with(Op::Add, bit, first.into());
                let holds = has(b, lane);
                let holds = b.resize(holds, 32, false);
                let own = b.binary(Op::Shl, holds, bit);
                [b.or(word[0], own)][..].into()
            })[0]
        }))
    }

    /// Empties the words that a subgroup of at most this size does not reach.
    pub fn limited_to(self, b: &mut Builder, size: u32) -> Self {
        Self(std::array::from_fn(|word| if 32 * (word as u32) < size { self.0[word] } else { b.i32(0) }))
    }

    pub fn and(self, b: &mut Builder, other: Self) -> Self {
        Self(std::array::from_fn(|word| b.and(self.0[word], other.0[word])))
    }

    pub fn without(self, b: &mut Builder, other: Self) -> Self {
        let rest = Self(other.0.map(|word| b.not(word)));
        self.and(b, rest)
    }

    pub fn is_empty(self, b: &mut Builder) -> Value {
        let any = self.0[1..].iter().fold(self.0[0], |any, &word| b.or(any, word));
        b.with(Op::Eq, any, 0)
    }

    pub fn contains(self, b: &mut Builder, lane: Value) -> Value {
        let bits = self.word_from(b, lane);
        b.resize(bits, 1, false)
    }

    /// The bits from this lane to the end of its word.
    pub fn word_from(self, b: &mut Builder, lane: Value) -> Value {
        let in_use = self.0.iter().rposition(|&word| b.function.constant(word) != Some(0)).unwrap_or(0);
        let index = b.with(Op::LShr, lane, 5);
        let word = pick_lane(b, &self.0[..=in_use], index);
        let bit = b.with(Op::And, lane, 31);
        b.binary(Op::LShr, word, bit)
    }

    pub fn count(self, b: &mut Builder) -> Value {
        let counts = self.0.map(|word| b.unary(Op::CountOnes, word));
        counts[1..].iter().fold(counts[0], |sum, &count| b.add(sum, count))
    }

    /// For an empty set it is any number.
    pub fn lowest(self, b: &mut Builder) -> Value {
        self.search(b, [3, 2, 1, 0], |b, word| b.unary(Op::TrailingZeros, word))
    }

    /// For an empty set it is any number.
    pub fn highest(self, b: &mut Builder) -> Value {
        self.search(b, [0, 1, 2, 3], |b, word| {
            let zeros = b.unary(Op::LeadingZeros, word);
            b.with(Op::Xor, zeros, 31)
        })
    }

    /// The lane that `find` picks in the last of these words that is not empty.
    fn search(self, b: &mut Builder, order: [u8; 4], find: fn(&mut Builder, Value) -> Value) -> Value {
        let none = b.undef(Type::I32);
        order.into_iter().fold(none, |so_far, index| {
            let word = self.0[usize::from(index)];
            let bit = find(b, word);
            let lane = b.with(Op::Add, bit, 32 * u64::from(index));
            let has_any = b.with(Op::Ne, word, 0);
            b.select(has_any, lane, so_far)
        })
    }
}
