//! The passes that replace types and operations which a target lacks.

use expect_test::{Expect, expect};

use super::{check, parse, webgpu};
use crate::ir::{Program, Stage};
use crate::{Workarounds, legalize};

#[track_caller]
fn check_limbs(input: &str, expected: Expect) {
    check(Stage::Legal, |program| legalize::split_integers(program, &webgpu()), input, expected);
}

/// The library's routines are left out, but for their names.
#[track_caller]
fn check_emulated(input: &str, expected: Expect) {
    let mut program = parse::program(input);
    legalize::emulate(&mut program, &webgpu()).unwrap();
    let text = super::renumbered(&crate::ir::print::program(&program).text);
    let (kernel, routines) = text.split_once("\n\n").unwrap_or((&text, ""));
    let heads = routines.lines().filter(|line| line.starts_with("func"));
    expected.assert_eq(&heads.fold(kernel.trim_end().to_owned(), |all, head| all + "\n" + head));
}

fn demote(program: &mut Program) -> crate::ir::Result<()> {
    legalize::doubles_to_floats(program);
    Ok(())
}

fn work_around(program: &mut Program) -> crate::ir::Result<()> {
    let workarounds = Workarounds {
        no_signed_comparisons: true,
        no_narrow_clamps: true,
        keep_conversions_to_float: true,
        ..Workarounds::default()
    };
    legalize::avoid_faulty_arithmetic(program, &workarounds);
    Ok(())
}

