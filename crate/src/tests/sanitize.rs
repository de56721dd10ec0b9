//! What the sanitizer adds to a kernel. `e2e/cpu` has the findings that come of it.

use expect_test::{Expect, expect};

use crate::WgslOptions;
use crate::targets::cpu::{CpuOptions, compile_linked};

/// Shows the kernel with this body, and then what each report means.
#[track_caller]
fn check(body: &str, expected: Expect) {
    let llvm = format!(
        "target triple = \"spir\"
        define spir_kernel void @k(ptr addrspace(1) %data, i32 %n) {{\n{body}\nret void\n}}"
    );
    let common = WgslOptions { trace: true, ..Default::default() };
    let options = CpuOptions { common, group_size: Some([1, 1, 1]), sanitize: true, ..Default::default() };
    let compiled = compile_linked(&[llvm.as_bytes()], &options).unwrap();
    let mut text = super::stage_of(compiled.module.kernels[0].trace.as_ref(), "sanitizer");
    let code = serde_json::to_value(&compiled.codes[0]).unwrap();
    for (index, site) in code["instrumentation"]["sites"].as_array().unwrap().iter().enumerate() {
        text += &format!("{index}: {}\n", site["event"]["kind"]);
    }
    expected.assert_eq(&text);
}

#[test]
fn a_read_that_nothing_uses_is_still_tested() {
    check(
        "%at = getelementptr i32, ptr addrspace(1) %data, i32 %n
        %unused = load i32, ptr addrspace(1) %at",
        expect![[r#"
            root1 "data": Buffer(0)
            root2 "shadows": Private(None), 32 bytes
            field0 "n": i32 at 0

            func0 "k" {
            block0():
              v0: i32 = Mul Field(0), 4
              v1: i32 = Length(root1)
              v2: bool = ULt v0, v1
              v3: i32 = Add v0, 4
              v4: bool = ULe v3, v1
              v5: bool = And v2, v4
              if v5 block1() else block2()
            block2():
              v6: i32 = Check(Report(0)) LocalIndex, 1, v0
              jump block1()
            block1():
              return
            }
            0: "suspect"
        "#]],
    );
}

#[test]
fn a_variable_that_is_set_and_accessed_in_bounds_costs_nothing() {
    check(
        "%own = alloca [2 x i32]
        %second = getelementptr i32, ptr %own, i32 1
        store i32 %n, ptr %second
        %back = load i32, ptr %second",
        expect![[r#"
            root1 "data": Buffer(0)
            root2 "shadows": Private(None), 32 bytes

            func0 "k" {
            block0():
              return
            }
        "#]],
    );
}

#[test]
fn a_mask_keeps_only_its_own_bits_unset() {
    check(
        "%own = alloca i32
        %unset = load i32, ptr %own
        %some = and i32 %unset, %n
        store i32 %some, ptr addrspace(1) %data",
        expect![[r#"
            root1 "data": Buffer(0), of void, written
            root2 "shadows": Private(None), 32 bytes
            field0 "n": i32 at 0

            func0 "k" {
            block0():
              v0: i32 = Length(root1)
              v1: bool = ULt 0, v0
              v2: bool = ULe 4, v0
              v3: bool = And v1, v2
              if v3 block1() else block2()
            block2():
              v4: i32 = Check(Report(1)) LocalIndex, 1, 0
              jump block1()
            block1():
              v5: i32 = Read(root1) 0
              v6: bool = Eq v5, 0
              v7: i32 = ZExt v6
              v8: i32 = Check(Report(2)) LocalIndex, 0, v7
              v9: bool = Ne Field(0), 0
              if v9 block3() else block4()
            block3():
              v10: i32 = Check(Report(3)) LocalIndex, 1073741825, 0
              jump block4()
            block4():
              Write(root1) 0, 0
              return
            }
            0: "unsetVariable"
            1: "suspect"
            2: "access"
            3: "unsetUse"
        "#]],
    );
}
