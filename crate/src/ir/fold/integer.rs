//! Identities of integer arithmetic and comparison.

use crate::ir::{Builder, Op, Type, Value, Values, mask};

impl Builder<'_> {
    pub(super) fn fold_integer(&mut self, op: Op, a: Value, b: Value, no_wrap: bool) -> Option<Value> {
        let ty = self.ty(a);
        if a == b
            && let Some(result) = self.fold_equal_operands(op, a)
        {
            return Some(result);
        }
        if ty == Type::POINTER {
            return None;
        }
        if op.is_commutative() && self[a].op.is_constant() && !self[b].op.is_constant() {
            return Some(if no_wrap { self.binary_no_wrap(op, b, a) } else { self.binary(op, b, a) });
        }
        if self[b].op == Op::Undef {
            return Some(self.with(op, a, 0));
        }
        if ty.is_bool() && !matches!(op, Op::And | Op::Or | Op::Xor) {
            return Some(self.boolean_arithmetic(op, a, b));
        }
        if op.is_comparison() {
            return self.fold_comparison(op, a, b);
        }
        if let Some(constant) = self.function.constant(b) {
            return self.fold_right_constant(op, a, constant);
        }
        match op {
            Op::Shl | Op::LShr | Op::AShr if self.function.constant(a) == Some(0) => Some(a),
            // WGSL refuses a constant that is out of range in any lane, and such a lane may hold any value.
            Op::Shl | Op::LShr | Op::AShr => self.replace_bad_lanes(op, a, b, |count| count >= 32),
            Op::UDiv | Op::SDiv | Op::URem | Op::SRem => {
                self.replace_bad_lanes(op, a, b, |divisor| divisor == 0)
            }
            _ => None,
        }
    }

    pub(super) fn fold_not(&mut self, a: Value) -> Option<Value> {
        let args = self[a].args.clone();
        match self[a].op {
            Op::Not => Some(args[0]),
            Op::Eq => Some(self.binary(Op::Ne, args[0], args[1])),
            Op::Ne => Some(self.binary(Op::Eq, args[0], args[1])),
            Op::ULt => Some(self.binary(Op::ULe, args[1], args[0])),
            Op::ULe => Some(self.binary(Op::ULt, args[1], args[0])),
            Op::SLt => Some(self.binary(Op::SLe, args[1], args[0])),
            Op::SLe => Some(self.binary(Op::SLt, args[1], args[0])),
            _ => None,
        }
    }

    fn fold_equal_operands(&mut self, op: Op, a: Value) -> Option<Value> {
        let ty = self.ty(a);
        match op {
            Op::And | Op::Or | Op::UMin | Op::UMax | Op::SMin | Op::SMax => Some(a),
            Op::Sub | Op::Xor => Some(self.constant(ty, 0)),
            Op::Eq | Op::ULe | Op::SLe => Some(self.constant(Type::BOOL.with_lanes(ty.lanes), 1)),
            Op::Ne | Op::ULt | Op::SLt => Some(self.constant(Type::BOOL.with_lanes(ty.lanes), 0)),
            _ => None,
        }
    }

    /// Targets have only logic on booleans. As a signed number, true is -1.
    fn boolean_arithmetic(&mut self, op: Op, a: Value, b: Value) -> Value {
        match op {
            Op::Add | Op::Sub | Op::Ne => self.xor(a, b),
            Op::Mul | Op::UMin | Op::SMax => self.and(a, b),
            Op::UMax | Op::SMin => self.or(a, b),
            Op::URem | Op::SRem => self.constant(self.ty(a), 0),
            Op::SLt => self.boolean_arithmetic(Op::ULt, b, a),
            Op::SLe => self.boolean_arithmetic(Op::ULe, b, a),
            Op::Eq | Op::ULt | Op::ULe => {
                let combine = match op {
                    Op::Eq => Op::Xor,
                    Op::ULt => Op::And,
                    _ => Op::Or,
                };
                let not_a = self.not(a);
                self.binary(combine, not_a, b)
            }
            _ => a,
        }
    }

    fn replace_bad_lanes(&mut self, op: Op, a: Value, b: Value, is_bad: fn(u64) -> bool) -> Option<Value> {
        let lanes = self.operands_of(Op::ConstVector, b).or_else(|| self.operands_of(Op::Construct, b))?;
        let one = self.i32(1);
        let bits = |lane: Value| self.function.constant(lane).or((self[lane].op == Op::Undef).then_some(0));
        let fix = |&lane: &Value| if bits(lane).is_some_and(is_bad) { one } else { lane };
        let fixed: Values = lanes.iter().map(fix).collect();
        (fixed != lanes).then(|| {
            let b = self.construct(&fixed);
            self.binary(op, a, b)
        })
    }

    fn fold_right_constant(&mut self, op: Op, a: Value, constant: u64) -> Option<Value> {
        use Op::*;
        let ty = self.ty(a);
        let bits = ty.bits();
        match (op, constant) {
            (Add | Sub | Or | Xor | Shl | LShr | AShr | UMax, 0) | (Mul | UDiv | SDiv, 1) => return Some(a),
            (Mul | And | UMin | UMulHi | UDiv | SDiv | URem | SRem, 0) | (UMulHi | URem | SRem, 1) => {
                return Some(self.constant(ty, 0));
            }
            (Shl | LShr | AShr, count) if count >= bits.into() => return Some(self.constant(ty, 0)),
            _ if bits > 64 => return None,
            _ => {}
        }
        let ones = mask(bits);
        match op {
            Sub => Some(self.with(Add, a, constant.wrapping_neg())),
            Add => {
                self.with_constant(Add, a).map(|(x, inner)| self.with(Add, x, inner.wrapping_add(constant)))
            }
            UDiv if constant.is_power_of_two() => Some(self.with(LShr, a, constant.ilog2().into())),
            URem if constant.is_power_of_two() => Some(self.with(And, a, constant - 1)),
            UMulHi if constant.is_power_of_two() => Some(self.with(LShr, a, (32 - constant.ilog2()).into())),
            Xor if constant == ones => Some(self.not(a)),
            Or if constant == ones => Some(self.constant(ty, ones)),
            And => match self.function.possible_ones(a) {
                possible if possible & constant == possible => Some(a),
                possible if possible & constant == 0 => Some(self.constant(ty, 0)),
                _ => self.with_constant(And, a).map(|(x, inner)| self.with(And, x, inner & constant)),
            },
            LShr | AShr => match self.function.possible_ones(a) {
                possible if possible >> constant == 0 => Some(self.constant(ty, 0)),
                possible if op == AShr && possible >> (bits - 1) == 0 => Some(self.with(LShr, a, constant)),
                _ => None,
            },
            Shl | Mul => {
                let factor = if op == Shl { 1 << constant } else { constant };
                let (x, count) = self.with_constant(AShr, a).or_else(|| self.with_constant(LShr, a))?;
                (factor == 1 << count && self.function.possible_ones(x) & (factor - 1) == 0).then_some(x)
            }
            _ => None,
        }
    }

    fn fold_comparison(&mut self, op: Op, a: Value, b: Value) -> Option<Value> {
        use Op::*;
        let truth = Type::BOOL.with_lanes(self.ty(a).lanes);
        let widened_boolean = |extend| self.operand_of(extend, a).filter(|&x| self.ty(x).is_bool());
        let signed = widened_boolean(SExt);
        let unsigned = widened_boolean(ZExt);
        match (op, self.function.constant(a), self.function.constant(b)) {
            (ULt, _, Some(0)) => Some(self.constant(truth, 0)),
            (ULe, Some(0), _) => Some(self.constant(truth, 1)),
            (SLt, _, Some(0)) => signed,
            (Ne, _, Some(0)) => signed.or(unsigned),
            (Eq, _, Some(0)) => signed.or(unsigned).map(|x| self.not(x)),
            _ => None,
        }
    }
}
