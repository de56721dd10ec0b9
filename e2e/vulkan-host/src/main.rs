//! Runs SPIR-V dispatches under the validation layers: a JSON request a line in, a JSON reply a line out.
//!
//! It knows Vulkan and nothing of Kernport. `e2e/runner/targets/vulkan-plan.js` turns a job into a request by
//! the descriptor map alone.

mod dispatch;
mod gpu;
mod protocol;
mod resource;

use anyhow::{Result, ensure};
use protocol::{Bytes, Reply, Request};
use std::sync::mpsc;

fn main() -> Result<()> {
    // Input is read on a thread of its own so that a kernel that never ends cannot outlive the caller.
    let (sender, lines) = mpsc::channel();
    std::thread::spawn(move || {
        for line in std::io::stdin().lines().map_while(Result::ok) {
            sender.send(line).ok();
        }
        std::process::exit(0);
    });

    let gpu = gpu::Gpu::open()?;
    for line in lines {
        let outcome = run(&gpu, &serde_json::from_str(&line)?);
        let reply = match gpu::check_validation().and(outcome) {
            Ok(contents) => Reply::Contents(contents),
            Err(error) => Reply::Error(format!("{error:#}")),
        };
        println!("{}", serde_json::to_string(&reply)?);
    }
    Ok(())
}

/// Returns the final bytes of each resource.
fn run(gpu: &gpu::Gpu, request: &Request) -> Result<Vec<Bytes>> {
    ensure!(!request.spirv.0.is_empty(), "the module is empty");
    let scope = gpu::Scope::new(gpu);
    let resources: Vec<_> =
        request.resources.iter().map(|spec| resource::create(&scope, spec)).collect::<Result<_>>()?;
    let module = dispatch::shader_module(&scope, &request.spirv.0)?;
    let commands = scope.begin()?;
    for resource in &resources {
        resource.record_upload(gpu, commands);
    }
    let mut pipelines = dispatch::Pipelines::default();
    for spec in &request.dispatches {
        gpu.barrier(commands);
        dispatch::record(&scope, commands, module, &mut pipelines, &resources, spec)?;
    }
    gpu.barrier(commands);
    for resource in &resources {
        resource.record_download(gpu, commands);
    }
    gpu.barrier(commands);
    gpu.submit(commands)?;
    Ok(resources.iter().map(|resource| Bytes(resource.contents())).collect())
}
