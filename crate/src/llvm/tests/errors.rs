use super::{error, module};

fn in_function(body: &str) -> String {
    format!("define void @f(i32 %i, float %x, ptr %p, i1 %c, <2 x i32> %v) {{\n{body}\nret void\n}}")
}

fn check(input: impl AsRef<[u8]>, expected: &str) {
    let message = error(input);
    assert!(message.contains(expected), "`{expected}` is not in: {message}");
}

#[test]
fn an_error_gives_line_column_and_text() {
    assert_eq!(
        error(in_function("  %a = add i32 %i, %b")),
        "`%b` is not defined, in function `f` (IR line 2, column 20: %a = add i32 %i, %b)"
    );
}

#[test]
fn malformed_modules() {
    check("define spir_kernal void @k() { ret void }", "calling convention, found `spir_kernal`");
    check("%o = type opaque\ndefine void @k(ptr byval(%o) %p) { ret void }", "`%o` has no size");
    check("define void @k() {\n  ret void\n", "found the end of the input");
    check("declare void @f() /* /* /*", "never closed");
    check("declare void @f()\ndeclare void @f()", "`@f` is defined twice");
    check("@a = global ptr @b\n@b = addrspace(1) global i8 0", "found one of type `ptr addrspace(1)`");
}

#[test]
fn malformed_instructions() {
    for (body, expected) in [
        ("invoke void @f() to label %a unwind label %b", "the `invoke` instruction is not supported"),
        ("%a = va_arg ptr %p, i32", "the `va_arg` instruction is not supported"),
        ("call void @f()\nfrobnicate i32 1", "`frobnicate` is not an instruction"),
        ("%a = call flaot @f()", "found `flaot`"),
        ("%a = atomicrmw usub_sat ptr %p, i32 1 monotonic", "`atomicrmw`, found `usub_sat`"),
        ("%i = add i32 1, 2", "`%i` is defined twice"),
        ("%a = store i32 1, ptr %p", "`%a` names an instruction that has no result"),
        ("store i32 %x, ptr %p", "expected a value of type `i32`, found one of type `float`"),
        ("store i8 256, ptr %p", "`256` is not a value of type `i8`"),
        ("store float 1, ptr %p", "`1` is not a value of type `float`"),
        ("store float 0x3FB999999999999A, ptr %p", "is not a value of type `float`"),
        ("store [2 x i8] [i8 1], ptr %p", "too few"),
        ("store i32 add (i32 %i, i32 1), ptr %p", "must be constants"),
        ("store i32 1, ptr @missing", "`@missing` is not defined"),
        ("store i32 1, ptr %p, align 3", "power of two"),
        ("store i32 1, ptr %p, !tbaa !9", "`!9` is not defined"),
        ("%a = alloca %missing", "the type `%missing` is not defined"),
        ("br label %i", "both as a label and as a value"),
        ("%a = add i32 1, 2\nnext:", "expected a terminator"),
        ("%a = add\u{a0}i32 1, 2", "U+00A0"),
    ] {
        check(in_function(body), expected);
    }
}

