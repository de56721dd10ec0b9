//! Tells text from bitcode, and names the other things that get passed as IR by mistake.

use crate::Diagnostic;
use crate::limits::MAX_INPUT_BYTES;

pub enum Format<'a> {
    Text(&'a str),
    Bitcode,
}

const SIGNATURES: &[(&[u8], &str)] = &[
    (b"\x03\x02\x23\x07", "a SPIR-V module"),
    (b"\x07\x23\x02\x03", "a SPIR-V module"),
    (b"\x7fELF", "an ELF object file"),
    (b"\xcf\xfa\xed\xfe", "a Mach-O object file"),
    (b"\xce\xfa\xed\xfe", "a Mach-O object file"),
    (b"\x64\x86", "a COFF object file"),
    (b"\x4c\x01", "a COFF object file"),
    (b"\0asm", "a WebAssembly module"),
    (b"!<arch>\n", "a static library"),
    (b"DXBC", "a DirectX shader"),
    (b"CPCH", "a precompiled header"),
    (b"PK\x03\x04", "a zip archive"),
    (b"\x1f\x8b", "a gzip file"),
];

/// What a line of text starts with, most telling first.
const LINE_STARTS: &[(&[&str], &str)] = &[
    (&["; SPIR-V", "OpCapability "], "SPIR-V assembly"),
    (&[".version ", ".visible .entry"], "PTX"),
    (&["@compute", "@group("], "WGSL"),
    (&["#version "], "GLSL"),
    (
        &[
            "__kernel",
            "kernel ",
            "#include",
            "#define",
            "#pragma",
            "#if",
            "typedef ",
            "static ",
            "void ",
            "int ",
            "float ",
            "uchar4 ",
            "__attribute__",
            "__global__",
        ],
        "C, OpenCL C or RenderScript source",
    ),
];

const ADVICE: &str = "not LLVM IR; `clang -emit-llvm` makes IR from a kernel's source";

pub fn detect(bytes: &[u8]) -> Result<Format<'_>, String> {
    if bytes.len() > MAX_INPUT_BYTES {
        return Err(format!("the input is larger than the limit of {} MiB", MAX_INPUT_BYTES >> 20));
    }
    if bytes.starts_with(b"BC\xc0\xde") || bytes.starts_with(b"\xde\xc0\x17\x0b") {
        return Ok(Format::Bitcode);
    }
    if let Some((_, what)) = SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature)) {
        return Err(format!("the input is {what}, {ADVICE}"));
    }
    if let [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [1..=127, 0, 1..=127, 0, ..] | [0, 1..=127, 0, 1..=127, ..] =
        bytes
    {
        return Err("the input is UTF-16 text; save it as UTF-8".into());
    }
    if bytes.starts_with("BC\u{fffd}".as_bytes()) || bytes.starts_with("\u{fffd}\u{fffd}\x17\x0b".as_bytes())
    {
        return Err("the input is bitcode that was decoded as text; pass its bytes instead".into());
    }
    let text = str::from_utf8(bytes).map_err(|error| {
        let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
        format!("the input is neither LLVM bitcode nor UTF-8 text: line {line} has a byte that is not UTF-8")
    })?;
    if text.trim_start_matches('\u{feff}').trim_ascii_start().is_empty() {
        return Err("the input is empty".into());
    }
    Ok(Format::Text(text))
}

/// Rewords the error for text that failed to parse because it is in another language.
pub fn explain(text: &str, error: Diagnostic) -> Diagnostic {
    let has = |starts: &[&str]| {
        let mut lines = text.trim_start_matches('\u{feff}').split('\n').map(str::trim_ascii_start);
        lines.any(|line| starts.iter().any(|start| line.starts_with(start)))
    };
    match LINE_STARTS.iter().find(|(starts, _)| has(starts)) {
        Some((_, what)) if !has(&["define ", "declare ", "target "]) => {
            Diagnostic { message: format!("the input is {what}, {ADVICE}"), ..error }
        }
        _ => error,
    }
}
