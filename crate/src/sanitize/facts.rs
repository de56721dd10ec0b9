//! Facts about one function's values, found before it is changed.

use cranelift_entity::{EntitySet, SecondaryMap};

use crate::ir::*;

pub struct Facts {
    pub used: EntitySet<Value>,
    /// Those that may hold a bit which nothing has set. Only they get a shadow.
    pub doubtful: EntitySet<Value>,
    /// The reads that only make a first guess for a compare-and-exchange, which puts a stale one right.
    pub guesses: EntitySet<Value>,
}

impl Facts {
    pub fn new(function: &Function, is_doubtful_itself: &dyn Fn(Op) -> bool) -> Self {
        let mut used = EntitySet::new();
        // From each value to those that are computed from it, and from each parameter to its arguments.
        let mut users = SecondaryMap::<Value, Vec<Value>>::new();
        let mut passed = SecondaryMap::<Value, Vec<Value>>::new();
        let mut doubtful = function.params().to_vec();
        let mut expected = Vec::new();
        for block in function.reverse_postorder() {
            function.uses_in(block).for_each(|value| _ = used.insert(value));
            for &value in &function[block].insts {
                let Inst { op, ref args, .. } = function[value];
                doubtful.extend(is_doubtful_itself(op).then_some(value));
                expected.extend(matches!(op, Op::AtomicAt(_, Atomic::CompareExchange)).then(|| args[1]));
                if op.accessed_root().is_none() {
                    args.iter().for_each(|&arg| users[arg].push(value));
                }
            }
            for edge in function[block].terminator.edges() {
                for (&param, &arg) in function[edge.target].params.iter().zip(&edge.args) {
                    users[arg].push(param);
                    passed[param].push(arg);
                }
            }
        }
        let guesses = closure(expected, &|value| match function[value].op {
            Op::Bitcast => &function[value].args,
            _ => &passed[value],
        });
        Self { used, doubtful: closure(doubtful, &|value| &users[value]), guesses }
    }
}

fn closure<'a>(mut pending: Vec<Value>, next: &dyn Fn(Value) -> &'a [Value]) -> EntitySet<Value> {
    let mut reached = EntitySet::new();
    while let Some(value) = pending.pop() {
        if reached.insert(value) {
            pending.extend(next(value));
        }
    }
    reached
}
