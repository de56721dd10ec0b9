//! The passes that tie a kernel to what its host gives it. They need its signature, so the input is LLVM's.

use expect_test::{Expect, expect};

use super::{check_stage, stage_of};
use crate::{Options, Variant, WgslOptions};

const STORE_AT_ID: &str = "
    declare i32 @_Z13get_global_idj(i32)
    define spir_kernel void @k(ptr addrspace(1) %a, ptr addrspace(1) %b, i8 %tag, i16 %value) {
      %id = call i32 @_Z13get_global_idj(i32 0)
      %p = getelementptr inbounds i16, ptr addrspace(1) %b, i32 %id
      store i16 %value, ptr addrspace(1) %p
      ret void
    }";

#[track_caller]
fn check(stage: &str, input: &str, expected: Expect) {
    check_stage(stage, input, WgslOptions::default(), expected);
}

#[test]
fn on_vulkan_an_id_is_moved_by_its_region_and_a_short_comes_out_of_its_word() {
    let compiled =
        crate::compile(STORE_AT_ID.as_bytes(), &Options { trace: true, ..Options::default() }).unwrap();
    expect![[r#"
        root1 "a": Buffer(0)
        root2 "b": Buffer(1)
        field0 "value": i32 at 32
        field1 "region_offset": i32x3 at 16

        func0 "k" {
        block0():
          v0: ptr = Address(root2)
          v1: i32 = LShr Field(0), 16
          v2: i16 = Trunc v1
          v3: i32 = Extract(0) Field(1)
          v4: i32 = Extract(0) GlobalId
          v5: i32 = Add v4, v3
          v6: ptr = PtrAdd { stride: 2, wraps: false } v0, v5
          Store { align: 2 } v6, v2
          return
        }
    "#]]
    .assert_eq(&stage_of(compiled.trace.as_ref(), "interface"));
}

#[test]
fn a_variant_uses_the_devices_id_and_packs_buffers_into_one_root() {
    let variant =
        Variant { kernel: "k".into(), one_dispatch: true, packed: vec![vec![0, 1]], ..Variant::default() };
    let options = WgslOptions { variant: Some(variant), ..WgslOptions::default() };
    check_stage(
        "interface",
        STORE_AT_ID,
        options,
        expect![[r#"
        root1 "a": Buffer(0)
        root2 "b": Buffer(1)
        field0 "value": i32 at 0
        field1 "b_offset": i32 at 8

        func0 "k" {
        block0():
          v0: ptr = Address(root1)
          v1: ptr = PtrAdd { stride: 16, wraps: false } v0, Field(1)
          v2: i32 = LShr Field(0), 16
          v3: i16 = Trunc v2
          v4: i32 = Extract(0) GlobalId
          v5: ptr = PtrAdd { stride: 2, wraps: false } v1, v4
          Store { align: 2 } v5, v3
          return
        }
    "#]],
    );
}

#[test]
fn a_call_that_chooses_its_image_is_repeated_for_each() {
    let input = r#"
        %image = type target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0)
        declare i32 @_Z15get_image_width14ocl_image2d_ro(%image)
        define spir_kernel void @k(ptr addrspace(1) %out, %image %a, %image %b, i32 %n) {
          %c = icmp eq i32 %n, 0
          %chosen = select i1 %c, %image %a, %image %b
          %width = call i32 @_Z15get_image_width14ocl_image2d_ro(%image %chosen)
          store i32 %width, ptr addrspace(1) %out
          ret void
        }"#;
    check(
        "images",
        input,
        expect![[r#"
        root1 "out": Buffer(0)

        func0 "k" {
        block0():
          v0: ptr = Address(root1)
          v1: ptr = Address(root0)
          v2: ptr = PtrAdd { stride: 1, wraps: false } v1, 257
          v3: ptr = PtrAdd { stride: 1, wraps: false } v1, 258
          v4: i32 = Pod { argument: 3, offset: 0 }
          v5: bool = Eq v4, 0
          v6: ptr = Select v5, v2, v3
          v7: i32 = PtrToInt v6
          v8: bool = Eq v7, 257
          if v8 block1() else block2()
        block1():
          v9: i32 = ImageAt(ImageUse { op: Extent(0), image: 1, sampler: None })
          jump block3(v9)
        block2():
          v10: i32 = ImageAt(ImageUse { op: Extent(0), image: 2, sampler: None })
          jump block3(v10)
        block3(v11: i32):
          Store { align: 4 } v0, v11
          return
        }
    "#]],
    );
}

#[test]
fn a_string_from_a_table_may_be_only_one_that_the_table_points_to() {
    let input = r#"
        @format = addrspace(2) constant [6 x i8] c"%*s%p\00"
        @yes = addrspace(2) constant [4 x i8] c"yes\00"
        @no = addrspace(2) constant [3 x i8] c"no\00"
        @words = addrspace(2) constant [2 x ptr addrspace(2)] [ptr addrspace(2) @yes, ptr addrspace(2) @no]
        declare i32 @printf(ptr addrspace(2), ...)
        define spir_kernel void @k(i32 %n) {
          %place = getelementptr ptr addrspace(2), ptr addrspace(2) @words, i32 %n
          %word = load ptr addrspace(2), ptr addrspace(2) %place
          call i32 (ptr addrspace(2), ...) @printf(ptr addrspace(2) @format, i32 4, ptr addrspace(2) %word, ptr addrspace(2) @words)
          ret void
        }"#;
    let printf =
        crate::compile(input.as_bytes(), &Options::default()).unwrap().descriptor_map.printf.unwrap();
    assert_eq!(printf.strings.iter().map(|string| &string.text).collect::<Vec<_>>(), ["no", "yes", "%*s%p"]);
}

#[test]
fn a_scripts_accessor_gets_the_buffer_of_its_allocation() {
    let input = r#"
        @table = global [1 x i32] zeroinitializer
        declare i32 @_Z19rsAllocationGetDimX13rs_allocation([1 x i32])
        define i32 @width() {
          %handle = load [1 x i32], ptr @table
          %width = call i32 @_Z19rsAllocationGetDimX13rs_allocation([1 x i32] %handle)
          ret i32 %width
        }
        !\23rs_export_var = !{!0}
        !\23rs_export_foreach_name = !{!1}
        !\23rs_export_foreach = !{!2}
        !0 = !{!"table", !"20"}
        !1 = !{!"width"}
        !2 = !{!"34"}"#;
    let trace =
        crate::compile(input.as_bytes(), &Options { trace: true, ..Options::default() }).unwrap().trace;
    assert!(stage_of(trace.as_ref(), "simplify").contains("Dialect("));
    expect![[r#"
        root1 "rs_output": Buffer(0)
        root2 "variables": Variables
        root3 "rs_metadata": Buffer(2)
        root4 "table": Buffer(3)

        func0 "width" {
        block0():
          v0: ptr = Address(root3)
          v1: i32x4 = Load { align: 16 } v0
          v2: i32x3 = Pod { argument: 1, offset: 0 }
          v3: i32 = WorkItem(GlobalId, 0)
          v4: i32 = WorkItem(GlobalId, 1)
          v5: i32 = WorkItem(GlobalId, 2)
          v6: i32 = Extract(2) v2
          v7: i32 = UMax v6, 1
          v8: bool = ULt v5, v7
          v9: i32 = Extract(1) v2
          v10: i32 = UMax v9, 1
          v11: i32 = Mul v5, v10
          v12: bool = ULt v4, v10
          v13: i32 = Add v11, v4
          v14: bool = And v8, v12
          v15: i32 = Extract(0) v2
          v16: i32 = UMax v15, 1
          v17: i32 = Mul v13, v16
          v18: bool = ULt v3, v16
          v19: i32 = Add v17, v3
          v20: bool = And v14, v18
          if v20 block1() else block2()
        block1():
          v21: ptr = Address(root1)
          v22: ptr = PtrAdd { stride: 4, wraps: false } v21, v19
          v23: i32 = Extract(1) v1
          Store { align: 1 } v22, v23
          jump block2()
        block2():
          return
        }
    "#]]
    .assert_eq(&stage_of(trace.as_ref(), "dialect"));
}
