//! Packing colours into bytes, and YUV. The constants are Android's.

use super::{Signature, takes};
use crate::builtins::float::{min_max_number, with_float};
use crate::builtins::{Call, Outcome};
use crate::emit::{Shape, group};
use crate::ir::{Builder, Op, Type, Value, Values};

const PER_LEVEL: f64 = 0.003_921_569;

pub fn lower(signature: &Signature, call: &mut Call) -> Outcome {
    let is_vector = |lane, lanes| takes(signature, "v") && call.shape(0) == Shape { lane, lanes };
    let convert: fn(&mut Builder, &[Value]) -> Values = match signature.name {
        "rsUnpackColor8888" if is_vector(Type::I8, 4) => unpack,
        "rsPackColorTo8888" if is_vector(Type::F32, 3) || is_vector(Type::F32, 4) => pack,
        "rsPackColorTo8888" if takes(signature, "fff") || takes(signature, "ffff") => pack,
        "rsYuvToRGBA_uchar4" if takes(signature, "bbb") => yuv_to_bytes,
        "rsYuvToRGBA_float4" if takes(signature, "bbb") => yuv_to_floats,
        _ => return None,
    };
    let channels: Values = (0..call.args.len()).flat_map(|index| call.lanes(index)).collect();
    Some(Ok(convert(call.b, &channels)))
}

fn unpack(b: &mut Builder, bytes: &[Value]) -> Values {
    let words: Values = bytes.iter().map(|&byte| b.resize(byte, 32, false)).collect();
    let words = b.construct(&words);
    let levels = b.convert(Op::UnsignedToFloat, words, Type::F32);
    Values::from_slice(&[with_float(b, Op::FMul, levels, PER_LEVEL)])
}

fn pack(b: &mut Builder, channels: &[Value]) -> Values {
    let color = b.construct(channels);
    let scaled = with_float(b, Op::FMul, color, 255.0);
    let rounded = with_float(b, Op::FAdd, scaled, 0.5);
    let clamped = clamp(b, rounded, 255.0);
    let words = b.convert(Op::FloatToUnsigned, clamped, Type::I32);
    opaque_bytes(b, words)
}

/// Three lanes get an alpha of 255.
fn opaque_bytes(b: &mut Builder, words: Value) -> Values {
    let mut bytes: Values = b.lanes(words).into_iter().map(|word| b.resize(word, 8, false)).collect();
    bytes.resize(4, b.constant(Type::I8, 255));
    bytes
}

fn clamp(b: &mut Builder, x: Value, highest: f64) -> Value {
    let zero = b.float(b.ty(x), 0.0);
    let raised = min_max_number(b, Op::FMax, x, zero);
    with_float(b, Op::FMin, raised, highest)
}

fn yuv_to_bytes(b: &mut Builder, yuv: &[Value]) -> Values {
    let terms: [(u64, [i32; 3]); 3] = [(16, [298, 298, 298]), (128, [0, -100, 516]), (128, [409, -208, 0])];
    let mut sum = b.constant(Type::I32.with_lanes(3), 128);
    for (&byte, (zero, weights)) in yuv.iter().zip(terms) {
        let word = b.resize(byte, 32, false);
        let centred = b.with(Op::Sub, word, zero);
        let products = weights.map(|weight| b.with(Op::Mul, centred, weight as u64));
        let products = b.construct(&products);
        sum = b.add(sum, products);
    }
    let scaled = b.with(Op::AShr, sum, 8);
    let raised = b.with(Op::SMax, scaled, 0);
    let clamped = b.with(Op::SMin, raised, 255);
    opaque_bytes(b, clamped)
}

/// As on Android, alpha is the luma.
fn yuv_to_floats(b: &mut Builder, yuv: &[Value]) -> Values {
    let terms = [(0.0, [1.0; 4]), (128.0, [0.0, -0.392, 2.02, 0.0]), (128.0, [1.603, -0.815, 0.0, 0.0])];
    let mut sum = b.float(Type::F32.with_lanes(4), 0.0);
    for (&byte, (zero, weights)) in yuv.iter().zip(terms) {
        let level = b.convert(Op::UnsignedToFloat, byte, Type::F32);
        let centred = with_float(b, Op::FSub, level, zero);
        let products = weights.map(|weight| with_float(b, Op::FMul, centred, weight * PER_LEVEL));
        let products = b.construct(&products);
        sum = b.binary(Op::FAdd, sum, products);
    }
    let clamped = clamp(b, sum, 1.0);
    let lanes = b.lanes(clamped);
    group(b, lanes)
}
