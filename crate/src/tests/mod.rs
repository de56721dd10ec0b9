//! Each pass on its own: text goes in, and what comes out is verified and compared with a snapshot.
//! `UPDATE_EXPECT=1 cargo test` rewrites the snapshots.

mod arithmetic;
mod barrier_scope;
mod barriers;
mod cancellation;
mod diamonds;
mod fold;
mod interface;
mod loops;
mod lower;
mod memory;
mod parse;
mod roll;
mod sanitize;
mod simplify;
mod structure;
mod subgroups;
mod turns;
mod verify;

use expect_test::Expect;
use rustc_hash::FxHashMap;

use crate::ir::verify::Rules;
use crate::ir::{self, Program, Stage};
use crate::target::Target;
use crate::{Options, WgslOptions, targets};

fn vulkan() -> Target {
    targets::vulkan::target(&Options::default())
}

fn webgpu() -> Target {
    targets::webgpu::target(&Default::default())
}

/// Runs a pass on our IR, which must then be legal at this stage.
#[track_caller]
fn check(stage: Stage, pass: impl FnOnce(&mut Program) -> ir::Result<()>, input: &str, expected: Expect) {
    let mut program = parse::program(input);
    pass(&mut program).unwrap();
    let text = ir::print::program(&program).text;
    let target = vulkan();
    if let Err(problem) = ir::verify::program(&program, &Rules { stage, has_type: &|ty| target.has(ty) }) {
        panic!("{problem}\n{text}");
    }
    assert_eq!(ir::print::program(&parse::program(&text)).text, text, "the output must read back");
    expected.assert_eq(&renumbered(&text));
}

/// Compiles LLVM's IR for WebGPU, and shows what one pass left.
#[track_caller]
fn check_stage(name: &str, llvm: &str, options: WgslOptions, expected: Expect) {
    let compiled = crate::compile_wgsl(llvm.as_bytes(), &WgslOptions { trace: true, ..options }).unwrap();
    expected.assert_eq(&stage_of(compiled.kernels[0].trace.as_ref(), name));
}

fn stage_of(trace: Option<&crate::Trace>, name: &str) -> String {
    renumbered(&trace.unwrap().stages.iter().find(|stage| stage.name == name).unwrap().text)
}

/// Numbers the values and blocks of each function as they first appear, so that a snapshot does not change with
/// what a pass made and threw away.
fn renumbered(text: &str) -> String {
    let mut numbers = [("v", FxHashMap::default()), ("block", FxHashMap::default())];
    let mut result = String::new();
    for piece in text.trim_start().split_inclusive(|c: char| !c.is_alphanumeric()) {
        let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric());
        if word.starts_with("func") && (result.is_empty() || result.ends_with('\n')) {
            numbers.iter_mut().for_each(|(_, known)| known.clear());
        }
        let has_prefix =
            |prefix: &str| word.strip_prefix(prefix).is_some_and(|rest| rest.parse::<u32>().is_ok());
        match numbers.iter_mut().find(|(prefix, _)| has_prefix(prefix)) {
            Some((prefix, known)) => {
                let next = known.len();
                result += &format!("{prefix}{}{}", known.entry(word).or_insert(next), &piece[word.len()..]);
            }
            None => result += piece,
        }
    }
    result
}
