//! CUDA and HIP, as any clang compiles them for `nvptx` or `nvptx64`.
//!
//! [`kernels`] finds the kernels and gives them the arguments that CUDA leaves implicit, which [`entry`] then puts in
//! their places. Calls are of NVVM's intrinsics ([`nvvm`], [`warp`]) or of C's and NVIDIA's libraries ([`library`]).

mod entry;
#[cfg(feature = "js")]
mod host;
mod kernels;
mod library;
mod names;
mod nvvm;
mod printf;
mod warp;

#[cfg(feature = "js")]
pub use self::host::describe_for_host;
use super::Dialect;
use crate::builtins::{self, Call};
use crate::ir::{Result, Type, Values};
use crate::lower::{AddressSpace, Language};
use crate::sources::Sources;

pub const DIALECT: Dialect = Dialect {
    recognizes: |sources| Ok(is_for(sources, "nvptx")),
    language: Language {
        address_space,
        builtin: |call, results| lower_call(call, results, Type::I32),
        has_dynamic_local_memory: true,
    },
    find_kernels: kernels::find,
    assign_bindings: None,
};

pub const DIALECT_64: Dialect = Dialect {
    recognizes: |sources| Ok(is_for(sources, "nvptx64")),
    language: Language { builtin: |call, results| lower_call(call, results, Type::I64), ..DIALECT.language },
    ..DIALECT
};

/// OpenCL can be compiled for these targets too, and says so in its metadata.
fn is_for(sources: &Sources, architecture: &str) -> bool {
    sources.modules.iter().any(|module| {
        module.triple.split('-').next() == Some(architecture)
            && !module.named("opencl.ocl.version").is_present()
    })
}

fn address_space(number: u32) -> Option<AddressSpace> {
    match number {
        0 => Some(AddressSpace::Generic),
        // The host may write to a `__constant__` variable between launches.
        1 | 4 => Some(AddressSpace::Global),
        3 => Some(AddressSpace::Local),
        5 => Some(AddressSpace::Private),
        _ => None,
    }
}

/// `long` is C's type of that name.
fn lower_call(mut call: Call, results: &[Type], long: Type) -> Result<Values> {
    let symbol = call.symbol;
    let outcome = match symbol.strip_prefix("llvm.nvvm.") {
        Some(name) => nvvm::lower(name, &mut call).or_else(|| warp::lower(name, &mut call)),
        None if symbol.starts_with("llvm.") => None,
        None => printf::lower(symbol, &mut call, long).or_else(|| library::lower(symbol, &mut call)),
    };
    match outcome {
        Some(Ok(parts)) if !parts.iter().map(|&part| call.b.ty(part)).eq(results.iter().copied()) => {
            call.mismatch()
        }
        Some(outcome) => outcome,
        None => match unsupported(symbol) {
            Some(what) => Err(call.b.error(format!("Kernport does not support {what} (`{symbol}`)"))),
            None if symbol.starts_with("llvm.") => builtins::lower(call, results),
            None => {
                let name = names::demangle(symbol).unwrap_or_else(|| symbol.into());
                Err(call.b.error(format!("the function `{name}` is not defined for the device")))
            }
        },
    }
}

/// The feature that a function belongs to, by how its name starts.
fn unsupported(symbol: &str) -> Option<&'static str> {
    const FEATURES: [(&str, &[&str]); 5] = [
        ("textures and surfaces", &["tex", "tld4", "suld", "sust", "txq", "suq"]),
        ("tensor cores", &["wmma", "mma", "wgmma", "ldmatrix", "tcgen05"]),
        ("clocks on the device", &["read.ptx.sreg.clock", "read.ptx.sreg.globaltimer"]),
        ("asynchronous copies", &["cp.async", "mbarrier"]),
        ("named barriers", &["bar.", "barrier."]),
    ];
    let Some(name) = symbol.strip_prefix("llvm.nvvm.") else {
        return match symbol {
            "malloc" | "calloc" | "free" => Some("allocating memory on the device"),
            "clock" | "clock64" => Some("clocks on the device"),
            "cudaLaunchDevice"
            | "cudaLaunchDeviceV2"
            | "cudaGetParameterBuffer"
            | "cudaGetParameterBufferV2" => Some("launches from the device"),
            _ => None,
        };
    };
    FEATURES
        .iter()
        .find(|(_, starts)| starts.iter().any(|start| name.starts_with(start)))
        .map(|feature| feature.0)
}
