use super::dump::{constant, dump};
use super::module;
use crate::llvm::{InstId, Type};
use crate::{IrPosition, SourcePosition};

fn value(text: &str) -> String {
    let text = format!("@g = global {text}");
    let module = module(&text);
    let printed = constant(&module, module.globals.values().next().unwrap().initializer.unwrap());
    printed[printed.find(char::is_uppercase).unwrap()..].to_owned()
}

#[test]
fn literals() {
    for (text, expected) in [
        ("i1 true", "Bits(1)"),
        ("i1 -1", "Bits(1)"),
        ("i8 255", "Bits(ff)"),
        ("i28 -2", "Bits(ffffffe)"),
        ("i63 -1", "Bits(7fffffffffffffff)"),
        ("i64 18446744073709551615", "Bits(ffffffffffffffff)"),
        ("i64 -9223372036854775808", "Bits(8000000000000000)"),
        ("i32 u0xFF", "Bits(ff)"),
        ("i96 -18446744073709551616", "WideBits([0, ffffffff])"),
        ("half 0xH3C00", "Bits(3c00)"),
        ("half -2.0", "Bits(c000)"),
        ("float 1.500000e+00", "Bits(3fc00000)"),
        ("float -0.0", "Bits(80000000)"),
        ("float 0x3FB99999A0000000", "Bits(3dcccccd)"),
        ("float 0x36A0000000000000", "Bits(1)"),
        ("float 0xFFF0000020000000", "Bits(ff800001)"),
        ("float 0x7FF8000000000000", "Bits(7fc00000)"),
        ("float f0x7F7FFFFF", "Bits(7f7fffff)"),
        ("float -inf", "Bits(ff800000)"),
        ("float +qnan", "Bits(7fc00000)"),
        ("float +snan(0x2)", "Bits(7f800002)"),
        ("double -0x1.8p+1", "Bits(c008000000000000)"),
        ("double 0.1", "Bits(3fb999999999999a)"),
        ("<2 x i16> splat (i16 258)", "Data([2, 1, 2, 1])"),
        ("[2x i8] [i8 1, i8 2]", "Data([1, 2])"),
        (r#"[3 x i8] c"a\\\FF""#, "Data([61, 5c, ff])"),
    ] {
        assert_eq!(value(text), expected, "{text}");
    }
}

const OLD: &str = r#"
%node = type { %pair, %node* }
%pair = type { i32, float }
@n = addrspace(1) global %node zeroinitializer
@other = alias internal %node addrspace(1)* @n
define cc76 void @k(%pair* byval %p, i32 %v) nounwind {
  %a = getelementptr inbounds %pair* %p, i32 0, i32 1
  %b = load float* %a, align 4
  call void @llvm.dbg.value(metadata !{float %b}, i64 0, metadata !0)
  store float %b, float addrspace(1)* getelementptr (%node addrspace(1)* @other, i32 0, i32 0, i32 1)
  %c = call i32 (i8*, ...)* @printf(i8* null, i32 %v) nounwind
  ret void
}
declare i32 @printf(i8* nocapture, ...)
!opencl.kernels = !{!0}
!0 = metadata !{void (%pair*, i32)* @k, metadata !"x", null}
"#;

const NEW: &str = r#"
%pair = type { i32, float }
@n = addrspace(1) global %node zeroinitializer
define spir_kernel void @k(ptr noundef byval(%pair) align 4 captures(none) %p, i32 range(i32 0, 9) %v) #0 {
  %a = getelementptr inbounds nuw %pair, ptr %p, i32 0, i32 1
  %b = load float, ptr %a, align 4, !tbaa !{!"inline"}
    #dbg_value(float %b, !0, !DIExpression(DW_OP_deref), !0)
  store float %b, ptr addrspace(1) getelementptr (%node, ptr addrspace(1) @n, i32 0, i32 0, i32 1)
  %c = tail call i32 (ptr, ...) @printf(ptr null, i32 %v) #0 [ "hint"(i32 %v) ]
  ret void /* done */
}
declare i32 @printf(ptr, ...)
attributes #0 = { nounwind memory(argmem: readwrite) "a"="b" }
!opencl.kernels = !{!0}
!0 = distinct !{ptr @k, !"x", null}
%node = type { %pair, ptr }
"#;

#[test]
fn old_and_new_syntax_read_alike() {
    let dumped = dump(&module(NEW));
    assert!(
        dumped.contains("#1 %b: float = Load { align: Some(4), atomic: None, volatile: false } #0"),
        "{dumped}"
    );
    assert_eq!(dump(&module(OLD)), dumped);
}

#[test]
fn line_ends_tabs_and_a_byte_order_mark_change_nothing() {
    let saved = format!("\u{feff}{}", NEW.replace('\n', "\r\n").replace("  ", "\t"));
    assert_eq!(dump(&module(&saved)), dump(&module(NEW)));
}

#[test]
fn unnamed_values_and_forward_references() {
    let text = "define i32 @f(i32) {
          br label %2
          %3 = phi i32 [ %0, %1 ], [ %\"a b\", %2 ]
          %\"a b\" = add nsw i32 %3, 1
          icmp eq i32 %3, 9
          br i1 %4, label %9, label %2
        9: ret i32 %3
        }";
    let dumped = dump(&module(text));
    assert!(dumped.contains("#1 %: i32 = Phi([0, 1]) p0, #2\n  #2 %a b"), "{dumped}");
    assert!(dumped.contains("Branch { if_true: 2, if_false: 1 } #3"), "{dumped}");
}

#[test]
fn a_typed_pointer_keeps_the_name_of_an_opaque_pointee() {
    let module = module("%opencl.image2d_t = type opaque\ndeclare void @f(%opencl.image2d_t addrspace(1)*)");
    let ty = module.functions.values().next().unwrap().parameters[0].ty;
    assert_eq!(
        module.types[ty],
        Type::Pointer { address_space: 1, opaque_pointee: Some("opencl.image2d_t".into()) }
    );
}

#[test]
fn positions() {
    let module = module(
        "source_filename = \"/home/a/k.cl\"\r\ndefine void @f() {\r\n\tret void, !dbg !0\r\n}
        !0 = !DILocation(line: 7, column: 3, scope: !1, inlinedAt: !0)
        !1 = distinct !DISubprogram(name: \")\", type: !DISubroutineType(file: !0), file: !2, flags: A | B)
        !2 = !DIFile(filename: \"a/k.cl\", directory: \"/home\")",
    );
    let function = module.functions.keys().next().unwrap();
    let instruction = InstId::from_u32(0);
    let error = module.error_at(function, instruction, "why".into());
    assert_eq!(error.ir, Some(IrPosition::Text { line: 3, column: 2, text: "\tret void, !dbg !0".into() }));
    assert_eq!(error.source, Some(SourcePosition { file: "a/k.cl".into(), line: 7, column: 3 }));
    assert_eq!(module.main_source_file(), Some("a/k.cl"));
    assert_eq!(module.lines().of(module.instructions[instruction].position), 3);
}
