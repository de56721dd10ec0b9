//! Keeps a compiler that reorders float sums, as WGSL allows, from undoing what depends on their rounding.
//!
//! `(a + b) - a` is `b` on paper, but a compensated sum computes it to learn what the addition lost. So where a
//! sum has terms that cancel, each of its steps is *pinned*: its bits pass through an XOR with a zero that is
//! only known at run time, and no compiler can see through that.
//!
//! ```text
//! t = a + b                      t = pin(a + b)
//! lost = b - (t - a)             lost = pin(b - pin(t - a))
//! ```
//!
//! Sums of products of such results are pinned too, as they are in Dekker's exact product. Other code is left alone.

mod terms;

use cranelift_entity::{EntitySet, SecondaryMap};
use rustc_hash::FxHashMap;

use self::terms::Expander;
use crate::ir::*;

pub fn pin_cancelling_sums(program: &mut Program) -> Result<()> {
    let adds_floats = |inst: &Inst| matches!(inst.op, Op::FAdd | Op::FSub | Op::MulAdd | Op::Fma);
    if !program.live_functions().any(|(_, function)| function.values.values().any(adds_floats)) {
        return Ok(());
    }
    let mut expander = Expander::new(program);
    let mut pinned = SecondaryMap::<Func, Vec<Value>>::new();
    for func in program.callees_first()? {
        pinned[func] = delicate_steps(program, func, &mut expander, &pinned);
        pinned[func].extend(shared_products(&program.functions[func]));
    }
    for (func, steps) in pinned.iter().filter(|(_, steps)| !steps.is_empty()) {
        pin(&mut program.functions[func], steps);
    }
    Ok(())
}

/// The values of one function that must be rounded just as they are written. Its callees' are known.
fn delicate_steps(
    program: &Program,
    func: Func,
    expander: &mut Expander,
    pinned: &SecondaryMap<Func, Vec<Value>>,
) -> Vec<Value> {
    let function = &program.functions[func];
    let mut steps = Vec::new();
    let mut cancelled = EntitySet::new();
    for (value, inst) in function.instructions().filter(|(_, inst)| inst.ty.is_float()) {
        let inherits = match inst.op {
            Op::Call(callee) => !pinned[callee].is_empty(),
            Op::Extract(_) | Op::Construct | Op::FNeg => inst.args.iter().any(|&arg| cancelled.contains(arg)),
            _ => false,
        };
        if inherits {
            cancelled.insert(value);
        }
        if !matches!(inst.op, Op::FAdd | Op::FSub | Op::MulAdd | Op::Fma | Op::Call(_)) {
            continue;
        }
        for lane in 0..inst.ty.lanes {
            let sum = expander.expand(func, value, lane);
            let has_exact_product = sum.steps.iter().any(|&step| match function[step].op {
                Op::FMul | Op::MulAdd | Op::Fma => {
                    function[step].args[..2].iter().all(|&factor| cancelled.contains(factor))
                }
                _ => false,
            });
            let cancels = sum.has_interfering_terms();
            if cancels {
                cancelled.insert(value);
            }
            if cancels || has_exact_product {
                steps.extend(&sum.steps);
            }
        }
    }
    steps
}

/// The fused operations whose product is also computed alone, as in `p = a * b; lost = fma(a, b, -p)`, and those
/// products. A driver that saw both would compute one product and round it.
fn shared_products(function: &Function) -> Vec<Value> {
    let factors = |inst: &Inst| {
        let mut pair = [inst.args[0], inst.args[1]];
        for factor in &mut pair {
            if function[*factor].op == Op::FNeg {
                *factor = function[*factor].args[0];
            }
        }
        (pair[0].min(pair[1]), pair[0].max(pair[1]))
    };
    let with_op = |op| function.instructions().filter(move |(_, inst)| inst.op == op);
    let fused: Vec<_> = with_op(Op::Fma).collect();
    if fused.is_empty() {
        return Vec::new();
    }
    let products: FxHashMap<_, _> = with_op(Op::FMul).map(|(value, inst)| (factors(inst), value)).collect();
    fused
        .into_iter()
        .filter_map(|(value, inst)| Some([value, *products.get(&factors(inst))?]))
        .flatten()
        .collect()
}

fn pin(function: &mut Function, steps: &[Value]) {
    let mut is_pinned = EntitySet::new();
    steps.iter().for_each(|&step| _ = is_pinned.insert(step));
    let zero = prepend_hidden_zero(function);
    function.rewrite(|b, value| {
        if !is_pinned.contains(value) {
            return None;
        }
        let Inst { op, ty, .. } = b[value];
        let mut args = b.operands(value);
        if op == Op::Fma {
            args[0] = hide(b, args[0], zero);
        }
        let rounded = b.emit(op, ty, &args);
        Some(hide(b, rounded, zero))
    });
}

/// A half goes by way of a float, since the target has no integer of its width.
fn hide(b: &mut Builder, x: Value, zero: Value) -> Value {
    let ty = b.ty(x);
    let single = b.convert(Op::FloatResize, x, Type::F32);
    let bits = b.bits_of(single);
    let zeros = b.splat(zero, ty.lanes);
    let hidden = b.xor(bits, zeros);
    let single = b.reinterpret(hidden, b.ty(single));
    b.convert(Op::FloatResize, single, ty.lane())
}

/// A group's id is below the number of groups. That needs no binding, and is the same for the whole group.
fn prepend_hidden_zero(function: &mut Function) -> Value {
    let mut b = Builder::new(function);
    let (insts, terminator) = b.reopen(Function::ENTRY);
    let [id, count] = [Input::GroupId, Input::NumGroups].map(|input| {
        let vector = b.input(input, Type::I32.with_lanes(3));
        b.extract(vector, 0)
    });
    let zero = b.binary(Op::UDiv, id, count);
    function[Function::ENTRY].insts.extend(insts);
    function[Function::ENTRY].terminator = terminator;
    zero
}
