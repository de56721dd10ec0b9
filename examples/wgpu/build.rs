//! Compiles `saxpy.cl` to WGSL, and writes down where that wants its arguments.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::process::Stdio;
use std::{env, fs};

use kernport::{Variant, WgslBinding, WgslKernel, WgslOptions};

const SOURCE: &str = "saxpy.cl";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={SOURCE}");
    println!("cargo::rerun-if-env-changed=CLANG");
    let ir = run_clang()?;

    // One dispatch of whole groups needs no values that describe the launch.
    let variant = Variant { kernel: "saxpy".into(), one_dispatch: true, ..Variant::default() };
    let options = WgslOptions { variant: Some(variant), ..WgslOptions::default() };
    let compiled = kernport::compile_wgsl(&ir, &options).map_err(|error| error.to_string())?;
    fs::write(Path::new(&env::var("OUT_DIR")?).join("saxpy.rs"), constants(&compiled.kernels[0])?)?;
    Ok(())
}

fn run_clang() -> Result<Vec<u8>, Box<dyn Error>> {
    let clang = env::var("CLANG").unwrap_or("clang".into());
    let setup = kernport::clang_setup(SOURCE).ok_or("the source's name tells no language")?;
    let output = setup
        .command(&clang, env::var("OUT_DIR")?)?
        .args(["-gline-tables-only", "-emit-llvm", "-c", SOURCE, "-o", "-"])
        .stderr(Stdio::inherit())
        .output()
        .map_err(|error| format!("cannot run `{clang}`: {error}. Name clang 14 or later in CLANG"))?;
    if output.status.success() { Ok(output.stdout) } else { Err("clang failed".into()) }
}

fn constants(kernel: &WgslKernel) -> Result<String, std::fmt::Error> {
    let mut text = String::new();
    writeln!(text, "pub const WGSL: &str = {:?};", kernel.code)?;
    writeln!(text, "pub const ENTRY_POINT: &str = {:?};", kernel.entry_point)?;
    for entry in &kernel.bindings {
        if let WgslBinding::Uniform { binding, size } = entry {
            writeln!(text, "pub const UNIFORM_BINDING: u32 = {binding};")?;
            writeln!(text, "pub const UNIFORM_SIZE: usize = {size};")?;
        }
    }
    for argument in &kernel.arguments {
        let name = argument.name.to_uppercase();
        if let Some(binding) = argument.binding {
            writeln!(text, "pub const {name}_BINDING: u32 = {binding};")?;
        }
        if let Some(offset) = argument.offset {
            writeln!(text, "pub const {name}_OFFSET: usize = {offset};")?;
        }
    }
    Ok(text)
}
