//! How to run clang, for a `build.rs` or any other host that has its own.

/// What makes clang's IR fit for this compiler. [`clang_setup`](crate::clang_setup) gives it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ClangSetup {
    /// They choose the language, the target and `-O2`, but no output. Later flags win over them.
    pub flags: Vec<String>,
    /// The names and contents of headers that must be on the include path. A name may start with a folder.
    /// OpenCL has none.
    pub headers: Vec<(String, String)>,
}
