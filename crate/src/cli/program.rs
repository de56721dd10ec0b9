//! `kernport run main.cu [more files] [flags] -- ARGUMENTS`. Its flags are nvcc's, not clspv's.

use super::job::DeviceChoice;
use super::language::has_ending;

#[derive(Default, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ProgramRun {
    sources: Vec<String>,
    /// For `buildProgram`, which knows what to do with each.
    flags: Vec<String>,
    arguments: Vec<String>,
    choice: DeviceChoice,
    doubles_as_floats: bool,
}

/// The flags whose value may be the next argument.
const WITH_VALUE: [&str; 12] = [
    "-D",
    "-U",
    "-I",
    "-L",
    "-l",
    "-include",
    "-isystem",
    "-std",
    "-arch",
    "-gencode",
    "-Xcompiler",
    "--device",
];

/// Whether what follows `run` names a program and not a job.
pub fn names_program(arguments: &[String]) -> bool {
    let mut own = arguments.iter().take_while(|argument| *argument != "--");
    own.any(|argument| !argument.starts_with('-') && has_ending(argument, &[".cu", ".hip"]))
}

pub fn parse(arguments: &[String]) -> Result<ProgramRun, String> {
    let mut run = ProgramRun::default();
    let mut arguments = arguments.iter();
    while let Some(argument) = arguments.next() {
        let mut argument = argument.clone();
        if WITH_VALUE.contains(&&*argument) {
            let value = arguments.next().ok_or_else(|| format!("`{argument}` needs a value"))?;
            argument += if argument.len() == 2 || argument == "-isystem" { "" } else { "=" };
            argument += value;
        }
        match &*argument {
            flag if run.choice.take(flag)? => {}
            "--" => run.arguments.extend(arguments.by_ref().cloned()),
            "--doubles-as-floats" => run.doubles_as_floats = true,
            "--json" => return Err("`--json` is for jobs: a program prints its own output".into()),
            _ if argument.starts_with('-') => run.flags.push(argument),
            _ if has_ending(&argument, &[".cu", ".hip", ".c", ".cc", ".cpp", ".cxx"]) => {
                run.sources.push(argument)
            }
            _ => {
                return Err(format!("`{argument}` is no source file; the program's arguments go after `--`"));
            }
        }
    }
    Ok(run)
}
