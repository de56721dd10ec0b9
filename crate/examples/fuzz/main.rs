//! Feeds mutated IR and flags to the compiler, which must quickly give valid output or an error.
//!
//! `cargo run --profile fuzz --example fuzz -- FINDINGS SECONDS SEED FOLDER...`
//!
//! The `.ll` and `.bc` files under the folders are the starting points. For each kind of fault, the smallest input
//! goes to the folder FINDINGS. After a hang or a stack overflow, the cause is the file `current` there.

mod check;
mod flags;
mod mutate;

use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Mutex;
use std::time::Instant;
use std::{env, fs, io};

use check::Checker;
use flags::random_flags;
use mutate::{Random, mutate};

static LAST_PANIC: Mutex<String> = Mutex::new(String::new());

fn main() -> Result<ExitCode, Box<dyn std::error::Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [findings, seconds, seed, folders @ ..] = &arguments[..] else {
        return Err("usage: fuzz FINDINGS SECONDS SEED FOLDER...".into());
    };
    let findings = Path::new(findings);
    let seconds = seconds.parse::<u64>()?;
    let originals = read_all(folders)?;
    let mut random = Random(seed.parse()?);
    let save = |name: &str, input: &[u8], note: String| {
        fs::write(findings.join(name), input)?;
        fs::write(findings.join(name).with_extension("txt"), note)
    };
    fs::create_dir_all(findings)?;
    panic::set_hook(Box::new(|info| *LAST_PANIC.lock().unwrap() = info.to_string()));

    let mut checker = Checker::default();
    let mut smallest = BTreeMap::new();
    let start = Instant::now();
    let mut rounds = 0u64;
    let mut compiled = 0;
    while start.elapsed().as_secs() < seconds {
        rounds += 1;
        let input = mutate(&random.pick(&originals), &mut random);
        let flags = random_flags(&mut random);
        save("current", &input, flags.join(" "))?;
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| checker.check(&input, &flags)));
        match outcome.unwrap_or_else(|_| Err(LAST_PANIC.lock().unwrap().clone())) {
            Ok(accepted) => compiled += u64::from(accepted),
            Err(fault) if smallest.get(&kind(&fault)).is_none_or(|&length| input.len() < length) => {
                save(&kind(&fault), &input, format!("{}\n{fault}", flags.join(" ")))?;
                smallest.insert(kind(&fault), input.len());
            }
            Err(_) => {}
        }
    }
    ["current", "current.txt"].iter().try_for_each(|name| fs::remove_file(findings.join(name)))?;
    println!("{compiled} of {rounds} inputs compiled, to {} different files", checker.validated());
    smallest.keys().for_each(|kind| println!("FAULT {}", findings.join(kind).display()));
    Ok(if smallest.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// A file name from the first words of a message, without the numbers that differ from one input to the next.
fn kind(fault: &str) -> String {
    let words = fault.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty());
    words.take(10).collect::<Vec<_>>().join("-")
}

fn read_all(folders: &[impl AsRef<Path>]) -> io::Result<Vec<Vec<u8>>> {
    let mut pending: Vec<PathBuf> = folders.iter().map(|folder| folder.as_ref().into()).collect();
    let mut files = Vec::new();
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            for entry in fs::read_dir(path)? {
                pending.push(entry?.path());
            }
        } else if path.extension().is_some_and(|extension| extension == "ll" || extension == "bc") {
            files.push(path);
        }
    }
    if files.is_empty() {
        return Err(io::Error::other("the folders hold no .ll or .bc file"));
    }
    files.sort();
    files.iter().map(fs::read).collect()
}

#[test]
fn mutated_input_gives_valid_output_or_an_error() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let originals = read_all(&[root.join("../e2e/cases"), root.join("src/llvm/tests/fixtures")]).unwrap();
    let mut checker = Checker::default();
    let mut random = Random(1);
    for original in originals.iter().cycle().take(2000) {
        let input = mutate(original, &mut random);
        let flags = random_flags(&mut random);
        let outcome = checker.check(&input, &flags);
        assert!(outcome.is_ok(), "{outcome:?} with {flags:?} on:\n{}", String::from_utf8_lossy(&input));
    }
    assert!(checker.validated() > 100);
}
