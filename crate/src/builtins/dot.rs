//! Integer dot products: `cl_khr_integer_dot_product`, and Arm's older functions.

use super::call::one;
use super::integer::saturating;
use super::{Call, Class, Mangled, Outcome};
use crate::ir::{Builder, Op, Result, Type, Value, Values};

enum Addend {
    None,
    Wrapping,
    Saturating,
}

pub fn lower(mangled: &Mangled, call: &mut Call) -> Outcome {
    if !call.result?.lane.is_int() {
        return None;
    }
    let (name, packing) = mangled.name.split_once("_4x8packed_").unwrap_or((mangled.name, ""));
    let addend = match name {
        "dot" | "arm_dot" => Addend::None,
        "arm_dot_acc" => Addend::Wrapping,
        "dot_acc_sat" | "arm_dot_acc_sat" => Addend::Saturating,
        _ => return None,
    };
    let signs = match packing {
        // The name spells the second vector's type only where it differs from the first's.
        "" => [mangled.is_signed, mangled.is_signed != (call.symbol.matches("Dv").count() == 2)],
        "uu_uint" => [false, false],
        "us_int" => [false, true],
        "su_int" => [true, false],
        "ss_int" => [true, true],
        _ => return None,
    };
    Some(dot(call, signs, addend))
}

fn dot(call: &mut Call, signs: [bool; 2], addend: Addend) -> Result<Values> {
    call.expect(Class::Int, if matches!(addend, Addend::None) { "TT" } else { "TTn" })?;
    let [x, y] = [0, 1].map(|index| match &call.lanes(index)[..] {
        &[packed] if call.b.ty(packed) == Type::I32 => {
            (0..4).map(|byte| call.b.slice_bits(&[packed], 8 * byte, Type::I8)).collect()
        }
        lanes => Values::from_slice(lanes),
    });
    let start = call.args.get(2).map(|parts| parts[0]);
    if x.len() != y.len() || start.is_some_and(|start| call.b.ty(start) != Type::I32) {
        return call.mismatch();
    }
    let b = &mut *call.b;
    let is_packed = signs[0] == signs[1] && x.len() == 4 && b.ty(x[0]) == Type::I8;
    let sum = if is_packed && call.semantics.hardware.packed_dots {
        let words = [0, 1].map(|index| b.slice_bits(&call.args[index], 0, Type::I32));
        b.emit(Op::PackedDot { signed: signs[0] }, Type::I32, &words)
    } else {
        sum_of_products(b, &x, &y, signs)
    };
    one(match (addend, start) {
        (Addend::Saturating, Some(start)) => saturating(b, Op::Add, sum, start, signs != [false; 2]),
        (_, start) => start.map_or(sum, |start| b.add(sum, start)),
    })
}

fn sum_of_products(b: &mut Builder, x: &[Value], y: &[Value], signs: [bool; 2]) -> Value {
    let mut sum = b.i32(0);
    for (&x, &y) in x.iter().zip(y) {
        let x = b.resize(x, 32, signs[0]);
        let y = b.resize(y, 32, signs[1]);
        let product = b.mul(x, y);
        sum = b.add(sum, product);
    }
    sum
}
