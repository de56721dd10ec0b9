//! The part that all passes which change types share: constants, parameters and results.

use crate::ir::{Builder, Function, Op, Type, Value};

/// Gives every value the type that `new_type` asks for, and replaces each such constant by what
/// `new_constant` makes of its type and bits. Returns the old types, or nothing if none changed.
/// The caller must then rewrite the instructions for which a new type is not enough.
pub fn retype(
    function: &mut Function,
    new_type: impl Fn(Type) -> Type,
    new_constant: impl Fn(&mut Builder, Type, u64) -> Value,
) -> Option<Vec<Type>> {
    let changes = |ty: Type| new_type(ty) != ty;
    if !function.values.values().any(|inst| changes(inst.ty))
        && !function.results.iter().any(|&ty| changes(ty))
    {
        return None;
    }
    let old_types: Vec<Type> = function.values.values().map(|inst| inst.ty).collect();
    function.results.iter_mut().for_each(|ty| *ty = new_type(*ty));
    let mut b = Builder::new(function);
    for (value, &ty) in b.function.values.keys().zip(&old_types).filter(|&(_, &ty)| changes(ty)) {
        let constant = match b[value].op {
            Op::Const(bits) => new_constant(&mut b, ty, bits),
            Op::Undef => b.undef(new_type(ty)),
            _ => {
                b.function[value].ty = new_type(ty);
                continue;
            }
        };
        b.function.replace(value, constant);
    }
    Some(old_types)
}
