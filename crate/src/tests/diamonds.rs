use expect_test::expect;

use super::{parse, renumbered};
use crate::ir::Stage;
use crate::ir::verify::Rules;
use crate::structure;

fn without_diamonds(input: &str) -> String {
    let mut program = parse::program(input);
    let mut trees = structure::structure_program(&mut program, None).unwrap();
    structure::avoid_diamonds(&program, &mut trees).unwrap();
    structure::verify::trees(&program, &trees, &Rules { stage: Stage::Structured, has_type: &|_| true })
        .unwrap();
    renumbered(&structure::print::trees(&program, &trees).text)
}

/// A loop with so many `if`s in a row, each of which writes in both arms.
fn loop_of_diamonds(count: usize) -> String {
    let diamond = |index: usize| {
        let [test, then, otherwise, next] = [1, 2, 3, 4].map(|step| 3 * index + step);
        format!(
            "block{test}():
               if v0 block{then}() else block{otherwise}()
             block{then}():
               Write(root1) {index}, 1
               jump block{next}()
             block{otherwise}():
               Write(root1) {index}, 2
               jump block{next}()\n"
        )
    };
    let diamonds: String = (0..count).map(diamond).collect();
    let [latch, exit] = [1, 2].map(|step| 3 * count + step);
    format!(
        r#"root1 "out": Buffer(0), of i32, written
        func0 "k" {{
        block0(v0: bool, v1: bool):
          jump block1()
        {diamonds}
        block{latch}():
          if v1 block1() else block{exit}()
        block{exit}():
          return
        }}"#
    )
}

#[test]
fn a_variable_starts_with_what_one_arm_gave_it() {
    let input = r#"
        root1 "data": Buffer(0), of i32, read, written
        func0 "k" {
        block0(v0: bool):
          if v0 block2(7) else block1()
        block1():
          v1: i32 = Read(root1) 0
          jump block2(v1)
        block2(v2: i32):
          Write(root1) 1, v2
          return
        }"#;
    expect![[r#"
        root1 "data": Buffer(0), of i32, read, written

        func0 "k" (v0: bool) {
          var v1: i32
          v1 = 7
          if !v0 {
            v2: i32 = Read(root1) 0
            v1 = v2
          }
          Write(root1) 1, v1
        }
    "#]]
    .assert_eq(&without_diamonds(input));
}

#[test]
fn arms_are_parted_only_in_a_loop_with_many() {
    let few = without_diamonds(&loop_of_diamonds(10));
    assert_eq!(few.matches("else").count(), 10);
    let many = without_diamonds(&loop_of_diamonds(11));
    assert_eq!(["else", "if v0", "if !v0"].map(|text| many.matches(text).count()), [0, 11, 11]);
}
