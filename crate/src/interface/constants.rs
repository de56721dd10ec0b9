//! Moves constant tables out of the shader, into one buffer that the host fills.

use cranelift_entity::{EntitySet, SecondaryMap};
use rustc_hash::FxHashMap;

use crate::ir::{Program, Root, RootKind, Table};
use crate::sort::sort_distinct;

/// Moves each used table of more than `threshold` bytes, and returns the buffer's contents.
pub fn pool_tables(programs: &mut [&mut Program], threshold: u32) -> Vec<u8> {
    let moved: Vec<Vec<Root>> = programs.iter().map(|program| movable_tables(program, threshold)).collect();
    // In the order of the input, once each.
    let mut tables = Vec::new();
    for (program, roots) in programs.iter().zip(&moved) {
        tables.extend(roots.iter().filter_map(|&root| table(program, root)));
    }
    sort_distinct(&mut tables, |table| u64::from(table.symbol.module) << 32 | u64::from(table.symbol.index));
    let mut bytes = Vec::new();
    let mut place = |table: &Table| {
        bytes.resize(bytes.len().next_multiple_of(table.align as usize), 0);
        bytes.extend(&table.bytes);
        (bytes.len() - table.bytes.len()) as u32
    };
    let offsets: FxHashMap<_, _> = tables.into_iter().map(|table| (table.symbol, place(table))).collect();
    bytes.resize(bytes.len().next_multiple_of(4), 0);

    for (program, roots) in programs.iter_mut().zip(moved).filter(|(_, roots)| !roots.is_empty()) {
        let mut places = SecondaryMap::<Root, Option<u32>>::new();
        roots
            .into_iter()
            .for_each(|root| places[root] = table(program, root).map(|table| offsets[&table.symbol]));
        let buffer = program.add_root("constants", RootKind::Constants, bytes.len() as u32);
        program.move_roots(|b, root| {
            let offset = places[root]?;
            let start = b.address(buffer);
            Some(b.offset(start, offset))
        });
    }
    bytes
}

fn table(program: &Program, root: Root) -> Option<&Table> {
    match &program.roots[root].kind {
        RootKind::Table(table) => Some(table),
        _ => None,
    }
}

/// Addresses differ from kernel to kernel, so a table that holds one stays, and so does its target.
fn movable_tables(program: &Program, threshold: u32) -> Vec<Root> {
    let mut roots: Vec<Root> = program
        .roots
        .keys()
        .filter(|&root| table(program, root).is_some() && program.roots[root].size > threshold)
        .collect();
    if !roots.is_empty() {
        let used = program.used_roots();
        let mut pinned = EntitySet::new();
        for root in program.roots.keys() {
            for &(_, target) in table(program, root).map_or(&[][..], |table| &table.pointers) {
                pinned.insert(root);
                pinned.insert(target);
            }
        }
        roots.retain(|&root| used.contains(root) && !pinned.contains(root));
    }
    roots
}
