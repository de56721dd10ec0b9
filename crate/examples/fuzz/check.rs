//! Runs the command on one input, and judges what comes out.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::process::{self, Stdio};
use std::time::{Duration, Instant};

use kernport::cli::{self, Command, Content};
use naga::valid::{Capabilities, ValidationFlags, Validator};

const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Checker {
    /// Most edits change no output, and validating takes far longer than compiling.
    seen: HashSet<u64>,
    hasher: RandomState,
}

impl Checker {
    /// Whether the input compiled. An error says what is wrong with the output.
    pub fn check(&mut self, ir: &[u8], flags: &[String]) -> Result<bool, String> {
        let mut compiled = false;
        for outputs in ["-o a.spv --descriptor-map=a.csv", "--wgsl=a"] {
            let fixed = outputs.split(' ').chain(["input.ll"]).map(String::from);
            let Ok(Command::Build { inputs, build, .. }) =
                cli::parse(&Vec::from_iter(fixed.chain(flags.to_vec())))
            else {
                return Ok(false);
            };
            let start = Instant::now();
            let files = build.run(&vec![ir; inputs.len()], &|_| None).files;
            if start.elapsed() > PATIENCE {
                return Err("slow".into());
            }
            compiled |= files.is_some();
            for file in files.into_iter().flatten() {
                match file.content {
                    Content::Bytes(bytes) if !self.seen.insert(self.hasher.hash_one(&bytes)) => {}
                    Content::Bytes(bytes) if file.path == "a.spv" => validate_spirv(&bytes)?,
                    Content::Bytes(bytes) if file.path.ends_with(".wgsl") => validate_wgsl(&bytes)?,
                    _ => {}
                }
            }
        }
        Ok(compiled)
    }

    pub fn validated(&self) -> usize {
        self.seen.len()
    }
}

fn validate_spirv(module: &[u8]) -> Result<(), String> {
    let environment = match module[5] {
        0 => "vulkan1.0",
        1..=3 => "vulkan1.1",
        4 | 5 => "vulkan1.2",
        _ => "vulkan1.3",
    };
    let mut validator = process::Command::new("spirv-val")
        .args(["--target-env", environment, "-"])
        .stdin(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .expect("spirv-val is missing: install spirv-tools");
    validator.stdin.take().expect("it is piped").write_all(module).expect("spirv-val reads it all");
    let verdict = validator.wait_with_output().expect("spirv-val ends");
    verdict.status.success().then_some(()).ok_or_else(|| String::from_utf8_lossy(&verdict.stderr).into())
}

fn validate_wgsl(code: &[u8]) -> Result<(), String> {
    let code = String::from_utf8_lossy(code);
    let module = naga::front::wgsl::parse_str(&code).map_err(|error| error.emit_to_string(&code))?;
    let mut validator = Validator::new(ValidationFlags::all(), Capabilities::default());
    validator.validate(&module).map(drop).map_err(|error| error.emit_to_string(&code))
}
