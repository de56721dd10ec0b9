//! What an input is written in, and how clang compiles it. `kernport/clang` reads the same files.

#[derive(Clone, Copy)]
pub(super) enum Language {
    Ir,
    Source(&'static SourceLanguage),
}

pub(super) struct SourceLanguage {
    pub extensions: &'static [&'static str],
    /// One flag on each line that starts with a dash.
    pub flags: &'static str,
    /// Headers of our own, by name.
    pub headers: &'static [(&'static str, &'static str)],
    pub is_opencl: bool,
}

/// How to run clang on one input.
#[derive(serde::Serialize)]
pub struct ClangCall {
    /// The language's own flags, then the user's.
    pub flags: Vec<String>,
    /// Names and contents of headers to put on the system include path.
    pub headers: Vec<(String, String)>,
    pub bitcode: bool,
}

const OPENCL: SourceLanguage = SourceLanguage {
    extensions: &[".cl", ".clcpp"],
    flags: include_str!("../../clang/opencl.flags"),
    headers: &[],
    is_opencl: true,
};

const RENDERSCRIPT: SourceLanguage = SourceLanguage {
    extensions: &[".rs", ".rscript"],
    flags: include_str!("../../clang/renderscript.flags"),
    headers: &[("renderscript.h", include_str!("../../clang/renderscript.h"))],
    is_opencl: false,
};

const SOURCE_LANGUAGES: &[SourceLanguage] = &[OPENCL, RENDERSCRIPT];

impl Language {
    pub const OPENCL: Self = Self::Source(&OPENCL);

    /// Goes by the name. Where that says nothing, as for standard input, what is not IR is OpenCL C.
    pub fn of(path: &str, content: &[u8]) -> Self {
        let path = path.to_ascii_lowercase();
        let named = |extensions: &[&str]| extensions.iter().any(|extension| path.ends_with(extension));
        match SOURCE_LANGUAGES.iter().find(|language| named(language.extensions)) {
            Some(language) => Self::Source(language),
            None if named(&[".ll", ".bc"]) || looks_like_ir(content) => Self::Ir,
            None => Self::OPENCL,
        }
    }
}

/// Binary files count, because the IR reader can say what they are and clang cannot.
fn looks_like_ir(content: &[u8]) -> bool {
    let starts: [&[u8]; 3] = [b"; ModuleID", b"target triple", b"define "];
    content.contains(&0)
        || content.split(|byte| *byte == b'\n').any(|line| starts.iter().any(|start| line.starts_with(start)))
}
