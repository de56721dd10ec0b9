//! The verifiers must refuse what they are there for.

use super::{parse, webgpu};
use crate::ir::verify::{self, Rules};
use crate::ir::{Program, Stage};
use crate::structure::{self, Stmt};

fn problem(stage: Stage, body: &str) -> Option<String> {
    let program = parse::program(&format!("func0 \"k\" {{\nblock0(v0: i32, v1: bool):\n{body}\n}}"));
    verify::program(&program, &Rules { stage, has_type: &|ty| webgpu().has(ty) }).err()
}

#[track_caller]
fn assert_refused(stage: Stage, body: &str, expected: &str) {
    let problem = problem(stage, body).expect("it is malformed");
    assert!(problem.contains(expected), "{problem}");
}

#[test]
fn operations_and_types_are_legal_only_in_their_stages() {
    let cases = [
        ("v2: i32 = WorkItem(GlobalId, 0)", Stage::Resolved, Stage::Bound),
        ("v2: i32 = Add LocalIndex, 1", Stage::Bound, Stage::Resolved),
        ("v2: ptr = IntToPtr v0", Stage::Emulated, Stage::Indexed),
        ("v2: i64 = ZExt v0", Stage::Indexed, Stage::Legal),
        ("v2: i32 = Dialect(0) v0", Stage::Inlined, Stage::Resolved),
    ];
    for (instruction, legal, illegal) in cases {
        let body = format!("{instruction}\nreturn");
        assert_eq!(problem(legal, &body), None);
        assert_refused(illegal, &body, "is not legal");
    }
}

#[test]
fn types_must_fit() {
    assert_refused(Stage::Linked, "v2: i32 = Add v0, v1\nreturn", "ill-typed");
    assert_refused(Stage::Linked, "Store { align: 4 } v0, v0\nreturn", "ill-typed");
    assert_refused(Stage::Linked, "jump block1(v1)\nblock1(v2: i32):\nreturn", "the end of block0");
}

#[test]
fn a_definition_must_dominate_its_uses() {
    let body = "if v1 block1() else block2()
        block1():
          v2: i32 = Not v0
          jump block2()
        block2():
          v3: i32 = Not v2
          return";
    assert_refused(Stage::Linked, body, "does not dominate");
}

#[test]
fn a_tree_must_keep_its_scopes_and_have_something_to_break_out_of() {
    let damaged = |damage: fn(&mut Vec<Stmt>)| {
        let mut program =
            parse::program("func0 \"k\" -> i32 {\nblock0(v0: i32):\nv1: i32 = Not v0\nreturn v1\n}");
        let mut trees = structure::structure_program(&mut program, None).unwrap();
        damage(&mut trees.trees[Program::KERNEL].body);
        structure::verify::trees(&program, &trees, &Rules { stage: Stage::Structured, has_type: &|_| true })
    };
    assert_eq!(damaged(|_| {}), Ok(()));
    assert!(damaged(|body| body.reverse()).unwrap_err().contains("out of its scope"));
    assert!(damaged(|body| body.push(Stmt::Break)).unwrap_err().contains("`Break` is malformed"));
}
