//! Finds and runs the installed clang.

use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use kernport::cli::ClangCall;

const REDUCTIONS_HEADER: &str = "renderscript-reduce.h";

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
        let header = scratch.path().join(name);
        fs::create_dir_all(header.parent().unwrap_or(scratch.path()))?;
        fs::write(header, text)?;
    }
    let copy = scratch.path().join("input");
    fs::write(&copy, content)?;
    // We have emptied a pipe, so clang reads the copy. Even after `--`, it takes some names for flags.
    let is_file = path != "-" && fs::metadata(path)?.is_file();
    let name = if path.starts_with(['-', '@']) { format!("./{path}") } else { path.into() };
    let start = |step: &str| -> io::Result<Command> {
        let mut command = Command::new(clang);
        command.args(["-emit-llvm", step, "-Qunused-arguments", "-o", "-", "-isystem"]).arg(scratch.path());
        command.args(&call.flags).arg(if is_file { &name } else { "-" }).stdin(File::open(&copy)?);
        Ok(command)
    };

    let mut ending = String::new();
    if call.headers.iter().any(|(name, _)| name == REDUCTIONS_HEADER) {
        ending = spell_reductions(&String::from_utf8_lossy(&start("-E")?.output()?.stdout));
        fs::write(&copy, [content, ending.as_bytes()].concat())?;
    }
    let mut command = start(if call.bitcode { "-c" } else { "-S" })?;
    if !ending.is_empty() {
        command.arg("-g");
        if is_file {
            command.args(["-Xclang", "-remap-file", "-Xclang", &format!("{name};{}", copy.display())]);
        }
    }
    let header_list = scratch.path().join("headers");
    File::create(&header_list)?;
    command
        .args(["-Xclang", "-sys-header-deps", "-Xclang", "-header-include-file", "-Xclang"])
        .arg(&header_list);
    let output = command.stderr(Stdio::inherit()).output()?;
    let headers = String::from_utf8_lossy(&fs::read(header_list)?).lines().map(String::from).collect();
    Ok(output.status.success().then_some(Output { ir: output.stdout, headers }))
}

/// What to put at the end of a script for its pragmas. The header says why.
fn spell_reductions(preprocessed: &str) -> String {
    let pragmas = preprocessed.lines().filter_map(|line| line.trim_start().strip_prefix("#pragma rs "));
    let reductions = pragmas.filter(|clauses| clauses.starts_with("reduce"));
    let lines: String = reductions.map(|clauses| format!("RS__REDUCTION({clauses})\n")).collect();
    if lines.is_empty() { lines } else { format!("\n\n#include <{REDUCTIONS_HEADER}>\n{lines}") }
}
