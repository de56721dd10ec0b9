//! One run of the compiler: from the inputs' IR to the files to write.

use super::language::{ClangCall, Language, has_ending};
use super::settings::{OutputFormat, Settings};
use super::{bundle, csv, report};
use crate::{
    ClangSetup, CompileError, Compiled, CompiledWgsl, DescriptorMap, Diagnostic, Options, PushConstant,
    Severity, Trace, WgslOptions,
};

pub struct Build {
    settings: Settings,
    options: Options,
}

pub struct Outcome {
    /// For standard error.
    pub log: String,
    /// `None` if the build failed.
    pub files: Option<Vec<OutputFile>>,
}

pub struct OutputFile {
    /// `-` is standard output.
    pub path: String,
    pub content: Content,
}

pub enum Content {
    Bytes(Vec<u8>),
    /// To be written as JSON.
    Reflection(Box<Reflection>),
    /// To be made, with its parents, if it is not there.
    Folder,
}

#[derive(Default, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Reflection {
    descriptor_map: DescriptorMap,
    push_constants: Vec<PushConstant>,
    requirements: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wgsl: Option<CompiledWgsl>,
}

pub(super) struct Module<'a> {
    pub name: String,
    pub ir: &'a [u8],
}

impl Build {
    pub(super) fn new(mut settings: Settings) -> Result<Self, String> {
        if settings.inputs.is_empty() {
            settings.inputs.push("-".into());
        }
        if settings.inputs.iter().filter(|path| *path == "-").count() > 1 {
            return Err("standard input can be read only once".into());
        }
        let outputs = [&settings.output, &settings.descriptor_map, &settings.reflection];
        let outputs: Vec<&String> = outputs.into_iter().flatten().collect();
        if let Some((_, path)) =
            outputs.iter().enumerate().find(|(index, path)| outputs[..*index].contains(path))
        {
            return Err(format!("two outputs would go to `{path}`"));
        }
        let wants_more =
            settings.descriptor_map.is_some() || settings.reflection.is_some() || settings.wgsl.is_some();
        if matches!(settings.format, OutputFormat::TextIr | OutputFormat::Bitcode) && wants_more {
            return Err("an `--output-format` of IR stops before there are bindings or WGSL to write".into());
        }
        if settings.format == OutputFormat::TextIr && settings.inputs.len() > 1 {
            return Err("`--output-format=ll` takes one input; `bc` links several".into());
        }
        Ok(Self { options: settings.options()?, settings })
    }

    /// The paths to read. `-` is standard input.
    pub(super) fn inputs(&self) -> &[String] {
        &self.settings.inputs
    }

    /// The inputs that no output may replace. A library that is linked into itself loses nothing.
    pub(super) fn protected_inputs(&self) -> Vec<String> {
        let links = self.settings.format == OutputFormat::Bitcode;
        let is_library = |path: &str| match self.settings.language {
            Some(language) => matches!(language, Language::Ir) && !has_ending(path, &[".ll"]),
            None => has_ending(path, &[".bc"]),
        };
        self.inputs().iter().filter(|path| !(links && is_library(path))).cloned().collect()
    }

    /// How to turn this input into IR, or `None` if it is IR already.
    pub fn clang_call(&self, path: &str, content: &[u8]) -> Option<ClangCall> {
        let settings = &self.settings;
        let Language::Source(language) = settings.language.unwrap_or_else(|| Language::of(path, content))
        else {
            return None;
        };
        let ClangSetup { mut flags, headers } = language.setup();
        if settings.warnings_are_errors {
            flags.retain(|flag| !flag.starts_with("-Wno-error="));
        }
        // Line tables let our diagnostics point into the source. The fields of structs take all of `-g`.
        flags.push(if settings.reflection.is_some() { "-g" } else { "-gline-tables-only" }.into());
        flags.extend(settings.clang_flags_for(language));
        Some(ClangCall { flags, headers, bitcode: settings.format == OutputFormat::Bitcode })
    }

    /// Takes the IR of each input. `read` fetches a source file to show a line of it.
    pub fn run(&self, irs: &[&[u8]], read: &dyn Fn(&str) -> Option<Vec<u8>>) -> Outcome {
        let mut log = String::new();
        let mut diagnostics = Vec::new();
        let mut modules = Vec::new();
        let result = self.unpack(irs, &mut modules).and_then(|()| {
            let irs: Vec<&[u8]> = modules.iter().map(|module| module.ir).collect();
            self.outputs(&irs, &mut diagnostics, &mut log)
        });
        if self.settings.ignore_warnings {
            diagnostics.retain(|diagnostic| diagnostic.severity == Severity::Error);
        }
        let files = result.map_err(|error| diagnostics.extend(error.diagnostics)).ok();
        if self.settings.warnings_are_errors {
            let faults = diagnostics.iter_mut().filter(|diagnostic| !diagnostic.is_advice);
            faults.for_each(|diagnostic| diagnostic.severity = Severity::Error);
        }
        for (index, diagnostic) in diagnostics.iter().enumerate() {
            // Both targets may have the same thing to say.
            if !diagnostics[..index].contains(diagnostic) {
                log += &report::render(diagnostic, &modules, read);
            }
        }
        let failed = diagnostics.iter().any(|diagnostic| diagnostic.severity == Severity::Error);
        Outcome { log, files: files.filter(|_| !failed) }
    }

