//! Takes the local id out of a comparison whose outcome it cannot change, so that WGSL sees it to be uniform.
//!
//! Tiled kernels often ask whether their tile is whole, and have a barrier in each arm. With groups of 8:
//!
//! ```text
//! group * 8 + id < n / 8 * 8        becomes        group * 8 < n / 8 * 8
//! ```
//!
//! Both sides are multiples of 8, and the id is less.

use crate::ir::*;

/// How many operations are looked through.
const DEPTH: u32 = 6;

/// Returns whether it changed any.
pub fn drop_local_ids(function: &mut Function, group_size: [u32; 3]) -> bool {
    let mut has_changed = false;
    function.rewrite(|b, value| {
        let op = b[value].op;
        // `y <= x` is the opposite of `x < y`.
        let side = match op {
            Op::ULt | Op::SLt => 0,
            Op::ULe | Op::SLe => 1,
            _ => return None,
        };
        let mut args = b.operands(value);
        if b.ty(args[side]) != Type::I32 {
            return None;
        }
        let mut sum = Sum { group_size, others: Vec::new(), most_from_ids: 0 };
        sum.take_apart(b.function, args[side], DEPTH);
        let steps = sum.others.iter().chain([&args[1 - side]]).map(|&term| b.function.possible_ones(term));
        let zeros = steps.map(u64::trailing_zeros).min().unwrap_or(0).min(31);
        if sum.most_from_ids == 0 || sum.most_from_ids >> zeros != 0 {
            return None;
        }
        has_changed = true;
        let zero = b.i32(0);
        args[side] = sum.others.into_iter().fold(zero, |total, term| b.add(total, term));
        Some(b.binary(op, args[0], args[1]))
    });
    has_changed
}

struct Sum {
    group_size: [u32; 3],
    others: Vec<Value>,
    /// The most that the terms which come from local ids add up to.
    most_from_ids: u64,
}

impl Sum {
    fn take_apart(&mut self, function: &Function, value: Value, depth: u32) {
        let Inst { op, ref args, .. } = function[value];
        let is_disjoint = || function.possible_ones(args[0]) & function.possible_ones(args[1]) == 0;
        if let Some(most) = self.largest(function, value, depth) {
            self.most_from_ids += most;
        } else if depth > 0 && (op == Op::Add || op == Op::Or && is_disjoint()) {
            args.iter().for_each(|&term| self.take_apart(function, term, depth - 1));
        } else {
            self.others.push(value);
        }
    }

    /// For a value that grows with a local id, and depends on nothing else.
    fn largest(&self, function: &Function, value: Value, depth: u32) -> Option<u64> {
        let Inst { op, ref args, .. } = function[value];
        if let Op::Extract(axis) = op
            && function[args[0]].op == Op::Input(Input::LocalId)
        {
            return Some(self.group_size[usize::from(axis)].saturating_sub(1).into());
        }
        let factor = match op {
            Op::Mul => function.constant(args[1])?,
            Op::Shl => 1 << function.constant(args[1])?,
            _ => return None,
        };
        let most = self.largest(function, args[0], depth.checked_sub(1)?)? * factor;
        (most <= u32::MAX.into()).then_some(most)
    }
}
