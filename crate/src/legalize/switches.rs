//! Splits a switch that has more cases than the target takes. The default of each part leads to the next.

use crate::ir::*;

pub fn split_long_switches(program: &mut Program, max_cases: usize) {
    for func in program.live_funcs() {
        let function = &mut program.functions[func];
        let mut pending: Vec<Block> = function.blocks.keys().collect();
        while let Some(block) = pending.pop() {
            let rest = function.blocks.next_key();
            let Terminator::Switch(selector, cases, edges) = &mut function[block].terminator else {
                continue;
            };
            if cases.len() > max_cases {
                let terminator =
                    Terminator::Switch(*selector, cases.split_off(max_cases), edges.split_off(max_cases));
                edges.push(Edge::new(rest, &[]));
                function.blocks.push(BlockData { terminator, ..BlockData::default() });
                pending.push(rest);
            }
        }
    }
}
