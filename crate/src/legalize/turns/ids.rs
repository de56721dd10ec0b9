//! Computes a work-item's ids from its index in the group, since the device's own are the invocation's.

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;

use super::{Turns, state};
use crate::ir::*;
use crate::simplify;

/// The most instructions that are repeated to spare keeping their result.
const LARGEST_REPEATED: u8 = 8;

/// Pairs each input that the function reads, and that must change, with what it is for this work-item.
pub fn replacements(b: &mut Builder, turns: Turns, item: Value) -> Vec<(Value, Value)> {
    if !turns.is_exact {
        return vec![(b.input(Input::LocalIndex, Type::I32), item)];
    }
    let size = turns.group_size.map(|extent| b.i32(extent));
    let size = b.construct(&size);
    let index = below(b, item, turns.items());
    let mut stride = 1;
    let local = turns.group_size.map(|extent| {
        let row = b.with(Op::UDiv, index, stride.into());
        stride *= extent;
        let id = if stride == turns.items() { row } else { b.with(Op::URem, row, extent.into()) };
        below(b, id, extent)
    });
    let group = b.input(Input::GroupId, b.ty(size));
    let global = [0, 1, 2].map(|axis: u8| {
        let group = b.extract(group, axis);
        let first = b.with(Op::Mul, group, turns.group_size[usize::from(axis)].into());
        b.add(first, local[usize::from(axis)])
    });
    let answers = [
        (Input::GroupSize, size),
        (Input::LocalIndex, index),
        (Input::LocalId, b.construct(&local)),
        (Input::GlobalId, b.construct(&global)),
    ];
    answers.into_iter().map(|(input, answer)| (b.input(input, b.ty(answer)), answer)).collect()
}

/// The same number, in a form that shows later passes how small it is.
fn below(b: &mut Builder, number: Value, limit: u32) -> Value {
    b.with(Op::And, number, (limit.next_power_of_two() - 1).into())
}

/// Other functions learn their work-item from a private root. Returns that, if any needs it.
pub fn replace_in_callees(program: &mut Program, turns: Turns) -> Option<Root> {
    let mut current_item = None;
    for func in program.live_funcs().into_iter().filter(|&func| func != Program::KERNEL) {
        let is_id = |inst: &Inst| {
            use Input::*;
            matches!(inst.op, Op::Input(GroupSize | LocalIndex | LocalId | GlobalId))
        };
        if !program.functions[func].values.values().any(is_id) {
            continue;
        }
        let root = *current_item.get_or_insert_with(|| state::add_array(program, "item", None, Type::I32, 1));
        let b = &mut Builder::new(&mut program.functions[func]);
        let (insts, terminator) = b.reopen(Function::ENTRY);
        let zero = b.i32(0);
        let item = b.emit(Op::Read(root), Type::I32, &[zero]);
        for (input, answer) in replacements(b, turns, item) {
            b.function.replace(input, answer);
        }
        b.function[Function::ENTRY].insts.extend(insts);
        b.function[Function::ENTRY].terminator = terminator;
        simplify::clean_up(program, func);
    }
    current_item
}

/// Computes what follows from the inputs in a few steps again in each block that uses it, so that it crosses no cut.
/// Cleaning up merges the copies within a stage.
pub fn repeat_cheap_values(function: &mut Function) {
    let mut costs = SecondaryMap::<Value, Option<u8>>::new();
    for (value, inst) in function.instructions() {
        let cost_of = |&arg: &Value| if function[arg].op.is_floating() { Some(0) } else { costs[arg] };
        let total = inst.args.iter().map(cost_of).try_fold(1u8, |sum, cost| sum.checked_add(cost?));
        costs[value] = total.filter(|&total| total <= LARGEST_REPEATED && is_cheap(inst));
    }
    for block in function.reverse_postorder() {
        let used: Vec<Value> = function.uses_in(block).collect();
        let own = std::mem::take(&mut function[block].insts);
        let mut copies = FxHashMap::default();
        for value in used {
            repeat(function, block, value, &costs, &mut copies);
        }
        function[block].insts.extend(own);
        function.map_uses_in(block, |value| copies.get(&value).copied().unwrap_or(value));
        copies.into_iter().for_each(|(value, copy)| costs[copy] = costs[value]);
    }
}

fn is_cheap(inst: &Inst) -> bool {
    use Op::*;
    matches!(inst.op, Extract(_) | Add | Sub | Mul | And | Or | Shl | LShr | AShr | Trunc | ZExt | SExt)
        || inst.op.is_comparison()
}

fn repeat(
    function: &mut Function,
    block: Block,
    value: Value,
    costs: &SecondaryMap<Value, Option<u8>>,
    copies: &mut FxHashMap<Value, Value>,
) -> Value {
    if costs[value].is_none() || copies.contains_key(&value) {
        return copies.get(&value).copied().unwrap_or(value);
    }
    let Inst { op, ty, args, origin, .. } = function[value].clone();
    let args: Values = args.into_iter().map(|arg| repeat(function, block, arg, costs, copies)).collect();
    let copy = function.add_value(op, ty, &args, origin);
    function[block].insts.push(copy);
    copies.insert(value, copy);
    copy
}
