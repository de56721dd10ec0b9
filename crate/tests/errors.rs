//! What cannot be compiled is named, with its place, on both targets.

use kernport::{Diagnostic, IrPosition, Options, WgslOptions, compile, compile_wgsl};

/// `body` begins on line 2, in a kernel that has the buffer `%out` and the number `%n`.
fn module(body: &str, rest: &str) -> String {
    format!("define spir_kernel void @k(ptr addrspace(1) %out, i32 %n) {{\n{body}\n  ret void\n}}\n{rest}")
}

fn refusal(ir: &str) -> Diagnostic {
    let mut vulkan = compile(ir.as_bytes(), &Options::default()).expect_err("SPIR-V");
    let webgpu = compile_wgsl(ir.as_bytes(), &WgslOptions::default()).expect_err("WGSL");
    assert_eq!(vulkan, webgpu);
    vulkan.diagnostics.remove(0)
}

#[track_caller]
fn check(body: &str, rest: &str, expected: &str, expected_line: u32) {
    let Diagnostic { message, ir, .. } = refusal(&module(body, rest));
    assert!(message.contains(expected), "{message}");
    assert!(matches!(ir, Some(IrPosition::Text { line, .. }) if line == expected_line), "{ir:?}");
}

#[test]
fn recursion() {
    let cycle = "define void @f() {\n call void @g()\n ret void\n}\ndefine void @g() {\n call void @f()\n ret void\n}";
    check("call void @f()", cycle, "recursion is not supported: `f`", 10);
    check(
        "call spir_kernel void @k(ptr addrspace(1) %out, i32 %n)",
        "",
        "recursion is not supported: `k`",
        2,
    );
}

#[test]
fn function_pointers() {
    check("%f = load ptr, ptr addrspace(1) %out\ncall void %f()", "", "function pointers", 3);
    check("store ptr @f, ptr addrspace(1) %out", "declare void @f()", "the address of `f`", 2);
}

