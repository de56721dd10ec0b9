//! Finds and runs the installed clang.

use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use kernport::cli::ClangCall;

pub struct Output {
    pub ir: Vec<u8>,
    /// The paths of the files that the source includes.
    pub headers: Vec<String>,
}

/// `None` when clang has printed its errors.
pub fn compile(call: &ClangCall, path: &str, content: &[u8]) -> Result<Option<Output>, String> {
    let clang = find().ok_or_else(|| {
        format!(
            "`{path}` is source, and no clang is on PATH to compile it. Install clang 14 or later, name one in \
             KERNPORT_CLANG, or use the npm package's command, which brings its own"
        )
    })?;
    run(&clang, call, path, content).map_err(|error| format!("cannot run `{}`: {error}", clang.display()))
}

fn find() -> Option<OsString> {
    env::var_os("KERNPORT_CLANG").or_else(|| {
        let folders: Vec<PathBuf> = env::split_paths(&env::var_os("PATH")?).collect();
        let names = (14..=23).rev().map(|version| format!("clang-{version}")).chain(["clang".into()]);
        let names = names.map(|name| name + env::consts::EXE_SUFFIX);
        let mut paths = names.flat_map(|name| folders.iter().map(move |folder| folder.join(&name)));
        paths.find(|path| path.is_file()).map(OsString::from)
    })
}

fn run(clang: &OsString, call: &ClangCall, path: &str, content: &[u8]) -> io::Result<Option<Output>> {
    let scratch = tempfile::tempdir()?;
    for (name, text) in &call.headers {
        fs::write(scratch.path().join(name), text)?;
    }
    let mut command = Command::new(clang);
    command.args(["-emit-llvm", if call.bitcode { "-c" } else { "-S" }, "-Qunused-arguments", "-o", "-"]);
    command.arg("-isystem").arg(scratch.path()).args(&call.flags).stderr(Stdio::inherit());
    let header_list = scratch.path().join("headers");
    File::create(&header_list)?;
    command
        .args(["-Xclang", "-sys-header-deps", "-Xclang", "-header-include-file", "-Xclang"])
        .arg(&header_list);
    if path != "-" && fs::metadata(path)?.is_file() {
        // Even after `--`, clang takes such a name for a flag or a list of flags.
        command.arg(if path.starts_with(['-', '@']) { format!("./{path}") } else { path.into() });
    } else {
        // We have emptied the pipe, so clang reads a copy.
        let copy = scratch.path().join("input");
        fs::write(&copy, content)?;
        command.arg("-").stdin(File::open(copy)?);
    }
    let output = command.output()?;
    let headers = String::from_utf8_lossy(&fs::read(header_list)?).lines().map(String::from).collect();
    Ok(output.status.success().then_some(Output { ir: output.stdout, headers }))
}
