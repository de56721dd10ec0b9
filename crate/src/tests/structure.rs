use expect_test::{Expect, expect};

use super::{parse, renumbered};
use crate::ir::verify::Rules;
use crate::ir::{Program, Stage};
use crate::{legalize, structure};

#[track_caller]
fn check(input: &str, expected: Expect) {
    let mut program = parse::program(input);
    let mut trees = structure::structure_program(&mut program, None).unwrap();
    structure::move_fences_out_of_loops(&program, &mut trees);
    structure::verify::trees(&program, &trees, &Rules { stage: Stage::Structured, has_type: &|_| true })
        .unwrap();
    expected.assert_eq(&renumbered(&structure::print::trees(&program, &trees).text));
}

fn split_after_two(program: &mut Program) -> crate::ir::Result<()> {
    legalize::split_long_switches(program, 2);
    Ok(())
}

#[test]
fn a_block_that_some_ways_skip_gets_a_flag() {
    let input = r#"
        root1 "out": Buffer(0), of i32, written
        func0 "k" {
        block0(v0: bool, v1: bool):
          if v0 block2() else block1()
        block1():
          if v1 block2() else block3()
        block2():
          Write(root1) 0, 1
          jump block3()
        block3():
          Write(root1) 1, 2
          return
        }"#;
    check(
        input,
        expect![[r#"
        root1 "out": Buffer(0), of i32, written

        func0 "k" (v0: bool, v1: bool) {
          var v2: bool
          v2 = false
          if v0 {
            v2 = true
          } else {
            if v1 {
              v2 = true
            }
          }
          if v2 {
            Write(root1) 0, 1
          }
          Write(root1) 1, 2
        }
    "#]],
    );
}

#[test]
fn leaving_two_loops_breaks_twice() {
    let input = r#"
        root1 "out": Buffer(0), of i32, written
        func0 "k" {
        block0(v0: bool, v1: bool):
          jump block1()
        block1():
          Write(root1) 0, 1
          jump block2()
        block2():
          if v0 block4() else block3()
        block3():
          if v1 block2() else block1()
        block4():
          if v1 block5() else block6()
        block5():
          Write(root1) 1, 2
          jump block6()
        block6():
          Write(root1) 2, 3
          return
        }"#;
    check(
        input,
        expect![[r#"
            root1 "out": Buffer(0), of i32, written

            func0 "k" (v0: bool, v1: bool) {
              loop {
                Write(root1) 0, 1
                var v2: bool
                v2 = false
                loop {
                  if v0 {
                    v2 = true
                    break
                  }
                  if !v1 {
                    break
                  }
                }
                if v2 {
                  break
                }
              }
              if v1 {
                Write(root1) 1, 2
              }
              Write(root1) 2, 3
            }
        "#]],
    );
}

#[test]
fn parameters_that_swap_are_copied_first() {
    let input = r#"
        root1 "out": Buffer(0), of i32, written
        func0 "k" {
        block0(v0: bool):
          jump block1(1, 2)
        block1(v1: i32, v2: i32):
          Write(root1) v1, v2
          if v0 block1(v2, v1) else block2()
        block2():
          return
        }"#;
    check(
        input,
        expect![[r#"
        root1 "out": Buffer(0), of i32, written

        func0 "k" (v0: bool) {
          var v1: i32
          v1 = 1
          var v2: i32
          v2 = 2
          loop {
            Write(root1) v1, v2
            if !v0 {
              break
            }
            v3: i32 = Copy v1
            v1 = v2
            v2 = v3
          }
        }
    "#]],
    );
}

#[test]
fn a_cycle_with_two_entries_gets_one_header() {
    let input = r#"
        root1 "out": Buffer(0), of i32, written
        func0 "k" {
        block0(v0: bool, v1: bool):
          if v0 block1() else block2()
        block1():
          Write(root1) 0, 1
          jump block2()
        block2():
          Write(root1) 1, 2
          if v1 block1() else block3()
        block3():
          return
        }"#;
    check(
        input,
        expect![[r#"
        root1 "out": Buffer(0), of i32, written

        func0 "k" (v0: bool, v1: bool) {
          var v2: i32
          if v0 {
            v2 = 0
          } else {
            v2 = 1
          }
          loop {
            var v3: bool
            v3 = false
            switch v2 {
            case [0]:
              Write(root1) 0, 1
              v2 = 1
            default:
              Write(root1) 1, 2
              if !v1 {
                v3 = true
                break
              }
              v2 = 0
            }
            if v3 {
              break
            }
          }
        }
    "#]],
    );
}

#[test]
fn a_case_that_falls_through_is_not_copied() {
    let input = r#"
        root1 "out": Buffer(0), of i32, written
        func0 "k" {
        block0(v0: i32):
          switch v0, 1: block1(), 2: block2(), 3: block2(), default: block3()
        block1():
          Write(root1) 0, 1
          jump block2()
        block2():
          Write(root1) 1, 2
          jump block3()
        block3():
          return
        }"#;
    check(
        input,
        expect![[r#"
        root1 "out": Buffer(0), of i32, written

        func0 "k" (v0: i32) {
          switch v0 {
          case [1]:
            Write(root1) 0, 1
          case [2, 3]:
          default:
            return
          }
          Write(root1) 1, 2
        }
    "#]],
    );
}

#[test]
fn fences_leave_a_loop_that_only_retries_and_its_result_gets_a_variable() {
    let input = r#"
        root1 "lock": Buffer(0), of i32, read, written, atomic
        func0 "k" {
        block0():
          jump block1()
        block1():
          Fence
          v0: i32 = AtomicAt(root1, Exchange) 0, 1
          Fence
          v1: bool = ULt v0, 1
          if v1 block2() else block1()
        block2():
          Write(root1) 1, v0
          return
        }"#;
    check(
        input,
        expect![[r#"
        root1 "lock": Buffer(0), of i32, read, written, atomic

        func0 "k" () {
          var v0: i32
          Fence
          loop {
            v0: i32 = AtomicAt(root1, Exchange) 0, 1
            v1: bool = ULt v0, 1
            if v1 {
              break
            }
          }
          Fence
          Write(root1) 1, v0
        }
    "#]],
    );
}

#[test]
fn a_long_switch_goes_on_in_its_default() {
    let input = r#"
        func0 "k" -> i32 {
        block0(v0: i32):
          switch v0, 1: block1(10), 2: block1(20), 3: block1(30), default: block1(0)
        block1(v1: i32):
          return v1
        }"#;
    super::check(
        Stage::Legal,
        split_after_two,
        input,
        expect![[r#"
        func0 "k" -> i32 {
        block0(v0: i32):
          switch v0, 1: block1(10), 2: block1(20), default: block2()
        block2():
          switch v0, 3: block1(30), default: block1(0)
        block1(v1: i32):
          return v1
        }
    "#]],
    );
}
