//! The table of flags, and the parser that reads it. The syntax is LLVM's, as clspv's is.

use super::language::Language;
use super::settings::{OutputFormat, Settings};
use crate::{NarrowStorage, SpirvVersion};

pub(super) fn parse<'a>(arguments: impl IntoIterator<Item = &'a str>) -> Result<Settings, String> {
    let mut settings = Settings::default();
    let mut arguments = arguments.into_iter();
    while let Some(argument) = arguments.next() {
        if argument == "--" {
            settings.inputs.extend(arguments.by_ref().map(String::from));
        } else if argument == "-" || !argument.starts_with('-') {
            settings.inputs.push(argument.into());
        } else {
            apply(argument, &mut arguments, &mut settings)?;
        }
    }
    Ok(settings)
}

#[derive(Clone, Copy)]
enum Action {
    /// `-name`, `-name=0` or `-name=1`.
    Switch(fn(&mut Settings, bool)),
    /// `-name=VALUE` or `-name VALUE`. An error says what was expected.
    Value(fn(&mut Settings, &str) -> Result<(), String>),
    /// A switch that clang takes under the same name.
    ForClang,
    /// A switch that tunes clspv's insides, or allows what we do anyway.
    NoEffect,
    /// Its absence would change the contract with the host.
    Refused(&'static str),
}

use Action::*;

#[rustfmt::skip]
const FLAGS: &[(&str, Action)] = &[
    ("o", Value(|s, v| set(&mut s.output, Some(v.into())))),
    ("output-format", Value(|s, v| set(&mut s.format, one_of(v, OUTPUT_FORMATS)?))),
    ("mfmt", Value(|s, v| set(&mut s.format, one_of(v, &[("bin", OutputFormat::Spirv), ("c", OutputFormat::C)])?))),
    ("descriptor-map", Value(|s, v| set(&mut s.descriptor_map, Some(v.into())))),
    ("descriptormap", Value(|s, v| set(&mut s.descriptor_map, Some(v.into())))),
    ("reflection", Value(|s, v| set(&mut s.reflection, Some(v.into())))),
    ("wgsl", Value(|s, v| set(&mut s.wgsl, Some(v.into())))),
    ("strip-reflection", Switch(|s, on| s.base.embed_reflection = !on)),
    ("print-passes", Switch(|s, on| s.base.trace = on)),

    ("x", Value(|s, v| set(&mut s.language, Some(one_of(v, LANGUAGES)?)))),
    ("cl-std", Value(|s, v| set(&mut s.standard, one_of(&v.to_ascii_uppercase(), STANDARDS)?))),
    ("arch", Value(|s, v| s.pass_to_clang(one_of(v, ARCHITECTURES)?, ""))),
    ("D", Value(|s, v| s.pass_to_clang("-D", v))),
    ("U", Value(|s, v| s.pass_to_clang("-U", v))),
    ("I", Value(|s, v| s.pass_to_clang("-I", v))),
    ("O", Value(|s, v| s.pass_to_clang("-O", one_of(v, &["0", "1", "2", "3", "s", "z"].map(|level| (level, level)))?))),
    ("include", Value(|s, v| s.pass_to_clang("--include=", v))),
    ("std", Value(|s, v| s.pass_to_clang("-std=", v))),
    ("W", Value(|s, v| s.pass_to_clang("-W", v))),
    ("w", Switch(|s, on| s.ignore_warnings = on)),
    ("Werror", Switch(|s, on| s.warnings_are_errors = on)),
    ("images", Switch(|s, on| s.images = on)),
    ("enable-feature-macros", Value(|s, v| set(&mut s.feature_macros, Some(list(v).map(String::from).collect())))),
    ("cl-arm-integer-dot-product", Switch(|s, on| s.arm_dot_products = on)),
    ("g", ForClang),
    ("cl-single-precision-constant", ForClang),
    ("cl-opt-disable", ForClang),
    ("cl-mad-enable", ForClang),
    ("cl-no-signed-zeros", ForClang),
    ("cl-finite-math-only", ForClang),
    ("cl-unsafe-math-optimizations", Switch(|s, on| s.relax_math("-cl-unsafe-math-optimizations", on))),
    ("cl-fast-relaxed-math", Switch(|s, on| s.relax_math("-cl-fast-relaxed-math", on))),
    ("cl-native-math", Switch(|s, on| s.relax_math("-cl-fast-relaxed-math", on))),
    ("hardware-fma", Switch(|s, on| s.base.hardware_fma = on)),
    ("use-native-builtins", Value(|s, v| allow_fma(s, list(v).any(|name| name == "fma")))),
    ("spv-khr-fma", Value(|s, v| allow_fma(s, list(v).any(|width| width == "32")))),
    ("cl-fp32-correctly-rounded-divide-sqrt", Refused("float division and sqrt are as exact as the device makes them")),

    ("pod-ubo", Switch(|s, on| s.pods_in_uniform_buffer = on)),
    ("pod-pushconstant", Switch(|s, on| s.pods_in_push_constants = on)),
    ("cluster-pod-kernel-args", Switch(|s, on| s.base.cluster_pods = on)),
    ("std430-ubo-layout", Switch(|s, on| s.base.std140_pods = !on)),
    ("max-pushconstant-size", Value(|s, v| set(&mut s.base.max_push_constant_size, number(v)?))),
    ("max-ubo-size", Value(|s, v| set(&mut s.base.max_uniform_buffer_size, number(v)?))),
    ("distinct-kernel-descriptor-sets", Switch(|s, on| s.base.distinct_descriptor_sets = on)),
    ("constant-args-ubo", Switch(|s, on| s.base.constant_arguments_in_uniform_buffers = on)),
    ("module-constants-in-storage-buffer", Switch(|s, on| s.base.constants_in_storage_buffer = on)),
    ("cl-kernel-arg-info", Switch(|s, on| s.base.keep_unused_arguments = on)),
    ("physical-storage-buffers", Refused("buffers are bound by descriptors, not passed as addresses")),
    ("samplermap", Refused("literal samplers are listed in the descriptor map")),

    ("global-offset", Switch(|s, on| s.global_offset = on)),
    ("global-offset-push-constant", Switch(|s, on| s.global_offset_push_constant = on)),
    ("cl-arm-non-uniform-work-group-size", Switch(|s, on| s.non_uniform_groups = on)),
    ("uniform-workgroup-size", Switch(|s, on| s.uniform_groups = on)),
    ("cl-uniform-work-group-size", Switch(|s, on| s.uniform_groups = on)),
    ("work-dim", Switch(|s, on| s.work_dim = on)),
    ("dimensions-push-constant", Switch(|s, on| s.base.dimensions_push_constant = on)),
    ("enable-printf", Switch(|s, on| s.base.printf = on)),
    ("printf-buffer-size", Value(|s, v| set(&mut s.base.printf_buffer_size, number(v)?))),

    ("spv-version", Value(|s, v| set(&mut s.base.spirv_version, one_of(v, SPIRV_VERSIONS)?))),
    ("int8", Switch(|s, on| s.base.features.int8 = on)),
    ("int16", Switch(|s, on| s.base.features.int16 = on)),
    ("int64", Switch(|s, on| s.base.features.int64 = on)),
    ("fp16", Switch(|s, on| s.base.features.float16 = on)),
    ("fp64", Switch(|s, on| s.base.features.float64 = on)),
    ("subgroups", Switch(|s, on| s.base.subgroups.native = on)),
    ("subgroup-size-control", Switch(|s, on| s.base.subgroups.size_control = on)),
    ("min-subgroup-size", Value(|s, v| set(&mut s.base.subgroups.min_size, subgroup_size(v)?))),
    ("max-subgroup-size", Value(|s, v| set(&mut s.base.subgroups.max_size, subgroup_size(v)?))),
    ("no-8bit-storage", Value(|s, v| forbid(&mut s.base.features.storage8, v))),
    ("no-16bit-storage", Value(|s, v| forbid(&mut s.base.features.storage16, v))),
    ("doubles-as-floats", Switch(|s, on| s.base.doubles_as_floats = on)),
    ("rounding-mode-rte", Value(|s, v| add_widths(&mut s.base.float_controls.round_to_nearest_even, v))),
    ("denorm-preserve", Value(|s, v| add_widths(&mut s.base.float_controls.preserve_denormals, v))),
    ("denorm-flush-to-zero", Value(|s, v| add_widths(&mut s.base.float_controls.flush_denormals, v))),
    ("signed-zero-inf-nan-preserve", Value(|s, v| add_widths(&mut s.base.float_controls.preserve_special_values, v))),

    ("hack-clamp-width", Switch(|s, on| s.base.workarounds.no_narrow_clamps = on)),
    ("hack-convert-to-float", Switch(|s, on| s.base.workarounds.keep_conversions_to_float = on)),
    ("hack-image1d-buffer-bgra", Switch(|s, on| s.base.workarounds.swap_bgra_buffers = on)),
    ("hack-mul-extended", Switch(|s, on| s.base.workarounds.no_extended_multiply = on)),
    ("hack-scf", Switch(|s, on| s.base.workarounds.no_signed_comparisons = on)),

    ("verify", Refused("it serves clspv's own tests")),
    ("memmove-alloca-limit", Value(|_, _| Ok(()))),
    ("cl-denorms-are-zero", NoEffect),
    ("cl-no-subgroup-ifp", NoEffect),
    ("cl-strict-aliasing", NoEffect),
    ("decorate-nonuniform", NoEffect),
    ("enable-load-pre", NoEffect),
    ("enable-opaque-pointers", NoEffect),
    ("enable-pre", NoEffect),
    ("enable-scalar-pre", NoEffect),
    ("hack-block-order", NoEffect),
    ("hack-dis", NoEffect),
    ("hack-initializers", NoEffect),
    ("hack-inserts", NoEffect),
    ("hack-logical-ptrtoint", NoEffect),
    ("hack-phis", NoEffect),
    ("hack-undef", NoEffect),
    ("inline-entry-points", NoEffect),
    ("keep-unused-arguments", NoEffect),
    ("long-vector", NoEffect),
    ("name-basic-blocks", NoEffect),
    ("no-dra", NoEffect),
    ("no-inline-single", NoEffect),
    ("no-smsv", NoEffect),
    ("no-vec3-to-vec4", NoEffect),
    ("no-zero-allocas", NoEffect),
    ("relaxed-ubo-layout", NoEffect),
    ("rewrite-packed-structs", NoEffect),
    ("scalar-block-layout", NoEffect),
    ("show-ids", NoEffect),
    ("untyped-pointers", NoEffect),
    ("vec3-to-vec4", NoEffect),
];

/// Flags whose value may follow the name directly, as in `-DN=16`.
const PREFIXES: [&str; 5] = ["D", "U", "I", "O", "W"];

const LANGUAGES: &[(&str, Language)] =
    &[("cl", Language::OPENCL), ("cuda", Language::CUDA), ("hip", Language::HIP), ("ir", Language::Ir)];

const OUTPUT_FORMATS: &[(&str, OutputFormat)] = &[
    ("spv", OutputFormat::Spirv),
    ("c", OutputFormat::C),
    ("ll", OutputFormat::TextIr),
    ("bc", OutputFormat::Bitcode),
];

const ARCHITECTURES: &[(&str, &str)] = &[
    ("spir", "--target=spir"),
    ("spir64", "--target=spir64"),
    ("spirv32", "--target=spir"),
    ("spirv64", "--target=spir64"),
];

/// Each with its name for clang and its `__OPENCL_VERSION__`.
const STANDARDS: &[(&str, (&str, u32))] = &[
    ("CL1.0", ("CL1.0", 120)),
    ("CL1.1", ("CL1.1", 120)),
    ("CL1.2", ("CL1.2", 120)),
    ("CL2.0", ("CL2.0", 200)),
    ("CL3.0", ("CL3.0", 300)),
    ("CLC++", ("CLC++", 200)),
    ("CLC++2021", ("CLC++2021", 300)),
];

const SPIRV_VERSIONS: &[(&str, SpirvVersion)] = &[
    ("1.0", SpirvVersion::V1_0),
    ("1.1", SpirvVersion::V1_1),
    ("1.2", SpirvVersion::V1_2),
    ("1.3", SpirvVersion::V1_3),
    ("1.4", SpirvVersion::V1_4),
    ("1.5", SpirvVersion::V1_5),
    ("1.6", SpirvVersion::V1_6),
];

fn apply<'a>(
    argument: &'a str,
    rest: &mut dyn Iterator<Item = &'a str>,
    settings: &mut Settings,
) -> Result<(), String> {
    let text = argument.strip_prefix("--").unwrap_or(&argument[1..]);
    let (mut name, mut value) =
        text.split_once('=').map_or((text, None), |(name, value)| (name, Some(value)));
    let is_switch_with_value = name == "Werror" && value.is_some_and(|value| switch(value).is_err());
    if (find(name).is_none() || is_switch_with_value)
        && let Some(prefix) = PREFIXES.into_iter().find(|prefix| text.starts_with(prefix))
    {
        name = prefix;
        value = Some(&text[prefix.len()..]);
    }
    let invalid = |value: &str, expected: String| format!("`-{name}` takes {expected}, not `{value}`");
    let is_on = || value.map_or(Ok(true), |value| switch(value).map_err(|expected| invalid(value, expected)));
    match find(name).ok_or_else(|| unknown(argument, name))? {
        Switch(set) => set(settings, is_on()?),
        Value(set) => {
            let is_list = name.ends_with("macros") || name.ends_with("builtins");
            let value = value.or_else(|| rest.next()).filter(|value| is_list || !value.is_empty());
            let value = value.ok_or_else(|| format!("`-{name}` needs a value"))?;
            set(settings, value).map_err(|expected| invalid(value, expected))?;
        }
        ForClang if is_on()? => settings.pass_to_clang("-", name)?,
        Refused(_) if value.is_some_and(|value| switch(value) == Ok(false)) => {}
        Refused(reason) => return Err(format!("`-{name}` is not supported: {reason}")),
        ForClang | NoEffect => _ = is_on()?,
    }
    Ok(())
}

