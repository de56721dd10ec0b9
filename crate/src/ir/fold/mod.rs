//! Simplifies an operation as it is built. A rule looks at operands' definitions, never at uses.

mod constant;
mod convert;
mod integer;
mod pointer;

pub use constant::{float_bits, float_value};

use super::{Builder, Op, Terminator, Type, Value, Values};

impl Builder<'_> {
    pub(super) fn fold(&mut self, op: Op, ty: Type, args: &[Value], no_wrap: bool) -> Option<Value> {
        use Op::*;
        if args.is_empty() {
            return None;
        }
        if args.iter().all(|&arg| self[arg].op.is_constant())
            && let Some(result) = self.fold_constants(op, ty, args)
        {
            return Some(result);
        }
        match op {
            Add | Sub | Mul | UDiv | SDiv | URem | SRem | And | Or | Xor | Shl | LShr | AShr | UMin
            | UMax | SMin | SMax | UMulHi | Eq | Ne | ULt | ULe | SLt | SLe => {
                self.fold_integer(op, args[0], args[1], no_wrap)
            }
            Not => self.fold_not(args[0]),
            Trunc | ZExt | SExt | FloatResize | Bitcast | FloatToSigned | FloatToUnsigned | SignedToFloat
            | UnsignedToFloat => self.fold_conversion(op, ty, args[0]),
            UnpackHalf => {
                let (word, _) =
                    self.with_constant(And, args[0]).filter(|&(_, kept)| kept & 0xffff == 0xffff)?;
                Some(self.emit(op, ty, &[word]))
            }
            Select => self.fold_select(args[0], args[1], args[2]),
            Construct => self.fold_construct(ty, args),
            Extract(lane) => self.operands_of(Construct, args[0]).map(|lanes| lanes[usize::from(lane)]),
            PtrAdd { stride, wraps } => self.fold_pointer_add(args[0], args[1], stride, wraps),
            IntToPtr => self.fold_int_to_pointer(args[0]),
            PtrToInt => self.fold_pointer_to_int(args[0]),
            // Nobody else can write to a private variable.
            MarkVolatile => {
                let (base, _) = self.function.split_offset(args[0]);
                matches!(self[base].op, Alloca { .. }).then(|| self.undef(ty))
            }
            FMul if ty.lane() == Type::F32
                && self.function.constant(args[1]) == Some(1f32.to_bits().into()) =>
            {
                Some(args[0])
            }
            _ => None,
        }
    }

    pub(super) fn fold_terminator(&mut self, terminator: Terminator) -> Terminator {
        match terminator {
            Terminator::Branch(condition, [if_true, if_false]) => match self[condition].op {
                Op::Const(0) | Op::Undef => Terminator::Jump(if_false),
                Op::Const(_) => Terminator::Jump(if_true),
                _ if if_true == if_false => Terminator::Jump(if_true),
                Op::Not => Terminator::Branch(self[condition].args[0], [if_false, if_true]),
                _ => Terminator::Branch(condition, [if_true, if_false]),
            },
            Terminator::Switch(selector, cases, mut edges)
                if cases.is_empty() || self[selector].op.is_constant() =>
            {
                let chosen = self.function.constant(selector);
                let case = cases.iter().position(|&case| Some(case.into()) == chosen);
                Terminator::Jump(edges.swap_remove(case.unwrap_or(cases.len())))
            }
            other => other,
        }
    }

    fn operands_of(&self, op: Op, value: Value) -> Option<Values> {
        (self[value].op == op).then(|| self[value].args.clone())
    }

    fn operand_of(&self, op: Op, value: Value) -> Option<Value> {
        (self[value].op == op).then(|| self[value].args[0])
    }

    /// The operands of `value` if it is `op` with a constant on the right.
    fn with_constant(&self, op: Op, value: Value) -> Option<(Value, u64)> {
        let left = self.operand_of(op, value)?;
        Some((left, self.function.constant(self[value].args[1])?))
    }

    fn fold_select(&mut self, condition: Value, if_true: Value, if_false: Value) -> Option<Value> {
        match self.function.constant(condition) {
            Some(0) => return Some(if_false),
            Some(_) => return Some(if_true),
            None => {}
        }
        if if_true == if_false || self[if_false].op == Op::Undef {
            return Some(if_true);
        }
        if self[if_true].op == Op::Undef {
            return Some(if_false);
        }
        if let Some(opposite) = self.operand_of(Op::Not, condition) {
            return Some(self.select(opposite, if_false, if_true));
        }
        if self.ty(if_true) != self.ty(condition) {
            return None;
        }
        match (self.function.constant(if_true), self.function.constant(if_false)) {
            (Some(1), _) => Some(self.or(condition, if_false)),
            (_, Some(0)) => Some(self.and(condition, if_true)),
            (Some(0), Some(1)) => Some(self.not(condition)),
            _ => None,
        }
    }

    /// Lanes that were taken from one vector, in their order, are that vector.
    fn fold_construct(&mut self, ty: Type, lanes: &[Value]) -> Option<Value> {
        let whole = self.operand_of(Op::Extract(0), lanes[0])?;
        let in_place = |(index, &lane): (usize, &Value)| {
            self[lane].op == Op::Undef || self.operand_of(Op::Extract(index as u8), lane) == Some(whole)
        };
        (self.ty(whole) == ty && lanes.iter().enumerate().all(in_place)).then_some(whole)
    }
}
