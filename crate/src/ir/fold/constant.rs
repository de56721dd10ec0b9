//! Computes operations whose operands are all constants. `undef` counts as zero.

use half::f16;

use crate::ir::{Builder, Op, Type, Value, Values, mask, sign_extend};

impl Builder<'_> {
    pub(super) fn fold_constants(&mut self, op: Op, ty: Type, args: &[Value]) -> Option<Value> {
        let from = self.ty(args[0]);
        match op {
            Op::Construct if args.iter().all(|&lane| self[lane].op == Op::Undef) => Some(self.undef(ty)),
            Op::Construct => {
                let lanes: Values = args.iter().map(|&lane| self.constant_lane(lane, 0)).collect();
                Some(self.function.floating(Op::ConstVector, ty, &lanes))
            }
            Op::Extract(_) | Op::Bitcast if self[args[0]].op == Op::Undef => Some(self.undef(ty)),
            Op::Extract(lane) => Some(self.constant_lane(args[0], lane)),
            Op::Bitcast if from.lanes != ty.lanes => {
                let pieces = self.lanes(args[0]);
                let lanes = 0..u32::from(ty.lanes);
                let lanes: Values =
                    lanes.map(|lane| self.slice_bits(&pieces, lane * ty.bits(), ty.lane())).collect();
                Some(self.construct(&lanes))
            }
            _ if from.bits() > 64 || ty.bits() > 64 || args.len() > 3 || !op.is_pure() => None,
            _ if from == Type::POINTER || ty == Type::POINTER || op == Op::Dot => None,
            _ => {
                let mut lanes = Values::new();
                for lane in 0..ty.lanes {
                    let mut operands = [0; 3];
                    for (operand, &arg) in operands.iter_mut().zip(args) {
                        let constant = self.constant_lane(arg, lane);
                        *operand = self.function.constant(constant)?;
                    }
                    let bits =
                        integer(op, from.bits(), operands).or_else(|| float(op, from, ty, operands))?;
                    lanes.push(self.constant(ty.lane(), bits));
                }
                Some(self.construct(&lanes))
            }
        }
    }

    fn constant_lane(&mut self, constant: Value, lane: u8) -> Value {
        match self[constant].op {
            Op::ConstVector => self[constant].args[usize::from(lane)],
            Op::Undef => self.constant(self.ty(constant).lane(), 0),
            _ => constant,
        }
    }
}

fn integer(op: Op, bits: u32, [a, b, c]: [u64; 3]) -> Option<u64> {
    let signed_a = sign_extend(a, bits);
    let signed_b = sign_extend(b, bits);
    let count = b % u64::from(bits);
    Some(match op {
        Op::Add => a.wrapping_add(b),
        Op::Sub => a.wrapping_sub(b),
        Op::Mul => a.wrapping_mul(b),
        Op::UDiv => a.checked_div(b).unwrap_or(0),
        Op::URem => a.checked_rem(b).unwrap_or(0),
        Op::SDiv => signed_a.checked_div(signed_b).unwrap_or(signed_a) as u64,
        Op::SRem => signed_a.checked_rem(signed_b).unwrap_or(0) as u64,
        Op::And => a & b,
        Op::Or => a | b,
        Op::Xor => a ^ b,
        Op::Not => !a,
        Op::Shl => a << count,
        Op::LShr => a >> count,
        Op::AShr => (signed_a >> count) as u64,
        Op::UMin => a.min(b),
        Op::UMax => a.max(b),
        Op::SMin => signed_a.min(signed_b) as u64,
        Op::SMax => signed_a.max(signed_b) as u64,
        Op::UMulHi => (a * b) >> 32,
        Op::LeadingZeros => (a as u32).leading_zeros().into(),
        Op::TrailingZeros => (a as u32).trailing_zeros().into(),
        Op::CountOnes => a.count_ones().into(),
        Op::ReverseBits => (a as u32).reverse_bits().into(),
        Op::Eq => (a == b).into(),
        Op::Ne => (a != b).into(),
        Op::ULt => (a < b).into(),
        Op::ULe => (a <= b).into(),
        Op::SLt => (signed_a < signed_b).into(),
        Op::SLe => (signed_a <= signed_b).into(),
        Op::Trunc | Op::ZExt | Op::Bitcast => a,
        Op::SExt => signed_a as u64,
        Op::Select if a != 0 => b,
        Op::Select => c,
        Op::FNeg => a ^ 1 << (bits - 1),
        Op::FAbs => a & mask(bits - 1),
        _ => return None,
    })
}

/// A narrower result is rounded twice, which is harmless for these operations: `f64` has over twice the digits.
fn float(op: Op, from: Type, to: Type, [a, b, _]: [u64; 3]) -> Option<u64> {
    let x = float_value(from, a);
    let y = float_value(from, b);
    let signed = sign_extend(a, from.bits());
    let result = match op {
        Op::FEq => return Some((x == y).into()),
        Op::FLt => return Some((x < y).into()),
        Op::FLe => return Some((x <= y).into()),
        Op::FloatToSigned => return Some(x as i64 as u64),
        Op::FloatToUnsigned => return Some(x as u64),
        Op::SignedToFloat if to == Type::F64 || to.bits() == 16 => signed as f64,
        Op::UnsignedToFloat if to == Type::F64 || to.bits() == 16 => a as f64,
        Op::SignedToFloat => (signed as f32).into(),
        Op::UnsignedToFloat => (a as f32).into(),
        Op::FloatResize => x,
        Op::PackHalf => return Some(float_bits(Type::F16, x)),
        Op::UnpackHalf => float_value(Type::F16, a),
        Op::FAdd => x + y,
        Op::FSub => x - y,
        Op::FMul => x * y,
        Op::FDiv => x / y,
        Op::Sqrt => x.sqrt(),
        Op::Floor => x.floor(),
        Op::Ceil => x.ceil(),
        Op::FTrunc => x.trunc(),
        Op::Rint => x.round_ties_even(),
        _ => return None,
    };
    // The sign and payload of a computed NaN depend on the host.
    Some(float_bits(to, if result.is_nan() { f64::NAN } else { result }))
}

pub fn float_value(ty: Type, bits: u64) -> f64 {
    match ty.bits() {
        16 => f16::from_bits(bits as u16).to_f64(),
        32 => f32::from_bits(bits as u32).into(),
        _ => f64::from_bits(bits),
    }
}

/// The nearest number of this type.
pub fn float_bits(ty: Type, number: f64) -> u64 {
    match ty.bits() {
        16 => f16::from_f32(rounded_to_odd(number)).to_bits().into(),
        32 => (number as f32).to_bits().into(),
        _ => number.to_bits(),
    }
}

/// An `f32` whose last bit says whether anything was lost, so that rounding it again is rounding once.
fn rounded_to_odd(number: f64) -> f32 {
    let nearest = number as f32;
    if f64::from(nearest) == number || !nearest.is_finite() {
        return nearest;
    }
    let towards_zero = nearest.to_bits() - u32::from(f64::from(nearest).abs() > number.abs());
    f32::from_bits(towards_zero | 1)
}
