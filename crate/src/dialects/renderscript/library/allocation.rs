//! Cells, dimensions and handles.

use super::{Base, Param, Signature, takes};
use crate::DataType;
use crate::builtins::{Call, Outcome};
use crate::dialects::renderscript::accessor::Accessor;
use crate::emit::{copy_memory, load_lanes, store_lanes};
use crate::ir::{Builder, Op, Type, Value, Values};

pub fn lower(signature: &Signature, call: &mut Call) -> Outcome {
    let (name, cell) = match signature.name.split_once('_') {
        Some((name, cell)) => (name, Some(DataType::parse(cell)?)),
        None => (signature.name, None),
    };
    let args: Values = call.args.iter().map(|parts| parts[0]).collect();
    let has_coordinates =
        |before: &str| ["n", "nn", "nnn"].iter().any(|it| takes(signature, &[before, it].concat()));
    let stores = |cell: DataType| has_coordinates("av") && call.shape(1) == cell.shape();
    let axis = || "XYZ".find(name.rsplit("Dim").next()?).map(|axis| axis as u8);
    let result = match (name, cell) {
        ("rsGetElementAt" | "rsAllocationVLoadX", Some(ty)) if has_coordinates("a") => {
            let place = locate(call.b, args[0], cell.filter(|_| name == "rsGetElementAt"), &args[1..]);
            return Some(Ok(load_lanes(call.b, ty.shape(), place, ty.shape().lane.size())));
        }
        ("rsSetElementAt" | "rsAllocationVStoreX", Some(ty)) if stores(ty) => {
            let place = locate(call.b, args[0], cell.filter(|_| name == "rsSetElementAt"), &args[2..]);
            store_lanes(call.b, &call.args[1], place, ty.shape().lane.size());
            None
        }
        (_, Some(_)) => return None,
        ("rsGetElementAt", _) if has_coordinates("a") => Some(locate(call.b, args[0], None, &args[1..])),
        ("rsSetElementAt", _) if has_coordinates("ap") => {
            let place = locate(call.b, args[0], None, &args[2..]);
            let size = layout(call.b, args[0], 0);
            copy_memory(call.b, place, args[1], size, false);
            None
        }
        ("rsAllocationGetDimX" | "rsAllocationGetDimY" | "rsAllocationGetDimZ", _)
            if takes(signature, "a") =>
        {
            Some(layout(call.b, args[0], 1 + axis()?))
        }
        ("rsGetDimX" | "rsGetDimY" | "rsGetDimZ", _) if takes(signature, "p") => {
            let place = call.b.offset(args[0], 4 * u32::from(axis()?));
            Some(call.b.load(Type::I32, place, 4))
        }
        // No allocation here has mipmaps, faces or array dimensions.
        (
            "rsAllocationGetDimLOD" | "rsAllocationGetDimFaces" | "rsGetDimLod" | "rsGetLod" | "rsGetFace",
            _,
        ) => Some(call.b.i32(0)),
        _ if name.starts_with("rsGetArray") || name.starts_with("rsGetDimArray") => Some(call.b.i32(0)),
        ("rsGetDimHasFaces", _) => Some(call.b.bool(false)),
        ("rsIsObject", _) if takes(signature, "a") => {
            let width = layout(call.b, args[0], 1);
            Some(call.b.with(Op::Ne, width, 0))
        }
        // The compiler counts references with these wherever a handle is copied.
        ("rsSetObject" | "rsClearObject", _) => {
            let handle = match signature.params[..] {
                [Param::Pointer { .. }] => call.b.i32(0),
                [Param::Pointer { .. }, Param::Value(Base::Named(_))] => args[1],
                _ => return None,
            };
            call.b.store(args[0], handle, 4);
            None
        }
        _ => return None,
    };
    Some(Ok(result.into_iter().collect()))
}

/// The bytes of a cell for field 0, and then the three dimensions.
pub fn layout(b: &mut Builder, handle: Value, field: u8) -> Value {
    let record = b.emit(Accessor::Layout.op(), Type::I32.with_lanes(4), &[handle]);
    b.extract(record, field)
}

/// The address of a cell. Without a type, its size is the allocation's own.
fn locate(b: &mut Builder, handle: Value, cell: Option<DataType>, coordinates: &[Value]) -> Value {
    let mut index = coordinates[coordinates.len() - 1];
    for axis in (0..coordinates.len() - 1).rev() {
        let extent = layout(b, handle, 1 + axis as u8);
        let rows = b.mul(index, extent);
        index = b.add(rows, coordinates[axis]);
    }
    let start = b.emit(Accessor::Cells(cell).op(), Type::POINTER, &[handle]);
    match cell {
        Some(cell) => b.index(start, index, cell.shape().stride()),
        None => {
            let size = layout(b, handle, 0);
            let bytes = b.mul(index, size);
            b.index(start, bytes, 1)
        }
    }
}
