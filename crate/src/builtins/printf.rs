//! `printf` appends a record to a buffer, in clspv's form, and the host does the formatting.

use super::Class::Any;
use super::call::one;
use super::{Call, Mangled, Outcome};
use crate::emit::lanes_of;
use crate::ir::{Atomic, Builder, Op, Result, RootKind, Type, Value, Values};

pub fn lower(mangled: &Mangled, call: &mut Call) -> Outcome {
    (mangled.name == "printf").then(|| printf(call))
}

fn printf(call: &mut Call) -> Result<Values> {
    call.expect(Any, "p*")?;
    let format = call.scalar(0);
    let b = &mut *call.b;
    if !call.semantics.printf {
        return one(b.i32(0));
    }
    let arguments: Vec<Values> =
        call.args[1..].iter().zip(0..).map(|(parts, index)| words(b, format, index, parts)).collect();
    let id = b.emit(Op::PrintfFormat(call.program.printf_calls.len() as u32), Type::I32, &[format]);
    call.program.printf_calls.push(arguments.iter().map(|words| 4 * words.len() as u32).collect());
    let payload: Vec<Value> = arguments.into_iter().flatten().collect();

    let root = call.program.sole_root("printf", RootKind::Printf);
    let buffer = b.address(root);
    let capacity = b.emit(Op::Length(root), Type::I32, &[]);
    let length = b.i32(1 + payload.len() as u32);
    let used = b.emit(Op::Atomic(Atomic::Add), Type::I32, &[buffer, length]);
    let start = b.with(Op::Add, used, 1);
    let record = b.index(buffer, start, 4);
    let end = b.add(start, length);
    let begins = b.binary(Op::ULt, start, capacity);
    let fits = b.binary(Op::ULe, end, capacity);
    b.when(begins, |b| {
        b.store(record, id, 4);
        b.when(fits, |b| {
            for (&word, offset) in payload.iter().zip((4..).step_by(4)) {
                let place = b.offset(record, offset);
                b.store(place, word, 4);
            }
        });
    });
    let failed = b.not(fits);
    one(b.resize(failed, 32, true))
}

fn words(b: &mut Builder, format: Value, index: u32, parts: &[Value]) -> Values {
    let mut lanes = lanes_of(b, parts);
    if let [scalar] = &mut lanes[..] {
        if b.ty(*scalar) == Type::POINTER {
            return Values::from_slice(&[b.emit(Op::PrintfPointer(index), Type::I32, &[format, *scalar])]);
        }
        // C promotes a float to a double. Leaving that to the host spares emulating it.
        if b[*scalar].op == Op::FloatResize && b.ty(*scalar) == Type::F64 {
            *scalar = b[*scalar].args[0];
        }
        if b.ty(*scalar) == Type::F16 {
            *scalar = b.convert(Op::FloatResize, *scalar, Type::F32);
        }
    }
    let bits = lanes.first().map_or(0, |&lane| b.ty(lane).bits()) * lanes.len().next_power_of_two() as u32;
    (0..bits.div_ceil(32)).map(|word| b.slice_bits(&lanes, 32 * word, Type::I32)).collect()
}
