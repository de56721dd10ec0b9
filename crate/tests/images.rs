//! What the compiler reports about images, and what it refuses in them and in named metadata.

use kernport::{ImageAccess, ImageKind, ImplicitValue, Options, WgslOptions, compile, compile_wgsl};

const IMAGE: &str = "%opencl.image2d_t addrspace(1)*";

/// A kernel of SPIR 1.2 with the image `%a` and the sampler `%s`. `rows` follow the one for the types.
fn spir(body: &str, rows: &str) -> String {
    format!(
        r#"%opencl.image2d_t = type opaque
define void @k({IMAGE} %a, i32 %s, i32 addrspace(1)* %out) {{
{body}
  ret void
}}
declare <4 x i32> @read_imagei({IMAGE}, i32, <2 x i32>)
declare <4 x i32> @read_imageui({IMAGE}, i32)
declare void @write_imagei({IMAGE}, <2 x i32>, <4 x i32>)
!opencl.kernels = !{{!0}}
!0 = !{{ptr @k, !{{!"kernel_arg_type", !"image2d_t", !"sampler_t", !"int*"}}{rows}}}
"#
    )
}

fn access(name: &str) -> String {
    format!(r#", !{{!"kernel_arg_access_qual", !"{name}", !"none", !"none"}}"#)
}

fn write() -> String {
    format!("call void @write_imagei({IMAGE} %a, <2 x i32> zeroinitializer, <4 x i32> zeroinitializer)")
}

fn sample(sampler: &str) -> String {
    format!(
        "%color = call <4 x i32> @read_imagei({IMAGE} %a, i32 {sampler}, <2 x i32> zeroinitializer)
         store <4 x i32> %color, ptr addrspace(1) %out"
    )
}

#[track_caller]
fn refuses(ir: &str, expected: &str) {
    let vulkan = compile(ir.as_bytes(), &Options::default()).expect_err("SPIR-V");
    assert_eq!(vulkan, compile_wgsl(ir.as_bytes(), &WgslOptions::default()).expect_err("WGSL"));
    let diagnostic = &vulkan.diagnostics[0];
    assert!(diagnostic.message.contains(expected) && diagnostic.ir.is_some(), "{diagnostic:?}");
}

#[test]
fn with_no_access_row_the_use_tells() {
    for (body, expected) in [(write(), ImageAccess::WriteOnly), (sample("%s"), ImageAccess::ReadOnly)] {
        let map = compile(spir(&body, "").as_bytes(), &Options::default()).unwrap().descriptor_map;
        let image = map.kernels[0].arguments[0].image.unwrap();
        assert_eq!((image.kind, image.access), (ImageKind::D2, expected));
    }
}

#[test]
fn an_integer_constant_is_a_literal_sampler() {
    let map = compile(spir(&sample("18"), "").as_bytes(), &Options::default()).unwrap().descriptor_map;
    let samplers: Vec<_> = map.literal_samplers.iter().map(|it| (it.mask, it.set, it.binding)).collect();
    assert_eq!((samplers, map.kernels[0].arguments[0].set), (vec![(18, 0, 0)], Some(1)));
}

#[test]
fn r600_describes_an_image_even_if_nothing_asks() {
    let ir = format!("target triple = \"r600--\"\n{}", spir("", ""));
    let map = compile(ir.as_bytes(), &Options::default()).unwrap().descriptor_map;
    let implicit = map.kernels[0].implicit_arguments.iter();
    let found: Vec<_> =
        implicit.map(|it| (&*it.name, it.offset, it.size, it.implicit.unwrap().value)).collect();
    assert_eq!(
        found,
        [("__size_a", 0, 12, ImplicitValue::ImageSize), ("__format_a", 12, 8, ImplicitValue::ImageFormat)]
    );
    assert_eq!(map.kernels[0].arguments.len(), 3);
}

#[test]
fn misused_images() {
    refuses(&spir(&write(), &access("read_only")), "the image `a` is read-only, but is written");
    refuses(&spir(&sample("%s"), &access("write_only")), "the image `a` is write-only, but is read");
    refuses(&spir(&sample("%s"), &access("read_write")), "`a` cannot be read through a sampler");
    refuses(&spir("", &access("none")), "`a` is an image, so its access cannot be `none`");
    let on_a_line = format!("call <4 x i32> @read_imageui({IMAGE} %a, i32 0)\n");
    let stored = format!("%color = {on_a_line} store <4 x i32> %color, ptr addrspace(1) %out");
    refuses(&spir(&stored, ""), "`a` is given the wrong number of coordinates");
    let loaded = format!("%mode = load i32, ptr addrspace(1) %out\n{}", sample("%mode"));
    refuses(&spir(&loaded, ""), "this image or sampler is computed or comes from memory");
    refuses(
        r#"define spir_kernel void @k(target("spirv.Image", void, 1, 0, 0, 1, 0, 0, 0) %a) { ret void }"#,
        "multisampled",
    );
}

#[test]
fn malformed_named_metadata() {
    let short_row = r#", !{!"kernel_arg_addr_space", i32 1}"#;
    refuses(&spir("", short_row), "`kernel_arg_addr_space` has 1 entries for 3 parameters");
    for (list, first, second, expected) in [
        ("spirv.Source", "i32 3", "", "node 0, operand 1: expected an integer, but the node ends"),
        ("spirv.MemoryModel", r#"i32 2, !"OpenCL""#, "", "node 0, operand 1: expected an integer"),
        ("spirv.ExecutionMode", "ptr @k, i32 99", "ptr @k, i32 18, i32 1", "node 1, operand 3"),
        ("spirv.ExecutionMode", "ptr @k, i32 31", "ptr @k, i32 35", "node 1, operand 2"),
        ("spirv.Extension", r#"!"a", i32 1"#, r#"!"""#, "node 1, operand 0: expected the name"),
        (
            "opencl.ocl.version",
            "i32 1, i32 2",
            "i32 2, i32 0",
            "node 1, operand 1: the OpenCL version is both",
        ),
    ] {
        let ir = format!("{}!{list} = !{{!1, !2}}\n!1 = !{{{first}}}\n!2 = !{{{second}}}\n", spir("", ""));
        refuses(&ir, &format!("`!{list}`, {expected}"));
    }
}
