//! Keeps pointer arithmetic in one form: scales are strides, and the constant part comes last, in bytes.
//!
//! The memory pass reads a pointer's alignment from the strides, and so turns it into an element index
//! with no multiplication or division left over.

use crate::ir::{Builder, Op, Root, Type, Value, sign_extend};

/// A larger constant stays in the index: with it, the sum may wrap around on purpose.
const MAX_MOVED_CONSTANT: u64 = 1 << 20;

/// How many operations are peeled from one index.
const MAX_STEPS: usize = 8;

impl Builder<'_> {
    pub(super) fn fold_pointer_add(&mut self, pointer: Value, index: Value, stride: u32) -> Option<Value> {
        let (base, base_offset) = self.function.split_offset(pointer);
        if self[index].op.is_constant() || stride == 0 {
            let count = sign_extend(self.function.constant(index).unwrap_or(0), self.ty(index).bits());
            let bytes = (count as u32).wrapping_mul(stride).wrapping_add(base_offset as u32);
            let is_canonical = base == pointer && stride == 1 && self.ty(index) == Type::I32;
            return if bytes == 0 { Some(base) } else { (!is_canonical).then(|| self.offset(base, bytes)) };
        }

        let mut term = Term { index, stride, bytes: base_offset as u32 };
        for _ in 0..MAX_STEPS {
            let Some(simpler) = self.peel(term) else { break };
            term = simpler;
        }
        if self.ty(term.index) != Type::I32 {
            term.index = self.resize(term.index, 32, true);
        } else if base == pointer && term.index == index {
            return None;
        }
        let indexed = self.place(Op::PtrAdd { stride: term.stride }, Type::POINTER, &[base, term.index]);
        Some(self.offset(indexed, term.bytes))
    }

    fn peel(&mut self, term: Term) -> Option<Term> {
        let Term { index, stride, bytes } = term;
        let bits = self.ty(index).bits();
        if !(32..=64).contains(&bits) {
            return None;
        }
        if let Some(narrow) = self.operand_of(Op::SExt, index).or(self.operand_of(Op::ZExt, index))
            && self.ty(narrow) == Type::I32
        {
            return Some(Term { index: narrow, ..term });
        }

        let disjoint = |&(x, constant): &(Value, u64)| self.function.possible_ones(x) & constant == 0;
        let sum =
            self.with_constant(Op::Add, index).or_else(|| self.with_constant(Op::Or, index).filter(disjoint));
        if let Some((x, constant)) = sum
            && sign_extend(constant, bits).unsigned_abs() <= MAX_MOVED_CONSTANT
        {
            return Some(Term {
                index: x,
                stride,
                bytes: bytes.wrapping_add((constant as u32).wrapping_mul(stride)),
            });
        }

        // In 64 bits, whatever wraps around lies above the bits that an offset keeps.
        let is_exact = self[index].no_wrap || bits == 64;
        let shifted = self.with_constant(Op::Shl, index).map(|(x, count)| (x, 1 << count));
        let multiplied = self
            .with_constant(Op::Mul, index)
            .filter(|&(_, factor)| bits == 32 || self[index].no_wrap || factor.is_power_of_two());
        if let Some((x, factor)) = shifted.or(multiplied)
            && is_exact
            && factor <= MAX_MOVED_CONSTANT
            && let Some(stride) = stride.checked_mul(factor as u32)
        {
            return Some(Term { index: x, stride, bytes });
        }

        let short_of_a_word = 2u32.saturating_sub(stride.trailing_zeros());
        let shift = short_of_a_word.min(self.function.possible_ones(index).trailing_zeros());
        let stride = stride.checked_mul(1 << shift).filter(|_| shift > 0)?;
        Some(Term { index: self.with(Op::AShr, index, shift.into()), stride, bytes })
    }

    pub(super) fn fold_int_to_pointer(&mut self, address: Value) -> Option<Value> {
        if let Some(constant) = self.function.constant(address) {
            let null = self.address(Root::NULL);
            return Some(self.offset(null, constant as u32));
        }
        self.operand_of(Op::PtrToInt, address)
    }

    pub(super) fn fold_pointer_to_int(&mut self, pointer: Value) -> Option<Value> {
        match self.function.split_offset(pointer) {
            (base, offset) if self[base].op == Op::Address(Root::NULL) => Some(self.i32(offset as u32)),
            _ => self.operand_of(Op::IntToPtr, pointer),
        }
    }
}

/// `index * stride + bytes`.
#[derive(Clone, Copy)]
struct Term {
    index: Value,
    stride: u32,
    bytes: u32,
}