#[test]
fn a_wide_sum_carries_between_its_limbs() {
    let input = r#"
        func0 "k" -> i64 {
        block0(v0: i64):
          v1: i64 = Add v0, 0x100000005:i64
          return v1
        }"#;
    check_limbs(
        input,
        expect![[r#"
        func0 "k" -> i32x2 {
        block0(v0: i32x2):
          v1: i32 = Extract(0) v0
          v2: i32 = Extract(1) v0
          v3: i32 = Add v1, 5
          v4: bool = ULt v3, v1
          v5: i32 = ZExt v4
          v6: i32 = Add v2, 1
          v7: i32 = Add v6, v5
          v8: i32x2 = Construct v3, v7
          return v8
        }
    "#]],
    );
}

#[test]
fn a_wide_counter_whose_top_is_never_needed_is_narrow() {
    let input = r#"
        func0 "k" -> i32 {
        block0(v0: i32, v1: bool):
          v2: i64 = SExt v0
          jump block1(v2)
        block1(v3: i64):
          v4: i64 = Mul v3, 0x3:i64
          if v1 block1(v4) else block2()
        block2():
          v5: i32 = Trunc v4
          return v5
        }"#;
    check_limbs(
        input,
        expect![[r#"
        func0 "k" -> i32 {
        block0(v0: i32, v1: bool):
          jump block1(v0)
        block1(v2: i32):
          v3: i32 = Mul v2, 3
          if v1 block1(v3) else block2()
        block2():
          return v3
        }
    "#]],
    );
}

#[test]
fn a_byte_is_masked_after_a_sum_and_gets_its_sign_before_a_comparison() {
    let input = r#"
        func0 "k" -> bool {
        block0(v0: i8):
          v1: i8 = Add v0, 0x1:i8
          v2: bool = SLt v1, 0xfe:i8
          return v2
        }"#;
    check_limbs(
        input,
        expect![[r#"
        func0 "k" -> bool {
        block0(v0: i32):
          v1: i32 = Add v0, 1
          v2: i32 = And v1, 255
          v3: i32 = Shl v2, 24
          v4: i32 = AShr v3, 24
          v5: bool = SLt v4, -2
          return v5
        }
    "#]],
    );
}

#[test]
fn doubles_become_their_bits_and_calls() {
    let input = r#"
        func0 "k" -> f64 {
        block0(v0: f64):
          v1: f64 = FSub 0x3ff0000000000000:f64, v0
          return v1
        }"#;
    check_emulated(
        input,
        expect![[r#"
        func0 "k" -> i64 {
        block0(v0: i64):
          v1: i64 = Xor v0, 0x8000000000000000:i64
          v2: i64 = Call(func1) 0x3ff0000000000000:i64, v1
          return v2
        }
        func1 "kp_f64_add" -> i64 {
        func2 "kp_pack_f64" -> i64 {"#]],
    );
}

#[test]
fn a_wide_division_of_short_numbers_needs_no_routine() {
    let input = r#"
        func0 "k" -> i64 {
        block0(v0: i32):
          v1: i64 = ZExt v0
          v2: i64 = SDiv v1, 0xa:i64
          return v2
        }"#;
    check_emulated(
        input,
        expect![[r#"
        func0 "k" -> i64 {
        block0(v0: i32):
          v1: i64 = ZExt v0
          v2: i32 = UDiv v0, 10
          v3: i64 = ZExt v2
          return v3
        }"#]],
    );
}

#[test]
fn a_large_unsigned_number_is_converted_in_halves() {
    let input = r#"
        func0 "k" -> f32 {
        block0(v0: i32):
          v1: f32 = UnsignedToFloat v0
          return v1
        }"#;
    check_emulated(
        input,
        expect![[r#"
        func0 "k" -> f32 {
        block0(v0: i32):
          v1: i32 = LShr v0, 16
          v2: i32 = And v0, 65535
          v3: f32 = UnsignedToFloat v1
          v4: f32 = UnsignedToFloat v2
          v5: f32 = MulAdd v3, 65536.0, v4
          return v5
        }"#]],
    );
}

#[test]
fn demoted_doubles_need_no_conversions() {
    let input = r#"
        func0 "k" -> f32 {
        block0(v0: f32):
          v1: f64 = FloatResize v0
          v2: f64 = FMul v1, 0x3fe0000000000000:f64
          v3: f32 = FloatResize v2
          return v3
        }"#;
    check(
        Stage::Bound,
        demote,
        input,
        expect![[r#"
        func0 "k" -> f32 {
        block0(v0: f32):
          v1: f32 = FMul v0, 0.5
          return v1
        }
    "#]],
    );
}

#[test]
fn workarounds_replace_their_patterns() {
    let input = r#"
        func0 "k" -> bool -> i8 -> f32 {
        block0(v0: i32, v1: i8):
          v2: bool = SLt v0, 5
          v3: i8 = SMin v1, 0xff:i8
          v4: f32 = SignedToFloat v0
          return v2, v3, v4
        }"#;
    check(
        Stage::Legal,
        work_around,
        input,
        expect![[r#"
        func0 "k" -> bool -> i8 -> f32 {
        block0(v0: i32, v1: i8):
          v2: i32 = Xor v0, -2147483648
          v3: bool = ULt v2, -2147483643
          v4: i32 = SExt v1
          v5: i32 = SMin v4, -1
          v6: i8 = Trunc v5
          v7: f32 = SignedToFloat v0
          v8: f32 = FAdd v7, 0.0
          return v3, v6, v8
        }
    "#]],
    );
}

#[test]
fn a_half_that_is_used_twice_is_rounded_once() {
    let input = r#"
        func0 "k" -> f32 {
        block0(v0: f32):
          v1: f16 = FloatResize v0
          v2: f16 = FMul v1, v1
          v3: f16 = FAdd v2, v1
          v4: f32 = FloatResize v3
          return v4
        }"#;
    check_emulated(
        input,
        expect![[r#"
        func0 "k" -> f32 {
        block0(v0: f32):
          v1: f32 = Call(func1) v0
          v2: f32 = FMul v1, v1
          v3: f32 = Call(func1) v2
          v4: f32 = FAdd v3, v1
          v5: f32 = Call(func1) v4
          return v5
        }
        func1 "kp_round_to_f16" -> f32 {"#]],
    );
}
