//! A load, store or atomic of a root that is only bytes. It stays one access, unless no machine has its type.

use super::access::Access;
use super::offset::{Offset, Unit};
use crate::ir::*;

pub fn access(
    b: &mut Builder,
    op: Op,
    root: Root,
    offset: Offset,
    access: &Access,
    operands: &[Value],
) -> Option<Value> {
    let at = |b: &mut Builder, start: u32| offset.plus(start).in_unit(b, Unit::BYTE);
    match op {
        Op::Atomic(op) => {
            let args = [&[at(b, 0)], operands].concat();
            let old =
                b.emit(Op::AtomicAt(root, op), if access.reads { access.ty } else { Type::VOID }, &args);
            access.reads.then_some(old)
        }
        Op::Load { .. } => {
            let read = |(start, ty)| {
                let place = at(b, start);
                b.emit(Op::Read(root), ty, &[place])
            };
            let parts: Values = pieces(access.ty).into_iter().map(read).collect();
            Some(if b.ty(parts[0]) == access.ty { parts[0] } else { b.slice_bits(&parts, 0, access.ty) })
        }
        _ => {
            for (start, ty) in pieces(access.ty) {
                let part = if ty == access.ty { operands[0] } else { b.slice_bits(operands, 8 * start, ty) };
                let place = at(b, start);
                b.emit(Op::Write(root), Type::VOID, &[place, part]);
            }
            None
        }
    }
}

/// Their offsets and types.
fn pieces(ty: Type) -> Vec<(u32, Type)> {
    if matches!(ty.bits(), 8 | 16 | 32 | 64) {
        return vec![(0, ty)];
    }
    crate::emit::pieces(ty.size()).map(|(start, size)| (start, Type::int(8 * size))).collect()
}
