//! All that a Vulkan host needs to bind and launch a module's kernels.

use super::{
    DataType, Diagnostic, ImageType, PrintfString, PushConstant, RefusedKernel, Script, StructType, Trace,
};

result_data! {
    /// The result of compiling for Vulkan.
    #[serde(rename_all = "camelCase")]
    pub struct Compiled {
        #[serde(skip)]
        pub spirv: Vec<u32>,
        pub descriptor_map: DescriptorMap,
        /// The launch values that the module reads, in the same place for every kernel. Plain-data
        /// arguments follow them, and are listed in the descriptor map.
        pub push_constants: Vec<PushConstant>,
        /// The SPIR-V capabilities and extensions that the device must support.
        pub requirements: Vec<String>,
        /// What a RenderScript module has that cannot be compiled. For other input, compiling fails instead.
        pub refused: Vec<RefusedKernel>,
        pub warnings: Vec<Diagnostic>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub trace: Option<Trace>,
    }

    #[derive(Default)]
    #[serde(rename_all = "camelCase")]
    pub struct DescriptorMap {
        /// In the order of the input. Each is an entry point of the same name.
        pub kernels: Vec<Kernel>,
        pub spec_constants: Vec<SpecConstant>,
        pub literal_samplers: Vec<LiteralSampler>,
        /// A storage buffer of constant tables.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub constants: Option<InitializedBuffer>,
        /// A storage buffer of program-scope variables, which all launches of all kernels share.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub variables: Option<InitializedBuffer>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub printf: Option<PrintfBuffer>,
        /// For RenderScript.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub script: Option<Script>,
    }

    #[serde(rename_all = "camelCase")]
    pub struct Kernel {
        pub name: String,
        /// For a C++ kernel, the name that the linker knows it by. A launch may give either.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub mangled_name: Option<String>,
        /// In the order of their ordinals.
        pub arguments: Vec<Argument>,
        /// Plain data that the host passes and the application never sees. Their ordinals follow the others'.
        pub implicit_arguments: Vec<Argument>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub required_group_size: Option<[u32; 3]>,
        /// What the pipeline must ask for. Only `subgroups.sizeControl` leaves that to the host.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub required_subgroup_size: Option<u32>,
        /// Bytes of push constants that the pipeline layout needs: launch values and arguments.
        pub push_constant_size: u32,
        /// The largest buffer, in bytes, that the kernel can address.
        pub max_buffer_size: u32,
    }

    #[serde(rename_all = "camelCase")]
    pub struct Argument {
        pub name: String,
        pub ordinal: u32,
        pub kind: ArgumentKind,
        /// The descriptor set. Local memory and push constants have none.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub set: Option<u32>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub binding: Option<u32>,
        /// For plain data, its place in the push constants or in its buffer. Otherwise 0.
        pub offset: u32,
        /// For plain data, its bytes (12 for a `float3`). For local memory, one element's. Otherwise 0.
        pub size: u32,
        /// For local memory, the specialization constant that takes the number of elements.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub length_spec_id: Option<u32>,
        /// For a buffer that the kernel compares with null or with another buffer, a specialization
        /// constant that says which buffer it is. Left alone, it is not null and differs from all others.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub identity: Option<BufferIdentity>,
        /// The type as the source spells it, such as `float4*`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub type_name: Option<String>,
        /// The type of the value, or of a pointer's elements. Structs have none.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub data_type: Option<DataType>,
        /// For a struct, or a pointer to structs, its fields. They are known only from IR compiled with `-g`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub struct_type: Option<StructType>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub image: Option<ImageType>,
        /// For an image or a sampler, what R600's `get.resource.id` gives. It is not a binding.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub resource_id: Option<u32>,
        /// For an implicit argument, what the host must put in it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub implicit: Option<Implicit>,
    }

    /// A fact about the image or sampler whose ordinal is `of`.
    #[derive(Copy, Eq)]
    pub struct Implicit {
        pub of: u32,
        pub value: ImplicitValue,
    }

    /// Each is one or more u32, and formats are in OpenCL's `CL_RGBA` and `CL_UNORM_INT8` families.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "snake_case")]
    pub enum ImplicitValue {
        /// Width, height and depth. A missing one is 1, and an array's layers take the first.
        ImageSize,
        /// R600's: the channel type, then the channel order.
        ImageFormat,
        ChannelOrder,
        ChannelType,
        /// The sampler's `CLK_*` bits. The Vulkan sampler must be a normalized one, whatever they say.
        SamplerMask,
    }

    /// Set it to 0 for a null buffer, or to another argument's `value` when both are the same buffer.
    #[derive(Copy)]
    #[serde(rename_all = "camelCase")]
    pub struct BufferIdentity {
        pub spec_id: u32,
        pub value: u32,
    }

    /// How an argument is bound. The names are clspv's.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "snake_case")]
    pub enum ArgumentKind {
        /// A storage buffer.
        Buffer,
        /// A uniform buffer.
        BufferUbo,
        Local,
        /// Plain data in a storage buffer.
        Pod,
        /// Plain data in a uniform buffer.
        PodUbo,
        /// Plain data in the push constants.
        PodPushconstant,
        /// A sampled image.
        RoImage,
        /// A storage image.
        WoImage,
        Sampler,
    }

    /// A u32 specialization constant that describes the launch.
    #[derive(Copy)]
    pub struct SpecConstant {
        pub kind: SpecConstantKind,
        pub id: u32,
    }

    #[derive(Copy, Eq)]
    #[serde(rename_all = "snake_case")]
    pub enum SpecConstantKind {
        WorkgroupSizeX,
        WorkgroupSizeY,
        WorkgroupSizeZ,
        GlobalOffsetX,
        GlobalOffsetY,
        GlobalOffsetZ,
        WorkDim,
        /// Left alone, it is the device's `SubgroupSize`.
        SubgroupMaxSize,
    }

    /// A sampler that the source spells out, which the host must create.
    #[derive(Copy)]
    pub struct LiteralSampler {
        /// OpenCL's `CLK_*` bits.
        pub mask: u32,
        pub set: u32,
        pub binding: u32,
    }

    /// A storage buffer that the host creates with these bytes, a multiple of 4.
    pub struct InitializedBuffer {
        pub set: u32,
        pub binding: u32,
        #[serde(serialize_with = "super::as_bytes")]
        pub data: Vec<u8>,
    }

    pub struct PrintfBuffer {
        pub set: u32,
        pub binding: u32,
        /// In bytes.
        pub size: u32,
        pub strings: Vec<PrintfString>,
    }
}

impl InitializedBuffer {
    /// The bytes as clspv's reflection spells them.
    pub(crate) fn hex(&self) -> String {
        let digits = self.data.iter().flat_map(|byte| [byte >> 4, byte & 15]);
        digits.filter_map(|digit| char::from_digit(digit.into(), 16)).collect()
    }
}
