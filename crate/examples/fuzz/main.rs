//! Feeds mutated IR to the compiler, which may accept or refuse it but must never panic.
//!
//! `cargo run --profile fuzz --example fuzz -- FINDINGS ROUNDS SEED FOLDER...`
//!
//! The `.ll` and `.bc` files under the folders are the starting points. For each place that panics, the smallest input
//! goes to the folder FINDINGS. After a hang or a stack overflow, the cause is the file `current` there.

mod mutate;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Mutex;
use std::{env, fs, io, panic};

use mutate::{Random, mutate};

static PANIC_PLACE: Mutex<String> = Mutex::new(String::new());

fn main() -> Result<ExitCode, Box<dyn std::error::Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [findings, rounds, seed, folders @ ..] = &arguments[..] else {
        return Err("usage: fuzz FINDINGS ROUNDS SEED FOLDER...".into());
    };
    let (findings, rounds) = (Path::new(findings), rounds.parse::<u64>()?);
    let (originals, mut random) = (read_all(folders)?, Random(seed.parse()?));
    fs::create_dir_all(findings)?;
    panic::set_hook(Box::new(|info| {
        *PANIC_PLACE.lock().unwrap() = info.location().map(ToString::to_string).unwrap_or_default();
    }));

    let (mut compiled, mut smallest) = (0, BTreeMap::new());
    for _ in 0..rounds {
        let input = mutate(&random.pick(&originals), &mut random);
        fs::write(findings.join("current"), &input)?;
        if let Ok(accepted) = panic::catch_unwind(|| compiles(&input)) {
            compiled += u64::from(accepted);
            continue;
        }
        let place = PANIC_PLACE.lock()?.replace(['/', '\\', ':'], "-");
        if smallest.get(&place).is_none_or(|&length| input.len() < length) {
            fs::write(findings.join(&place), &input)?;
            smallest.insert(place, input.len());
        }
    }
    fs::remove_file(findings.join("current"))?;
    println!("{compiled} of {rounds} inputs compiled; {} places panicked", smallest.len());
    smallest.keys().for_each(|place| println!("{}", findings.join(place).display()));
    Ok(if smallest.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn compiles(ir: &[u8]) -> bool {
    let spirv = kernport::compile(ir, &Default::default());
    let wgsl = kernport::compile_wgsl(ir, &Default::default());
    spirv.is_ok() || wgsl.is_ok()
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
fn mutated_ir_never_panics() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let originals = read_all(&[root.join("../e2e/cases"), root.join("src/llvm/tests/fixtures")]).unwrap();
    let mut random = Random(1);
    for original in originals.iter().cycle().take(3000) {
        let input = mutate(original, &mut random);
        assert!(panic::catch_unwind(|| compiles(&input)).is_ok(), "on:\n{}", String::from_utf8_lossy(&input));
    }
}
