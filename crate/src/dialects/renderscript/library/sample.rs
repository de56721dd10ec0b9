//! Samplers and YUV allocations.
//!
//! A sampler's handle is its settings, a byte each, so it may be copied and chosen like any number.

use super::allocation::layout;
use super::{Signature, takes};
use crate::builtins::{Call, Outcome};
use crate::dialects::renderscript::accessor::Accessor;
use crate::emit::Shape;
use crate::ir::{Builder, Op, Type, Value, Values};

/// The getters of a sampler's bytes, in their order.
const SETTINGS: [&str; 4] =
    ["rsSamplerGetMinification", "rsSamplerGetMagnification", "rsSamplerGetWrapS", "rsSamplerGetWrapT"];
/// What each gives for a sampler that is not set.
const INVALID: u32 = 100;

pub fn lower(signature: &Signature, call: &mut Call) -> Outcome {
    let args: Values = call.args.iter().map(|parts| parts[0]).collect();
    let result = match signature.name {
        "rsSample" if takes(signature, "asv") || takes(signature, "asvf") => {
            let Shape { lane: Type::F32, lanes: 1 | 2 } = call.shape(2) else { return None };
            sample(call.b, &args)
        }
        "rsGetElementAtYuv_uchar_Y" if takes(signature, "ann") => yuv(call.b, &args, None),
        "rsGetElementAtYuv_uchar_U" if takes(signature, "ann") => yuv(call.b, &args, Some(0)),
        "rsGetElementAtYuv_uchar_V" if takes(signature, "ann") => yuv(call.b, &args, Some(1)),
        name if takes(signature, "s") => describe_sampler(call.b, name, args[0])?,
        _ => return None,
    };
    Some(Ok(Values::from_slice(&[result])))
}

/// The arguments are the allocation, the sampler, one or two coordinates, and perhaps the level of detail.
fn sample(b: &mut Builder, args: &[Value]) -> Value {
    let cells = b.emit(Accessor::Cells(None).op(), Type::POINTER, &args[..1]);
    let pixels = b.emit(Accessor::Pixels.op(), Type::I32.with_lanes(2), &args[..1]);
    let size = [1, 2].map(|field| layout(b, args[0], field));
    let size = b.construct(&size);
    let zero = b.float(Type::F32, 0.0);
    let has_rows = b.ty(args[2]).is_vector();
    let place = if has_rows { args[2] } else { b.construct(&[args[2], zero]) };
    let has_rows = b.i32(has_rows.into());
    let detail = args.get(3).copied().unwrap_or(zero);
    let args = [cells, size, pixels, args[1], place, has_rows, detail];
    b.call_library("kp_sample_mipmaps", Type::F32.with_lanes(4), &args)
}

/// Reads Y, or U or V, of which there is one for each two by two cells.
fn yuv(b: &mut Builder, args: &[Value], chroma: Option<u8>) -> Value {
    let (handle, x, y) = (args[0], args[1], args[2]);
    let index = match chroma {
        None => {
            let width = layout(b, handle, 1);
            let row = b.mul(y, width);
            b.add(row, x)
        }
        Some(plane) => {
            let planes = b.emit(Accessor::Planes.op(), Type::I32.with_lanes(4), &[handle]);
            let mut index = b.extract(planes, plane);
            for (coordinate, lane) in [(x, 2), (y, 3)] {
                let half = b.with(Op::LShr, coordinate, 1);
                let step = b.extract(planes, lane);
                let bytes = b.mul(half, step);
                index = b.add(index, bytes);
            }
            index
        }
    };
    let start = b.emit(Accessor::Luma.op(), Type::POINTER, &[handle]);
    let place = b.index(start, index, 1);
    b.load(Type::I8, place, 1)
}

fn describe_sampler(b: &mut Builder, getter: &str, sampler: Value) -> Option<Value> {
    let is_set = b.with(Op::Ne, sampler, 0);
    let (value, unset) = match getter {
        "rsIsObject" => return Some(is_set),
        "rsSamplerGetAnisotropy" => (b.float(Type::F32, 1.0), b.float(Type::F32, 0.0)),
        _ => {
            let byte = SETTINGS.iter().position(|&name| name == getter)?;
            let setting = b.slice_bits(&[sampler], 8 * byte as u32, Type::I8);
            (b.resize(setting, 32, false), b.i32(INVALID))
        }
    };
    Some(b.select(is_set, value, unset))
}
