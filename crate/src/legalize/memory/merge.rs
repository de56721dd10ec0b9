//! Joins byte and short stores that fill a word into one store, which then needs no atomics:
//!
//! ```text
//! p[0] = r; p[1] = g; x = q[i]; p[2] = b; p[3] = a         x = q[i]; *(uint *)p = r | g << 8 | b << 16 | a << 24
//! ```
//!
//! Neighbours that fill no word, or whose place in a word is not known, become one store too, with fewer atomics.
//!
//! The earlier ones move down to the last, past accesses of other roots. That is right only where two roots are
//! never one buffer.

use rustc_hash::{FxHashMap, FxHashSet};

use super::access::Access;
use crate::ir::*;
use crate::provenance::{Facts, Provenance};
use crate::sort::sort_by_number;
use crate::target::Target;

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
    /// Of the base: 4 if it starts a word.
    align: u32,
}

#[derive(Default)]
struct Words {
    /// Each word's parts by offset, under the last of its stores to run.
    by_last_store: FxHashMap<Value, Vec<Part>>,
    all_stores: FxHashSet<Value>,
}

pub fn merge_narrow_stores(program: &mut Program, target: &Target) {
    let has_any =
        |function: &Function| function.values.values().any(|inst| is_narrow_store(function, inst, target));
    if !program.live_functions().any(|(_, function)| has_any(function)) {
        return;
    }
    program.give_variables_roots();
    let provenance = Provenance::new(program);
    for func in program.live_funcs() {
        let function = &mut program.functions[func];
        let mut words = Words::default();
        for block in function.reverse_postorder() {
            words.find_in(function, block, target, |pointer| provenance.of(func, pointer));
        }
        function.rewrite(|b, value| match words.by_last_store.get(&value) {
            Some(parts) => Some(store_together(b, parts)),
            None => words.all_stores.contains(&value).then(|| b.undef(Type::VOID)),
        });
    }
}

fn is_narrow_store(function: &Function, inst: &Inst, target: &Target) -> bool {
    let is_narrow = |ty: Type| matches!(ty.bits(), 8 | 16) && !target.has(ty);
    matches!(inst.op, Op::Store { .. }) && is_narrow(function[inst.args[1]].ty)
}

impl Words {
    fn find_in<'p>(
        &mut self,
        function: &Function,
        block: Block,
        target: &Target,
        facts_of: impl Fn(Value) -> &'p Facts,
    ) {
        // The stores that nothing has depended on so far.
        let mut waiting: Vec<Part> = Vec::new();
        for &value in &function[block].insts {
            let inst = &function[value];
            let Some(access) = Access::of(function, value).filter(|access| !access.is_atomic) else {
                if inst.op.has_effect() {
                    self.join_neighbours(std::mem::take(&mut waiting));
                }
                continue;
            };
            let (base, offset) = function.split_offset(inst.args[0]);
            let size = access.ty.size() as i32;
            let facts = facts_of(base);
            let is_in_the_way =
                |part: &mut Part| facts.roots.contains(&part.root) && !part.is_apart_from(base, offset, size);
            self.join_neighbours(waiting.extract_if(.., is_in_the_way).collect());
            if let [root] = facts.roots[..]
                && is_narrow_store(function, inst, target)
                && offset % size == 0
                && waiting.len() < MAX_WAITING
            {
                let align = if facts.align >= 4 { 4 } else { access.align.min(size as u32) };
                self.add(
                    &mut waiting,
                    Part { store: value, stored: inst.args[1], root, base, offset, size, align },
                );
            }
        }
        self.join_neighbours(waiting);
    }

    /// For stores that can wait no longer, in the order in which they run.
    fn join_neighbours(&mut self, mut parts: Vec<Part>) {
        while let Some(first) = parts.first().copied() {
            let mut siblings: Vec<Part> = parts.extract_if(.., |part| part.base == first.base).collect();
            let in_order = siblings.clone();
            sort_by_number(&mut siblings, |part| part.offset.wrapping_sub(i32::MIN) as u32 as u64);
            let mut rest = &siblings[..];
            while !rest.is_empty() {
                let run;
                (run, rest) = rest.split_at(run_length(rest));
                let last = in_order.iter().rfind(|part| run.iter().any(|own| own.store == part.store));
                if let Some(last) = last.filter(|_| run.len() > 1) {
                    self.join(last.store, run.to_vec());
                }
            }
        }
    }

    fn join(&mut self, last_store: Value, parts: Vec<Part>) {
        self.all_stores.extend(parts.iter().map(|part| part.store));
        self.by_last_store.insert(last_store, parts);
    }

    /// Has a store wait, unless it completes its word.
    fn add(&mut self, waiting: &mut Vec<Part>, new: Part) {
        waiting.push(new);
        let is_in_word = |part: &Part| part.base == new.base && part.offset >> 2 == new.offset >> 2;
        let mut parts: Vec<Part> = waiting.iter().copied().filter(is_in_word).collect();
        if new.align == 4 && parts.iter().map(|part| part.size).sum::<i32>() == 4 {
            waiting.retain(|part| !is_in_word(part));
            sort_by_number(&mut parts, |part| (part.offset & 3) as u64);
            self.join(new.store, parts);
        }
    }
}

/// How many of these stores, from the first on, follow one another within four bytes, and within a word if it is
/// known where those start.
fn run_length(parts: &[Part]) -> usize {
    let first = parts[0];
    let room = if first.align == 4 { 4 - (first.offset & 3) } else { 4 };
    let mut taken = 0;
    let follows = |part: &&Part| {
        let is_next = part.offset.wrapping_sub(first.offset) == taken;
        taken += part.size;
        is_next && taken <= room
    };
    parts.iter().take_while(follows).count()
}

impl Part {
    fn is_apart_from(&self, base: Value, offset: i32, size: i32) -> bool {
        let distance = offset.checked_sub(self.offset).filter(|_| base == self.base);
        distance.is_some_and(|distance| distance >= self.size || distance <= -size)
    }
}

fn store_together(b: &mut Builder, parts: &[Part]) -> Value {
    let pieces: Values = parts.iter().map(|part| b.function.resolve(part.stored)).collect();
    let place = b.offset(parts[0].base, parts[0].offset as u32);
    let bytes: i32 = parts.iter().map(|part| part.size).sum();
    let together = b.slice_bits(&pieces, 0, Type::int(8 * bytes as u32));
    b.store(place, together, align_at(parts[0].align, parts[0].offset as u32))
}
