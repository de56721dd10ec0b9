//! LLVM's masked loads, stores, gathers and scatters, one lane at a time.

use super::call::nothing;
use super::{Call, Outcome};
use crate::emit::{Shape, group};
use crate::ir::{Builder, Edge, Origin, Result, Terminator, Type, Value, Values};

/// `name` is what follows `llvm.masked.`.
pub fn lower(name: &str, call: &mut Call) -> Outcome {
    Some(match name.split('.').next()? {
        "load" | "gather" => load(call),
        "store" | "scatter" => store(call),
        _ => return None,
    })
}

/// The arguments are pointers, in older IR an alignment, a mask, and the lanes to give where that is clear.
fn load(call: &mut Call) -> Result<Values> {
    let count = call.args.len();
    if count < 3 || call.args.iter().any(|parts| parts.is_empty()) {
        return call.mismatch();
    }
    let fallbacks = call.lanes(count - 1);
    let places = places(call, 0, count - 2, call.shape(count - 1))?;
    let lanes =
        places.into_iter().zip(fallbacks).map(|(place, fallback)| place.load(call.b, fallback)).collect();
    Ok(group(call.b, lanes))
}

/// The arguments are the lanes, pointers, in older IR an alignment, and a mask.
fn store(call: &mut Call) -> Result<Values> {
    let count = call.args.len();
    if count < 3 || call.args.iter().any(|parts| parts.is_empty()) {
        return call.mismatch();
    }
    let lanes = call.lanes(0);
    for (place, lane) in places(call, 1, count - 1, call.shape(0))?.into_iter().zip(lanes) {
        call.b.when(place.is_enabled, |b| _ = b.store(place.pointer, lane, 1));
    }
    nothing()
}

/// Where one lane is. It promises no alignment, which the memory pass works out from the pointer.
struct Place {
    pointer: Value,
    is_enabled: Value,
}

/// From the arguments at these positions. A single pointer leads to all lanes in a row.
fn places(call: &mut Call, pointers: usize, mask: usize, shape: Shape) -> Result<Vec<Place>> {
    let Shape { lane, lanes } = shape;
    let fits = call.shape(mask) == Shape { lane: Type::BOOL, lanes }
        && call.shape(pointers).lane == Type::POINTER
        && [1, lanes].contains(&call.shape(pointers).lanes)
        && lane != Type::POINTER
        && lane.bits() % 8 == 0;
    if !fits {
        return call.mismatch();
    }
    let pointers = match call.lanes(pointers)[..] {
        [first] => (0..lanes).map(|index| call.b.offset(first, index * lane.size())).collect(),
        ref each => each.to_vec(),
    };
    Ok(pointers
        .into_iter()
        .zip(call.lanes(mask))
        .map(|(pointer, is_enabled)| Place { pointer, is_enabled })
        .collect())
}

impl Place {
    fn load(self, b: &mut Builder, fallback: Value) -> Value {
        let ty = b.ty(fallback);
        let [inside, after] = b.function.add_blocks();
        b.terminate(Terminator::Branch(
            self.is_enabled,
            [Edge::new(inside, &[]), Edge::new(after, &[fallback])],
        ));
        b.block = inside;
        let loaded = b.load(ty, self.pointer, 1);
        b.terminate(Terminator::jump(after, &[loaded]));
        b.block = after;
        b.function.add_param(after, ty, Origin::NONE)
    }
}
