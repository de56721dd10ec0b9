//! What each kernel of `snapshots/` compiles to, so that any change in the output shows in review.
//! `UPDATE_EXPECT=1 cargo test` rewrites the files.

use std::fs;
use std::path::Path;

use expect_test::expect_file;
use kernport::{Options, WgslOptions, compile, compile_wgsl};

#[test]
fn the_output_is_as_committed() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/snapshots");
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let inputs: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|extension| extension == "ll")).collect();
    assert!(inputs.len() >= 12);
    for input in inputs {
        let ir = fs::read(&input).unwrap();
        let kernels = compile_wgsl(&ir, &WgslOptions::default()).unwrap().kernels;
        let modules: Vec<String> = kernels.into_iter().map(|kernel| kernel.code).collect();
        expect_file![input.with_extension("wgsl")].assert_eq(&modules.join("\n"));

        let compiled = compile(&ir, &Options { trace: true, ..Options::default() }).unwrap();
        expect_file![input.with_extension("spvasm")]
            .assert_eq(&compiled.trace.unwrap().stages.pop().unwrap().text);
        let map = serde_json::json!({ "descriptorMap": compiled.descriptor_map, "pushConstants": compiled.push_constants });
        expect_file![input.with_extension("json")].assert_eq(&format!("{map:#}\n"));
    }
}
