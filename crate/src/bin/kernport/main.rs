//! The native command: files, and an installed clang, around `kernport::cli`.

mod clang;
mod output;

use std::io::{self, Write};
use std::process::ExitCode;
use std::{env, fs};

use kernport::cli::{self, Build, Command};

fn main() -> ExitCode {
    let arguments: Result<Vec<String>, _> = env::args_os().skip(1).map(|text| text.into_string()).collect();
    let arguments = arguments.map_err(|text| format!("the argument {text:?} is not UTF-8"));
    let result = match arguments.and_then(|arguments| cli::parse(&arguments)) {
        Ok(Command::Print { text }) => {
            io::stdout().write_all(text.as_bytes()).map(|()| true).map_err(|e| e.to_string())
        }
        Ok(Command::Build { inputs, build }) => run(&inputs, &build),
        Ok(Command::Run { .. } | Command::Check { .. }) => {
            Err("`run` and `check` need WebGPU, which the npm package's command has: npx kernport".into())
        }
        Err(message) => {
            eprintln!("kernport: error: {message}\nTry `kernport --help`.");
            return ExitCode::from(2);
        }
    };
    let succeeded = result.unwrap_or_else(|message| {
        eprintln!("kernport: error: {message}");
        false
    });
    if succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// `Ok(false)` is a failure that has been reported.
fn run(inputs: &[String], build: &Build) -> Result<bool, String> {
    let mut irs = Vec::new();
    let mut piped = None;
    for path in inputs {
        let content = read_input(path).map_err(|error| format!("cannot read `{path}`: {error}"))?;
        if path == "-" {
            piped = Some(content.clone());
        }
        irs.push(match build.clang_call(path, &content) {
            Some(call) => match clang::compile(&call, path, &content)? {
                Some(ir) => ir,
                None => return Ok(false),
            },
            None => content,
        });
    }
    let read_source = |path: &str| match path {
        "<stdin>" => piped.clone(),
        _ => fs::metadata(path).ok().filter(fs::Metadata::is_file).and_then(|_| fs::read(path).ok()),
    };
    let outcome = build.run(&irs.iter().map(Vec::as_slice).collect::<Vec<_>>(), &read_source);
    eprint!("{}", outcome.log);
    outcome.files.map_or(Ok(false), |files| output::write(files).map(|()| true))
}

fn read_input(path: &str) -> io::Result<Vec<u8>> {
    if path != "-" {
        return fs::read(path);
    }
    let mut content = Vec::new();
    io::copy(&mut io::stdin(), &mut content)?;
    Ok(content)
}
