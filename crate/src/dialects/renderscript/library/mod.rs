//! Android's runtime library. Arguments get their declared types back first; most of the math is then OpenCL's.

mod allocation;
mod color;
mod matrix;
mod sample;

use super::cells::parts_of;
use super::signature::{Base, Param, Signature};
use crate::DataType;
use crate::builtins::{self, Call, Mangled, Outcome};
use crate::emit::{Shape, copy_memory, group, lanes_of, load_lanes, store_lanes};
use crate::ir::{Result, Type, Values};

/// The one function whose name is not mangled.
const UNPACK: (&str, &str) = ("rsUnpackColor8888", "_Z17rsUnpackColor8888Dv4_h");

/// Lowers a call of a function that the script does not define.
pub fn lower(mut call: Call, results: &[Type]) -> Result<Values> {
    let symbol = call.symbol;
    let Some(signature) = Signature::parse(if symbol == UNPACK.0 { UNPACK.1 } else { symbol }) else {
        let name = Mangled::parse(symbol).name;
        return if name == symbol {
            builtins::lower(call, results)
        } else {
            Err(call.b.error(refusal(name)))
        };
    };
    if signature.name == "rsDebug" && results.is_empty() {
        return Ok(Values::new());
    }
    // A result of more than 16 bytes goes through a pointer.
    let has_result_pointer = results.is_empty() && call.args.len() == signature.params.len() + 1;
    let destination = has_result_pointer.then(|| call.args.remove(0));
    if has_result_pointer {
        let named = signature.name.rsplit_once('_').and_then(|(_, ty)| DataType::parse(ty));
        call.result = named.map(DataType::shape).or(match signature.params.first() {
            Some(&Param::Value(Base::Numbers(shape))) => Some(shape),
            _ => None,
        });
    }
    undo_coercions(&signature, &mut call)?;

    let families = [allocation::lower, sample::lower, color::lower, matrix::lower, math];
    let Some(outcome) = families.iter().find_map(|family| family(&signature, &mut call)) else {
        return Err(call.b.error(refusal(signature.name)));
    };
    let parts = outcome?;
    let types = || parts.iter().map(|&part| call.b.ty(part));
    match (destination.as_deref(), call.result) {
        (None, _) if types().eq(results.iter().copied()) => Ok(parts),
        (Some(&[pointer]), Some(shape))
            if !parts.is_empty() && types().eq(parts_of(shape)) && call.b.ty(pointer) == Type::POINTER =>
        {
            store_lanes(call.b, &parts, pointer, shape.lane.size());
            Ok(Values::new())
        }
        _ => call.mismatch(),
    }
}

/// Afterwards numbers have their declared shapes, pointers are pointers, and a handle is its first word.
fn undo_coercions(signature: &Signature, call: &mut Call) -> Result<()> {
    if call.args.len() != signature.params.len() || call.args.iter().any(|parts| parts.is_empty()) {
        return call.mismatch();
    }
    for (index, param) in signature.params.iter().enumerate() {
        let given = call.shape(index);
        let first = call.scalar(index);
        let is_pointer = given == Shape { lane: Type::POINTER, lanes: 1 };
        let shape = match *param {
            Param::Pointer { .. } if is_pointer => continue,
            Param::Value(Base::Numbers(shape)) => shape,
            Param::Value(Base::Named(_)) => Shape { lane: Type::I32, lanes: 1 },
            _ => return call.mismatch(),
        };
        call.args[index] = if is_pointer {
            load_lanes(call.b, shape, first, shape.lane.size())
        } else if given == shape {
            continue;
        } else if given.stride() >= shape.stride() {
            let pieces = lanes_of(call.b, &call.args[index]);
            let lanes =
                (0..shape.lanes).map(|lane| call.b.slice_bits(&pieces, lane * shape.lane.bits(), shape.lane));
            let lanes = lanes.collect();
            group(call.b, lanes)
        } else {
            return call.mismatch();
        };
    }
    Ok(())
}

