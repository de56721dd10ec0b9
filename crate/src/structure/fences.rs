//! Moves fences out of loops that only retry or wait on one atomic place.
//!
//! Accesses of one place keep their order anyway, so a fence before and after such a loop does what one in each
//! round did. Then every work-item passes the same number of fences, as a driver needs that takes them for barriers:
//!
//! ```text
//! loop { fence; old = swap(lock); fence; if old == 0 break }
//! fence; loop { old = swap(lock); if old == 0 break }; fence
//! ```

use super::{Stmt, Structured};
use crate::ir::{Atomic, Op, Program, Root, RootKind, Value};

pub fn move_fences_out_of_loops(program: &Program, structured: &mut Structured) {
    let body = &mut structured.trees[Program::KERNEL].body;
    if let Some((fence, _)) = program.kernel().instructions().find(|(_, inst)| inst.op == Op::Fence) {
        let mut mover = Mover { program, fence, buffers_carry_data: false };
        mover.buffers_carry_data = mover.fences_a_store(body, &mut false);
        mover.list(body);
    }
}

struct Mover<'a> {
    program: &'a Program,
    fence: Value,
    /// A store to a buffer may be followed by a fence. Two arguments may be one buffer, so then even the
    /// order of loads from a buffer that is only read matters.
    buffers_carry_data: bool,
}

impl Mover<'_> {
    fn list(&self, body: &mut Vec<Stmt>) {
        for mut stmt in std::mem::take(body) {
            if matches!(stmt, Stmt::Loop(_)) && self.has_fence(&stmt) && self.shares_one_place(&stmt) {
                self.remove_fences(&mut stmt);
                body.extend([Stmt::Inst(self.fence), stmt, Stmt::Inst(self.fence)]);
            } else {
                stmt.bodies_mut().for_each(|inner| self.list(inner));
                body.push(stmt);
            }
        }
    }

    fn remove_fences(&self, stmt: &mut Stmt) {
        for body in stmt.bodies_mut() {
            body.retain(|inner| self.op(inner) != Some(Op::Fence));
            body.iter_mut().for_each(|inner| self.remove_fences(inner));
        }
    }

    /// Whether all that other work-items can see of a loop, or it of them, is one element that stays the same.
    fn shares_one_place(&self, repeated: &Stmt) -> bool {
        let mut place = None;
        let needs_fences = repeated.any(&mut |stmt| {
            let Stmt::Inst(value) = *stmt else { return false };
            let inst = &self.program.kernel()[value];
            match inst.op.accessed_root() {
                Some(root) if self.is_shared(root) => {
                    // Unlike an update, a store hands on what an earlier round acquired only through a fence.
                    matches!(inst.op, Op::Write(_) | Op::AtomicAt(_, Atomic::Store))
                        || *place.get_or_insert((root, inst.args[0])) != (root, inst.args[0])
                }
                Some(_) => false,
                None => matches!(inst.op, Op::Barrier { .. } | Op::ImageAt(_)) || self.is_opaque(inst.op),
            }
        });
        let sets = |index| {
            repeated.any(
                &mut |stmt| matches!(*stmt, Stmt::Inst(value) | Stmt::Assign(value, _) if value == index),
            )
        };
        !needs_fences && place.is_some_and(|(_, index)| !sets(index))
    }

    fn is_shared(&self, root: Root) -> bool {
        let root = &self.program.roots[root];
        match root.kind {
            RootKind::Private(_) | RootKind::Scratch => false,
            RootKind::Buffer(_) => root.usage.written || root.usage.atomic || self.buffers_carry_data,
            _ => root.usage.written,
        }
    }

    /// `has_stored` says whether a store may have come before the list, and then before its end.
    fn fences_a_store(&self, body: &[Stmt], has_stored: &mut bool) -> bool {
        body.iter().any(|stmt| match stmt {
            Stmt::Inst(_) | Stmt::Loop(_) => {
                *has_stored |= self.has_op(stmt, &|op| self.is_store(op) || self.is_opaque(op));
                *has_stored && self.has_op(stmt, &|op| op == Op::Fence || self.is_opaque(op))
            }
            _ => stmt.bodies().any(|inner| self.fences_a_store(inner, has_stored)),
        })
    }

    /// Volatile and narrow stores have become atomics by now.
    fn is_store(&self, op: Op) -> bool {
        matches!(op, Op::Write(root) | Op::AtomicAt(root, Atomic::Store | Atomic::And | Atomic::Or)
            if matches!(self.program.roots[root].kind, RootKind::Buffer(_)))
    }

    fn is_opaque(&self, op: Op) -> bool {
        matches!(op, Op::Call(callee) if !self.program.functions[callee].is_pure)
    }

    fn has_fence(&self, stmt: &Stmt) -> bool {
        self.has_op(stmt, &|op| op == Op::Fence)
    }

    fn has_op(&self, stmt: &Stmt, test: &dyn Fn(Op) -> bool) -> bool {
        stmt.any(&mut |inner| self.op(inner).is_some_and(test))
    }

    fn op(&self, stmt: &Stmt) -> Option<Op> {
        if let Stmt::Inst(value) = *stmt { Some(self.program.kernel()[value].op) } else { None }
    }
}
