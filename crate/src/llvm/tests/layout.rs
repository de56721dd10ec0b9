use super::{error, module};

/// Size, store size and alignment.
fn measure(layout: &str, ty: &str) -> (u64, u64, u32) {
    let text = format!("target datalayout = \"{layout}\"\n@g = external global {ty}");
    let module = module(&text);
    let ty = module.globals.values().next().unwrap().ty;
    (module.size_of(ty), module.store_size_of(ty), module.align_of(ty))
}

#[test]
fn defaults_are_llvms() {
    assert_eq!(measure("", "i1"), (1, 1, 1));
    assert_eq!(measure("", "i24"), (4, 3, 4));
    assert_eq!(measure("", "i64"), (8, 8, 4));
    assert_eq!(measure("", "double"), (8, 8, 8));
    assert_eq!(measure("", "ptr addrspace(3)"), (8, 8, 8));
    assert_eq!(measure("", "<3 x float>"), (16, 12, 16));
    assert_eq!(measure("", "<12 x i1>"), (2, 2, 2));
    assert_eq!(measure("", "[3 x <3 x i8>]"), (12, 12, 4));
    assert_eq!(measure("", "<{ i8, i32 }>"), (5, 5, 1));
    assert_eq!(measure("", "{}"), (0, 0, 1));
}

#[test]
fn the_data_layout_overrides_them() {
    let arm = "e-m:e-p:32:32-p3:16:16-i64:64-v128:64:128-a:0:32-n32-S64";
    assert_eq!(measure(arm, "i128"), (16, 16, 8));
    assert_eq!(measure(arm, "<4 x float>"), (16, 16, 8));
    assert_eq!(measure(arm, "ptr addrspace(1)"), (4, 4, 4));
    assert_eq!(measure(arm, "ptr addrspace(3)"), (2, 2, 2));
    assert_eq!(measure(arm, "target(\"spirv.Sampler\")"), (4, 4, 4));
    assert_eq!(measure(arm, "{ i8 }"), (1, 1, 1));
}

#[test]
fn a_spir_triple_implies_its_layout() {
    let module =
        module("target triple = \"spir-unknown-unknown\"\n@g = external global { i8, i64, ptr, <3 x i16> }");
    let ty = module.globals.values().next().unwrap().ty;
    assert_eq!([0, 1, 2, 3].map(|field| module.field_offset(ty, field)), [0, 8, 16, 24]);
    assert_eq!(module.pointer_bits(1), 32);
}

#[test]
fn refusals() {
    assert!(error("target datalayout = \"E-p:32:32\"").contains("big-endian"));
    assert!(error("target datalayout = \"e-i32:24\"").contains("malformed part, `i32:24`"));
    assert!(
        error("@g = external global [9999999999 x [9999999999 x i64]]").contains("larger than the limit")
    );
}