fn find(name: &str) -> Option<Action> {
    FLAGS.iter().find(|(known, _)| *known == name).map(|(_, action)| *action)
}

fn unknown(argument: &str, name: &str) -> String {
    let distance = |known: &str| if known.starts_with(name) { 1 } else { strsim::osa_distance(known, name) };
    let nearest =
        FLAGS.iter().map(|(known, _)| (distance(known), *known)).min_by_key(|(distance, _)| *distance);
    match nearest.filter(|(distance, _)| *distance <= name.len() / 3) {
        Some((_, known)) => format!("unknown flag `{argument}`; did you mean `-{known}`?"),
        None => format!("unknown flag `{argument}`"),
    }
}

fn set<T>(place: &mut T, value: T) -> Result<(), String> {
    *place = value;
    Ok(())
}

fn switch(value: &str) -> Result<bool, String> {
    one_of(&value.to_ascii_lowercase(), &[("0", false), ("1", true), ("false", false), ("true", true)])
}

fn number(value: &str) -> Result<u32, String> {
    let parsed = value.strip_prefix("0x").map_or_else(|| value.parse(), |hex| u32::from_str_radix(hex, 16));
    parsed.map_err(|_| "a number of bytes below 2^32".into())
}

fn subgroup_size(value: &str) -> Result<u32, String> {
    let size = value.parse().ok().filter(|&size: &u32| size.is_power_of_two() && size <= 128);
    size.ok_or_else(|| "a power of two up to 128".into())
}

