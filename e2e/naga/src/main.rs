//! Reads a JSON list of compute pipelines from standard input, and does to each what wgpu does on Vulkan,
//! Metal and Direct3D. Prints a JSON list that has, for each, `null` or what went wrong.

use std::collections::HashMap;
use std::panic::catch_unwind;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use naga::back::pipeline_constants::process_overrides;
use naga::back::{hlsl, msl, spv};
use naga::proc::{BoundsCheckPolicies, BoundsCheckPolicy};
use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};
use naga::{Module, ShaderStage};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Pipeline {
    code: String,
    entry_point: String,
    constants: HashMap<String, f64>,
    /// Where to keep the SPIR-V, if it is wanted.
    spirv_path: Option<PathBuf>,
}

fn main() -> Result<()> {
    let pipelines: Vec<Pipeline> = serde_json::from_str(&std::io::read_to_string(std::io::stdin())?)?;
    let problems: Vec<Option<String>> = pipelines.iter().map(find_problem).collect();
    println!("{}", serde_json::to_string(&problems)?);
    Ok(())
}

fn find_problem(pipeline: &Pipeline) -> Option<String> {
    match catch_unwind(|| translate(pipeline)) {
        Ok(result) => result.err().map(|error| format!("{error:#}")),
        Err(_) => Some("naga panicked, which ends a browser".into()),
    }
}

fn translate(Pipeline { code, entry_point, constants, spirv_path }: &Pipeline) -> Result<()> {
    let module = naga::front::wgsl::parse_str(code).map_err(|error| anyhow!(error.emit_to_string(code)))?;
    let optional = Capabilities::SUBGROUP | Capabilities::SHADER_FLOAT16;
    let capabilities = Capabilities::default() | optional;
    let mut validator = Validator::new(ValidationFlags::all(), capabilities);
    let info = validator.validate(&module).map_err(|error| anyhow!(error.emit_to_string(code)))?;

    let constants = constants.clone().into_iter().collect();
    let entry = Some((ShaderStage::Compute, entry_point.as_str()));
    let (module, info) = process_overrides(&module, &info, entry, &constants).context("overrides")?;
    let spirv = write_spirv(&module, &info).context("SPIR-V")?;
    if let Some(path) = spirv_path {
        std::fs::write(path, spirv.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>())?;
    }
    write_msl(&module, &info).context("MSL")?;
    write_hlsl(&module, &info).context("HLSL")
}

/// A browser has every index checked, which takes other paths through the writers.
fn bounds_checks() -> BoundsCheckPolicies {
    let policy = BoundsCheckPolicy::Restrict;
    BoundsCheckPolicies { index: policy, buffer: policy, ..Default::default() }
}

fn write_spirv(module: &Module, info: &ModuleInfo) -> Result<Vec<u32>> {
    let options = spv::Options { bounds_check_policies: bounds_checks(), ..Default::default() };
    Ok(spv::write_vec(module, info, &options, None)?)
}

fn write_msl(module: &Module, info: &ModuleInfo) -> Result<()> {
    let options =
        msl::Options { lang_version: (2, 3), bounds_check_policies: bounds_checks(), ..Default::default() };
    let (_, written) = msl::write_string(module, info, &options, &Default::default())?;
    // A writer reports the failure of an entry point in place of its name.
    for name in written.entry_point_names {
        name?;
    }
    Ok(())
}

fn write_hlsl(module: &Module, info: &ModuleInfo) -> Result<()> {
    let options = hlsl::Options::default();
    let written =
        hlsl::Writer::new(String::new(), &options, &Default::default()).write(module, info, None)?;
    for name in written.entry_point_names {
        name?;
    }
    Ok(())
}
