use expect_test::{Expect, expect};

use crate::ir::{Program, Stage};
use crate::structure::unrotate_loops;

#[track_caller]
fn check(input: &str, expected: Expect) {
    let unrotate = |program: &mut Program| {
        unrotate_loops(program);
        Ok(())
    };
    super::check(Stage::Legal, unrotate, input, expected);
}

/// A loop that tests its 8-bit counter before it steps by 10.
fn testing_the_old_counter(bound: u8) -> String {
    format!(
        r#"func0 "k" {{
        block0():
          jump block1(0x0:i8)
        block1(v0: i8):
          Fence
          v1: i8 = Add v0, 0xa:i8
          v2: bool = ULt v0, {bound:#x}:i8
          if v2 block1(v1) else block2()
        block2():
          return
        }}"#
    )
}

#[test]
fn a_test_of_the_old_counter_moves_by_one_step() {
    check(
        &testing_the_old_counter(90),
        expect![[r#"
        func0 "k" {
        block0():
          jump block1(0x0:i8)
        block1(v0: i8):
          v1: bool = ULt v0, 0x64:i8
          if v1 block2() else block3()
        block2():
          Fence
          v2: i8 = Add v0, 0xa:i8
          jump block1(v2)
        block3():
          return
        }
    "#]],
    );
}

#[test]
fn unless_that_step_may_overflow() {
    check(
        &testing_the_old_counter(250),
        expect![[r#"
        func0 "k" {
        block0():
          jump block1(0x0:i8)
        block1(v0: i8):
          Fence
          v1: i8 = Add v0, 0xa:i8
          v2: bool = ULt v0, 0xfa:i8
          if v2 block1(v1) else block2()
        block2():
          return
        }
    "#]],
    );
}

#[test]
fn a_guard_and_a_test_become_one_and_the_result_is_the_parameter() {
    let input = r#"
        func0 "k" -> i32 {
        block0(v0: i32):
          v1: bool = SLt 0, v0
          if v1 block1(0, 0) else block2(0)
        block1(v2: i32, v3: i32):
          v4: i32 = Xor v3, v2
          v5: i32 = Add v2, 1
          v6: bool = Eq v5, v0
          if v6 block2(v4) else block1(v5, v4)
        block2(v7: i32):
          return v7
        }"#;
    check(
        input,
        expect![[r#"
        func0 "k" -> i32 {
        block0(v0: i32):
          jump block1(0, 0)
        block1(v1: i32, v2: i32):
          v3: bool = SLt v2, v0
          if v3 block2() else block3()
        block2():
          v4: i32 = Xor v1, v2
          v5: i32 = Add v2, 1
          jump block1(v4, v5)
        block3():
          return v1
        }
    "#]],
    );
}

#[test]
fn a_loop_that_counts_down_keeps_its_own_comparison() {
    let input = r#"
        func0 "k" {
        block0(v0: i32):
          v1: bool = ULt 0, v0
          if v1 block1(v0) else block2()
        block1(v2: i32):
          Fence
          v3: i32 = Add v2, -1
          v4: bool = Ne v3, 0
          if v4 block1(v3) else block2()
        block2():
          return
        }"#;
    check(
        input,
        expect![[r#"
        func0 "k" {
        block0(v0: i32):
          jump block1(v0)
        block1(v1: i32):
          v2: bool = Ne v1, 0
          if v2 block2() else block3()
        block2():
          Fence
          v3: i32 = Add v1, -1
          jump block1(v3)
        block3():
          return
        }
    "#]],
    );
}

#[test]
fn a_loop_with_no_guard_keeps_its_first_round() {
    let input = r#"
        func0 "k" {
        block0(v0: i32):
          jump block1(0)
        block1(v1: i32):
          Fence
          v2: i32 = Add v1, 1
          v3: bool = SLt v2, v0
          if v3 block1(v2) else block2()
        block2():
          return
        }"#;
    check(
        input,
        expect![[r#"
        func0 "k" {
        block0(v0: i32):
          jump block1(0)
        block1(v1: i32):
          Fence
          v2: i32 = Add v1, 1
          v3: bool = SLt v2, v0
          if v3 block1(v2) else block2()
        block2():
          return
        }
    "#]],
    );
}

#[test]
fn the_ways_round_are_led_through_one_block() {
    let input = r#"
        func0 "k" {
        block0(v0: bool):
          jump block1(0, 0)
        block1(v1: i32, v2: i32):
          v3: i32 = Add v1, v2
          if v0 block1(v3, 1) else block1(v3, 2)
        }"#;
    check(
        input,
        expect![[r#"
        func0 "k" {
        block0(v0: bool):
          jump block1(0, 0)
        block1(v1: i32, v2: i32):
          v3: i32 = Add v1, v2
          if v0 block2(1) else block2(2)
        block2(v4: i32):
          jump block1(v3, v4)
        }
    "#]],
    );
}
