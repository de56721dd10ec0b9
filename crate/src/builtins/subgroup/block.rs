//! Intel's block reads and writes of buffers, in which the lanes' elements are interleaved.

use crate::builtins::call::nothing;
use crate::builtins::{Call, Class, Outcome};
use crate::emit::{group, subgroup};
use crate::ir::{Builder, Op, Result, SubgroupQuery, Type, Value, Values};

pub fn lower(name: &str, call: &mut Call) -> Outcome {
    let access = match name.strip_prefix("block_")? {
        rest if rest.starts_with("read") => read,
        rest if rest.starts_with("write") => write,
        _ => return None,
    };
    // Those of images move raw bytes, which no target's images give.
    (!call.symbol.contains("ocl_image")).then(|| access(call))
}

fn read(call: &mut Call) -> Result<Values> {
    call.expect(Class::Int, "p")?;
    let shape = call.returns(Class::Int)?;
    let start = call.scalar(0);
    let b = &mut *call.b;
    let load = |row| {
        let place = own_element(b, start, row, shape.lane);
        b.load(shape.lane, place, shape.lane.stride())
    };
    let components = (0..shape.lanes).map(load).collect();
    Ok(group(b, components))
}

fn write(call: &mut Call) -> Result<Values> {
    call.expect(Class::Int, "pT")?;
    let start = call.scalar(0);
    for (row, component) in (0..).zip(call.lanes(1)) {
        let ty = call.b.ty(component);
        let place = own_element(call.b, start, row, ty);
        call.b.store(place, component, ty.stride());
    }
    nothing()
}

fn own_element(b: &mut Builder, start: Value, row: u32, ty: Type) -> Value {
    let size = subgroup::query(b, SubgroupQuery::MaxSize);
    let first = b.with(Op::Mul, size, row.into());
    let lane = subgroup::lane(b);
    let index = b.add(first, lane);
    b.index(start, index, ty.stride())
}
