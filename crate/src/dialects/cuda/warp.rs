//! A warp is a subgroup of 32 lanes. Names come without their `llvm.nvvm.`.
//!
//! The lanes that a mask names must all make the call, so they are among the active ones. A mask then only has to
//! keep out the others, such as a neighbouring tile that is at the same place.

use crate::builtins::{Call, Class, Outcome, nothing, one};
use crate::emit::{reduction, subgroup};
use crate::ir::{
    Atomic, Builder, Op, Program, Reduction, Result, Space, Span, Subgroup, SubgroupQuery, Type, Value,
    Values,
};
use crate::provenance::Provenance;

const LAST_LANE: u64 = 31;

pub fn lower(name: &str, call: &mut Call) -> Outcome {
    let words: Vec<&str> = name.split('.').collect();
    Some(match words[..] {
        ["read", "ptx", "sreg", "warpsize"] => one(call.b.i32(32)),
        ["read", "ptx", "sreg", "laneid"] => one(subgroup::lane(call.b)),
        ["read", "ptx", "sreg", "warpid"] => one(subgroup::query(call.b, SubgroupQuery::Id)),
        ["read", "ptx", "sreg", "lanemask", relation] => one(lanes_beside(call.b, relation)),
        ["activemask"] => one(subgroup::active_lanes(call.b).0[0]),
        ["bar", "warp", "sync"] => {
            call.b.emit(Op::Subgroup(Subgroup::Barrier { local: true, global: true }), Type::VOID, &[]);
            nothing()
        }
        ["shfl", "sync", mode, ty] => take_mask(call, 0).and_then(|_| shuffle(call, mode, ty)),
        ["shfl", mode, ty] => shuffle(call, mode, ty),
        ["vote", mode, "sync"] => take_mask(call, 0).and_then(|mask| vote(call, mode, mask)),
        ["vote", mode] => {
            let everyone = call.b.i32(u32::MAX);
            vote(call, mode, everyone)
        }
        ["match", mode, "sync", _] => take_mask(call, 0).and_then(|mask| match_lanes(call, mode, mask)),
        ["redux", "sync", operation] => {
            use Reduction::*;
            let index = ["add", "min", "max", "umin", "umax", "and", "or", "xor"]
                .iter()
                .position(|&it| it == operation)?;
            take_mask(call, 1)
                .and_then(|mask| reduce(call, [Add, SMin, SMax, UMin, UMax, And, Or, Xor][index], mask))
        }
        _ => return None,
    })
}

fn take_mask(call: &mut Call, position: usize) -> Result<Value> {
    match call.args.get(position).map(|parts| &parts[..]) {
        Some(&[mask]) if call.b.ty(mask) == Type::I32 => Ok(call.args.remove(position)[0]),
        _ => call.mismatch(),
    }
}

fn lanes_beside(b: &mut Builder, relation: &str) -> Value {
    let lane = subgroup::lane(b);
    let (bits, is_inverted) = match relation {
        "eq" => (1, false),
        "ge" => (!0, false),
        "gt" => (!1, false),
        "lt" => (!0, true),
        _ => (!1, true),
    };
    let bits = b.i32(bits);
    let lanes = b.binary(Op::Shl, bits, lane);
    if is_inverted { b.not(lanes) } else { lanes }
}

/// PTX's `shfl`. Its last operand has the bits that name a segment from bit 8 on, and below them the bound within
/// a segment. A lane whose source is past the bound keeps its own value.
fn shuffle(call: &mut Call, mode: &str, ty: &str) -> Result<Values> {
    call.expect(Class::Any, "Tnn")?;
    let value = call.scalar(0);
    if !matches!(call.b.ty(value), Type::I32 | Type::F32) {
        return call.mismatch();
    }
    let [operand, packed] = [1, 2].map(|index| call.b.resize(call.args[index][0], 32, false));
    let b = &mut *call.b;
    let lane = subgroup::lane(b);
    let operand = b.with(Op::And, operand, LAST_LANE);
    let segment_bits = b.with(Op::LShr, packed, 8);
    let segment_bits = b.with(Op::And, segment_bits, LAST_LANE);
    let inner_bits = b.with(Op::Xor, segment_bits, LAST_LANE);
    let first = b.and(lane, segment_bits);
    let bound = b.and(packed, inner_bits);
    let bound = b.or(first, bound);
    let source = match mode {
        "up" => b.sub(lane, operand),
        "down" => b.add(lane, operand),
        "bfly" => b.xor(lane, operand),
        _ => {
            let inner = b.and(operand, inner_bits);
            b.or(first, inner)
        }
    };
    let spans_warp = b.function.constant(packed) == Some(LAST_LANE);
    let is_inside = match mode {
        "up" => b.binary(Op::SLe, bound, source),
        "bfly" | "idx" if spans_warp => b.bool(true),
        _ => b.binary(Op::SLe, source, bound),
    };
    let source = b.select(is_inside, source, lane);
    let mut results = subgroup::shuffle(b, &[value], source);
    results.extend(ty.ends_with('p').then_some(is_inside));
    Ok(results)
}

