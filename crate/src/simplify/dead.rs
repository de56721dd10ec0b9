//! Removes the instructions and block parameters that no effect and no branch depends on.

use cranelift_entity::EntityRef;

use crate::ir::*;
use crate::sort::sort_by_number;

pub fn remove(function: &mut Function, program: &Program) {
    let order = function.reverse_postorder();
    let mut pending = Vec::new();
    let mut passed = Vec::new();
    for &block in &order {
        let BlockData { insts, terminator, .. } = &function[block];
        pending.extend(insts.iter().filter(|&&value| match function[value].op {
            Op::Call(callee) => !program.functions[callee].is_pure,
            op => op.has_effect(),
        }));
        pending.extend(terminator.operands());
        for edge in terminator.edges() {
            passed.extend(function[edge.target].params.iter().copied().zip(edge.args.iter().copied()));
        }
    }
    sort_by_number(&mut passed, |(param, _)| param.as_u32().into());

    let mut is_live = vec![false; function.values.len()];
    while let Some(value) = pending.pop() {
        if std::mem::replace(&mut is_live[Value::index(value)], true) {
            continue;
        }
        pending.extend(&function[value].args);
        if function[value].op == Op::Param {
            let own = &passed[passed.partition_point(|&(param, _)| param < value)..];
            pending.extend(own.iter().take_while(|&&(param, _)| param == value).map(|&(_, arg)| arg));
        }
    }

    if passed.iter().any(|(param, _)| !is_live[param.index()]) {
        for &block in &order {
            let mut terminator = std::mem::take(&mut function[block].terminator);
            for edge in terminator.edges_mut() {
                let mut params = function[edge.target].params.iter();
                edge.args.retain(|_| params.next().is_some_and(|param| is_live[param.index()]));
            }
            function[block].terminator = terminator;
        }
        order[1..].iter().for_each(|&block| function[block].params.retain(|param| is_live[param.index()]));
    }
    order.iter().for_each(|&block| function[block].insts.retain(|value| is_live[value.index()]));
}
