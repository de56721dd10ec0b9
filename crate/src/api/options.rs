plain_data! {
    /// How to compile for Vulkan. The defaults make any launch right, and list every argument.
    #[serde(default, rename_all = "camelCase")]
    pub struct Options {
        /// 1.3 by default, which Vulkan 1.1 takes.
        pub spirv_version: SpirvVersion,
        /// What the device has. Whatever is switched off is emulated.
        pub features: Features,
        /// The device's subgroups.
        pub subgroups: VulkanSubgroups,
        /// Rounding and denormal modes that the device is asked for. None by default.
        pub float_controls: FloatControls,
        /// For drivers with known faults.
        pub workarounds: Workarounds,
        /// Where `get_global_offset` comes from.
        pub global_offset: GlobalOffset,
        /// Lets a launch run as several regions, so that the group size need not divide the range.
        pub non_uniform_groups: bool,
        /// Takes `get_work_dim` from a push constant, placed first, and not from a specialization constant.
        pub dimensions_push_constant: bool,
        /// Where plain-data arguments go.
        pub pod_placement: PodPlacement,
        /// Puts a kernel's plain-data arguments in one block. Otherwise each has a buffer of its own.
        pub cluster_pods: bool,
        /// Places structs in a uniform buffer as clspv does for std140: each starts at a multiple of 16, and one
        /// whose members break that layout sends the kernel's plain data to a storage buffer.
        pub std140_pods: bool,
        /// In bytes.
        pub max_push_constant_size: u32,
        /// In bytes.
        pub max_uniform_buffer_size: u32,
        /// Gives each kernel a descriptor set of its own.
        pub distinct_descriptor_sets: bool,
        /// Binds `constant` pointer arguments as uniform buffers.
        pub constant_arguments_in_uniform_buffers: bool,
        /// Moves the module's constant tables to one storage buffer that the host fills.
        pub constants_in_storage_buffer: bool,
        /// Lists and binds buffer and local arguments that the kernel does not use.
        pub keep_unused_arguments: bool,
        /// When off, calls of `printf` print nothing.
        pub printf: bool,
        /// In bytes.
        pub printf_buffer_size: u32,
        /// Embeds `NonSemantic.ClspvReflection.5`, which clvk and `clspv-reflection` read.
        pub embed_reflection: bool,
        /// Uses the hardware's math functions, which are faster and less exact than OpenCL asks.
        pub fast_math: bool,
        /// Takes the hardware's `fma`, which is exact where the device fuses it, as GPUs do.
        pub hardware_fma: bool,
        /// Computes `double` arithmetic in `float`. Memory keeps its layout.
        pub doubles_as_floats: bool,
        /// Also returns each pass's output and the disassembly.
        pub trace: bool,
    }

    #[derive(Copy, Eq, PartialOrd, Ord)]
    #[non_exhaustive]
    pub enum SpirvVersion {
        #[serde(rename = "1.0")]
        V1_0,
        #[serde(rename = "1.1")]
        V1_1,
        #[serde(rename = "1.2")]
        V1_2,
        #[serde(rename = "1.3")]
        V1_3,
        #[serde(rename = "1.4")]
        V1_4,
        #[serde(rename = "1.5")]
        V1_5,
        #[serde(rename = "1.6")]
        V1_6,
    }

    /// Types that a Vulkan device may lack. All are on by default.
    #[derive(Copy)]
    #[serde(default, rename_all = "camelCase")]
    pub struct Features {
        pub int8: bool,
        pub int16: bool,
        pub int64: bool,
        pub float16: bool,
        pub float64: bool,
        pub storage8: NarrowStorage,
        pub storage16: NarrowStorage,
    }

    /// A kernel uses the hardware's subgroups unless it requires a size that they cannot give.
    #[derive(Copy)]
    #[serde(default, rename_all = "camelCase")]
    pub struct VulkanSubgroups {
        /// On by default. When off, and before SPIR-V 1.3, subgroups are emulated.
        pub native: bool,
        /// The sizes that the device may use: by default any, from 1 to 128.
        pub min_size: u32,
        pub max_size: u32,
        /// The host gives each pipeline its kernel's `requiredSubgroupSize`. Off by default.
        pub size_control: bool,
    }

    /// The execution modes of `SPV_KHR_float_controls`.
    #[derive(Copy, Default)]
    #[serde(default, rename_all = "camelCase")]
    pub struct FloatControls {
        pub round_to_nearest_even: FloatWidths,
        pub preserve_denormals: FloatWidths,
        pub flush_denormals: FloatWidths,
        /// `SignedZeroInfNanPreserve`: the driver may not assume that there are no such values.
        pub preserve_special_values: FloatWidths,
    }

    /// Patterns to keep out of the module, because some driver gets them wrong. All are off by default.
    #[derive(Copy, Default)]
    #[serde(default, rename_all = "camelCase")]
    pub struct Workarounds {
        /// Computes the high half of a product without `OpUMulExtended`.
        pub no_extended_multiply: bool,
        /// Compares signed integers with unsigned instructions.
        pub no_signed_comparisons: bool,
        /// Takes the minimum and maximum of bytes and shorts in 32 bits.
        pub no_narrow_clamps: bool,
        /// Adds zero after converting an integer to a float, so that the driver keeps the conversion.
        pub keep_conversions_to_float: bool,
        /// The host binds a `CL_BGRA` `image1d_buffer_t` as RGBA, so the kernel swaps red and blue.
        pub swap_bgra_buffers: bool,
    }

    #[derive(Copy, Default)]
    #[serde(default)]
    pub struct FloatWidths {
        pub float16: bool,
        pub float32: bool,
        pub float64: bool,
    }

    /// The kinds of memory in which a device can hold values narrower than 32 bits.
    #[derive(Copy)]
    #[serde(default, rename_all = "camelCase")]
    pub struct NarrowStorage {
        pub storage_buffer: bool,
        pub uniform_buffer: bool,
        pub push_constant: bool,
    }

    #[derive(Copy, Eq)]
    #[serde(rename_all = "camelCase")]
    #[non_exhaustive]
    pub enum GlobalOffset {
        PushConstant,
        /// As clspv's `-global-offset`, which with non-uniform groups means a push constant after all.
        SpecConstant,
        /// Launches have no offset.
        Zero,
    }

    #[derive(Copy, Eq)]
    #[serde(rename_all = "camelCase")]
    #[non_exhaustive]
    pub enum PodPlacement {
        /// Push constants, or a uniform buffer for a kernel whose arguments do not fit them.
        Auto,
        PushConstant,
        UniformBuffer,
        StorageBuffer,
    }

    /// How to compile for WebGPU.
    #[derive(Default)]
    #[serde(default, rename_all = "camelCase")]
    pub struct WgslOptions {
        /// Uses the hardware's math functions, which are faster and less exact than OpenCL asks.
        pub fast_math: bool,
        /// Takes the hardware's `fma`, which is exact where the device fuses it, as GPUs do.
        pub hardware_fma: bool,
        /// Computes `double` arithmetic in `float` instead of emulating it. Memory keeps its layout.
        pub doubles_as_floats: bool,
        /// What the device has beyond core WebGPU. By default nothing, so the shader runs on any.
        pub device: WgslDevice,
        /// Compiles one kernel only, for the facts of one launch.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub variant: Option<Variant>,
        /// Also returns each pass's output.
        pub trace: bool,
    }

    #[derive(Copy, Default)]
    #[serde(default, rename_all = "camelCase")]
    pub struct WgslDevice {
        /// With the feature `subgroups`: the adapter's `subgroupMinSize` and `subgroupMaxSize`.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub subgroup_sizes: Option<[u32; 2]>,
        /// The feature `shader-f16`.
        pub float16: bool,
        /// `pack2x16float` rounds to the nearest, and both it and its inverse keep subnormals and infinities.
        pub exact_half_packing: bool,
        /// The language feature `packed_4x8_integer_dot_product`.
        pub packed_dot_products: bool,
    }

    /// Facts about a launch that WGSL must know when it is written. Arguments go by ordinal.
    #[derive(Default)]
    #[serde(default, rename_all = "camelCase")]
    pub struct Variant {
        pub kernel: String,
        /// Sets of arguments that are one and the same buffer. Each set has one binding.
        pub aliased: Vec<Vec<u32>>,
        /// Sets of buffer or image arguments that lie side by side in one binding, for a device with too
        /// few. Each has a `bufferOffset` in the uniform block; two with the same offset are aliases.
        pub packed: Vec<Vec<u32>>,
        /// Buffer arguments that are null. They have no binding.
        pub null: Vec<u32>,
        /// The launch has no offset and is one dispatch, so the device's ids and sizes are the kernel's.
        pub one_dispatch: bool,
        /// Runs each group along x alone, for a shape that the device does not allow.
        pub flat_groups: bool,
        /// No group of the launch is larger along any axis. It may spare the kernel its loop over barriers.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub group_size: Option<[u32; 3]>,
        /// Runs a group of up to 1,024 work-items on fewer invocations. The overrides still take the group's size.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub turns: Option<GroupTurns>,
        /// Formats to compile in. Other images' formats are read from the uniform block, which is slower.
        pub image_formats: Vec<ArgumentFormat>,
    }

    /// Each of `invocations` runs up to `count` work-items, one after another.
    #[derive(Copy)]
    pub struct GroupTurns {
        pub invocations: u32,
        pub count: u32,
    }

    /// OpenCL's `CL_RGBA` and `CL_UNORM_INT8` families of constants.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "camelCase")]
    pub struct ImageFormat {
        pub order: u32,
        pub channel_type: u32,
    }

    pub struct ArgumentFormat {
        pub ordinal: u32,
        pub format: ImageFormat,
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            spirv_version: SpirvVersion::V1_3,
            features: Features::default(),
            subgroups: VulkanSubgroups::default(),
            float_controls: FloatControls::default(),
            workarounds: Workarounds::default(),
            global_offset: GlobalOffset::PushConstant,
            non_uniform_groups: true,
            dimensions_push_constant: false,
            pod_placement: PodPlacement::Auto,
            cluster_pods: true,
            std140_pods: false,
            max_push_constant_size: 128,
            max_uniform_buffer_size: 65536,
            distinct_descriptor_sets: false,
            constant_arguments_in_uniform_buffers: false,
            constants_in_storage_buffer: false,
            keep_unused_arguments: true,
            printf: true,
            printf_buffer_size: 1 << 20,
            embed_reflection: false,
            fast_math: false,
            hardware_fma: false,
            doubles_as_floats: false,
            trace: false,
        }
    }
}

impl Default for VulkanSubgroups {
    fn default() -> Self {
        Self { native: true, min_size: 1, max_size: 128, size_control: false }
    }
}

impl Features {
    /// What WGSL has: 32-bit types alone.
    pub const NONE: Self = Self::all(false);

    const fn all(on: bool) -> Self {
        let storage = NarrowStorage { storage_buffer: on, uniform_buffer: on, push_constant: on };
        Self {
            int8: on,
            int16: on,
            int64: on,
            float16: on,
            float64: on,
            storage8: storage,
            storage16: storage,
        }
    }
}

impl Default for Features {
    fn default() -> Self {
        Self::all(true)
    }
}

impl Default for NarrowStorage {
    fn default() -> Self {
        Features::default().storage8
    }
}