fn one_of<T: Copy>(value: &str, choices: &[(&str, T)]) -> Result<T, String> {
    let found = choices.iter().find(|(name, _)| *name == value).map(|(_, choice)| *choice);
    found.ok_or_else(|| {
        format!("one of {}", choices.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", "))
    })
}

/// clvk ends its lists with a comma.
fn list(value: &str) -> impl Iterator<Item = &str> {
    value.split(',').filter(|item| !item.is_empty())
}

fn allow_fma(settings: &mut Settings, is_listed: bool) -> Result<(), String> {
    settings.base.hardware_fma |= is_listed;
    Ok(())
}

fn forbid(storage: &mut NarrowStorage, classes: &str) -> Result<(), String> {
    let NarrowStorage { storage_buffer, uniform_buffer, push_constant } = storage;
    let allowed = [storage_buffer, uniform_buffer, push_constant];
    for class in list(classes) {
        *allowed[one_of(class, &[("ssbo", 0), ("ubo", 1), ("pushconstant", 2)])?] = false;
    }
    Ok(())
}

fn add_widths(set: &mut crate::FloatWidths, widths: &str) -> Result<(), String> {
    let chosen = [&mut set.float16, &mut set.float32, &mut set.float64];
    for width in list(widths) {
        *chosen[one_of(width, &[("16", 0), ("32", 1), ("64", 2)])?] = true;
    }
    Ok(())
}

#[cfg(test)]
pub(super) fn names() -> impl Iterator<Item = &'static str> {
    FLAGS.iter().map(|(name, _)| *name)
}
