//! Joins byte and short stores that fill a word into one store, which then needs no atomics:
//!
//! ```text
//! p[0] = r; p[1] = g; x = q[i]; p[2] = b; p[3] = a         x = q[i]; *(uint *)p = r | g << 8 | b << 16 | a << 24
//! ```
//!
//! The earlier ones move down to the last, past accesses of other roots. That is right only where two roots are
//! never one buffer.

use rustc_hash::{FxHashMap, FxHashSet};

use super::access::Access;
use crate::ir::*;
use crate::provenance::{Facts, Provenance};
use crate::sort::sort_by_number;

/// More than this many wait only in code that does not fill its words.
const MAX_WAITING: usize = 64;

/// A narrow store to `size` bytes at `base + offset`.
#[derive(Clone, Copy)]
struct Part {
    store: Value,
    stored: Value,
    root: Root,
    base: Value,
    offset: i32,
    size: i32,
}

#[derive(Default)]
struct Words {
    /// Each word's parts by offset, under the last of its stores to run.
    by_last_store: FxHashMap<Value, Vec<Part>>,
    all_stores: FxHashSet<Value>,
}

pub fn merge_narrow_stores(program: &mut Program) {
    let has_any = |function: &Function| function.values.values().any(|inst| is_narrow_store(function, inst));
    if !program.live_functions().any(|(_, function)| has_any(function)) {
        return;
    }
    program.give_variables_roots();
    let provenance = Provenance::new(program);
    for func in program.live_funcs() {
        let function = &mut program.functions[func];
        let mut words = Words::default();
        for block in function.reverse_postorder() {
            words.find_in(function, block, |pointer| provenance.of(func, pointer));
        }
        function.rewrite(|b, value| match words.by_last_store.get(&value) {
            Some(parts) => Some(store_word(b, parts)),
            None => words.all_stores.contains(&value).then(|| b.undef(Type::VOID)),
        });
    }
}

fn is_narrow_store(function: &Function, inst: &Inst) -> bool {
    matches!(inst.op, Op::Store { .. }) && matches!(function[inst.args[1]].ty.bits(), 8 | 16)
}

impl Words {
    fn find_in<'p>(&mut self, function: &Function, block: Block, facts_of: impl Fn(Value) -> &'p Facts) {
        // The stores that nothing has depended on so far.
        let mut waiting: Vec<Part> = Vec::new();
        for &value in &function[block].insts {
            let inst = &function[value];
            let Some(access) = Access::of(function, value).filter(|access| !access.is_atomic) else {
                if inst.op.has_effect() {
                    waiting.clear();
                }
                continue;
            };
            let (base, offset) = function.split_offset(inst.args[0]);
            let size = access.ty.size() as i32;
            let facts = facts_of(base);
            waiting
                .retain(|part| !facts.roots.contains(&part.root) || part.is_apart_from(base, offset, size));
            if let [root] = facts.roots[..]
                && is_narrow_store(function, inst)
                && facts.align >= 4
                && offset % size == 0
                && waiting.len() < MAX_WAITING
            {
                self.add(&mut waiting, Part { store: value, stored: inst.args[1], root, base, offset, size });
            }
        }
    }

    /// Has a store wait, unless it completes its word.
    fn add(&mut self, waiting: &mut Vec<Part>, new: Part) {
        waiting.push(new);
        let is_in_word = |part: &Part| part.base == new.base && part.offset >> 2 == new.offset >> 2;
        let mut parts: Vec<Part> = waiting.iter().copied().filter(is_in_word).collect();
        if parts.iter().map(|part| part.size).sum::<i32>() == 4 {
            waiting.retain(|part| !is_in_word(part));
            sort_by_number(&mut parts, |part| (part.offset & 3) as u64);
            self.all_stores.extend(parts.iter().map(|part| part.store));
            self.by_last_store.insert(new.store, parts);
        }
    }
}

impl Part {
    fn is_apart_from(&self, base: Value, offset: i32, size: i32) -> bool {
        let distance = offset.checked_sub(self.offset).filter(|_| base == self.base);
        distance.is_some_and(|distance| distance >= self.size || distance <= -size)
    }
}

fn store_word(b: &mut Builder, parts: &[Part]) -> Value {
    let pieces: Values = parts.iter().map(|part| b.function.resolve(part.stored)).collect();
    let place = b.offset(parts[0].base, parts[0].offset as u32);
    let word = b.slice_bits(&pieces, 0, Type::I32);
    b.store(place, word, 4)
}
