//! What the input declares each root to be, so that a finding can speak of elements.

use cranelift_entity::SecondaryMap;

use super::{Shape, Variable, source};
use crate::ir::*;
use crate::lower::Context;
use crate::sources::Sources;

/// The root that a check's tag stands for, if that is always the same.
pub fn known_root(function: &Function, tag: Value) -> Option<Root> {
    function.constant(tag).map(|tag| Root::from_u32(tag as u32))
}

/// For each root that is a variable of the input, its `alloca`.
pub fn private_variables(program: &Program) -> SecondaryMap<Root, Option<Origin>> {
    let mut origins = SecondaryMap::new();
    for (_, function) in program.live_functions() {
        for (_, inst) in function.instructions() {
            if let Op::Check(Check::Fresh { .. }) = inst.op
                && let Some(root) = known_root(function, inst.args[0])
            {
                origins[root] = Some(inst.origin);
            }
        }
    }
    origins
}

pub fn shapes(
    sources: &Sources,
    program: &Program,
    allocas: &SecondaryMap<Root, Option<Origin>>,
) -> Vec<Option<Shape>> {
    let of_variable = |(root, data): (Root, &RootData)| {
        // An `alloca` may make several of its type.
        source::shape_of_variable(sources, allocas[root]?).map(|shape| Shape { size: data.size, ..shape })
    };
    let mut shapes: Vec<Option<Shape>> = program.roots.iter().map(of_variable).collect();
    for (&symbol, root) in &program.global_roots {
        shapes[root.tag() as usize] = Some(source::shape_of_global(sources, symbol));
    }
    shapes
}

pub fn variables(Context { sources, variables, .. }: Context) -> Vec<Variable> {
    let describe = |(&symbol, &offset): (&Symbol, &u32)| Variable {
        name: sources.global(symbol).source_name().to_owned(),
        offset,
        shape: source::shape_of_global(sources, symbol),
    };
    variables.offsets.iter().map(describe).collect()
}
