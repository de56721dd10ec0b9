//! OpenCL 2's `work_group_*` votes, broadcasts, reductions and scans, through local memory.

use super::Class::{Any, Int};
use super::call::one;
use super::work_item::{group_size, local_linear_id};
use super::{Call, Mangled, Outcome};
use crate::emit::reduction::{self, identity};
use crate::ir::{Builder, Op, Query, Reduction, Result, RootKind, Span, Type, Value, Values};

/// The size of a group is not known yet, so a larger one than this takes several turns.
const SLOTS: u32 = 256;

pub fn lower(mangled: &Mangled, call: &mut Call) -> Outcome {
    let (span, operation) = match mangled.name.strip_prefix("work_group_")? {
        "broadcast" => return Some(broadcast(call)),
        "all" => return Some(vote(call, Reduction::UMin)),
        "any" => return Some(vote(call, Reduction::UMax)),
        name => split_span(name)?,
    };
    let op = reduction_named(operation, mangled, call)?;
    Some(operand(call, "T").and_then(|x| one(scan(call, span, op, x))))
}

/// Splits a name such as `scan_inclusive_add`.
pub fn split_span(name: &str) -> Option<(Span, &str)> {
    let spans =
        [("reduce_", Span::All), ("scan_inclusive_", Span::UpToOwn), ("scan_exclusive_", Span::BeforeOwn)];
    spans.into_iter().find_map(|(prefix, span)| Some((span, name.strip_prefix(prefix)?)))
}

/// What a name such as `min` means for the call's type.
pub fn reduction_named(name: &str, mangled: &Mangled, call: &Call) -> Option<Reduction> {
    Some(match (name, call.result?.lane.is_float()) {
        ("add", true) => Reduction::FAdd,
        ("mul", true) => Reduction::FMul,
        ("min", true) => Reduction::FMin,
        ("max", true) => Reduction::FMax,
        ("add", false) => Reduction::Add,
        ("mul", false) => Reduction::Mul,
        ("min", false) if mangled.is_signed => Reduction::SMin,
        ("max", false) if mangled.is_signed => Reduction::SMax,
        ("min", false) => Reduction::UMin,
        ("max", false) => Reduction::UMax,
        ("and", false) => Reduction::And,
        ("or", false) => Reduction::Or,
        ("xor", false) => Reduction::Xor,
        _ => return None,
    })
}

fn operand(call: &Call, signature: &str) -> Result<Value> {
    call.expect(Any, signature)?;
    let is_scalar = call.shape(0).lanes == 1 && matches!(call.shape(0).lane.bits(), 16 | 32 | 64);
    let is_scalar = is_scalar && call.result == Some(call.shape(0));
    if is_scalar { Ok(call.scalar(0)) } else { call.mismatch() }
}

fn vote(call: &mut Call, op: Reduction) -> Result<Values> {
    call.expect(Int, "n")?;
    let holds = call.b.with(Op::Ne, call.scalar(0), 0);
    let holds = call.b.resize(holds, 32, false);
    one(scan(call, Span::All, op, holds))
}

fn broadcast(call: &mut Call) -> Result<Values> {
    let x = operand(call, &"Tnnn"[..call.args.len().clamp(2, 4)])?;
    let ty = call.b.ty(x);
    let slot = shared_memory(call, ty.stride());
    let b = &mut *call.b;
    let mut is_source = b.bool(true);
    for (wanted, dimension) in call.args[1..].iter().zip(0..) {
        let wanted = b.resize(wanted[0], 32, false);
        let own = b.query(Query::LocalId, dimension);
        let matches = b.binary(Op::Eq, own, wanted);
        is_source = b.and(is_source, matches);
    }
    b.when(is_source, |b| _ = b.store(slot, x, ty.stride()));
    barrier(b);
    let value = b.load(ty, slot, ty.stride());
    barrier(b);
    one(value)
}

fn scan(call: &mut Call, span: Span, op: Reduction, x: Value) -> Value {
    let ty = call.b.ty(x);
    let size = call.b.ty(x).stride();
    let slots = Slots { start: shared_memory(call, SLOTS * size), ty };
    let b = &mut *call.b;
    let [total, own] = [(); 2].map(|()| b.temporary(size));
    let nothing = identity(b, op, ty);
    b.store(total, nothing, size);

    let id = local_linear_id(b);
    let items = group_size(b);
    let zero = b.i32(0);
    let turn = b.i32(SLOTS);
    b.count(zero, items, turn, |b, first| {
        let slot = b.sub(id, first);
        let earlier = b.load(ty, total, size);
        let has_turn = b.binary(Op::ULt, slot, turn);
        let leads = b.with(Op::Eq, slot, 0);
        b.when(has_turn, |b| {
            let so_far = reduction::step(b, op, earlier, x);
            let is_later = b.with(Op::Ne, first, 0);
            let carries = b.and(leads, is_later);
            let value = b.select(carries, so_far, x);
            slots.set(b, slot, value);
        });
        barrier(b);
        slots.scan(b, op, slot, has_turn);
        b.when(has_turn, |b| {
            let value = match span {
                Span::All | Span::Cluster(_) => return,
                Span::UpToOwn => slots.get(b, slot),
                Span::BeforeOwn => {
                    let after = b.with(Op::UMax, slot, 1);
                    let before = slots.before(b, after);
                    b.select(leads, earlier, before)
                }
            };
            b.store(own, value, size);
        });
        let left = b.sub(items, first);
        let end = b.binary(Op::UMin, left, turn);
        let last = slots.before(b, end);
        b.store(total, last, size);
        barrier(b);
    });
    b.load(ty, if matches!(span, Span::All) { total } else { own }, size)
}

#[derive(Clone, Copy)]
struct Slots {
    start: Value,
    ty: Type,
}

impl Slots {
    /// Sklansky's scan. No step writes a slot that another work-item reads in it, so one barrier is enough.
    fn scan(self, b: &mut Builder, op: Reduction, slot: Value, has_turn: Value) {
        let zero = b.i32(0);
        let one = b.i32(1);
        let steps = b.i32(SLOTS.ilog2());
        b.count(zero, steps, one, |b, step| {
            let run = b.binary(Op::LShr, slot, step);
            let is_odd = b.resize(run, 1, false);
            let takes_part = b.and(has_turn, is_odd);
            b.when(takes_part, |b| {
                let run_start = b.binary(Op::Shl, run, step);
                let earlier = self.before(b, run_start);
                let own = self.get(b, slot);
                let both = reduction::step(b, op, earlier, own);
                self.set(b, slot, both);
            });
            barrier(b);
        });
    }

    fn get(self, b: &mut Builder, slot: Value) -> Value {
        let place = b.index(self.start, slot, self.ty.stride());
        b.load(self.ty, place, self.ty.stride())
    }

    fn before(self, b: &mut Builder, slot: Value) -> Value {
        let previous = b.with(Op::Sub, slot, 1);
        self.get(b, previous)
    }

    fn set(self, b: &mut Builder, slot: Value, value: Value) {
        let place = b.index(self.start, slot, self.ty.stride());
        b.store(place, value, self.ty.stride());
    }
}

/// Each collective ends in a barrier, so all of a kernel's can use the same memory.
fn shared_memory(call: &mut Call, size: u32) -> Value {
    let program = &mut *call.program;
    let root = program.collectives.unwrap_or_else(|| program.add_root("collective", RootKind::Local, 0));
    program.collectives = Some(root);
    program.roots[root].size = program.roots[root].size.max(size);
    call.b.address(root)
}

fn barrier(b: &mut Builder) {
    b.emit(Op::Barrier { local: true, global: false }, Type::VOID, &[]);
}
