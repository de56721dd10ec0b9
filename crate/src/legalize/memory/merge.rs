//! Joins byte and short stores that fill a word into one store, which then needs no atomics.
//!
//! The earlier ones move down to the last, past accesses of other roots. That is right only where two
//! roots are never one buffer.

use rustc_hash::FxHashMap;

use super::access::Access;
use crate::ir::*;
use crate::provenance::Provenance;
use crate::sort::sort_by_number;

/// A narrow store that nothing has depended on so far.
#[derive(Clone, Copy)]
struct Pending {
    store: Value,
    root: Root,
    base: Value,
    offset: i32,
    size: i32,
}

/// More than this many wait only in code that does not fill its words.
const MAX_PENDING: usize = 64;

pub fn merge_narrow_stores(program: &mut Program) {
    let is_narrow = |function: &Function, inst: &Inst| {
        matches!(inst.op, Op::Store { .. }) && matches!(function[inst.args[1]].ty.bits(), 8 | 16)
    };
    if !program
        .live_functions()
        .any(|(_, function)| function.values.values().any(|inst| is_narrow(function, inst)))
    {
        return;
    }
    program.give_variables_roots();
    let provenance = Provenance::new(program);
    for func in program.live_funcs() {
        let function = &mut program.functions[func];
        // A word's stores by offset, under the last of them to run. The others have an empty list.
        let mut words = FxHashMap::<Value, Vec<Pending>>::default();
        for block in function.reverse_postorder() {
            let mut pending: Vec<Pending> = Vec::new();
            for &value in &function[block].insts {
                let Some(access) = Access::of(function, value).filter(|access| !access.is_atomic) else {
                    pending.retain(|_| !function[value].op.has_effect());
                    continue;
                };
                let ((base, offset), size) =
                    (function.split_offset(function[value].args[0]), access.ty.size() as i32);
                let facts = provenance.of(func, base);
                let is_apart = |other: &Pending| {
                    other.base == base
                        && offset
                            .checked_sub(other.offset)
                            .is_some_and(|distance| distance >= other.size || distance <= -size)
                };
                pending.retain(|other| !facts.roots.contains(&other.root) || is_apart(other));
                if let [root] = facts.roots[..]
                    && is_narrow(function, &function[value])
                    && facts.align >= 4
                    && offset % size == 0
                    && pending.len() < MAX_PENDING
                {
                    pending.push(Pending { store: value, root, base, offset, size });
                    let is_in_word = |other: &Pending| other.base == base && other.offset >> 2 == offset >> 2;
                    let mut word: Vec<Pending> = pending.iter().copied().filter(is_in_word).collect();
                    if word.iter().map(|part| part.size).sum::<i32>() == 4 {
                        pending.retain(|other| !is_in_word(other));
                        sort_by_number(&mut word, |part| (part.offset & 3) as u64);
                        words.extend(word.iter().map(|part| (part.store, Vec::new())));
                        words.insert(value, word);
                    }
                }
            }
        }
        let stored: FxHashMap<Value, Value> =
            words.keys().map(|&store| (store, function[store].args[1])).collect();
        function.rewrite(|b, value| {
            let Some(first) = words.get(&value)?.first() else { return Some(b.undef(Type::VOID)) };
            let pieces: Values =
                words[&value].iter().map(|part| b.function.resolve(stored[&part.store])).collect();
            let (place, word) =
                (b.offset(first.base, first.offset as u32), b.slice_bits(&pieces, 0, Type::I32));
            Some(b.store(place, word, 4))
        });
    }
}
