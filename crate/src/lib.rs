//! Kernport compiles the LLVM IR of GPU kernels to Vulkan SPIR-V and to WGSL.

mod api;
#[doc(hidden)]
pub mod cli;
#[allow(dead_code)]
mod limits;
#[allow(dead_code)]
mod llvm;
#[cfg(feature = "js")]
mod wasm;

pub use api::*;

/// Compiles LLVM IR, as text or bitcode, to one Vulkan SPIR-V module.
pub fn compile(_ir: &[u8], _options: &Options) -> Result<Compiled, CompileError> {
    Err(Diagnostic::error("the SPIR-V back end is not built yet").into())
}

/// Compiles LLVM IR, as text or bitcode, to one WGSL module for each kernel.
pub fn compile_wgsl(_ir: &[u8], _options: &WgslOptions) -> Result<CompiledWgsl, CompileError> {
    Err(Diagnostic::error("the WGSL back end is not built yet").into())
}

/// Links several modules, and compiles them as [`compile`] does.
pub fn compile_linked(inputs: &[&[u8]], options: &Options) -> Result<Compiled, CompileError> {
    compile(&inputs.concat(), options)
}

/// Links several modules, and compiles them as [`compile_wgsl`] does.
pub fn compile_wgsl_linked(inputs: &[&[u8]], options: &WgslOptions) -> Result<CompiledWgsl, CompileError> {
    compile_wgsl(&inputs.concat(), options)
}
