//! NVVM's intrinsics for ids, barriers, memory and math. Names come without their `llvm.nvvm.`.

use super::library::{atomic, math_function, opencl_function};
use crate::builtins::{Call, Class, Outcome, nothing, one};
use crate::emit::{Shape, load_lanes};
use crate::ir::{Atomic, Builder, Op, Query, Result, RootKind, Space, Type, Values};
use crate::llvm::RmwOp;

/// The name of the shared word in which a barrier counts. No variable of the source can have it.
pub const COUNTER: &str = "barrier count";

pub fn lower(name: &str, call: &mut Call) -> Outcome {
    let words: Vec<&str> = name.split('.').collect();
    let is_barrier_zero = call.args.first().and_then(|id| call.b.function.constant(*id.first()?)) == Some(0);
    Some(match words[..] {
        ["read", "ptx", "sreg", register, axis @ ("x" | "y" | "z")] => {
            let query = match register {
                "tid" => Query::LocalId,
                "ntid" => Query::LocalSize,
                "ctaid" => Query::GroupId,
                "nctaid" => Query::NumGroups,
                _ => return None,
            };
            one(call.b.query(query, axis.as_bytes()[0] - b'x'))
        }
        ["barrier0"] => synchronize(call.b),
        ["bar" | "barrier", "sync" | "n"] | ["barrier", "cta", "sync", .., "all"] if is_barrier_zero => {
            synchronize(call.b)
        }
        ["barrier0", operation] => count_at_barrier(call, operation),
        ["barrier", "cta", "red", operation, .., "all"] if is_barrier_zero => {
            call.args.remove(0);
            count_at_barrier(call, operation)
        }
        ["membar", _] => {
            call.b.emit(Op::Fence, Type::VOID, &[]);
            nothing()
        }
        ["nanosleep"] => nothing(),
        ["atomic", "load", "inc", ..] => atomic(call, RmwOp::UIncWrap),
        ["atomic", "load", "dec", ..] => atomic(call, RmwOp::UDecWrap),
        ["atomic", "load", "add", ..] => atomic(call, RmwOp::FAdd),
        ["ldg" | "ldu", "global", ..] => call.expect(Class::Any, "p*").and_then(|()| {
            let shape = call.returns(Class::Any)?;
            Ok(load_lanes(call.b, shape, call.args[0][0], shape.stride()))
        }),
        ["isspacep", space @ ("global" | "shared" | "local")] => {
            call.expect(Class::Any, "p").and_then(|()| {
                let space = match space {
                    "global" => Space::Global,
                    "shared" => Space::Local,
                    _ => Space::Private,
                };
                one(call.b.emit(Op::PointsInto(space), Type::BOOL, &call.args[0]))
            })
        }
        ["mulhi", ty] => return opencl_function("mul_hi", !ty.starts_with('u'), call),
        [name @ ("fabs" | "fmin" | "fmax" | "floor" | "ceil" | "trunc"), "f" | "d" | "f32" | "f64"]
        | [name @ ("sqrt" | "fma"), "rn", "f" | "d"]
        | [name @ "sqrt", "f"] => return math_function(name, call),
        [name, "approx", ..] => {
            let name = match name {
                "ex2" => "exp2",
                "lg2" => "log2",
                "div" => "divide",
                "rcp" => "recip",
                name => name,
            };
            return opencl_function(&format!("native_{name}"), true, call);
        }
        _ => return None,
    })
}

/// `__syncthreads` orders global memory too.
fn synchronize(b: &mut Builder) -> Result<Values> {
    b.emit(Op::Barrier { local: true, global: true }, Type::VOID, &[]);
    nothing()
}

/// `__syncthreads_count`, and the `and` and `or` that follow from a count. Threads that have returned take no part.
fn count_at_barrier(call: &mut Call, operation: &str) -> Result<Values> {
    call.expect(Class::Int, "n")?;
    let Shape { lane: result, .. } = call.returns(Class::Int)?;
    let root = call.program.add_root(COUNTER, RootKind::Local, 4);
    let b = &mut *call.b;
    let counter = b.address(root);
    let is_counted = b.with(if operation == "and" { Op::Eq } else { Op::Ne }, call.args[0][0], 0);
    let (zero, step) = (b.i32(0), b.i32(1));
    b.emit(Op::Atomic(Atomic::Store), Type::VOID, &[counter, zero]);
    synchronize(b)?;
    b.when(is_counted, |b| _ = b.emit(Op::Atomic(Atomic::Add), Type::I32, &[counter, step]));
    synchronize(b)?;
    let count = b.emit(Op::Atomic(Atomic::Load), Type::I32, &[counter]);
    // In a loop, the counter is about to be cleared again.
    synchronize(b)?;
    let answer = match operation {
        "and" => b.with(Op::Eq, count, 0),
        "or" => b.with(Op::Ne, count, 0),
        _ => count,
    };
    one(b.resize(answer, result.bits(), false))
}
