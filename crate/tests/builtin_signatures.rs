//! A declaration can give a builtin's name any types. That is an error or compiles, and never panics.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

const TYPES: [&str; 16] = [
    "i32",
    "float",
    "ptr addrspace(1)",
    "i64",
    "i8",
    "i1",
    "i128",
    "half",
    "double",
    "<4 x float>",
    "<3 x i32>",
    "<8 x i16>",
    "<16 x float>",
    "<2 x double>",
    "{ i32, float }",
    "{}",
];

/// Every word in quotes in the builtins' source, so that a new builtin is covered as it is added.
fn names() -> BTreeSet<String> {
    let source = all_text(Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src/builtins")));
    let is_name = |word: &&str| {
        word.len() > 2 && word.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'))
    };
    source.split('"').filter(is_name).map(str::to_owned).collect()
}

fn all_text(path: &Path) -> String {
    if path.is_file() {
        return fs::read_to_string(path).unwrap();
    }
    fs::read_dir(path).unwrap().map(|entry| all_text(&entry.unwrap().path())).collect()
}

fn symbols(name: &str) -> Vec<String> {
    let opencl = [
        name.to_owned(),
        format!("atomic_{name}"),
        format!("convert_{name}_sat_rtp"),
        format!("native_{name}"),
        format!("sub_group_{name}"),
        format!("sub_group_scan_exclusive_{name}"),
        format!("intel_sub_group_{name}"),
        format!("get_{name}"),
    ];
    let intrinsics = ["i32", "sat.i32", "with.overflow.i32"].map(|suffix| format!("llvm.{name}.{suffix}"));
    let mangled = opencl.into_iter().map(|name| format!("_Z{}{name}PU3AS3Dv4_i", name.len()));
    mangled.chain(intrinsics).chain([format!("llvm.vector.reduce.{name}.v4")]).collect()
}

/// A kernel that loads the arguments, makes the call and stores the result.
fn module(symbol: &str, result: &str, parameters: &[&str]) -> String {
    let mut body = String::new();
    let mut arguments = Vec::new();
    for (index, ty) in parameters.iter().enumerate() {
        if ty.starts_with("ptr") {
            arguments.push(format!("{ty} %p"));
        } else {
            body += &format!("%a{index} = load {ty}, ptr addrspace(1) %p\n");
            arguments.push(format!("{ty} %a{index}"));
        }
    }
    let call = format!("call {result} @{symbol}({})", arguments.join(", "));
    body +=
        &if result == "void" { call } else { format!("%r = {call}\nstore {result} %r, ptr addrspace(1) %p") };
    let declaration = format!("declare {result} @{symbol}({})", parameters.join(", "));
    format!("define spir_kernel void @k(ptr addrspace(1) %p) {{\n{body}\nret void\n}}\n{declaration}")
}

#[test]
fn any_signature_compiles_or_is_refused() {
    let compiled = try_signatures(names().iter().flat_map(|name| symbols(name)), 24, "spir");
    assert!(compiled > 200, "only {compiled} compiled");
}

#[test]
fn so_it_is_in_cuda() {
    let intrinsics = "read.ptx.sreg.tid.x read.ptx.sreg.lanemask.lt activemask barrier0 barrier0.popc bar.warp.sync \
        barrier.cta.red.and.aligned.all shfl.sync.up.i32 shfl.sync.idx.f32p shfl.bfly.i32 vote.uni.sync vote.all \
        match.any.sync.i64 match.all.sync.i32p redux.sync.umin atomic.load.inc.32 atomic.load.add.f32 ldg.global.f \
        isspacep.shared mulhi.ui fma.rn.f ex2.approx.f";
    let functions = "printf vprintf __assert_fail memset memmove abs sincosf sincos lroundf llrint isnan powf frexp \
        __nv_popcll __nv_brev __nv_byte_perm __nv_uAtomicInc __nv_float_as_int __nv_float2ull_ru __nv_int2float_rz \
        __nv_fast_powf __nv_umulhi";
    let intrinsics = intrinsics.split(' ').map(|name| format!("llvm.nvvm.{name}"));
    let compiled =
        try_signatures(intrinsics.chain(functions.split(' ').map(String::from)), 200, "nvptx64-nvidia-cuda");
    assert!(compiled > 50, "only {compiled} compiled");
}

/// Returns how many compile.
fn try_signatures(symbols: impl Iterator<Item = String>, tries: usize, triple: &str) -> usize {
    let mut state = 1u64;
    let mut below = |count: usize| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) as usize % count
    };
    let mut compiled = 0;
    let mut panicked = Vec::new();
    for symbol in symbols {
        for _ in 0..tries {
            // Most builtins repeat one type, so a likely signature does too.
            let main = TYPES[below(TYPES.len())];
            let count = below(5);
            let mut ty = || [main, main, main, TYPES[below(3)], TYPES[below(TYPES.len())]][below(5)];
            let (result, parameters): (_, Vec<_>) = (ty(), (0..count).map(|_| ty()).collect());
            let ir = module(&symbol, if below(8) == 0 { "void" } else { result }, &parameters);
            let ir = format!("target triple = \"{triple}\"\n{ir}");
            let both = || {
                kernport::compile(ir.as_bytes(), &Default::default())?;
                kernport::compile_wgsl(ir.as_bytes(), &Default::default())
            };
            match std::panic::catch_unwind(both) {
                Ok(outcome) => compiled += usize::from(outcome.is_ok()),
                Err(_) => panicked.extend(ir.lines().last().map(str::to_owned)),
            }
        }
    }
    assert_eq!(panicked, [""; 0]);
    compiled
}