    fn unpack<'a>(&self, irs: &[&'a [u8]], modules: &mut Vec<Module<'a>>) -> Result<(), CompileError> {
        for (path, file) in self.inputs().iter().zip(irs) {
            let name = if path == "-" { "<stdin>" } else { path };
            // A place in the IR that clang made is not a place in the file.
            let is_source = matches!(Language::of(path, file), Language::Source(_));
            let name = if is_source && self.settings.language.is_none() {
                format!("{name} (IR)")
            } else {
                name.into()
            };
            let unpacked =
                bundle::unpack(file).ok_or_else(|| Diagnostic::error(format!("`{name}` is cut short")))?;
            modules.extend(unpacked.into_iter().map(|ir| Module { name: name.clone(), ir }));
        }
        Ok(())
    }

    fn outputs(
        &self,
        irs: &[&[u8]],
        diagnostics: &mut Vec<Diagnostic>,
        log: &mut String,
    ) -> Result<Vec<OutputFile>, CompileError> {
        let settings = &self.settings;
        let main = |default: &str, bytes| file(settings.output.as_deref().unwrap_or(default), bytes);
        match (settings.format, irs) {
            (OutputFormat::Bitcode, _) => return Ok(vec![main("a.bc", bundle::pack(irs))]),
            (OutputFormat::TextIr, [ir]) if !ir.contains(&0) => return Ok(vec![main("a.ll", ir.to_vec())]),
            (OutputFormat::TextIr, _) => {
                return Err(Diagnostic::error("bitcode cannot be written as text").into());
            }
            (OutputFormat::Spirv | OutputFormat::C, _) => {}
        }

        let mut files = Vec::new();
        let mut reflection = Reflection::default();
        let writes_module = settings.wgsl.is_none() || settings.output.is_some();
        if writes_module || settings.descriptor_map.is_some() || settings.reflection.is_some() {
            let mut compiled = crate::compile_linked(irs, &self.options)?;
            print_passes(compiled.trace.take(), log);
            diagnostics.extend_from_slice(&compiled.warnings);
            diagnostics.extend(refusals(&compiled.refused, Severity::Warning));
            if writes_module && settings.format == OutputFormat::C {
                let words: Vec<String> = compiled.spirv.iter().map(u32::to_string).collect();
                files.push(main("a.spvinc", format!("{{{}}}\n", words.join(",\n")).into()));
            } else if writes_module {
                files
                    .push(main("a.spv", compiled.spirv.iter().flat_map(|word| word.to_le_bytes()).collect()));
            }
            if let Some(path) = &settings.descriptor_map {
                files.push(file(path, csv::descriptor_map(&compiled, self.options.cluster_pods).into()));
            }
            let Compiled { descriptor_map, push_constants, requirements, .. } = compiled;
            reflection = Reflection { descriptor_map, push_constants, requirements, wgsl: None };
        }
        if let Some(folder) = &settings.wgsl {
            let Options { fast_math, hardware_fma, doubles_as_floats, trace, .. } = self.options;
            let options =
                WgslOptions { fast_math, hardware_fma, doubles_as_floats, trace, ..WgslOptions::default() };
            let compiled = reflection.wgsl.insert(crate::compile_wgsl_linked(irs, &options)?);
            compiled.kernels.iter_mut().for_each(|kernel| print_passes(kernel.trace.take(), log));
            diagnostics.extend_from_slice(&compiled.warnings);
            // A script is of use without the parts that are refused.
            let severity = if compiled.script.is_some() { Severity::Warning } else { Severity::Error };
            diagnostics.extend(refusals(&compiled.refused, severity));
            files.insert(0, OutputFile { path: folder.clone(), content: Content::Folder });
            files.extend(wgsl_files(folder, compiled));
        }
        if let Some(path) = &settings.reflection {
            files.push(OutputFile { path: path.clone(), content: Content::Reflection(Box::new(reflection)) });
        }
        Ok(files)
    }
}

/// An entry point is a WGSL identifier, so it is safe as a file's name unless only case tells it apart, or
/// Windows takes it for a device.
fn wgsl_files(folder: &str, compiled: &CompiledWgsl) -> impl Iterator<Item = OutputFile> {
    let mut seen = rustc_hash::FxHashSet::default();
    compiled.kernels.iter().enumerate().map(move |(index, kernel)| {
        let name = &kernel.entry_point;
        let folded = name.to_ascii_lowercase();
        let stem = folded.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_free = !["con", "prn", "aux", "nul", "com", "lpt"].contains(&stem) && seen.insert(folded);
        let suffix = if is_free { String::new() } else { format!("-{index}") };
        file(&format!("{folder}/{name}{suffix}.wgsl"), kernel.code.clone().into())
    })
}

fn file(path: &str, bytes: Vec<u8>) -> OutputFile {
    OutputFile { path: path.into(), content: Content::Bytes(bytes) }
}

fn refusals(refused: &[crate::RefusedKernel], severity: Severity) -> impl Iterator<Item = Diagnostic> {
    refused.iter().flat_map(|kernel| kernel.diagnostics.clone()).map(move |it| Diagnostic { severity, ..it })
}

fn print_passes(trace: Option<Trace>, log: &mut String) {
    for stage in trace.unwrap_or_default().stages {
        *log += &format!("; ---- {} ----\n{}\n", stage.name, stage.text);
    }
}
