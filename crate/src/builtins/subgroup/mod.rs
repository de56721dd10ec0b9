//! `cl_khr_subgroups` with its extensions, and Intel's. A function that all lanes must call is built like its
//! twin for any lanes.

mod ballot;
mod block;
mod shuffle;

use super::Class::{Any, Float, Int};
use super::call::one;
use super::collective::{reduction_named, split_span};
use super::work_item::widened;
use super::{Call, Mangled, Outcome};
use crate::emit::{LaneSet, subgroup};
use crate::ir::{
    Builder, MAX_SUBGROUP_SIZE, Op, Query, Reduction, Result, Span, SubgroupQuery, Type, Value, Values,
};

pub fn lower(mangled: &Mangled, call: &mut Call) -> Outcome {
    if let Some(name) = mangled.name.strip_prefix("get_") {
        return query(name, call).or_else(|| ballot::own_set(name, call));
    }
    if let Some(name) = mangled.name.strip_prefix("intel_sub_group_") {
        return shuffle::intel(name, call).or_else(|| block::lower(name, call));
    }
    let name = mangled.name.strip_prefix("sub_group_")?;
    let name = name.strip_prefix("non_uniform_").unwrap_or(name);
    vote(name, call)
        .or_else(|| shuffle::lower(name, call))
        .or_else(|| ballot::lower(name, call))
        .or_else(|| arithmetic(name, mangled, call))
}

fn query(name: &str, call: &mut Call) -> Outcome {
    let query = match name {
        "sub_group_local_id" => SubgroupQuery::Lane,
        "sub_group_id" => SubgroupQuery::Id,
        "num_sub_groups" => SubgroupQuery::Count,
        "sub_group_size" => SubgroupQuery::Size,
        "max_sub_group_size" => SubgroupQuery::MaxSize,
        "enqueued_num_sub_groups" => return Some(widened(call, enqueued_count)),
        _ => return None,
    };
    Some(widened(call, |b| subgroup::query(b, query)))
}

/// A group that is as large as was asked for has just its own count, however the device divides it.
fn enqueued_count(b: &mut Builder) -> Value {
    let [enqueued, own] = [Query::EnqueuedLocalSize, Query::LocalSize].map(|query| {
        let [width, height, depth] = [0, 1, 2].map(|dimension| b.query(query, dimension));
        let area = b.mul(width, height);
        b.mul(area, depth)
    });
    let size = subgroup::query(b, SubgroupQuery::MaxSize);
    let last = b.with(Op::Sub, enqueued, 1);
    let before_last = b.binary(Op::UDiv, last, size);
    let computed = b.with(Op::Add, before_last, 1);
    let count = subgroup::query(b, SubgroupQuery::Count);
    let is_whole = b.binary(Op::Eq, enqueued, own);
    b.select(is_whole, count, computed)
}

fn vote(name: &str, call: &mut Call) -> Outcome {
    let holds = match name {
        "all" => condition(call).map(|condition| subgroup::all(call.b, condition)),
        "any" => condition(call).map(|condition| subgroup::any(call.b, condition)),
        "all_equal" => all_equal(call),
        "elect" => {
            let first = subgroup::active_lanes(call.b).lowest(call.b);
            let own = subgroup::lane(call.b);
            Ok(call.b.binary(Op::Eq, own, first))
        }
        _ => return None,
    };
    Some(holds.and_then(|holds| widened(call, |_| holds)))
}

/// The first argument as a truth value.
fn condition(call: &mut Call) -> Result<Value> {
    call.expect(Int, "n*")?;
    Ok(call.b.with(Op::Ne, call.scalar(0), 0))
}

fn all_equal(call: &mut Call) -> Result<Value> {
    call.expect(Any, "T")?;
    let own = call.lanes(0);
    let b = &mut *call.b;
    let first_lane = subgroup::active_lanes(b).lowest(b);
    let first = subgroup::shuffle(b, &own, first_lane);
    let mut is_equal = b.bool(true);
    for (own, first) in own.into_iter().zip(first) {
        let same = b.binary(if b.ty(own).is_float() { Op::FEq } else { Op::Eq }, own, first);
        is_equal = b.and(is_equal, same);
    }
    Ok(subgroup::all(b, is_equal))
}

fn arithmetic(name: &str, mangled: &Mangled, call: &mut Call) -> Outcome {
    let clustered = name.strip_prefix("clustered_");
    let (span, operation) = split_span(clustered.unwrap_or(name))?;
    let logical = operation.strip_prefix("logical_");
    let op = reduction_named(logical.unwrap_or(operation), mangled, call)?;
    let span = if clustered.is_some() {
        cluster_size(call, 1).map(|size| Span::Cluster(size as u8))
    } else {
        Ok(span)
    };
    Some(span.and_then(|span| combine(call, op, span, logical.is_some())))
}

fn combine(call: &mut Call, op: Reduction, span: Span, is_logical: bool) -> Result<Values> {
    let result = call.returns(Any)?;
    call.expect(if result.lane.is_float() { Float } else { Int }, "T*")?;
    if call.shape(0) != result || result.lanes != 1 || !matches!(result.lane.bits(), 8 | 16 | 32 | 64) {
        return call.mismatch();
    }
    if !is_logical {
        return one(subgroup::combine(call.b, op, span, call.scalar(0)));
    }
    let holds = condition(call)?;
    let all_hold = subgroup::combine(call.b, op, span, holds);
    widened(call, |_| all_hold)
}

/// The argument at this position, which OpenCL wants to be a constant.
fn cluster_size(call: &Call, position: usize) -> Result<u32> {
    let size = call.args.get(position).and_then(|parts| call.b.function.constant(*parts.first()?));
    match size.filter(|&size| size.is_power_of_two()) {
        Some(size) => Ok(size.min(MAX_SUBGROUP_SIZE.into()) as u32),
        None => Err(call.b.error("the size of a cluster must be a constant power of two")),
    }
}

/// The first argument as a set of lanes.
fn lane_set(call: &mut Call) -> Result<LaneSet> {
    match call.args.first().map(|parts| &parts[..]) {
        Some(&[vector]) if call.b.ty(vector) == Type::I32.with_lanes(4) => {
            Ok(LaneSet::of_vector(call.b, vector))
        }
        _ => call.mismatch(),
    }
}
