//! Vectors of any length, given as their parts.

use super::Shape;
use crate::ir::{Builder, Op, Value, Values};

/// One scalar for each lane.
pub fn lanes_of(b: &mut Builder, parts: &[Value]) -> Values {
    match *parts {
        [whole] => b.lanes(whole),
        _ => Values::from_slice(parts),
    }
}

/// The parts of a vector of these lanes.
pub fn group(b: &mut Builder, lanes: Values) -> Values {
    match lanes.first() {
        Some(&first) if b.ty(first).forms_vector(lanes.len() as u32) => {
            Values::from_slice(&[b.construct(&lanes)])
        }
        _ => lanes,
    }
}

pub type LaneFunction<'f> = &'f mut dyn FnMut(&mut Builder, &[Value]) -> Value;

/// Applies a function to each lane. A scalar operand stands for every lane.
pub fn map_lanes(b: &mut Builder, lanes: u32, operands: &[Values], function: LaneFunction) -> Values {
    let operands: Vec<Values> = operands.iter().map(|parts| lanes_of(b, parts)).collect();
    let results = (0..lanes as usize).map(|lane| {
        let args: Values = operands.iter().map(|lanes| lanes[lane.min(lanes.len() - 1)]).collect();
        function(b, &args)
    });
    let results = results.collect();
    group(b, results)
}

/// Like `map_lanes`, but the function sees whole vectors where all operands and the result can be.
pub fn map_parts(b: &mut Builder, result: Shape, operands: &[Values], function: LaneFunction) -> Values {
    let fits = |parts: &Values| match parts[..] {
        [only] => result.lanes == 1 || b.ty(only).forms_vector(result.lanes),
        _ => false,
    };
    match result.whole() {
        Some(whole) if operands.iter().all(fits) => {
            let widen = |parts: &Values| {
                if b.ty(parts[0]).is_vector() { parts[0] } else { b.splat(parts[0], whole.lanes) }
            };
            let args: Values = operands.iter().map(widen).collect();
            Values::from_slice(&[function(b, &args)])
        }
        _ => map_lanes(b, result.lanes, operands, function),
    }
}

/// The lane at an index that need not be constant. Past the end it is the last.
pub fn pick_lane(b: &mut Builder, lanes: &[Value], index: Value) -> Value {
    let index = b.resize(index, 32, false);
    let last = lanes.len() - 1;
    if let Some(constant) = b.function.constant(index) {
        return lanes[last.min(constant as usize)];
    }
    (0..last).rev().fold(lanes[last], |later, position| {
        let is_here = b.with(Op::Eq, index, position as u64);
        b.select(is_here, lanes[position], later)
    })
}

/// The same bits, cut into other lanes.
pub fn recut(b: &mut Builder, parts: &[Value], to: Shape) -> Values {
    if let (&[only], Some(whole)) = (parts, to.whole())
        && b.ty(only).lanes == whole.lanes
    {
        return Values::from_slice(&[b.reinterpret(only, whole)]);
    }
    let pieces = lanes_of(b, parts);
    let lanes = (0..to.lanes).map(|lane| b.slice_bits(&pieces, lane * to.lane.bits(), to.lane)).collect();
    group(b, lanes)
}
