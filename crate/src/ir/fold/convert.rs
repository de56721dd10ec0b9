//! Conversions that undo or repeat one another.

use crate::ir::{Builder, Op, Type, Value, mask};

impl Builder<'_> {
    pub(super) fn fold_conversion(&mut self, op: Op, ty: Type, a: Value) -> Option<Value> {
        use Op::*;
        let from = self.ty(a);
        if from == ty {
            return Some(a);
        }
        // Neither target converts between booleans and floats.
        if from.is_bool() && ty.is_float() {
            let wide = self.resize(a, 32, op == SignedToFloat);
            return Some(self.emit(op, ty, &[wide]));
        }
        if ty.is_bool() {
            let wide = if from.is_float() { self.convert(op, a, Type::I32) } else { a };
            let low = self.with(And, wide, 1);
            return Some(self.with(Ne, low, 0));
        }

        let &source = self[a].args.first()?;
        let source_ty = self.ty(source);
        match (op, self[a].op) {
            (Bitcast, Bitcast) => Some(self.emit(Bitcast, ty, &[source])),
            (FloatResize, FloatResize) if source_ty.bits() < from.bits() => {
                Some(self.emit(op, ty, &[source]))
            }
            (Trunc, Trunc | ZExt) | (ZExt | SExt, ZExt) => Some(self.resize(source, ty.bits(), false)),
            (Trunc | SExt, SExt) => Some(self.resize(source, ty.bits(), true)),
            (ZExt, Trunc) if source_ty == ty && from.bits() <= 64 => {
                Some(self.with(And, source, mask(from.bits())))
            }
            (UnsignedToFloat | SignedToFloat, ZExt) if source_ty.bits() == 32 => {
                Some(self.emit(UnsignedToFloat, ty, &[source]))
            }
            (SignedToFloat, SExt) if source_ty.bits() == 32 => Some(self.emit(op, ty, &[source])),
            (Trunc, AShr | LShr) => {
                // LLVM sign-extends within a register by two shifts, and may leave a scale between them.
                let right = self.function.constant(self[a].args[1])?;
                let (x, left) = self.with_constant(Shl, source)?;
                (left >= right && right + u64::from(ty.bits()) <= from.bits().into()).then(|| {
                    let low = self.resize(x, ty.bits(), false);
                    self.with(Shl, low, left - right)
                })
            }
            _ => None,
        }
    }
}