fn vote(call: &mut Call, mode: &str, mask: Value) -> Result<Values> {
    call.expect(Class::Int, "n")?;
    let b = &mut *call.b;
    let holds = b.with(Op::Ne, call.args[0][0], 0);
    let objects = match mode {
        "all" => b.not(holds),
        _ => holds,
    };
    let lanes = lanes_where(b, objects, mask);
    one(match mode {
        "ballot" => lanes,
        "any" => b.with(Op::Ne, lanes, 0),
        "all" => b.with(Op::Eq, lanes, 0),
        _ => {
            let fails = b.not(holds);
            let others = lanes_where(b, fails, mask);
            let fewer = b.binary(Op::UMin, lanes, others);
            b.with(Op::Eq, fewer, 0)
        }
    })
}

fn lanes_where(b: &mut Builder, holds: Value, mask: Value) -> Value {
    let lanes = subgroup::ballot(b, holds).0[0];
    b.and(lanes, mask)
}

/// Folds in the value of each active lane of the mask, given as a bit.
fn fold_lanes(
    b: &mut Builder,
    value: Value,
    mask: Value,
    first: Value,
    step: impl FnOnce(&mut Builder, Value, Value, Value) -> Value,
) -> Value {
    let always = b.bool(true);
    let members = lanes_where(b, always, mask);
    let lanes = b.i32(32);
    b.accumulate(lanes, &[first], |b, lane, so_far| {
        let theirs = subgroup::shuffle(b, &[value], lane)[0];
        let lowest = b.i32(1);
        let bit = b.binary(Op::Shl, lowest, lane);
        let member = b.and(members, bit);
        let is_member = b.with(Op::Ne, member, 0);
        let next = step(b, so_far[0], theirs, bit);
        Values::from_slice(&[b.select(is_member, next, so_far[0])])
    })[0]
}

fn match_lanes(call: &mut Call, mode: &str, mask: Value) -> Result<Values> {
    call.expect(Class::Int, "n")?;
    let value = call.scalar(0);
    let b = &mut *call.b;
    let none = b.i32(0);
    let equal = fold_lanes(b, value, mask, none, |b, so_far, theirs, bit| {
        let is_equal = b.binary(Op::Eq, theirs, value);
        let own = b.select(is_equal, bit, none);
        b.or(so_far, own)
    });
    if mode == "any" {
        return one(equal);
    }
    let always = b.bool(true);
    let members = lanes_where(b, always, mask);
    let are_equal = b.binary(Op::Eq, equal, members);
    Ok(Values::from_slice(&[b.select(are_equal, mask, none), are_equal]))
}

fn reduce(call: &mut Call, op: Reduction, mask: Value) -> Result<Values> {
    call.expect(Class::Int, "n")?;
    let value = call.b.resize(call.args[0][0], 32, false);
    let b = &mut *call.b;
    if b.function.constant(mask) == Some(u32::MAX.into()) {
        return one(subgroup::combine(b, op, Span::All, value));
    }
    let first = reduction::identity(b, op, Type::I32);
    one(fold_lanes(b, value, mask, first, |b, so_far, theirs, _| reduction::step(b, op, so_far, theirs)))
}

/// Much CUDA code counts on the lanes of a warp to run in step, and only marks its shared memory `volatile`:
///
/// ```text
/// if (tid < 32) { sums[tid] += sums[tid + 32]; sums[tid] += sums[tid + 16]; ... }
/// ```
///
/// So the warp meets before and after each such store. A volatile word is an atomic by now.
pub fn keep_volatile_code_in_step(program: &mut Program) {
    let is_volatile = |op| matches!(op, Op::Atomic(Atomic::Store) | Op::MarkVolatile);
    if !program.kernel().instructions().any(|(_, inst)| is_volatile(inst.op)) {
        return;
    }
    let provenance = Provenance::new(program);
    program.edit(Program::KERNEL, |function, program| {
        let is_shared = |pointer| {
            let mut roots =
                provenance.of(Program::KERNEL, pointer).roots.iter().map(|&root| &program.roots[root]);
            roots.any(|root| root.kind.space() == Space::Local && root.name != super::nvvm::COUNTER)
        };
        let meet = |b: &mut Builder| {
            b.emit(Op::Subgroup(Subgroup::Barrier { local: true, global: false }), Type::VOID, &[]);
        };
        let mut follows_mark = false;
        function.rewrite(|b, value| {
            let is_store = match b[value].op {
                Op::MarkVolatile => {
                    follows_mark = is_shared(b[value].args[0]);
                    false
                }
                Op::Load { .. } => {
                    follows_mark = false;
                    false
                }
                Op::Store { .. } => std::mem::take(&mut follows_mark),
                op => is_volatile(op) && is_shared(b[value].args[0]),
            };
            is_store.then(|| {
                meet(b);
                let store = b.emit(b[value].op, Type::VOID, &b.operands(value));
                meet(b);
                store
            })
        });
    });
}
