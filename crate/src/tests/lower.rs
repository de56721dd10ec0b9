//! From LLVM's IR to ours.

use expect_test::{Expect, expect};

use super::check_stage;
use crate::WgslOptions;
use crate::llvm::{self, Bodies};

#[track_caller]
fn check(input: &str, expected: Expect) {
    check_stage("link", input, WgslOptions::default(), expected);
}

#[test]
fn a_struct_is_its_members_and_a_short_vector_of_bytes_goes_as_a_word() {
    let input = r#"
        define spir_kernel void @k(ptr addrspace(1) %out) {
          %pair = insertvalue { float, <4 x i8> } { float 0.0, <4 x i8> <i8 1, i8 2, i8 3, i8 4> }, float 2.0, 0
          store { float, <4 x i8> } %pair, ptr addrspace(1) %out
          ret void
        }"#;
    check(
        input,
        expect![[r#"
        root1 "out": Buffer(0)

        func0 "k" {
        block0():
          v0: ptr = Address(root1)
          Store { align: 4 } v0, 2.0
          v1: ptr = PtrAdd { stride: 1, wraps: false } v0, 4
          v2: ptr = PtrAdd { stride: 1, wraps: false } v0, 4
          Store { align: 4 } v2, 67305985
          return
        }
    "#]],
    );
}

#[test]
fn phis_are_parameters_and_an_unordered_comparison_is_a_negated_one() {
    let input = r#"
        define spir_kernel void @k(ptr addrspace(1) %out, float %x) {
          entry:
          %c = fcmp uge float %x, 1.0
          br i1 %c, label %then, label %done
          then:
          br label %done
          done:
          %y = phi i32 [1, %entry], [2, %then]
          store i32 %y, ptr addrspace(1) %out
          ret void
        }"#;
    check(
        input,
        expect![[r#"
        root1 "out": Buffer(0)

        func0 "k" {
        block0():
          v0: ptr = Address(root1)
          v1: f32 = Pod { argument: 1, offset: 0 }
          v2: bool = FLt v1, 1.0
          v3: bool = Not v2
          if v2 block1(1) else block2()
        block2():
          jump block1(2)
        block1(v4: i32):
          Store { align: 4 } v0, v4
          return
        }
    "#]],
    );
}

#[test]
fn a_divisor_is_scaled_and_a_negative_root_is_nan() {
    let input = r#"
        declare float @_Z4sqrtf(float)
        define spir_kernel void @k(ptr addrspace(1) %out, float %x) {
          %inverse = fdiv float 1.0, %x
          %root = call float @_Z4sqrtf(float %inverse)
          store float %root, ptr addrspace(1) %out
          ret void
        }"#;
    check(
        input,
        expect![[r#"
        root1 "out": Buffer(0)

        func0 "k" {
        block0():
          v0: ptr = Address(root1)
          v1: f32 = Pod { argument: 1, offset: 0 }
          v2: f32 = FAbs v1
          v3: bool = FLe v2, 8.507059e37
          v4: f32 = Select v3, 1.0, 0.25
          v5: f32 = FMul v1, v4
          v6: f32 = FDiv 1.0, v5
          v7: f32 = FMul v6, v4
          v8: f32 = Sqrt v7
          v9: bool = FLt v7, 0.0
          v10: f32 = Select v9, 0x7fc00000:f32, v8
          Store { align: 4 } v0, v10
          return
        }
    "#]],
    );
}

#[test]
fn variables_share_a_root_and_tables_and_local_arrays_have_their_own() {
    let input = r#"
        @first = addrspace(1) global i32 5
        @second = addrspace(1) global i32 6
        @table = addrspace(2) constant ptr addrspace(1) @second
        @tile = addrspace(3) global [4 x i32] undef
        define spir_kernel void @k() {
          %p = load ptr addrspace(1), ptr addrspace(2) @table
          store i32 1, ptr addrspace(1) %p
          store i32 2, ptr addrspace(3) @tile
          ret void
        }"#;
    check(
        input,
        expect![[r#"
        root1 "table": Table(0400000000000000), root2 at 0, 8 bytes
        root2 "variables": Variables
        root3 "tile": Local, 16 bytes

        func0 "k" {
        block0():
          v0: ptr = Address(root1)
          v1: ptr = Load { align: 8 } v0
          Store { align: 4 } v1, 1
          v2: ptr = Address(root3)
          Store { align: 4 } v2, 2
          return
        }
    "#]],
    );
}

#[test]
fn only_what_the_kernel_reaches_is_linked() {
    let input = r#"
        define void @called() {
          ret void
        }
        define void @uncalled() {
          ret void
        }
        define spir_kernel void @k() {
          call void @called()
          ret void
        }"#;
    check(
        input,
        expect![[r#"
        func0 "k" {
        block0():
          Call(func1)
          return
        }

        func1 "called" {
        block0():
          return
        }
    "#]],
    );
}

#[test]
fn only_the_bodies_that_a_kernel_reaches_are_read() {
    let input = br#"
        @table = constant [1 x ptr] [ptr @listed]
        define void @deep() { ret void }
        define void @early() { call void @deep() ret void }
        define void @listed() { ret void }
        define void @unreached() { call void @behind() ret void } ; }
        define void @behind() { ret void }
        define spir_kernel void @k() { call void @early() call void @late() ret void }
        define void @late() { ret void }"#;
    let read = |bodies| {
        let module = llvm::read(input, bodies).unwrap();
        let defined = module.functions.values().filter(|function| !function.blocks.is_empty());
        defined.map(|function| function.name.to_string()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(read(Bodies::Reached), "deep early listed k late");
    assert_eq!(read(Bodies::All), "deep early listed unreached behind k late");
}
