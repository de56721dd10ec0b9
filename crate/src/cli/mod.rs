//! The command line, without its input and output, which the native binary and the npm package each supply.
//!
//! A host calls [`parse`], reads each input of a [`Build`], runs clang on those that have
//! [`Build::clang_call`], hands the IR to [`Build::run`], and writes the files that come back.

mod build;
mod bundle;
mod csv;
mod cuda_headers;
mod flags;
mod job;
mod language;
mod program;
mod report;
mod settings;
#[cfg(test)]
mod tests;

pub use build::{Build, Content, Outcome, OutputFile};
pub use language::ClangCall;
#[cfg(feature = "js")]
pub(crate) use language::SOURCE_LANGUAGES;
pub(crate) use language::clang_setup;
#[cfg(feature = "js")]
pub(crate) use report::render_finding;

use crate::{CompileError, Diagnostic, Options};
use settings::{OutputFormat, Settings};

const HELP: &str = include_str!("help.txt");

/// `check` asks whether a kernel works in any launch, so it starts from the library's defaults.
const CHECK_FLAGS: [&str; 5] =
    ["-spv-version=1.3", "-enable-printf", "-global-offset", "-cl-kernel-arg-info", "-strip-reflection"];

#[derive(serde::Serialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Command {
    /// Print this, and succeed.
    Print {
        text: String,
    },
    Build {
        inputs: Vec<String>,
        /// No output may replace one of these, or a header that they include.
        protected: Vec<String>,
        #[serde(skip)]
        build: Box<Build>,
    },
    Run(job::JobRun),
    /// Build and run a whole CUDA program.
    Program(program::ProgramRun),
    /// Write a JavaScript module with the kernels' WGSL.
    Precompile {
        inputs: Vec<String>,
        output: String,
        options: Options,
        #[serde(skip)]
        build: Box<Build>,
    },
    /// Report which of the kernel files under these paths compile.
    Check {
        paths: Vec<String>,
        json: bool,
        options: Options,
        #[serde(skip)]
        build: Box<Build>,
    },
}

/// Reads the arguments that follow the program's name.
pub fn parse(arguments: &[String]) -> Result<Command, String> {
    let flags = || arguments.iter().take_while(|argument| *argument != "--");
    if flags().any(|flag| matches!(flag.as_str(), "-h" | "-help" | "--help")) {
        return Ok(Command::Print { text: HELP.into() });
    }
    if flags().any(|flag| matches!(flag.as_str(), "-version" | "--version")) {
        return Ok(Command::Print { text: concat!("kernport ", env!("CARGO_PKG_VERSION"), "\n").into() });
    }
    let Some((first, rest)) = arguments.split_first() else { return Err("no input file".into()) };
    let json = rest.iter().any(|argument| argument == "--json");
    let operands = rest.iter().map(String::as_str).filter(|argument| *argument != "--json");
    match first.as_str() {
        "run" if program::names_program(rest) => program::parse(rest).map(Command::Program),
        "run" => job::parse(rest).map(Command::Run),
        "check" => {
            let settings = flags::parse(CHECK_FLAGS.into_iter().chain(operands))?;
            if settings.inputs.is_empty() || settings.names_output() {
                return Err("`check` takes folders or files, and writes none".into());
            }
            let paths = settings.inputs.clone();
            let options = settings.options()?;
            Ok(Command::Check { paths, json, options, build: Box::new(Build::new(settings)?) })
        }
        "precompile" => precompile(rest),
        _ => {
            let build = Box::new(Build::new(flags::parse(arguments.iter().map(String::as_str))?)?);
            Ok(Command::Build { inputs: build.inputs().to_vec(), protected: build.protected_inputs(), build })
        }
    }
}

fn precompile(arguments: &[String]) -> Result<Command, String> {
    // The fields of structs come from debug information.
    let mut settings = flags::parse(["-g"].into_iter().chain(arguments.iter().map(String::as_str)))?;
    let output = settings.output.take().filter(|path| language::has_ending(path, &[".js", ".mjs"]));
    match output {
        Some(output) if !settings.names_output() && settings.format == OutputFormat::Spirv => {
            let options = settings.options()?;
            let build = Box::new(Build::new(settings)?);
            Ok(Command::Precompile { inputs: build.inputs().to_vec(), output, options, build })
        }
        _ => Err("`precompile` writes one module: name it with `-o FILE.js`, and no other output".into()),
    }
}

/// The options of a whole command line, what it adds to clang's flags for source at this path, and its inputs.
#[cfg(feature = "js")]
pub(crate) fn read_command_line(
    words: &[String],
    path: &str,
) -> Result<(Options, Vec<String>, Vec<String>), CompileError> {
    let settings = flags::parse(words.iter().map(String::as_str)).map_err(Diagnostic::error)?;
    let options = settings.options().map_err(Diagnostic::error)?;
    let clang_flags = match language::Language::of(path, b"") {
        language::Language::Source(language) => settings.clang_flags_for(language),
        language::Language::Ir => Vec::new(),
    };
    Ok((options, clang_flags, settings.inputs))
}

impl Options {
    /// Reads clspv's flags, starting from clspv's defaults. Flags that only concern clang change nothing.
    ///
    /// ```
    /// let options = kernport::Options::from_flags(["-pod-ubo", "-max-ubo-size=16384"])?;
    /// assert_eq!(options.max_uniform_buffer_size, 16384);
    /// # Ok::<(), kernport::CompileError>(())
    /// ```
    pub fn from_flags<'a>(flags: impl IntoIterator<Item = &'a str>) -> Result<Self, CompileError> {
        let options = |settings: Settings| match settings.inputs.first() {
            Some(input) => Err(format!("`{input}` is not a flag")),
            None if settings.names_output() => {
                Err("flags that name an output are the command's alone".into())
            }
            None => settings.options(),
        };
        flags::parse(flags).and_then(options).map_err(|message| Diagnostic::error(message).into())
    }
}