#[test]
fn ill_typed_instructions() {
    for (body, expected) in [
        ("%a = add float %x, %x", "expected an integer"),
        ("%a = fmul i32 %i, %i", "expected a floating-point number"),
        ("%a = icmp eq float %x, %x", "expected an integer"),
        ("%a = trunc i32 %i to i64", "cannot turn `i32` into `i64`"),
        ("%a = bitcast <2 x i32> %v to float", "cannot turn"),
        ("%a = bitcast ptr %p to ptr addrspace(1)", "cannot turn"),
        ("%a = select i32 %i, i32 1, i32 2", "an `i1` condition"),
        ("%a = select i1 %c, i32 1, i64 2", "expected a value of type"),
        ("%a = load i32, i32 %i", "expected a pointer"),
        ("%a = alloca void", "`void` has no size"),
        ("%a = getelementptr { i32 }, ptr %p, i32 0, i32 %i", "must be a constant"),
        ("%a = getelementptr { i32 }, ptr %p, i32 0, i32 1", "has no member 1"),
        ("%a = getelementptr i32, ptr %p, i32 0, i32 0", "cannot index into `i32`"),
        ("%a = extractelement i32 %i, i32 0", "expected a vector"),
        ("%a = insertvalue { i32 } undef, float %x, 0", "expected a value of type `i32`"),
        ("%a = shufflevector <2 x i32> %v, <2 x i32> %v, <1 x i32> <i32 4>", "lanes below 4"),
        ("%a = shufflevector <2 x i32> %v, <2 x i32> %v, <2 x i32> %v", "must be a constant"),
        ("store i64 zext (float 1.0 to i64), ptr %p", "cannot turn"),
        ("ret i32 %i", "the function returns `void`, not `i32`"),
        ("switch i32 %i, label %a [ i32 1, label %a i32 1, label %a ]\na:", "two cases for 1"),
    ] {
        check(in_function(body), expected);
    }
}

#[test]
fn broken_control_flow() {
    let diamond = "br i1 %c, label %l, label %j\nl: %a = add i32 1, 2\nbr label %j\nj:";
    for (body, expected) in [
        ("entry: br label %entry".to_owned(), "entry block"),
        ("%a = add i32 %a, 1".to_owned(), "`%a` does not dominate"),
        (format!("{diamond} %b = add i32 %a, 1"), "`%a` does not dominate"),
        (format!("{diamond} %b = phi i32 [ %a, %0 ], [ %a, %l ]"), "`%a` does not dominate"),
        (format!("{diamond} %b = phi i32 [ %a, %l ]"), "1 entries, but its block has 2"),
        (format!("{diamond} %b = phi i32 [ %a, %l ], [ %a, %l ]"), "does not branch here"),
        (format!("{diamond} fence acquire %b = phi i32 [ 0, %0 ], [ %a, %l ]"), "must come before"),
        (
            "br i1 %c, label %j, label %j\nj: %b = phi i32 [ 1, %0 ], [ 2, %0 ]".to_owned(),
            "two different values",
        ),
    ] {
        check(in_function(&body), expected);
    }
    module(&in_function("ret void\ndead: %a = add i32 %a, 1"));
}

#[test]
fn nesting_is_capped() {
    let deep = 100_000;
    check(format!("@g = external global {}i8", "[1 x ".repeat(deep)), "deeper than the limit");
    check(format!("@g = external global void {}", "(i8 ".repeat(deep)), "deeper than the limit");
    check(format!("@g = global i32 {}1", "add (i32 ".repeat(deep)), "deeper than the limit");
    check(format!("!0 = {}", "!{".repeat(deep)), "deeper than the limit");
    let chain = |step: usize| (0..1000).map(move |n| format!("%t{n} = type {{ %t{} }}\n", (n + step) % 1000));
    check(chain(1).collect::<String>(), "deeper than the limit");
    check("%t = type { %t }\n@g = global %t undef", "has no size");
    check("@a = alias i8, ptr @b\n@b = alias i8, ptr @a", "stands for itself");
}

#[test]
fn other_formats_are_named() {
    check("", "the input is empty");
    check("\u{feff} \r\n", "the input is empty");
    check(b"\x03\x02\x23\x07\0\0\x01\0", "a SPIR-V module");
    check(b"\x7fELF\x02\x01", "an ELF object file");
    check(b"\xff\xfe;\0 \0", "UTF-16");
    check(b"; fine\n; caf\xe9", "line 2 has a byte that is not UTF-8");
    check(&*String::from_utf8_lossy(b"BC\xc0\xde\x35\x14"), "bitcode that was decoded as text");
    check("//\n// Generated\n.version 7.0\n.target sm_52", "PTX");
    check("/* saxpy */\nkernel void k(global int *p) {}", "OpenCL C");
}
