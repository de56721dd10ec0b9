//! Modules only point down: each may use those that stand before it here, and no other.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: &[&str] = &[
    "sort",
    "limits",
    "api",
    "llvm",
    "ir",
    "target",
    "library",
    "emit",
    "signature",
    "provenance",
    "simplify",
    "builtins",
    "sources",
    "lower",
    "link",
    "dialects",
    "interface",
    "legalize",
    "sanitize",
    "structure",
    "pipeline",
    "targets",
    "cli",
    "wasm",
    "tests",
];

/// The folders in which no member may name another. Only the folder's own `mod.rs` lists them.
const APART: &[&str] = &["dialects", "targets"];

fn source_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

fn rust_files(path: &Path) -> Vec<PathBuf> {
    if path.is_dir() {
        return entries(path).flat_map(|entry| rust_files(&entry)).collect();
    }
    Vec::from_iter(path.extension().is_some_and(|extension| extension == "rs").then(|| path.to_owned()))
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap().to_str().unwrap().to_owned()
}

/// The first name of each path that starts with this prefix, also within `prefix{a, b::{c}}`. A glob is `*`.
fn names_after(prefix: &str, code: &str) -> Vec<String> {
    let first_word = |text: &str| {
        text.trim_start()
            .split(|c: char| !c.is_alphanumeric() && !"_*".contains(c))
            .next()
            .unwrap()
            .to_owned()
    };
    let mut names = Vec::new();
    for rest in code.split(prefix).skip(1) {
        names.push(first_word(rest));
        let mut depth = 0;
        for (index, c) in rest.char_indices() {
            depth += i32::from(c == '{') - i32::from(c == '}');
            if depth <= 0 {
                break;
            }
            if depth == 1 && matches!(c, '{' | ',') {
                names.push(first_word(&rest[index + 1..]));
            }
        }
    }
    names
}

#[test]
fn paths_are_found_in_every_form() {
    let names = names_after("crate::", "use crate::{a::{x, y},\n b}; crate::c::f(); use crate::*;");
    assert_eq!(names.into_iter().filter(|name| !name.is_empty()).collect::<Vec<_>>(), ["a", "b", "c", "*"]);
}

#[test]
fn each_module_uses_only_those_below_it() {
    let rank = |name: &str| LAYERS.iter().position(|&layer| layer == name);
    for module in entries(&source_folder()).filter(|path| !["lib", "bin"].contains(&&*stem(path))) {
        let own = rank(&stem(&module)).unwrap_or_else(|| panic!("{module:?} has no layer"));
        for file in rust_files(&module) {
            let code = fs::read_to_string(&file).unwrap();
            // From a file at this depth, so many steps up lead to the crate's root.
            let depth = file.strip_prefix(source_folder()).unwrap().components().count()
                - usize::from(stem(&file) == "mod");
            let outside_tests = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let used = [names_after("crate::", &code), names_after(&"super::".repeat(depth), outside_tests)]
                .concat();
            for name in used {
                assert!(name != "*" && rank(&name).is_none_or(|used| used <= own), "{file:?} uses `{name}`");
            }
        }
    }
}

#[test]
fn no_dialect_or_target_knows_another() {
    for folder in APART.iter().map(|name| source_folder().join(name)) {
        let members: Vec<PathBuf> = entries(&folder).filter(|path| path.is_dir()).collect();
        assert!(members.len() > 1);
        for member in &members {
            for file in rust_files(member) {
                let code = fs::read_to_string(&file).unwrap();
                let mut others = members.iter().filter(|&other| other != member).map(|other| stem(other));
                assert_eq!(others.find(|other| code.contains(&format!("{other}::"))), None, "in {file:?}");
            }
        }
    }
}
