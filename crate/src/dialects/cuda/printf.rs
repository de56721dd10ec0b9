//! `printf` and `assert`.

use super::library::opencl_function;
use crate::builtins::{self, Call, Class, Outcome};
use crate::ir::{Builder, Op, Query, Result, RootKind, Symbol, Table, Type, Value, Values};

/// The runtime of a whole program knows a failed assertion by this line.
const ASSERTION: &str = "%s:%u: %s: block: [%u,%u,%u], thread: [%u,%u,%u] Assertion `%s` failed.\n\0";

pub fn lower(symbol: &str, call: &mut Call, long: Type) -> Outcome {
    match symbol {
        "printf" => opencl_function(symbol, true, call),
        "vprintf" => match unpack_arguments(call, long) {
            Ok(()) => opencl_function("printf", true, call),
            Err(error) => Some(Err(error)),
        },
        "__assert_fail" | "__assertfail" => Some(fail_assertion(call)),
        _ => None,
    }
}

/// Clang packs the arguments of `printf` into a struct, whose types only the format tells.
fn unpack_arguments(call: &mut Call, long: Type) -> Result<()> {
    call.expect(Class::Any, "pp")?;
    let packed = call.args.remove(1)[0];
    if matches!(call.b[packed].op, Op::Address(_)) {
        // That is null, for no arguments.
        return Ok(());
    }
    let (base, start) = call.b.function.split_offset(call.scalar(0));
    let format = match call.b[base].op {
        Op::Address(root) => match &call.program.roots[root].kind {
            RootKind::Table(table) => table.bytes.get(start as usize..),
            _ => None,
        },
        _ => None,
    };
    let format = format.ok_or_else(|| {
        call.b
            .error("the format of `vprintf` must be a literal; compile the source with `-fno-builtin-printf`")
    })?;
    let mut offset = 0u32;
    for ty in argument_types(format, long) {
        let size = if ty == Type::POINTER { long.size() } else { ty.size() };
        offset = offset.next_multiple_of(size);
        let place = call.b.offset(packed, offset);
        let value = last_stored(call.b, place, ty).unwrap_or_else(|| call.b.load(ty, place, size));
        call.args.push(Values::from_slice(&[value]));
        offset += size;
    }
    Ok(())
}

fn argument_types(format: &[u8], long: Type) -> Vec<Type> {
    let mut types = Vec::new();
    // Within a conversion, the type that it would take as an integer.
    let mut integer = None;
    for (index, &byte) in format.iter().take_while(|&&byte| byte != 0).enumerate() {
        match (integer, byte) {
            (None, b'%') => integer = Some(Type::I32),
            (None, _) | (_, b'0'..=b'9' | b'-' | b'+' | b' ' | b'#' | b'.' | b'h') => {}
            (_, b'*') => types.push(Type::I32),
            (_, b'l') if format[index - 1] == b'l' => integer = Some(Type::I64),
            (_, b'l' | b'z') => integer = Some(long),
            (Some(ty), letter) => {
                integer = None;
                match letter.to_ascii_lowercase() {
                    b's' | b'p' => types.push(Type::POINTER),
                    b'a' | b'e' | b'f' | b'g' => types.push(Type::F64),
                    b'c' | b'd' | b'i' | b'o' | b'u' | b'x' => types.push(ty),
                    _ => {}
                }
            }
        }
    }
    types
}

/// The value itself shows that a double was a float, which is then printed without emulating doubles.
fn last_stored(b: &Builder, place: Value, ty: Type) -> Option<Value> {
    let wanted = b.function.split_offset(place);
    let stores = b.function[b.block]
        .insts
        .iter()
        .map(|&value| &b[value])
        .filter(|it| matches!(it.op, Op::Store { .. }));
    let last = stores.rev().find(|store| b.function.split_offset(store.args[0]) == wanted)?;
    Some(last.args[1]).filter(|&value| b.ty(value) == ty)
}

/// Prints what CUDA does, and ends the thread.
fn fail_assertion(call: &mut Call) -> Result<Values> {
    call.expect(Class::Any, "ppnp*")?;
    let [condition, file, line, function] = [0, 1, 2, 3].map(|index| call.scalar(index));
    let symbol = Symbol { module: u32::MAX, index: 0 };
    let table = Table { symbol, align: 1, bytes: ASSERTION.into(), pointers: Vec::new() };
    let format = call.program.add_root("assertion", RootKind::Table(table), ASSERTION.len() as u32);
    let b = &mut *call.b;
    let mut arguments = vec![b.address(format), file, line, function];
    for query in [Query::GroupId, Query::LocalId] {
        arguments.extend([0, 1, 2].map(|axis| b.query(query, axis)));
    }
    arguments.push(condition);
    call.args = arguments.into_iter().map(|value| Values::from_slice(&[value])).collect();
    opencl_function("printf", true, call).transpose()?;
    let Call { b, program, semantics, .. } = call;
    let trap =
        Call { b, symbol: "llvm.trap", program, semantics: *semantics, args: Vec::new(), result: None };
    builtins::lower(trap, &[])
}
