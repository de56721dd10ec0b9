//! How to run clang, for a `build.rs` or any other host that has its own.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;
use std::{fs, io};

/// What makes clang's IR fit for this compiler. [`clang_setup`](crate::clang_setup) gives it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ClangSetup {
    /// They choose the language, the target and `-O2`, but no output. Later flags win over them.
    pub flags: Vec<String>,
    /// The names and contents of headers that must be on the include path. A name may start with a folder.
    pub headers: Vec<(String, String)>,
}

impl ClangSetup {
    /// Writes the headers into `folder`, and gives a call of `clang` that lacks only its source and its output.
    pub fn command(&self, clang: impl AsRef<OsStr>, folder: impl AsRef<Path>) -> io::Result<Command> {
        let folder = folder.as_ref();
        for (name, text) in &self.headers {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, text)?;
        }
        let mut command = Command::new(clang);
        command.arg("-isystem").arg(folder).args(&self.flags);
        Ok(command)
    }
}
