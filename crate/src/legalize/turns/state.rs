//! What each work-item keeps from one round to the next: its private arrays, its stage, and its live values.

use cranelift_entity::SecondaryMap;

use super::Turns;
use super::stage::CutKernel;
use crate::ir::*;
use crate::limits::MAX_GROUP_PRIVATE_BYTES;

/// Gives each private root that may be in use across a meeting point one part for each turn.
pub fn copy_private_roots(program: &mut Program, turns: Turns) -> Result<()> {
    let mut lengths = SecondaryMap::<Root, Option<u32>>::new();
    let mut total = 0;
    for (root, data) in program.roots.iter_mut().filter(|(_, data)| data.is_accessed()) {
        if !matches!(data.kind, RootKind::Private(None | Some(Program::KERNEL))) {
            continue;
        }
        let stride = data.usage.element.stride();
        let part = (data.length() * stride).next_multiple_of(if data.is_untyped() { 16 } else { 1 });
        total += u64::from(part) * u64::from(turns.count());
        if total > MAX_GROUP_PRIVATE_BYTES {
            let message = format!(
                "the private arrays of a group of {} take more than the limit of {MAX_GROUP_PRIVATE_BYTES} bytes",
                turns.items()
            );
            return Err(Error::new(Origin::NONE, message));
        }
        data.size = part * turns.count();
        lengths[root] = Some(part / stride);
    }
    for func in program.live_funcs() {
        program.functions[func].rewrite(|b, value| {
            let length = lengths[b[value].op.accessed_root()?]?;
            let item = b.input(Input::LocalIndex, Type::I32);
            let turn = b.with(Op::UDiv, item, turns.invocations.into());
            let first = b.with(Op::Mul, turn, length.into());
            let mut args = b.operands(value);
            args[0] = b.add(first, args[0]);
            Some(b.emit(b[value].op, b.ty(value), &args))
        });
    }
    Ok(())
}

pub fn add_array(program: &mut Program, name: &str, owner: Option<Func>, element: Type, length: u32) -> Root {
    let root = program.add_root(name, RootKind::Private(owner), length * element.stride());
    let usage = &mut program.roots[root].usage;
    *usage = Usage { element, read: true, written: true, ..*usage };
    root
}

pub struct State {
    /// With one more than there are turns, which ends each round.
    stages: Root,
    /// One for each of the kernel's slots.
    slots: Vec<Root>,
}

impl State {
    /// A kernel without meeting points keeps nothing.
    pub fn new(program: &mut Program, function: &Function, kernel: &CutKernel, turns: Turns) -> Option<Self> {
        let mut add = |name, ty, length| add_array(program, name, Some(Program::KERNEL), ty, length);
        (kernel.stage_count() > 1).then(|| Self {
            stages: add("stages", Type::I32, turns.count() + 1),
            slots: (kernel.slots.iter())
                .map(|&slot| add("kept", in_memory(function[slot].ty), turns.count()))
                .collect(),
        })
    }

    pub fn stage(&self, b: &mut Builder, turn: Value) -> Value {
        b.emit(Op::Read(self.stages), Type::I32, &[turn])
    }

    pub fn set_stage(&self, b: &mut Builder, turn: Value, stage: Value) {
        b.emit(Op::Write(self.stages), Type::VOID, &[turn, stage]);
    }

    pub fn load(&self, b: &mut Builder, turn: Value, slot: usize, ty: Type) -> Value {
        let kept = b.emit(Op::Read(self.slots[slot]), in_memory(ty), &[turn]);
        if ty.is_bool() { b.with(Op::Ne, kept, 0) } else { kept }
    }

    pub fn save(&self, b: &mut Builder, turn: Value, slot: usize, value: Value) {
        let kept = if b.ty(value).is_bool() { b.resize(value, 32, false) } else { value };
        b.emit(Op::Write(self.slots[slot]), Type::VOID, &[turn, kept]);
    }
}

fn in_memory(ty: Type) -> Type {
    if ty.is_bool() { Type::I32.with_lanes(ty.lanes) } else { ty }
}
