//! Writes all of a build's files or none: each is staged beside its place, and renamed at the end.

use std::io::{self, Write};
use std::path::PathBuf;
use std::{fs, process};

use kernport::cli::{Content, OutputFile};
use tempfile::TempPath;

pub fn write(files: Vec<OutputFile>) -> Result<(), String> {
    let describe = |path: &str, error: io::Error| format!("cannot write `{path}`: {error}");
    let mut staged = Vec::new();
    for (index, OutputFile { path, content }) in files.into_iter().enumerate() {
        let step = stage(&path, content, index).map_err(|error| describe(&path, error))?;
        staged.extend(step.map(|step| (path, step)));
    }
    for (path, step) in staged {
        let result = match step {
            Staged::File { temporary, place } => temporary.persist(place).map_err(io::Error::from),
            Staged::Stream(bytes) if path == "-" => {
                io::stdout().write_all(&bytes).and_then(|()| io::stdout().flush())
            }
            Staged::Stream(bytes) => fs::write(&path, bytes),
        };
        result.map_err(|error| describe(&path, error))?;
    }
    Ok(())
}

enum Staged {
    File {
        temporary: TempPath,
        place: PathBuf,
    },
    /// For standard output, a pipe or a device, which a rename would replace.
    Stream(Vec<u8>),
}

fn stage(path: &str, content: Content, index: usize) -> io::Result<Option<Staged>> {
    let bytes = match content {
        Content::Folder => return fs::create_dir_all(path).map(|()| None),
        Content::Bytes(bytes) => bytes,
        Content::Reflection(reflection) => (serde_json::to_string_pretty(&reflection)? + "\n").into(),
    };
    match fs::metadata(path) {
        _ if path == "-" => return Ok(Some(Staged::Stream(bytes))),
        Ok(found) if found.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        Ok(found) if !found.is_file() => return Ok(Some(Staged::Stream(bytes))),
        _ => {}
    }
    let place = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let temporary =
        TempPath::try_from_path(place.with_file_name(format!(".kernport-{}-{index}", process::id())))?;
    fs::write(&temporary, bytes)?;
    Ok(Some(Staged::File { temporary, place }))
}
