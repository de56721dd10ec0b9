//! Pieces of code that several stages build: vectors of any length, block copies, exact conversions and
//! subgroup functions.

mod lane_set;
mod memory;
pub mod reduction;
mod rounding;
mod shape;
pub mod subgroup;
mod vector;

pub use lane_set::LaneSet;
pub use memory::{copy_memory, fill_memory, load_lanes, pieces, store_lanes};
pub use rounding::{Rounding, int_to_float, narrow_float, widen_half};
pub use shape::Shape;
pub use vector::{group, lanes_of, map_lanes, map_parts, pick_lane, recut};

use crate::ir::{Builder, Input, Op, Symbol, Type, Value, Values};

/// The work-items of a group, once the interface is bound.
pub fn group_items(b: &mut Builder) -> Value {
    let size = b.input(Input::GroupSize, Type::I32.with_lanes(3));
    let extents = b.lanes(size);
    let area = b.mul(extents[0], extents[1]);
    b.mul(area, extents[2])
}

/// Calls a function that is not linked yet, and gives each of its results.
pub fn call_with_results(b: &mut Builder, symbol: Symbol, args: &[Value], results: &[Type]) -> Values {
    if let [only] = *results {
        return Values::from_slice(&[b.emit(Op::External(symbol), only, args)]);
    }
    let call = b.emit(Op::External(symbol), Type::VOID, args);
    results.iter().zip(0..).map(|(&ty, index)| b.emit(Op::Result(index), ty, &[call])).collect()
}
