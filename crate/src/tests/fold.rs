//! The builder folds as it builds, so each input is built again.

use expect_test::{Expect, expect};

use crate::ir::{Program, Stage};
use crate::simplify;

#[track_caller]
fn check(input: &str, expected: Expect) {
    let rebuild = |program: &mut Program| {
        let kernel = &mut program.functions[Program::KERNEL];
        kernel.rewrite(|b, value| Some(b.emit(b[value].op, b.ty(value), &b.operands(value))));
        simplify::remove_dead_code(program, Program::KERNEL);
        Ok(())
    };
    super::check(Stage::Linked, rebuild, input, expected);
}

#[test]
fn constants_wrap_at_their_width_and_never_fault() {
    let input = r#"
        func0 "k" -> i8 -> i32 -> i32 -> f32 {
        block0():
          v0: i8 = Add 0xfa:i8, 0xa:i8
          v1: i32 = SDiv -2147483648, -1
          v2: i32 = UDiv 7, 0
          v3: f32 = FAdd 16777216.0, 1.0
          return v0, v1, v2, v3
        }"#;
    check(
        input,
        expect![[r#"
        func0 "k" -> i8 -> i32 -> i32 -> f32 {
        block0():
          return 0x4:i8, -2147483648, 0, 16777216.0
        }
    "#]],
    );
}

#[test]
fn known_bits_remove_masks_and_signs() {
    let input = r#"
        func0 "k" -> i32 -> i32 {
        block0(v0: i8):
          v1: i32 = ZExt v0
          v2: i32 = And v1, 255
          v3: i32 = AShr v2, 4
          v4: i32 = LShr v2, 8
          return v3, v4
        }"#;
    check(
        input,
        expect![[r#"
        func0 "k" -> i32 -> i32 {
        block0(v0: i8):
          v1: i32 = ZExt v0
          v2: i32 = LShr v1, 4
          return v2, 0
        }
    "#]],
    );
}

#[test]
fn a_negated_comparison_of_floats_stays_negated_because_of_nan() {
    let input = r#"
        func0 "k" -> bool -> bool {
        block0(v0: i32, v1: f32):
          v2: bool = SLt v0, 5
          v3: bool = Not v2
          v4: bool = FLt v1, 5.0
          v5: bool = Not v4
          return v3, v5
        }"#;
    check(
        input,
        expect![[r#"
        func0 "k" -> bool -> bool {
        block0(v0: i32, v1: f32):
          v2: bool = SLe 5, v0
          v3: bool = FLt v1, 5.0
          v4: bool = Not v3
          return v2, v4
        }
    "#]],
    );
}

#[test]
fn an_index_gives_its_constant_and_its_scale_to_the_pointer() {
    let input = r#"
        func0 "k" -> ptr {
        block0(v0: ptr, v1: i32):
          v2: i32 = Shl v1, 2
          v3: i32 = Add v2, 3
          v4: ptr = PtrAdd { stride: 1, wraps: false } v0, v3
          return v4
        }"#;
    check(
        input,
        expect![[r#"
        func0 "k" -> ptr {
        block0(v0: ptr, v1: i32):
          v2: ptr = PtrAdd { stride: 4, wraps: true } v0, v1
          v3: ptr = PtrAdd { stride: 1, wraps: false } v2, 3
          return v3
        }
    "#]],
    );
}

#[test]
fn lanes_that_are_put_back_in_order_are_their_vector() {
    let input = r#"
        func0 "k" -> f32x2 -> f32x2 {
        block0(v0: f32x2):
          v1: f32 = Extract(0) v0
          v2: f32 = Extract(1) v0
          v3: f32x2 = Construct v1, v2
          v4: f32x2 = Construct v2, v1
          return v3, v4
        }"#;
    check(
        input,
        expect![[r#"
        func0 "k" -> f32x2 -> f32x2 {
        block0(v0: f32x2):
          v1: f32 = Extract(0) v0
          v2: f32 = Extract(1) v0
          v3: f32x2 = Construct v2, v1
          return v0, v3
        }
    "#]],
    );
}
