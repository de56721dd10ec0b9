use super::*;
use crate::{GlobalOffset, PodPlacement, SpirvVersion};

fn options(flags: &str) -> Options {
    Options::from_flags(flags.split_whitespace()).unwrap()
}

fn error(arguments: &str) -> String {
    parse(&arguments.split_whitespace().map(String::from).collect::<Vec<_>>()).err().unwrap()
}

#[test]
fn flags_take_one_dash_or_two_and_values_in_either_place() {
    let expected = options("-pod-ubo -max-ubo-size=4096 -spv-version=1.5 -int8=0");
    assert_eq!(expected.pod_placement, PodPlacement::UniformBuffer);
    assert_eq!((expected.max_uniform_buffer_size, expected.spirv_version), (4096, SpirvVersion::V1_5));
    assert!(!expected.features.int8);
    assert_eq!(options("--pod-ubo=true --max-ubo-size 0x1000 --spv-version 1.5 --int8=FALSE"), expected);
}

#[test]
fn the_global_offset_follows_the_kind_of_range() {
    for (flags, offset, non_uniform) in [
        ("", GlobalOffset::Zero, false),
        ("-global-offset", GlobalOffset::SpecConstant, false),
        ("-global-offset-push-constant", GlobalOffset::PushConstant, false),
        ("-global-offset -cl-std=CL2.0", GlobalOffset::PushConstant, true),
        ("-global-offset -cl-std=CL3.0 -uniform-workgroup-size", GlobalOffset::SpecConstant, false),
        ("-cl-arm-non-uniform-work-group-size", GlobalOffset::Zero, true),
    ] {
        let options = options(flags);
        assert_eq!((options.global_offset, options.non_uniform_groups), (offset, non_uniform), "{flags}");
    }
}

#[test]
fn lists_add_up_and_may_end_with_a_comma() {
    let options = options(
        "-no-8bit-storage=ssbo -no-8bit-storage=ubo, -use-native-builtins=fma, -rounding-mode-rte=32",
    );
    let storage = options.features.storage8;
    assert_eq!((storage.storage_buffer, storage.uniform_buffer, storage.push_constant), (false, false, true));
    let rounded = options.float_controls.round_to_nearest_even;
    assert_eq!((rounded.float16, rounded.float32, rounded.float64), (false, true, false));
}

#[test]
fn preprocessor_flags_reach_clang_in_order() {
    let settings = flags::parse(["-DA=1=2", "-D", "B", "-UA", "-I", "my dir", "-O0", "-Werror=vla"]).unwrap();
    assert_eq!(settings.common_clang_flags(), ["-DA=1=2", "-DB", "-UA", "-Imy dir", "-O0", "-Werror=vla"]);
}

#[test]
fn mistakes_are_named() {
    assert_eq!(error("k.cl -pod-uob"), "unknown flag `-pod-uob`; did you mean `-pod-ubo`?");
    assert_eq!(error("k.cl --frobnicate"), "unknown flag `--frobnicate`");
    assert_eq!(error("k.cl -é"), "unknown flag `-é`");
    assert_eq!(error("k.cl -o"), "`-o` needs a value");
    assert_eq!(error("k.cl -arch=x86"), "`-arch` takes one of spir, spir64, spirv32, spirv64, not `x86`");
    assert_eq!(
        error("k.cl -max-ubo-size=-1"),
        "`-max-ubo-size` takes a number of bytes below 2^32, not `-1`"
    );
    assert_eq!(
        error("k.cl -pod-ubo -pod-pushconstant"),
        "`-pod-pushconstant` does not combine with `-pod-ubo`"
    );
    assert!(
        error("k.cl -physical-storage-buffers").starts_with("`-physical-storage-buffers` is not supported")
    );
    assert_eq!(error("- -"), "standard input can be read only once");
}

#[test]
fn a_bundle_gives_back_its_modules_or_is_refused() {
    let modules: [&[u8]; 2] = [b"BC\xC0\xDEone", b"two"];
    let packed = bundle::pack(&modules);
    assert_eq!(bundle::unpack(&packed).unwrap(), modules);
    assert_eq!(bundle::unpack(&packed[..packed.len() - 1]), None);
    assert_eq!(bundle::pack(&modules[..1]), modules[0]);
}

#[test]
fn the_manual_lists_every_flag() {
    let docs = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs");
    let read = |page| std::fs::read_to_string(format!("{docs}/{page}.md")).unwrap();
    let manual = read("command") + &read("from-clspv");
    let listed = |name: &&str| ["`", "=", " "].iter().any(|end| manual.contains(&format!("-{name}{end}")));
    assert_eq!(flags::names().filter(|name| !listed(name)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
#[cfg(not(feature = "js"))]
fn a_host_gets_every_cuda_header() {
    fn count_files(path: &std::path::Path) -> usize {
        path.read_dir().map_or(1, |entries| entries.map(|entry| count_files(&entry.unwrap().path())).sum())
    }
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("clang/cuda");
    assert_eq!(crate::clang_setup("k.hip").unwrap().headers.len(), count_files(&folder));
}
