//! What an input is written in, and how clang compiles it. `kernport/clang` gets the same table.

use crate::ClangSetup;

#[derive(Clone, Copy)]
pub(super) enum Language {
    Ir,
    Source(&'static SourceLanguage),
}

pub(crate) struct SourceLanguage {
    pub extensions: &'static [&'static str],
    /// Files with one flag on each line that is no comment.
    pub flags: &'static [&'static str],
    /// Headers of our own, by name.
    pub headers: &'static [(&'static str, &'static str)],
    pub is_opencl: bool,
    pub is_cpp: bool,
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

const OPENCL_FLAGS: &str = include_str!("../../clang/opencl.flags");

const OPENCL: SourceLanguage = SourceLanguage {
    extensions: &[".cl"],
    flags: &[OPENCL_FLAGS],
    headers: &[("intel_subgroups.h", include_str!("../../clang/intel_subgroups.h"))],
    is_opencl: true,
    is_cpp: false,
};

const OPENCL_CPP: SourceLanguage = SourceLanguage {
    extensions: &[".clcpp"],
    flags: &[OPENCL_FLAGS, include_str!("../../clang/opencl-cpp.flags")],
    is_cpp: true,
    ..OPENCL
};

const RENDERSCRIPT: SourceLanguage = SourceLanguage {
    extensions: &[".rs", ".rscript"],
    flags: &[include_str!("../../clang/renderscript.flags")],
    headers: &[
        ("renderscript.h", include_str!("../../clang/renderscript.h")),
        ("renderscript-reduce.h", include_str!("../../clang/renderscript-reduce.h")),
        // Scripts include this for `rsSample`.
        ("rs_graphics.rsh", ""),
    ],
    is_opencl: false,
    is_cpp: false,
};

const CUDA_FLAGS: &str = include_str!("../../clang/cuda.flags");

const CUDA: SourceLanguage = SourceLanguage {
    extensions: &[".cu"],
    flags: &[CUDA_FLAGS],
    headers: super::cuda_headers::HEADERS,
    is_opencl: false,
    is_cpp: true,
};

const HIP: SourceLanguage = SourceLanguage {
    extensions: &[".hip"],
    flags: &[CUDA_FLAGS, include_str!("../../clang/hip.flags")],
    ..CUDA
};

pub(crate) const SOURCE_LANGUAGES: &[SourceLanguage] = &[OPENCL, OPENCL_CPP, RENDERSCRIPT, CUDA, HIP];

pub(crate) fn clang_setup(path: &str) -> Option<ClangSetup> {
    SourceLanguage::named(path).map(SourceLanguage::setup)
}

impl SourceLanguage {
    fn named(path: &str) -> Option<&'static Self> {
        SOURCE_LANGUAGES.iter().find(|language| has_ending(path, language.extensions))
    }

    pub fn setup(&self) -> ClangSetup {
        let lines = self.flags.iter().flat_map(|file| file.lines());
        ClangSetup {
            flags: lines.filter(|line| !line.starts_with('#')).map(String::from).collect(),
            headers: self.headers.iter().map(|&(name, text)| (name.into(), text.into())).collect(),
        }
    }
}

impl Language {
    pub const OPENCL: Self = Self::Source(&OPENCL);
    pub const CUDA: Self = Self::Source(&CUDA);
    pub const HIP: Self = Self::Source(&HIP);

    /// Goes by the name. Where that says nothing, as for standard input, what is not IR is OpenCL C.
    pub fn of(path: &str, content: &[u8]) -> Self {
        match SourceLanguage::named(path) {
            Some(language) => Self::Source(language),
            None if has_ending(path, &[".ll", ".bc"]) || looks_like_ir(content) => Self::Ir,
            None => Self::OPENCL,
        }
    }
}

pub(super) fn has_ending(path: &str, endings: &[&str]) -> bool {
    let path = path.to_ascii_lowercase();
    endings.iter().any(|ending| path.ends_with(ending))
}

/// Binary files count, because the IR reader can say what they are and clang cannot.
fn looks_like_ir(content: &[u8]) -> bool {
    let starts: [&[u8]; 3] = [b"; ModuleID", b"target triple", b"define "];
    content.contains(&0)
        || content.split(|byte| *byte == b'\n').any(|line| starts.iter().any(|start| line.starts_with(start)))
}
