//! Computes `double` arithmetic in `float`, for those who ask. Memory and bit casts keep all 64 bits.

use cranelift_entity::EntityRef;

use super::retype::retype;
use crate::emit::{Rounding, narrow_float};
use crate::ir::{Builder, Op, Program, Type, Value};

pub fn doubles_to_floats(program: &mut Program) {
    for func in program.live_funcs() {
        let function = &mut program.functions[func];
        let demoted = |ty| if ty == Type::F64 { Type::F32 } else { ty };
        let Some(old_types) =
            retype(function, demoted, |b, _, bits| b.float(Type::F32, f64::from_bits(bits)))
        else {
            continue;
        };
        let was_double = |value: Value| old_types.get(value.index()) == Some(&Type::F64);
        function.rewrite(|b, value| {
            let args = b.operands(value);
            let takes_double = b[value].args.iter().any(|&arg| was_double(arg));
            match b[value].op {
                Op::Load { align } if was_double(value) => {
                    let bits = b.load(Type::I64, args[0], align);
                    Some(from_bits(b, bits))
                }
                Op::Store { align } if takes_double => {
                    let bits = to_bits(b, args[1]);
                    Some(b.store(args[0], bits, align))
                }
                Op::Bitcast if was_double(value) => Some(from_bits(b, args[0])),
                Op::Bitcast if takes_double => Some(to_bits(b, args[0])),
                Op::FloatResize => Some(b.emit(Op::FloatResize, b.ty(value), &args)),
                _ => None,
            }
        });
    }
}

fn from_bits(b: &mut Builder, bits: Value) -> Value {
    let double = b.reinterpret(bits, Type::F64);
    narrow_float(b, double, Type::F32, Rounding::Nearest)
}

fn to_bits(b: &mut Builder, single: Value) -> Value {
    b.call_library("kp_f64_from_f32", Type::I64, &[single])
}
