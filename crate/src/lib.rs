//! Kernport compiles the LLVM IR of GPU kernels to Vulkan SPIR-V and to WGSL.
//!
//! ```
//! let ir = "define spir_kernel void @fill(ptr addrspace(1) %out, i32 %value) {
//!   store i32 %value, ptr addrspace(1) %out
//!   ret void
//! }";
//! let compiled = kernport::compile(ir.as_bytes(), &kernport::Options::default())?;
//! assert_eq!(compiled.spirv[0], 0x0723_0203);
//! assert_eq!(compiled.descriptor_map.kernels[0].arguments[0].binding, Some(0));
//! # Ok::<(), kernport::CompileError>(())
//! ```
//!
//! Later versions add options, so build each struct of them with `..Default::default()`.

mod api;
mod builtins;
#[doc(hidden)]
pub mod cli;
mod dialects;
mod emit;
mod interface;
mod ir;
mod legalize;
mod library;
mod limits;
mod link;
mod llvm;
mod lower;
mod pipeline;
mod provenance;
mod sanitize;
mod signature;
mod simplify;
mod sort;
mod sources;
mod structure;
mod target;
mod targets;
#[cfg(test)]
mod tests;
#[cfg(feature = "js")]
mod wasm;

pub use api::*;
use pipeline::Front;
#[doc(hidden)]
pub use targets::cpu;

/// Compiles LLVM IR, as text or bitcode, to one Vulkan SPIR-V module.
pub fn compile(ir: &[u8], options: &Options) -> Result<Compiled, CompileError> {
    compile_linked(&[ir], options)
}

/// Compiles LLVM IR, as text or bitcode, to one WGSL module for each kernel.
pub fn compile_wgsl(ir: &[u8], options: &WgslOptions) -> Result<CompiledWgsl, CompileError> {
    compile_wgsl_linked(&[ir], options)
}

/// Links several modules, and compiles them as [`compile`] does.
pub fn compile_linked(inputs: &[&[u8]], options: &Options) -> Result<Compiled, CompileError> {
    let modules = pipeline::read(inputs)?;
    targets::vulkan::compile(&Front::new(&modules)?, options)
}

/// Links several modules, and compiles them as [`compile_wgsl`] does.
pub fn compile_wgsl_linked(inputs: &[&[u8]], options: &WgslOptions) -> Result<CompiledWgsl, CompileError> {
    let modules = pipeline::read(inputs)?;
    targets::webgpu::compile(&Front::new(&modules)?, options)
}

/// How clang must compile a source file of this name, or `None` if its ending is of no language we know.
///
/// ```no_run
/// let setup = kernport::clang_setup("blur.cl").expect("OpenCL C");
/// let mut clang = setup.command("clang", std::env::var("OUT_DIR")?)?;
/// let ir = clang.args(["-emit-llvm", "-c", "blur.cl", "-o", "-"]).output()?.stdout;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn clang_setup(file_name: impl AsRef<std::path::Path>) -> Option<ClangSetup> {
    cli::clang_setup(&file_name.as_ref().to_string_lossy())
}
