//! Kernport compiles the LLVM IR of GPU kernels to Vulkan SPIR-V and to WGSL.

mod api;
#[allow(dead_code)]
mod limits;
#[allow(dead_code)]
mod llvm;

pub use api::*;

/// Compiles LLVM IR, as text or bitcode, to one Vulkan SPIR-V module.
pub fn compile(_ir: &[u8], _options: &Options) -> Result<Compiled, CompileError> {
    Err(Diagnostic::error("the SPIR-V back end is not built yet").into())
}

/// Compiles LLVM IR, as text or bitcode, to one WGSL module for each kernel.
pub fn compile_wgsl(_ir: &[u8], _options: &WgslOptions) -> Result<CompiledWgsl, CompileError> {
    Err(Diagnostic::error("the WGSL back end is not built yet").into())
}
