//! What the runtime of a whole program must know of its device code, before it compiles any kernel.

use serde::Serialize;

use super::{DIALECT, kernels};
use crate::CompileError;
use crate::llvm::{Module, Parameter, Type};
use crate::lower::Variables;
use crate::sources::Sources;

#[derive(Serialize)]
pub struct DeviceCode {
    kernels: Vec<HostKernel>,
    variables: Vec<Variable>,
    /// The first contents of all variables.
    #[serde(serialize_with = "crate::api::as_bytes")]
    contents: Vec<u8>,
}

#[derive(Serialize)]
struct HostKernel {
    symbol: String,
    parameters: Vec<HostParameter>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct HostParameter {
    size: u32,
    is_pointer: bool,
    /// The offsets of the pointers in a struct.
    members: Vec<u32>,
}

#[derive(Serialize)]
struct Variable {
    symbol: String,
    offset: u32,
    size: u32,
}

pub fn describe_for_host(sources: &Sources) -> Result<DeviceCode, CompileError> {
    let Variables { bytes, offsets } = Variables::new(sources, &DIALECT.language)?;
    let mut code = DeviceCode { kernels: Vec::new(), variables: Vec::new(), contents: bytes };
    for symbol in kernels::list(sources)? {
        let function = sources.function(symbol);
        let parameters = function.parameters.iter().map(|it| parameter(sources.module(symbol.module), it));
        code.kernels.push(HostKernel { symbol: function.name.to_string(), parameters: parameters.collect() });
    }
    for (symbol, offset) in offsets {
        let global = sources.global(symbol);
        let size = sources.module(symbol.module).size_of(global.ty) as u32;
        code.variables.push(Variable { symbol: global.name.to_string(), offset, size });
    }
    Ok(code)
}

fn parameter(module: &Module, declared: &Parameter) -> HostParameter {
    let ty = declared.by_value.unwrap_or(declared.ty);
    let members = declared.by_value.map_or(Vec::new(), |ty| kernels::pointers_in(module, ty));
    HostParameter {
        size: module.store_size_of(ty) as u32,
        is_pointer: matches!(module.types[ty], Type::Pointer { .. }),
        members: members.into_iter().map(|(offset, _)| offset).collect(),
    }
}
