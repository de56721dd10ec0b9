//! OpenCL's builtin functions and LLVM's intrinsics, as instructions or calls of the library.
//!
//! Each family is a function from a name to the call's value, or to nothing if the name is not its own.

pub mod atomic;
mod bit_fields;
mod call;
mod collective;
mod convert;
pub mod division;
mod dot;
pub mod float;
mod geometric;
mod image;
pub mod integer;
mod intrinsic;
mod mangled;
mod masked;
pub mod math;
mod memory;
mod printf;
mod relational;
mod subgroup;
mod work_item;

pub use call::{Call, Class, Outcome, nothing, one};
pub use mangled::Mangled;

use crate::ir::{Result, Type, Values};

const FAMILIES: [fn(&Mangled, &mut Call) -> Outcome; 15] = [
    work_item::lower,
    integer::lower,
    bit_fields::lower,
    dot::lower,
    math::lower,
    float::lower,
    geometric::lower,
    relational::lower,
    convert::lower,
    memory::lower,
    atomic::lower,
    image::lower,
    printf::lower,
    collective::lower,
    subgroup::lower,
];

/// Lowers a call of a function that no input defines.
pub fn lower(mut call: Call, results: &[Type]) -> Result<Values> {
    let symbol = call.symbol;
    let mangled = Mangled::parse(symbol);
    let outcome = match symbol.strip_prefix("llvm.") {
        Some(name) => match name.strip_prefix("OpenCL.") {
            Some(getter) => image::lower_r600_getter(getter, &mut call),
            None => intrinsic::lower(name, &mut call),
        },
        None => by_name(&mangled, &mut call),
    };
    match outcome {
        Some(Ok(parts)) if !parts.iter().map(|&part| call.b.ty(part)).eq(results.iter().copied()) => {
            call.mismatch()
        }
        Some(outcome) => outcome,
        None if symbol.starts_with("llvm.") => {
            Err(call.b.error(format!("the intrinsic `{symbol}` is not supported")))
        }
        None if mangled.name == symbol => {
            Err(call.b.error(format!("the function `{symbol}` is not defined")))
        }
        None => Err(call
            .b
            .error(format!("the function `{}` (`{symbol}`) is not defined or not supported", mangled.name))),
    }
}

/// Lowers a call of one of OpenCL's functions.
pub fn by_name(mangled: &Mangled, call: &mut Call) -> Outcome {
    FAMILIES.iter().find_map(|family| family(mangled, call))
}

/// Whether a call only informs the optimizer, so that its operands need not even be looked at.
pub fn is_hint(symbol: &str) -> bool {
    const HINTS: [&str; 12] = [
        "lifetime.",
        "assume",
        "experimental.noalias.",
        "invariant.",
        "dbg.",
        "var.annotation",
        "donothing",
        "sideeffect",
        "prefetch",
        "fake.use",
        "stacksave",
        "stackrestore",
    ];
    symbol.strip_prefix("llvm.").is_some_and(|name| HINTS.iter().any(|hint| name.starts_with(hint)))
}
