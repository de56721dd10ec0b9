//! What the flags said, and what that means for the compiler and for clang.

use super::language::{Language, SourceLanguage};
use crate::{FloatControls, GlobalOffset, Options, PodPlacement, SpirvVersion, VulkanSubgroups};

pub(super) struct Settings {
    pub inputs: Vec<String>,
    pub language: Option<Language>,
    pub output: Option<String>,
    pub format: OutputFormat,
    pub descriptor_map: Option<String>,
    pub reflection: Option<String>,
    pub wgsl: Option<String>,
    pub ignore_warnings: bool,
    pub warnings_are_errors: bool,

    /// The options that one flag decides. [`Settings::options`] adds those that several do.
    pub base: Options,
    pub pods_in_uniform_buffer: bool,
    pub pods_in_push_constants: bool,
    pub global_offset: bool,
    pub global_offset_push_constant: bool,
    pub non_uniform_groups: bool,
    pub uniform_groups: bool,
    pub work_dim: bool,

    /// The name for `-cl-std`, and `__OPENCL_VERSION__`.
    pub standard: (&'static str, u32),
    pub images: bool,
    pub arm_dot_products: bool,
    pub feature_macros: Option<Vec<String>>,
    for_clang: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum OutputFormat {
    Spirv,
    C,
    TextIr,
    Bitcode,
}

/// The features of OpenCL C 3.0 that are on unless a flag says otherwise, with the extension that must agree.
const CLANG_FEATURES: [(&str, &str); 12] = [
    ("3d_image_writes", "cl_khr_3d_image_writes"),
    ("atomic_order_acq_rel", ""),
    ("atomic_order_seq_cst", ""),
    ("atomic_scope_all_devices", ""),
    ("atomic_scope_device", ""),
    ("fp64", "cl_khr_fp64"),
    ("generic_address_space", ""),
    ("images", ""),
    ("program_scope_global_variables", ""),
    ("read_write_images", ""),
    ("subgroups", "cl_khr_subgroups"),
    ("work_group_collective_functions", ""),
];

/// Clang declares each of Arm's dot products where its macro is defined.
const ARM_DOT_PRODUCTS: [&str; 4] =
    ["int8", "accumulate_int8", "accumulate_int16", "accumulate_saturate_int8"];

/// clspv's defaults.
impl Default for Settings {
    fn default() -> Self {
        Self {
            inputs: Vec::new(),
            language: None,
            output: None,
            format: OutputFormat::Spirv,
            descriptor_map: None,
            reflection: None,
            wgsl: None,
            ignore_warnings: false,
            warnings_are_errors: false,
            base: Options {
                spirv_version: SpirvVersion::V1_0,
                subgroups: VulkanSubgroups { size_control: true, ..VulkanSubgroups::default() },
                keep_unused_arguments: false,
                std140_pods: true,
                printf: false,
                embed_reflection: true,
                ..Options::default()
            },
            pods_in_uniform_buffer: false,
            pods_in_push_constants: false,
            global_offset: false,
            global_offset_push_constant: false,
            non_uniform_groups: false,
            uniform_groups: false,
            work_dim: true,
            standard: ("CL1.2", 120),
            images: true,
            arm_dot_products: false,
            feature_macros: None,
            for_clang: Vec::new(),
        }
    }
}

impl Settings {
    pub fn options(&self) -> Result<Options, String> {
        self.check_combinations()?;
        let non_uniform_groups = self.non_uniform_groups || (self.standard.1 >= 200 && !self.uniform_groups);
        let global_offset = match (self.global_offset_push_constant, self.global_offset, non_uniform_groups) {
            (true, ..) | (_, true, true) => GlobalOffset::PushConstant,
            (_, true, false) => GlobalOffset::SpecConstant,
            _ => GlobalOffset::Zero,
        };
        let pod_placement = match (self.pods_in_push_constants, self.pods_in_uniform_buffer) {
            (true, _) => PodPlacement::PushConstant,
            (_, true) => PodPlacement::UniformBuffer,
            _ => PodPlacement::Auto,
        };
        Ok(Options { non_uniform_groups, global_offset, pod_placement, ..self.base.clone() })
    }

    /// What follows the language's own flags.
    pub fn clang_flags_for(&self, language: &SourceLanguage) -> Vec<String> {
        if language.is_opencl { self.clang_flags(language.is_cpp) } else { self.common_clang_flags() }
    }

    /// The flags for source in any language.
    pub fn common_clang_flags(&self) -> Vec<String> {
        let switches = [(self.ignore_warnings, "-w"), (self.warnings_are_errors, "-Werror")];
        let switches = switches.into_iter().filter(|(on, _)| *on).map(|(_, flag)| flag.into());
        switches.chain(self.for_clang.iter().cloned()).collect()
    }

    /// The flags for OpenCL C, with the macros that clspv defines.
    pub fn clang_flags(&self, is_cpp: bool) -> Vec<String> {
        // A C++ file takes the C++ that is built on the chosen OpenCL C.
        let (standard, version) = match self.standard {
            (_, 300) if is_cpp => ("CLC++2021", 300),
            _ if is_cpp => ("CLC++", 200),
            chosen => chosen,
        };
        let mut flags = vec![
            format!("-cl-std={standard}"),
            format!("-D__OPENCL_VERSION__={version}"),
            "-DVULKAN=100".into(),
            if self.images { "-D__IMAGE_SUPPORT__" } else { "-U__IMAGE_SUPPORT__" }.into(),
        ];
        if standard.starts_with("CLC++") {
            flags.push("-fno-gnu89-inline".into());
        }
        if self.arm_dot_products {
            flags.extend(ARM_DOT_PRODUCTS.map(|kind| format!("-Dcl_arm_integer_dot_product_{kind}")));
        }
        let mut absent = Vec::new();
        if !self.base.features.float16 {
            absent.push("-cl_khr_fp16".to_string());
        }
        for (feature, extension) in CLANG_FEATURES {
            let name = format!("__opencl_c_{feature}");
            // As in clspv, these two have switches of their own.
            let unlisted = version == 300
                && !matches!(feature, "fp64" | "images")
                && self.feature_macros.as_ref().is_some_and(|all| !all.contains(&name));
            let lacking = (feature == "fp64" && !self.base.features.float64)
                || (feature.contains("image") && !self.images);
            if unlisted || lacking {
                absent.extend([&name, extension].iter().filter(|n| !n.is_empty()).map(|n| format!("-{n}")));
            }
        }
        if !absent.is_empty() {
            flags.extend(["-Xclang".into(), format!("-cl-ext={}", absent.join(","))]);
        }
        flags.extend(self.common_clang_flags());
        flags
    }

    pub fn names_output(&self) -> bool {
        [&self.output, &self.descriptor_map, &self.reflection, &self.wgsl].iter().any(|path| path.is_some())
    }

    pub fn pass_to_clang(&mut self, flag: &str, value: &str) -> Result<(), String> {
        self.for_clang.push([flag, value].concat());
        Ok(())
    }

    pub fn relax_math(&mut self, clang_flag: &str, on: bool) {
        if on {
            self.base.fast_math = true;
            self.for_clang.push(clang_flag.into());
        }
    }

    fn check_combinations(&self) -> Result<(), String> {
        let pushed = self.pods_in_push_constants;
        let FloatControls { preserve_denormals: kept, flush_denormals: flushed, .. } =
            self.base.float_controls;
        let keeps_and_flushes = (kept.float16 && flushed.float16)
            || (kept.float32 && flushed.float32)
            || (kept.float64 && flushed.float64);
        let conflicts = [
            (keeps_and_flushes, "denorm-preserve", "denorm-flush-to-zero"),
            (pushed && self.pods_in_uniform_buffer, "pod-pushconstant", "pod-ubo"),
            (pushed && !self.base.cluster_pods, "pod-pushconstant", "cluster-pod-kernel-args=0"),
            (pushed && self.global_offset_push_constant, "pod-pushconstant", "global-offset-push-constant"),
            (
                self.non_uniform_groups && self.uniform_groups,
                "cl-arm-non-uniform-work-group-size",
                "uniform-workgroup-size",
            ),
        ];
        if let Some((_, first, second)) = conflicts.iter().find(|(both, ..)| *both) {
            return Err(format!("`-{first}` does not combine with `-{second}`"));
        }
        if !self.work_dim {
            return Err("`-work-dim=0` is not supported: `get_work_dim` always has its constant".into());
        }
        Ok(())
    }
}
