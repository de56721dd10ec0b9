//! Instructions and constant expressions that compute a value.

use super::Lowerer;
use crate::builtins::{atomic, division, float, math};
use crate::emit::{Shape, group, lanes_of, map_lanes, map_parts, pick_lane, recut};
use crate::ir::Semantics;
use crate::ir::{Builder, Op, Result, Type, Value, Values};
use crate::llvm::{BinaryOp, CastOp, IntPredicate, Opcode, Operand, TypeId};

impl Lowerer<'_, '_> {
    pub(super) fn operation(&mut self, opcode: &Opcode, ty: TypeId, operands: &[Operand]) -> Result<Values> {
        let one = |value| Ok(Values::from_slice(&[value]));
        match opcode {
            Opcode::Call { approximate } => self.call(ty, operands, *approximate),
            Opcode::Alloca { element, .. } => {
                let count = self.scalar(operands[0])?;
                let count = self.b.function.constant(count);
                let count = count.ok_or_else(|| self.b.error("variable-length arrays are not supported"))?;
                one(self.alloca(*element, count, self.b.origin)?)
            }
            Opcode::Load { align, atomic, volatile } => {
                self.check_subscripts(operands[0], false)?;
                self.load(ty, operands[0], *align, *atomic, *volatile)
            }
            Opcode::Store { align, atomic, volatile } => {
                self.check_subscripts(operands[1], true)?;
                self.store(operands[0], operands[1], *align, *atomic, *volatile)
            }
            Opcode::GetElementPtr { element, no_wrap } => {
                self.element_pointers(ty, *element, operands, *no_wrap)
            }
            Opcode::AtomicRmw(op, order) => {
                let pointer = self.scalar(operands[0])?;
                let value = self.scalar(operands[1])?;
                one(atomic::in_order(&mut self.b, *order, |b| {
                    atomic::read_modify_write(b, *op, pointer, value)
                })?)
            }
            Opcode::CmpXchg(order) => {
                let pointer = self.scalar(operands[0])?;
                let expected = self.scalar(operands[1])?;
                let new = self.scalar(operands[2])?;
                let (old, swapped) = atomic::in_order(&mut self.b, *order, |b| {
                    atomic::compare_exchange(b, pointer, expected, new)
                })?;
                Ok([old, swapped].into_iter().take(self.layout(ty)?.len()).collect())
            }
            Opcode::Fence => {
                self.b.emit(Op::Fence, Type::VOID, &[]);
                Ok(Values::new())
            }
            Opcode::Freeze => {
                // Only `undef` itself may differ from use to use.
                let mut parts = self.parts(operands[0])?;
                for part in &mut parts {
                    if self.b[*part].op == Op::Undef && self.b.ty(*part) != Type::POINTER {
                        *part = self.b.constant(self.b.ty(*part), 0);
                    }
                }
                Ok(parts)
            }
            Opcode::ExtractValue(path) => {
                let start = self.first_part(self.type_of(operands[0]), path)?;
                let count = self.layout(ty)?.len();
                Ok(Values::from_slice(&self.parts(operands[0])?[start..start + count]))
            }
            Opcode::InsertValue(path) => {
                let mut whole = self.parts(operands[0])?;
                let member = self.parts(operands[1])?;
                let start = self.first_part(ty, path)?;
                whole[start..start + member.len()].copy_from_slice(&member);
                Ok(whole)
            }
            Opcode::Select if self.shape(self.type_of(operands[0]))?.lanes == 1 => {
                let condition = self.scalar(operands[0])?;
                let pairs = self.parts(operands[1])?.into_iter().zip(self.parts(operands[2])?);
                Ok(pairs.map(|(if_true, if_false)| self.b.select(condition, if_true, if_false)).collect())
            }
            _ => {
                let mut args: [Values; 3] = Default::default();
                for (arg, &operand) in args.iter_mut().zip(operands) {
                    *arg = self.parts(operand)?;
                }
                let shape = self.shape(ty)?;
                let semantics = self.semantics(false);
                Ok(on_lanes(&mut self.b, opcode, shape, &args[..operands.len()], semantics))
            }
        }
    }
}

