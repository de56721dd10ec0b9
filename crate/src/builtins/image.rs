//! Image functions, literal samplers and R600's getters. Which image is meant shows only after inlining.

use super::Class::{Any, Int};
use super::call::{nothing, one};
use super::{Call, Mangled, Outcome};
use crate::emit::{Shape, group};
use crate::ir::{ImageOp, Op, Result, Texel, Type, Value, Values};

pub fn lower(mangled: &Mangled, call: &mut Call) -> Outcome {
    Some(match mangled.name {
        "read_imagef" | "read_imageh" => read(call, Texel::Float),
        "read_imagei" => read(call, Texel::Signed),
        "read_imageui" => read(call, Texel::Unsigned),
        "write_imagef" | "write_imageh" => write(call, Texel::Float),
        "write_imagei" => write(call, Texel::Signed),
        "write_imageui" => write(call, Texel::Unsigned),
        "get_image_width" => scalar_query(call, ImageOp::Extent(0)),
        "get_image_height" => scalar_query(call, ImageOp::Extent(1)),
        "get_image_depth" => scalar_query(call, ImageOp::Extent(2)),
        "get_image_array_size" => scalar_query(call, ImageOp::Layers),
        "get_image_channel_order" => scalar_query(call, ImageOp::ChannelOrder),
        "get_image_channel_data_type" => scalar_query(call, ImageOp::ChannelType),
        "get_image_dim" => dimensions(call),
        "__translate_sampler_initializer" => literal_sampler(call),
        _ => return None,
    })
}

/// For a name that starts with `llvm.OpenCL.`, given the rest of it.
pub fn lower_r600_getter(name: &str, call: &mut Call) -> Outcome {
    let queries: &[ImageOp] = match name {
        _ if name.starts_with("image.get.size") => &EXTENTS,
        _ if name.starts_with("image.get.format") => &[ImageOp::ChannelType, ImageOp::ChannelOrder],
        _ if name.starts_with("image.get.resource.id") => &[ImageOp::ResourceId],
        "sampler.get.resource.id" => &[ImageOp::ResourceId],
        _ => return None,
    };
    Some(ask(call, queries))
}

const EXTENTS: [ImageOp; 3] = [ImageOp::Extent(0), ImageOp::Extent(1), ImageOp::Extent(2)];

/// An argument as a handle's number. SPIR 1.2's samplers are numbers already.
fn handle(call: &mut Call, index: usize) -> Result<Value> {
    match call.args.get(index).map(|parts| &parts[..]) {
        Some(&[value]) if matches!(call.b.ty(value), Type::POINTER | Type::I32) => {
            Ok(call.b.reinterpret(value, Type::I32))
        }
        _ => call.mismatch(),
    }
}

fn coordinates(call: &Call, index: usize, may_be_floats: bool) -> Result<Value> {
    let fits = |lane| lane == Type::I32 || may_be_floats && lane == Type::F32;
    match call.args[index][..] {
        [value] if fits(call.b.ty(value).lane()) => Ok(value),
        _ => call.mismatch(),
    }
}

/// Whether it is a color, of floats or halves if not of integers, or a depth.
fn is_color(shape: Shape, texel: Texel) -> bool {
    match texel {
        Texel::Float => matches!((shape.lane, shape.lanes), (Type::F32, 1 | 4) | (Type::F16, 4)),
        _ => shape == Shape { lane: Type::I32, lanes: 4 },
    }
}

fn refuse_levels(call: &Call) -> Result<()> {
    if call.args.len() > 3 {
        Err(call.b.error("images with mipmap levels are not supported"))
    } else {
        Ok(())
    }
}

fn read(call: &mut Call, texel: Texel) -> Result<Values> {
    refuse_levels(call)?;
    let image = handle(call, 0)?;
    let result = call.returns(Any)?;
    let (op, args) = match call.args.len() {
        _ if !is_color(result, texel) => return call.mismatch(),
        2 => (ImageOp::Read(texel), vec![image, coordinates(call, 1, false)?]),
        3 => (ImageOp::Sample(texel), vec![image, handle(call, 1)?, coordinates(call, 2, true)?]),
        _ => return call.mismatch(),
    };
    let b = &mut *call.b;
    let color = b.emit(Op::Image(op), texel.color(), &args);
    Ok(match result {
        Shape { lane: Type::F16, .. } => {
            b.lanes(color).into_iter().map(|lane| b.convert(Op::FloatResize, lane, Type::F16)).collect()
        }
        Shape { lanes: 1, .. } => Values::from_slice(&[b.extract(color, 0)]),
        _ => Values::from_slice(&[color]),
    })
}

fn write(call: &mut Call, texel: Texel) -> Result<Values> {
    refuse_levels(call)?;
    call.expect(Any, "pVV")?;
    if !is_color(call.shape(2), texel) {
        return call.mismatch();
    }
    let image = handle(call, 0)?;
    let at = coordinates(call, 1, false)?;
    let mut lanes = call.lanes(2);
    let b = &mut *call.b;
    for lane in &mut lanes {
        if b.ty(*lane) == Type::F16 {
            *lane = b.convert(Op::FloatResize, *lane, Type::F32);
        }
    }
    lanes.resize(4, lanes[0]);
    let color = b.construct(&lanes);
    b.emit(Op::Image(ImageOp::Write(texel)), Type::VOID, &[image, at, color]);
    nothing()
}

fn ask(call: &mut Call, queries: &[ImageOp]) -> Result<Values> {
    let handle = handle(call, 0)?;
    Ok(queries.iter().map(|&query| call.b.emit(Op::Image(query), Type::I32, &[handle])).collect())
}

fn scalar_query(call: &mut Call, query: ImageOp) -> Result<Values> {
    let answer = ask(call, &[query])?[0];
    let bits = call.returns(Int)?.lane.bits();
    one(call.b.resize(answer, bits, false))
}

/// Two lanes for a 2D image. For a 3D one, three and a zero.
fn dimensions(call: &mut Call) -> Result<Values> {
    let is_volume = call.returns(Int)?.lanes == 4;
    let mut lanes = ask(call, &EXTENTS[..2 + usize::from(is_volume)])?;
    lanes.extend(is_volume.then(|| call.b.i32(0)));
    Ok(group(call.b, lanes))
}

fn literal_sampler(call: &mut Call) -> Result<Values> {
    let mask = handle(call, 0)?;
    one(call.b.reinterpret(mask, Type::POINTER))
}