#[test]
fn inline_assembly() {
    check(r#"call void asm sideeffect "nop", ""()"#, "", "inline assembly", 2);
}

#[test]
fn constructors_of_program_scope_objects() {
    let rest = "@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @f, ptr null }]
define void @f() {
  ret void
}";
    check("", rest, "objects with constructors", 5);
}

#[test]
fn undefined_names() {
    check("call void @missing()", "declare void @missing()", "`missing` is not defined", 2);
    check("call void @_Z5blendf(float 1.0)", "declare void @_Z5blendf(float)", "`blend` (`_Z5blendf`)", 2);
    check("call void @llvm.unheard.of()", "declare void @llvm.unheard.of()", "`llvm.unheard.of`", 2);
    check(
        "store i32 1, ptr addrspace(1) @far",
        "@far = external addrspace(1) global i32",
        "`far` is declared",
        2,
    );
}

#[test]
fn calls_that_do_not_fit() {
    check("call void @f(i32 1)", "define void @f(float %x) {\nret void\n}", "does not match", 2);
    check("%x = call i32 @_Z3sinf(ptr null)", "declare i32 @_Z3sinf(ptr)", "types that it does not take", 2);
}

#[test]
fn types_and_operations_that_no_device_has() {
    check("%a = alloca i32, i32 %n", "", "variable-length arrays", 2);
    check("%x = load fp128, ptr addrspace(1) %out", "", "`fp128`", 2);
    check("%x = atomicrmw add ptr addrspace(1) %out, i8 1 monotonic", "", "atomics on `i8`", 2);
}

#[test]
fn pointers_from_nowhere() {
    let body = "%p = load ptr addrspace(1), ptr addrspace(1) %out\nstore i32 1, ptr addrspace(1) %p";
    check(body, "", "comes from an integer or from memory", 3);
    let variable = "@kept = addrspace(1) global ptr addrspace(1) null";
    check(
        "store ptr addrspace(1) %out, ptr addrspace(1) @kept",
        variable,
        "cannot keep a pointer into `out`",
        2,
    );
}

#[test]
fn sizes_past_a_limit() {
    check("%a = alloca [1000000000 x i32]", "", "the limit is", 2);
    check("%x = load [1000000000 x i32], ptr addrspace(1) %out", "", "more than the limit", 2);

    // Each level doubles the barriers, which must all be inlined.
    let level =
        |i| format!("define void @f{i}() {{\ncall void @f{0}()\ncall void @f{0}()\nret void\n}}\n", i + 1);
    let leaf =
        "define void @f40() {\ncall void @_Z7barrierj(i32 1)\nret void\n}\ndeclare void @_Z7barrierj(i32)";
    let tree: String = (0..40).map(level).chain([leaf.to_owned()]).collect();
    assert!(refusal(&module("call void @f0()", &tree)).message.contains("inlining makes"));
}

#[test]
fn a_bad_descriptor_counter() {
    for node in ["!{i32 -1}", "!{}", "!{i32 1, i32 2}", "!{!\"one\"}"] {
        let ir = module("", &format!("!clspv.descriptor.index = !{{!0}}\n!0 = {node}"));
        let error = compile(ir.as_bytes(), &Options::default()).expect_err(node);
        assert!(error.to_string().contains("clspv.descriptor.index"), "{error}");
    }
}

#[test]
fn webgpu_refuses_one_kernel_and_keeps_the_others() {
    let other = "define spir_kernel void @other() {\nret void\n}";
    let ir = module("%x = atomicrmw add ptr addrspace(1) %out, i64 1 monotonic", other);
    let compiled = compile_wgsl(ir.as_bytes(), &WgslOptions::default()).unwrap();
    assert_eq!((&*compiled.kernels[0].name, &*compiled.refused[0].name), ("other", "k"));
    assert!(compiled.refused[0].diagnostics[0].message.contains("64-bit atomics"));

    let requirements = compile(ir.as_bytes(), &Options::default()).unwrap().requirements;
    assert!(requirements.contains(&"Int64Atomics".to_owned()));
}

#[test]
fn names_that_differ_stay_apart() {
    let ir = r#"define spir_kernel void @"\FF"(i32 %0, i32 %arg0) { ret void }
        define spir_kernel void @"\FE"() { ret void }"#;
    let kernels = compile(ir.as_bytes(), &Options::default()).unwrap().descriptor_map.kernels;
    assert_eq!([&kernels[0].name, &kernels[1].name], [r"\xff", r"\xfe"]);
    assert_eq!([&kernels[0].arguments[0].name, &kernels[0].arguments[1].name], ["arg0_", "arg0"]);
}

#[test]
fn two_kernels_of_one_name() {
    let ir = b"define internal spir_kernel void @k() { ret void }";
    let error = kernport::compile_linked(&[ir, ir], &Options::default()).unwrap_err();
    assert_eq!(error.to_string(), "two kernels have the name `k`");
}

#[test]
fn a_kernel_that_takes_a_pipe_leaves_the_others_alone() {
    let ir = module("", "define spir_kernel void @piped(target(\"spirv.Pipe\", 0) %in) {\nret void\n}");
    let vulkan = compile(ir.as_bytes(), &Options::default()).unwrap();
    let webgpu = compile_wgsl(ir.as_bytes(), &WgslOptions::default()).unwrap();
    assert_eq!([&vulkan.descriptor_map.kernels[0].name, &webgpu.kernels[0].name], ["k", "k"]);
    assert_eq!(vulkan.refused, webgpu.refused);
    assert!(vulkan.refused[0].diagnostics[0].message.contains("`in` has the type `spirv.Pipe`"));
}

#[test]
fn formats_that_may_not_print_what_was_meant() {
    for (format, expected) in
        [("%*d", "has no `*`"), ("%y!", "`%y!` is no conversion"), ("%d%d%d", "takes 3")]
    {
        let rest = format!(
            "@format = addrspace(2) constant [{} x i8] c\"{format}\\00\"\ndeclare i32 @printf(ptr addrspace(2), ...)",
            format.len() + 1
        );
        let ir = module(
            "call i32 (ptr addrspace(2), ...) @printf(ptr addrspace(2) @format, i32 4, i32 %n)",
            &rest,
        );
        let warnings = compile(ir.as_bytes(), &Options::default()).unwrap().warnings;
        assert!(warnings[0].message.contains(expected), "{warnings:?}");
    }
}
