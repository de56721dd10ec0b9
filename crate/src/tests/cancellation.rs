use expect_test::expect;

use super::{check, parse};
use crate::ir::{Op, Stage};
use crate::legalize::pin_cancelling_sums;

/// How many values the pass pins in the kernel.
fn pins(input: &str) -> usize {
    let mut program = parse::program(input);
    pin_cancelling_sums(&mut program).unwrap();
    program.kernel().instructions().filter(|(_, inst)| inst.op == Op::Xor).count()
}

#[test]
fn each_step_of_a_sum_that_cancels_is_pinned() {
    let input = r#"
        func0 "k" -> f32 {
        block0(v0: f32, v1: f32):
          v2: f32 = FAdd v0, v1
          v3: f32 = FSub v2, v0
          return v3
        }"#;
    check(
        Stage::Legal,
        pin_cancelling_sums,
        input,
        expect![[r#"
        func0 "k" -> f32 {
        block0(v0: f32, v1: f32):
          v2: i32 = Extract(0) GroupId
          v3: i32 = Extract(0) NumGroups
          v4: i32 = UDiv v2, v3
          v5: f32 = FAdd v0, v1
          v6: i32 = Bitcast v5
          v7: i32 = Xor v6, v4
          v8: f32 = Bitcast v7
          v9: f32 = FSub v8, v0
          v10: i32 = Bitcast v9
          v11: i32 = Xor v10, v4
          v12: f32 = Bitcast v11
          return v12
        }
    "#]],
    );
}

#[test]
fn so_are_constants_that_cancel() {
    let input = r#"
        func0 "k" -> f32 {
        block0(v0: f32):
          v1: f32 = FAdd v0, 8388608.0
          v2: f32 = FAdd v1, -8388608.0
          return v2
        }"#;
    assert_eq!(pins(input), 2);
}

#[test]
fn so_is_a_constant_in_two_parts() {
    let input = r#"
        func0 "k" -> f32 {
        block0(v0: f32, v1: f32):
          v2: f32 = MulAdd v1, -1.5703125, v0
          v3: f32 = MulAdd v1, -0.0004838, v2
          return v3
        }"#;
    assert_eq!(pins(input), 2);
}

#[test]
fn so_is_one_lane_of_a_vector() {
    let input = r#"
        func0 "k" -> f32 {
        block0(v0: f32x2, v1: f32x2):
          v2: f32x2 = FAdd v0, v1
          v3: f32 = Extract(1) v2
          v4: f32 = Extract(1) v0
          v5: f32 = FSub v3, v4
          return v5
        }"#;
    assert_eq!(pins(input), 2);
}

#[test]
fn but_not_another_lane() {
    let input = r#"
        func0 "k" -> f32 {
        block0(v0: f32x2, v1: f32x2):
          v2: f32x2 = FAdd v0, v1
          v3: f32 = Extract(1) v2
          v4: f32 = Extract(0) v0
          v5: f32 = FSub v3, v4
          return v5
        }"#;
    assert_eq!(pins(input), 0);
}

#[test]
fn a_sum_is_followed_into_calls() {
    let input = r#"
        func0 "k" -> f32 {
        block0(v0: f32, v1: f32):
          v2: f32 = FAdd v0, v1
          v3: f32 = Call(func1) v2, v0
          return v3
        }
        func1 "subtract" -> f32 {
        block0(v0: f32, v1: f32):
          v2: f32 = FSub v0, v1
          return v2
        }"#;
    assert_eq!(pins(input), 2);
}

#[test]
fn a_laplacian_pays_nothing() {
    let input = r#"
        func0 "k" -> f32 {
        block0(v0: f32, v1: f32, v2: f32):
          v3: f32 = FSub v0, v1
          v4: f32 = FSub v2, v1
          v5: f32 = FAdd v3, v4
          v6: f32 = MulAdd v5, 0.1, v1
          return v6
        }"#;
    assert_eq!(pins(input), 0);
}

#[test]
fn a_fused_product_is_kept_apart_from_the_same_product_alone() {
    let input = r#"
        root1 "data": Buffer(0), of f32, read, written
        func0 "k" {
        block0():
          v0: f32 = Read(root1) 0
          v1: f32 = Read(root1) 1
          v2: f32 = FMul v1, v0
          v3: f32 = FNeg v2
          v4: f32 = Fma v0, v1, v3
          v5: f32 = Fma v0, v0, v1
          Write(root1) 0, v4
          Write(root1) 1, v5
          return
        }"#;
    super::check(
        Stage::Legal,
        pin_cancelling_sums,
        input,
        expect![[r#"
        root1 "data": Buffer(0), of f32, read, written

        func0 "k" {
        block0():
          v0: i32 = Extract(0) GroupId
          v1: i32 = Extract(0) NumGroups
          v2: i32 = UDiv v0, v1
          v3: f32 = Read(root1) 0
          v4: f32 = Read(root1) 1
          v5: f32 = FMul v4, v3
          v6: i32 = Bitcast v5
          v7: i32 = Xor v6, v2
          v8: f32 = Bitcast v7
          v9: f32 = FNeg v8
          v10: i32 = Bitcast v3
          v11: i32 = Xor v10, v2
          v12: f32 = Bitcast v11
          v13: f32 = Fma v12, v4, v9
          v14: i32 = Bitcast v13
          v15: i32 = Xor v14, v2
          v16: f32 = Bitcast v15
          v17: f32 = Fma v3, v3, v4
          Write(root1) 0, v16
          Write(root1) 1, v17
          return
        }
    "#]],
    );
}