/// The operations on scalars and vectors.
fn on_lanes(b: &mut Builder, opcode: &Opcode, shape: Shape, args: &[Values], semantics: Semantics) -> Values {
    match *opcode {
        Opcode::Binary { op: BinaryOp::FRem, .. } => {
            map_lanes(b, shape.lanes, args, &mut |b, x| math::in_library(b, "fmod", semantics, x))
        }
        Opcode::Binary { op: BinaryOp::FDiv, .. } => {
            map_parts(b, shape, args, &mut |b, x| division::divide(b, x[0], x[1], semantics))
        }
        Opcode::Binary { op, no_signed_wrap } => map_parts(b, shape, args, &mut |b, x| match binary_op(op) {
            op @ (Op::Mul | Op::Shl) if no_signed_wrap => b.binary_no_wrap(op, x[0], x[1]),
            op => b.binary(op, x[0], x[1]),
        }),
        Opcode::FloatNegate => map_parts(b, shape, args, &mut |b, x| b.unary(Op::FNeg, x[0])),
        Opcode::Cast(CastOp::Bitcast | CastOp::AddrSpaceCast) => recut(b, &args[0], shape),
        Opcode::Cast(op) => map_parts(b, shape, args, &mut |b, x| cast(b, op, x[0], shape.lane)),
        Opcode::IntCompare(predicate) => {
            map_parts(b, shape, args, &mut |b, x| compare(b, predicate, x[0], x[1]))
        }
        Opcode::FloatCompare(outcomes) => {
            map_parts(b, shape, args, &mut |b, x| float::compare(b, outcomes, x[0], x[1]))
        }
        Opcode::Select => map_parts(b, shape, args, &mut |b, x| b.select(x[0], x[1], x[2])),
        Opcode::ExtractElement => {
            let lane = match (&args[0][..], b.function.constant(args[1][0])) {
                (&[whole], Some(index)) if index < b.ty(whole).lanes.into() => b.extract(whole, index as u8),
                (parts, _) => {
                    let lanes = lanes_of(b, parts);
                    pick_lane(b, &lanes, args[1][0])
                }
            };
            Values::from_slice(&[lane])
        }
        Opcode::InsertElement => {
            let mut lanes = lanes_of(b, &args[0]);
            let index = b.resize(args[2][0], 32, false);
            for (lane, position) in lanes.iter_mut().zip(0..) {
                let is_here = b.with(Op::Eq, index, position);
                *lane = b.select(is_here, args[1][0], *lane);
            }
            group(b, lanes)
        }
        Opcode::ShuffleVector => {
            let mut sources = lanes_of(b, &args[0]);
            sources.extend(lanes_of(b, &args[1]));
            let mask = lanes_of(b, &args[2]);
            let lanes = mask.into_iter().map(|index| {
                let lane = pick_lane(b, &sources, index);
                // An undefined lane may become any other, even one that the sanitizer knows to be unset.
                let is_undefined = b[index].op == Op::Undef || b[lane].op == Op::Undef;
                if is_undefined && semantics.sanitize && shape.lane != Type::POINTER {
                    return b.constant(shape.lane, 0);
                }
                lane
            });
            let lanes = lanes.collect();
            group(b, lanes)
        }
        _ => unreachable!("the module is verified"),
    }
}

fn binary_op(op: BinaryOp) -> Op {
    match op {
        BinaryOp::Add => Op::Add,
        BinaryOp::Sub => Op::Sub,
        BinaryOp::Mul => Op::Mul,
        BinaryOp::UDiv => Op::UDiv,
        BinaryOp::SDiv => Op::SDiv,
        BinaryOp::URem => Op::URem,
        BinaryOp::SRem => Op::SRem,
        BinaryOp::Shl => Op::Shl,
        BinaryOp::LShr => Op::LShr,
        BinaryOp::AShr => Op::AShr,
        BinaryOp::And => Op::And,
        BinaryOp::Or => Op::Or,
        BinaryOp::Xor => Op::Xor,
        BinaryOp::FAdd => Op::FAdd,
        BinaryOp::FSub => Op::FSub,
        BinaryOp::FMul => Op::FMul,
        BinaryOp::FDiv => Op::FDiv,
        BinaryOp::FRem => unreachable!("the library computes it"),
    }
}

fn cast(b: &mut Builder, op: CastOp, value: Value, to: Type) -> Value {
    let op = match op {
        CastOp::Trunc => Op::Trunc,
        CastOp::ZExt => Op::ZExt,
        CastOp::SExt => Op::SExt,
        CastOp::FpToUi => Op::FloatToUnsigned,
        CastOp::FpToSi => Op::FloatToSigned,
        CastOp::UiToFp => Op::UnsignedToFloat,
        CastOp::SiToFp => Op::SignedToFloat,
        CastOp::FpTrunc | CastOp::FpExt => Op::FloatResize,
        CastOp::Bitcast | CastOp::AddrSpaceCast => Op::Bitcast,
        CastOp::PtrToInt => {
            let address = b.bits_of(value);
            return b.resize(address, to.bits(), false);
        }
        CastOp::IntToPtr => {
            let address = b.resize(value, 32, false);
            return b.reinterpret(address, to);
        }
    };
    b.convert(op, value, to)
}

fn compare(b: &mut Builder, predicate: IntPredicate, x: Value, y: Value) -> Value {
    use IntPredicate::*;
    let (x, y) = if matches!(predicate, Ugt | Uge | Sgt | Sge) { (y, x) } else { (x, y) };
    let is_pointer = b.ty(x) == Type::POINTER;
    let op = match predicate {
        Eq => Op::Eq,
        Ne => Op::Ne,
        Slt | Sgt if !is_pointer => Op::SLt,
        Sle | Sge if !is_pointer => Op::SLe,
        Ult | Ugt | Slt | Sgt => Op::ULt,
        Ule | Uge | Sle | Sge => Op::ULe,
    };
    b.binary(op, x, y)
}
