//! Comparisons, selection and shuffles.

use super::Class::{Any, Float, Int};
use super::call::one;
use super::float::{self, EQUAL, GREATER, LESS, UNORDERED};
use super::{Call, Mangled, Outcome};
use crate::emit::{group, pick_lane};
use crate::ir::{Builder, Op, Result, Value, Values};

/// A shuffle that picks among more lanes at run time goes through an array.
const LONGEST_SELECT_CHAIN: usize = 8;

pub fn lower(mangled: &Mangled, call: &mut Call) -> Outcome {
    let comparison =
        |call: &mut Call, outcomes| truth(call, "TT", |b, x| float::compare(b, outcomes, x[0], x[1]));
    let class =
        |call: &mut Call, test: fn(&mut Builder, Value) -> Value| truth(call, "T", |b, x| test(b, x[0]));
    Some(match mangled.name {
        "isequal" => comparison(call, EQUAL),
        "isnotequal" => comparison(call, LESS | GREATER | UNORDERED),
        "isgreater" => comparison(call, GREATER),
        "isgreaterequal" => comparison(call, GREATER | EQUAL),
        "isless" => comparison(call, LESS),
        "islessequal" => comparison(call, LESS | EQUAL),
        "islessgreater" => comparison(call, LESS | GREATER),
        "isordered" => comparison(call, LESS | EQUAL | GREATER),
        "isunordered" => comparison(call, UNORDERED),
        "isfinite" => class(call, float::is_finite),
        "isinf" => class(call, float::is_infinite),
        "isnan" => class(call, float::is_nan),
        "isnormal" => class(call, float::is_normal),
        "signbit" => class(call, float::is_negative),
        "any" => top_bits(call, Op::Or),
        "all" => top_bits(call, Op::And),
        "select" => {
            let is_vector = call.result?.lanes > 1;
            call.map(Any, "TTI", |b, x| {
                let chosen = b.with(if is_vector { Op::SLt } else { Op::Ne }, x[2], 0);
                b.select(chosen, x[1], x[0])
            })
        }
        "bitselect" => call.map(Any, "TTT", |b, x| {
            let [clear, set, mask] = [0, 1, 2].map(|index| b.bits_of(x[index]));
            let differing = b.xor(clear, set);
            let taken = b.and(differing, mask);
            let bits = b.xor(clear, taken);
            b.reinterpret(bits, b.ty(x[0]))
        }),
        "shuffle" => shuffle(call, "TV"),
        "shuffle2" => shuffle(call, "TTV"),
        _ => return None,
    })
}

/// True is 1 for a scalar, and all ones in a vector.
fn truth(call: &mut Call, signature: &str, test: impl Fn(&mut Builder, &[Value]) -> Value) -> Result<Values> {
    let result = call.returns(Int)?;
    call.map(Float, signature, |b, x| {
        let holds = test(b, x);
        b.resize(holds, result.lane.bits(), result.lanes > 1)
    })
}

fn top_bits(call: &mut Call, combine: Op) -> Result<Values> {
    call.expect(Int, "T")?;
    let lanes = call.lanes(0);
    let combined = lanes[1..].iter().fold(lanes[0], |so_far, &lane| call.b.binary(combine, so_far, lane));
    let is_set = call.b.with(Op::SLt, combined, 0);
    one(call.b.resize(is_set, 32, false))
}

fn shuffle(call: &mut Call, signature: &str) -> Result<Values> {
    call.expect(Any, signature)?;
    let mask = signature.len() - 1;
    if !call.shape(mask).lane.is_int() {
        return call.mismatch();
    }
    let sources: Values = (0..mask).flat_map(|index| call.lanes(index)).collect();
    let indices = call.lanes(mask);
    let b = &mut *call.b;
    let is_fixed = indices.iter().all(|&index| b[index].op.is_constant());
    let ty = b.ty(sources[0]);
    let array = (!is_fixed && sources.len() > LONGEST_SELECT_CHAIN).then(|| {
        let size = sources.len() as u32 * ty.stride();
        let array = b.temporary(size);
        for (&source, position) in sources.iter().zip(0..) {
            let place = b.offset(array, position * ty.stride());
            b.store(place, source, ty.stride());
        }
        array
    });
    let pick = |index| {
        let index = b.with(Op::And, index, sources.len().next_power_of_two() as u64 - 1);
        let Some(array) = array else { return pick_lane(b, &sources, index) };
        let place = b.index(array, index, ty.stride());
        b.load(ty, place, ty.stride())
    };
    let lanes = indices.into_iter().map(pick).collect();
    Ok(group(b, lanes))
}
