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
            output::print(text.as_bytes()).map(|()| true).map_err(|error| output::describe("-", error))
        }
        Ok(Command::Build { inputs, protected, build }) => run(&inputs, protected, &build),
        Ok(Command::Precompile { .. }) => Err("`precompile` is the npm package's: npx kernport".into()),
        Ok(Command::Run(_) | Command::Program(_) | Command::Check { .. }) => {
            Err("`run` and `check` need a device, which the npm package's command has: npx kernport".into())
        }
        Err(message) => {
            report(&format!("kernport: error: {message}\nTry `kernport --help`.\n"));
            return ExitCode::from(2);
        }
    };
    let succeeded = result.unwrap_or_else(|message| {
        report(&format!("kernport: error: {message}\n"));
        false
    });
    if succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// If standard error is full or closed, there is nowhere left to say so. `eprint!` would panic.
fn report(text: &str) {
    _ = io::stderr().write_all(text.as_bytes());
}

/// `Ok(false)` is a failure that has been reported.
fn run(inputs: &[String], mut protected: Vec<String>, build: &Build) -> Result<bool, String> {
    let mut irs = Vec::new();
    let mut piped = None;
    for path in inputs {
        let content = read_input(path).map_err(|error| format!("cannot read `{path}`: {error}"))?;
        if path == "-" {
            piped = Some(content.clone());
        }
        irs.push(match build.clang_call(path, &content) {
            Some(call) => match clang::compile(&call, path, &content)? {
                Some(clang::Output { ir, headers }) => {
                    protected.extend(headers);
                    ir
                }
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
    report(&outcome.log);
    outcome.files.map_or(Ok(false), |files| output::write(files, &protected).map(|()| true))
}

fn read_input(path: &str) -> io::Result<Vec<u8>> {
    if path != "-" {
        return fs::read(path);
    }
    let mut content = Vec::new();
    io::copy(&mut io::stdin(), &mut content)?;
    Ok(content)
}
