use std::fmt;

result_data! {
    /// An error or a warning, with its place when it has one.
    #[serde(rename_all = "camelCase")]
    pub struct Diagnostic {
        pub severity: Severity,
        pub message: String,
        /// The function in which the construct stands.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub function: Option<String>,
        /// The place in the IR.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub ir: Option<IrPosition>,
        /// The place in the source, when the IR has debug locations.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub source: Option<SourcePosition>,
        /// For a warning, that it is only about speed, so that `-Werror` lets it pass.
        #[serde(skip)]
        pub(crate) is_advice: bool,
    }

    #[derive(Copy, Eq)]
    #[serde(rename_all = "camelCase")]
    pub enum Severity {
        Error,
        Warning,
    }

    /// A place in textual IR or in bitcode.
    #[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
    pub enum IrPosition {
        /// Lines and columns count from 1. `text` is the line, shortened if it is very long.
        Text { line: u32, column: u32, text: String },
        Bitcode { bit_offset: u32 },
    }

    /// A place in the source that the IR was compiled from. Lines and columns count from 1.
    pub struct SourcePosition {
        pub file: String,
        pub line: u32,
        pub column: u32,
    }
}

impl Diagnostic {
    pub(crate) fn error(message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Error,
            message: message.into(),
            function: None,
            ir: None,
            source: None,
            is_advice: false,
        }
    }

    pub(crate) fn warning(message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(message) }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(SourcePosition { file, line, column }) = &self.source {
            write!(f, "{file}:{line}:{column}: ")?;
        }
        f.write_str(&self.message)?;
        if let Some(function) = &self.function {
            write!(f, ", in function `{function}`")?;
        }
        match &self.ir {
            Some(IrPosition::Text { line, column, text }) => {
                write!(f, " (IR line {line}, column {column}: {})", text.trim())
            }
            Some(IrPosition::Bitcode { bit_offset }) => write!(f, " (bitcode, bit {bit_offset})"),
            None => Ok(()),
        }
    }
}

/// Why the input could not be compiled.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CompileError {
    /// Never empty.
    pub diagnostics: Vec<Diagnostic>,
}

impl CompileError {
    /// For an input of which nothing is left.
    pub(crate) fn of_refused(kernels: Vec<super::RefusedKernel>) -> Self {
        Self { diagnostics: kernels.into_iter().flat_map(|kernel| kernel.diagnostics).collect() }
    }
}

impl From<Diagnostic> for CompileError {
    fn from(diagnostic: Diagnostic) -> Self {
        Self { diagnostics: vec![diagnostic] }
    }
}

impl fmt::Display for CompileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let lines: Vec<String> = self.diagnostics.iter().map(Diagnostic::to_string).collect();
        f.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for CompileError {}
