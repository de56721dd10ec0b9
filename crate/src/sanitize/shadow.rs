//! Follows the bits that nothing has set through arithmetic, as LLVM's MemorySanitizer does.
//!
//! Moving and masking bits is followed exactly, so that filling a vector lane by lane or a word field by field ends
//! with all of it set. Other arithmetic spoils each lane that it computes from an unset bit.

use crate::ir::*;

/// Added to a cause that is a variable's data, as opposed to what may be padding.
pub const DATA_BIT: u32 = 1 << 30;

#[derive(Clone, Copy)]
pub struct Shadow {
    /// Integers of the value's shape, with a one for each unset bit.
    pub bits: Value,
    /// Where they came from. It means nothing while there are none.
    pub cause: Value,
}

impl Shadow {
    pub fn clean(b: &mut Builder, ty: Type) -> Self {
        Self { bits: b.constant(ty.as_int(), 0), cause: b.i32(0) }
    }

    /// All of a value is unset if the condition holds, and none of it otherwise.
    pub fn when(b: &mut Builder, condition: Value, ty: Type, cause: Value) -> Self {
        let lanes = if b.ty(condition).is_vector() { condition } else { b.splat(condition, ty.lanes) };
        Self { bits: b.resize(lanes, ty.bits(), true), cause }
    }

    pub fn is_clean(self, b: &Builder) -> bool {
        b.function.constant(self.bits) == Some(0)
    }

    /// Whether any bit of any lane is unset.
    pub fn is_unset(self, b: &mut Builder) -> Value {
        let lanes = b.lanes(self.bits);
        let all = lanes[1..].iter().fold(lanes[0], |all, &lane| b.or(all, lane));
        b.with(Op::Ne, all, 0)
    }

    /// For a result that depends on every bit of these.
    pub fn of_all(b: &mut Builder, ty: Type, operands: &[Self]) -> Self {
        let mut is_unset = b.bool(false);
        for operand in operands {
            let own = operand.is_unset(b);
            is_unset = b.or(is_unset, own);
        }
        let cause = first_cause(b, operands);
        Self::when(b, is_unset, ty, cause)
    }

    /// For the result of a pure operation on `args`, whose shadows are `operands`.
    pub fn of_result(b: &mut Builder, op: Op, ty: Type, args: &[Value], operands: &[Self]) -> Self {
        use Op::*;
        let shadows: Values = operands.iter().map(|operand| operand.bits).collect();
        let bits = match op {
            Select => return Self::of_choice(b, args[0], operands),
            Dot => return Self::of_all(b, ty, operands),
            Trunc | ZExt | SExt | Bitcast | Construct | Extract(_) | ReverseBits => {
                b.emit(op, ty.as_int(), &shadows)
            }
            Not | FNeg | FAbs => shadows[0],
            Xor => b.or(shadows[0], shadows[1]),
            And | Or => {
                // An unset bit counts unless the other operand's decides the result alone.
                let [left, right] = [0, 1].map(|side| {
                    let lets_through = if op == And { args[side] } else { b.not(args[side]) };
                    b.or(lets_through, shadows[side])
                });
                let either = b.or(shadows[0], shadows[1]);
                let both = b.and(left, right);
                b.and(either, both)
            }
            Shl | LShr | AShr => {
                let moved = b.binary(op, shadows[0], args[1]);
                let by_count = by_lane(b, ty, &shadows[1..]);
                b.or(moved, by_count)
            }
            // A carry only moves up.
            Add | Sub | Mul => {
                let either = b.or(shadows[0], shadows[1]);
                let above = b.negate(either);
                b.or(either, above)
            }
            _ => by_lane(b, ty, &shadows),
        };
        Self { bits, cause: first_cause(b, operands) }
    }

    fn of_choice(b: &mut Builder, condition: Value, operands: &[Self]) -> Self {
        let &[of_condition, if_true, if_false] = operands else {
            unreachable!("a select has three operands")
        };
        let chosen = b.select(condition, if_true.bits, if_false.bits);
        let cause = match b.ty(condition).is_vector() {
            true => first_cause(b, &operands[1..]),
            false => b.select(condition, if_true.cause, if_false.cause),
        };
        let spoiled = Self::when(b, of_condition.bits, b.ty(chosen), of_condition.cause);
        Self {
            bits: b.or(chosen, spoiled.bits),
            cause: first_cause(b, &[of_condition, Self { bits: chosen, cause }]),
        }
    }
}

/// Each lane is wholly unset if that lane of any operand has an unset bit.
fn by_lane(b: &mut Builder, ty: Type, shadows: &[Value]) -> Value {
    let mut lanes = b.constant(Type::BOOL.with_lanes(ty.lanes), 0);
    for &shadow in shadows {
        let own = b.with(Op::Ne, shadow, 0);
        lanes = b.or(lanes, own);
    }
    b.resize(lanes, ty.bits(), true)
}

fn first_cause(b: &mut Builder, operands: &[Shadow]) -> Value {
    let mut cause = None;
    for operand in operands.iter().rev() {
        if !operand.is_clean(b) {
            let is_unset = operand.is_unset(b);
            cause = Some(cause.map_or(operand.cause, |later| b.select(is_unset, operand.cause, later)));
        }
    }
    cause.unwrap_or_else(|| b.i32(0))
}
