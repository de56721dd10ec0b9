//! Writes all of a build's files or none: each is staged beside its place, and renamed at the end.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process;

use kernport::cli::{Content, OutputFile};
use tempfile::TempPath;

/// Refuses to replace any of the `protected` files, however its path is spelled.
pub fn write(files: Vec<OutputFile>, protected: &[String]) -> Result<(), String> {
    let inputs = protected.iter().map(|path| if path == "-" { "/dev/stdin" } else { path });
    let inputs: Vec<PathBuf> = inputs.filter_map(|path| fs::canonicalize(path).ok()).collect();
    let mut places = Vec::new();
    let mut staged = Vec::new();
    for (index, OutputFile { path, content }) in files.into_iter().enumerate() {
        let step = stage(&path, content, index).map_err(|error| describe(&path, error))?;
        if let Some(Staged::File { place, .. }) = &step {
            if inputs.contains(place) {
                return Err(format!("cannot write `{path}`: it is an input"));
            }
            if places.contains(place) {
                return Err(format!("cannot write `{path}`: two outputs would go there"));
            }
            places.push(place.clone());
        }
        staged.extend(step.map(|step| (path, step)));
    }
    // A stream can still fail, so the renames come last.
    staged.sort_by_key(|(_, step)| matches!(step, Staged::File { .. }));
    for (path, step) in staged {
        let result = match step {
            Staged::File { temporary, place } => temporary.persist(place).map_err(io::Error::from),
            Staged::Stream(bytes) if path == "-" => print(&bytes),
            Staged::Stream(bytes) => fs::write(&path, bytes),
        };
        result.map_err(|error| describe(&path, error))?;
    }
    Ok(())
}

pub fn print(bytes: &[u8]) -> io::Result<()> {
    io::stdout().write_all(bytes)?;
    io::stdout().flush()
}

pub fn describe(path: &str, error: io::Error) -> String {
    format!("cannot write `{path}`: {error}")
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
    let old = fs::metadata(path).ok();
    match &old {
        _ if path == "-" => return Ok(Some(Staged::Stream(bytes))),
        Some(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        Some(old) if !old.is_file() => return Ok(Some(Staged::Stream(bytes))),
        _ => {}
    }
    let place = real_place(Path::new(path))?;
    let temporary =
        TempPath::try_from_path(place.with_file_name(format!(".kernport-{}-{index}", process::id())))?;
    let mut file = File::create(&temporary)?;
    if let Some(old) = old {
        file.set_permissions(old.permissions())?;
    }
    file.write_all(&bytes)?;
    Ok(Some(Staged::File { temporary, place }))
}

/// Where a path leads through any links, whether or not a file is there yet.
fn real_place(path: &Path) -> io::Result<PathBuf> {
    let missing = match fs::canonicalize(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => error,
        found => return found,
    };
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    let folder = fs::canonicalize(folder)?;
    match fs::read_link(path) {
        Ok(target) => real_place(&folder.join(target)),
        Err(_) => Ok(folder.join(path.file_name().ok_or(missing)?)),
    }
}
