//! Keeps pointer arithmetic in one form: scales are strides, and the constant part comes last, in bytes.
//!
//! The memory pass reads a pointer's alignment from the strides, and so turns it into an element index
//! with no multiplication or division left over.

use crate::ir::{Builder, Op, Root, Type, Value, sign_extend};

/// The most that moves from an index into a constant offset or a stride, so that neither can overflow.
const MAX_MOVED_BYTES: u64 = 1 << 24;

/// How many operations are peeled from one index.
const MAX_STEPS: usize = 8;

impl Builder<'_> {
    pub(super) fn fold_pointer_add(
        &mut self,
        pointer: Value,
        index: Value,
        stride: u32,
        wraps: bool,
    ) -> Option<Value> {
        let (base, bytes) = self.function.split_offset(pointer);
        if self[index].op.is_constant() || stride == 0 {
            let count = sign_extend(self.function.constant(index).unwrap_or(0), self.ty(index).bits());
            if base == pointer && stride == 1 && self.ty(index) == Type::I32 && (count != 0 || wraps) {
                return None;
            }
            return Some(self.add_bytes(base, count.wrapping_mul(stride.into()).wrapping_add(bytes.into())));
        }

        let mut term = Term { index, stride, bytes: bytes.into(), wraps };
        for _ in 0..MAX_STEPS {
            let Some(simpler) = self.peel(term) else { break };
            term = simpler;
        }
        term.index = self.resize(term.index, 32, true);
        term.wraps &= self.function.possible_ones(term.index) * u64::from(term.stride) > i32::MAX as u64;
        if (base, term.index, term.wraps) == (pointer, index, wraps) {
            return None;
        }
        let op = Op::PtrAdd { stride: term.stride, wraps: term.wraps };
        let indexed = self.place(op, Type::POINTER, &[base, term.index]);
        Some(self.add_bytes(indexed, term.bytes))
    }

    fn add_bytes(&mut self, base: Value, bytes: i64) -> Value {
        if bytes == 0 {
            return base;
        }
        let args = [base, self.i32(bytes as u32)];
        self.place(Op::PtrAdd { stride: 1, wraps: i32::try_from(bytes).is_err() }, Type::POINTER, &args)
    }

    fn peel(&mut self, term: Term) -> Option<Term> {
        let Term { index, stride, .. } = term;
        let bits = self.ty(index).bits();
        if !(32..=64).contains(&bits) {
            return None;
        }
        if let Some(narrow) = self.operand_of(Op::SExt, index).or(self.operand_of(Op::ZExt, index))
            && self.ty(narrow) == Type::I32
        {
            return Some(Term { index: narrow, ..term });
        }
        let in_bytes =
            |count: u64| count.checked_mul(stride.into()).filter(|&bytes| bytes <= MAX_MOVED_BYTES);

        let disjoint = |&(x, constant): &(Value, u64)| self.function.possible_ones(x) & constant == 0;
        let sum =
            self.with_constant(Op::Add, index).or_else(|| self.with_constant(Op::Or, index).filter(disjoint));
        if let Some((x, constant)) = sum.map(|(x, constant)| (x, sign_extend(constant, bits)))
            && in_bytes(constant.unsigned_abs()).is_some()
        {
            return Some(Term { index: x, bytes: term.bytes + constant * i64::from(stride), ..term });
        }

        // A word's worth of stride is what gives an element index, so it is taken even if it may wrap.
        let short_of_a_word = 2u32.saturating_sub(stride.trailing_zeros());
        let shifted = self.with_constant(Op::Shl, index).map(|(x, count)| (x, 1 << count));
        if let Some((x, factor)) = shifted.or_else(|| self.with_constant(Op::Mul, index)) {
            // In 64 bits, whatever a shift loses lies above the bits that an offset keeps.
            let is_exact = self[index].no_wrap || bits == 64 && shifted.is_some();
            if let Some(stride) =
                in_bytes(factor).filter(|_| is_exact || short_of_a_word > 0 && factor % 2 == 0)
            {
                return Some(Term {
                    index: x,
                    stride: stride as u32,
                    wraps: term.wraps || !is_exact,
                    ..term
                });
            }
        }
        let shift = short_of_a_word.min(self.function.possible_ones(index).trailing_zeros());
        let stride = in_bytes(1 << shift).filter(|_| shift > 0)? as u32;
        Some(Term { index: self.with(Op::AShr, index, shift.into()), stride, ..term })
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
    bytes: i64,
    wraps: bool,
}