/// Math, conversions and atomics, by OpenCL's names for them.
fn math(signature: &Signature, call: &mut Call) -> Outcome {
    let count = signature.params.len();
    let name = match signature.name {
        "rsClamp" => "clamp",
        "rsFrac" => "fract",
        "lgamma" if count == 2 => "lgamma_r",
        "native_length" => "fast_length",
        "native_distance" => "fast_distance",
        "native_normalize" => "fast_normalize",
        "rsAtomicAdd" => "atomic_add",
        "rsAtomicSub" => "atomic_sub",
        "rsAtomicAnd" => "atomic_and",
        "rsAtomicOr" => "atomic_or",
        "rsAtomicXor" => "atomic_xor",
        "rsAtomicMin" => "atomic_min",
        "rsAtomicMax" => "atomic_max",
        "rsAtomicInc" => "atomic_inc",
        "rsAtomicDec" => "atomic_dec",
        "rsAtomicCas" => "atomic_cmpxchg",
        name => name,
    };
    // The value may be one number for all of the edge's lanes.
    if name == "step" && count == 2 && call.shape(1).lanes == 1 {
        let lanes = Values::from_elem(call.scalar(1), call.shape(0).lanes as usize);
        call.args[1] = group(call.b, lanes);
    }
    // A second result goes through a variable of ours, which is aligned as OpenCL asks and ARM does not.
    let second = match signature.params.last() {
        Some(&Param::Pointer { to: Base::Numbers(shape), .. }) if !name.starts_with("atomic") => {
            call.args.pop().map(|pointer| (pointer[0], shape))
        }
        _ => None,
    };
    let variable = (second.is_some() || name == "fract").then(|| call.b.temporary(32));
    call.args.extend(variable.map(|variable| Values::from_slice(&[variable])));
    let outcome = builtins::by_name(&Mangled { name, ..Mangled::parse(call.symbol) }, call);
    if let (Some((pointer, shape)), Some(variable)) = (second, variable) {
        let length = call.b.i32(shape.lanes * shape.lane.size());
        copy_memory(call.b, pointer, variable, length, false);
    }
    outcome
}

fn refusal(name: &str) -> String {
    const NEEDS: [(&[&str], &str); 7] = [
        (&["rsg", "rsMatrixLoadOrtho", "rsMatrixLoadFrustum", "rsMatrixLoadPerspective"], "graphics"),
        (&["rsForEach"], "launches from within a script"),
        (&["rsSendToClient"], "messages to the host"),
        (&["rsTime", "rsUptime", "rsLocaltime", "rsGetDt"], "a clock"),
        (&["rsRand"], "the host's random numbers"),
        (&["rsElement", "rsAllocationGetElement", "rsCreate", "rsIsObject"], "run-time types"),
        (&["rsGetAllocation"], "bound pointers"),
    ];
    match NEEDS.iter().find(|(prefixes, _)| prefixes.iter().any(|prefix| name.starts_with(prefix))) {
        Some((_, need)) => format!("`{name}` is not supported: it needs {need}"),
        None => format!("the function `{name}` is not defined or not supported"),
    }
}

/// Whether the parameters are these: `a` an allocation, `s` a sampler, `n` a 32-bit integer, `f` a float, `b` a byte,
/// `v` any numbers, `p` a pointer.
fn takes(signature: &Signature, letters: &str) -> bool {
    let scalar = |lane| Param::Value(Base::Numbers(Shape { lane, lanes: 1 }));
    let fits = |(letter, &param): (u8, &Param)| match letter {
        b'a' => param == Param::Value(Base::Named("rs_allocation")),
        b's' => param == Param::Value(Base::Named("rs_sampler")),
        b'n' => param == scalar(Type::I32),
        b'f' => param == scalar(Type::F32),
        b'b' => param == scalar(Type::I8),
        b'v' => matches!(param, Param::Value(Base::Numbers(_))),
        _ => matches!(param, Param::Pointer { .. }),
    };
    letters.len() == signature.params.len() && letters.bytes().zip(&signature.params).all(fits)
}
