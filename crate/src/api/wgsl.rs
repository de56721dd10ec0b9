//! All that a WebGPU host needs to bind and launch a kernel.

use super::{DataType, Diagnostic, ImageType, PrintfString, PushConstant, Script, StructType, Trace};

result_data! {
    /// The result of compiling for WebGPU.
    #[serde(rename_all = "camelCase")]
    pub struct CompiledWgsl {
        /// In the order of the input.
        pub kernels: Vec<WgslKernel>,
        /// Kernels that cannot be compiled. If that is all of them, compiling fails instead.
        pub refused: Vec<RefusedKernel>,
        /// The first contents of the `variables` binding, which all launches of all kernels share.
        #[serde(default, skip_serializing_if = "Option::is_none", serialize_with = "super::as_optional_bytes")]
        pub variables: Option<Vec<u8>>,
        /// For RenderScript.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub script: Option<Script>,
        pub warnings: Vec<Diagnostic>,
    }

    pub struct RefusedKernel {
        pub name: String,
        pub diagnostics: Vec<Diagnostic>,
    }

    /// One kernel as a WGSL module. The overrides with ids 0, 1 and 2 take the group size.
    #[serde(rename_all = "camelCase")]
    pub struct WgslKernel {
        pub name: String,
        /// For a C++ kernel, the name that the linker knows it by. A launch may give either.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub mangled_name: Option<String>,
        pub code: String,
        /// The kernel's name, made legal in WGSL.
        pub entry_point: String,
        /// Every argument, in the order of their ordinals.
        pub arguments: Vec<WgslArgument>,
        /// The entries of bind group 0. What the kernel does not use has none.
        pub bindings: Vec<WgslBinding>,
        /// The launch values that the kernel reads from the uniform block.
        pub launch_values: Vec<PushConstant>,
        /// How many dimensions the kernel asks its ids for, from 1 to 3. It runs with a range of any number.
        /// Only a result that an earlier release stored lacks it.
        #[serde(default = "one")]
        pub dimensions: u32,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub required_group_size: Option<[u32; 3]>,
        /// Bytes of workgroup memory that the kernel takes, besides its local arguments.
        pub local_memory_size: u32,
        /// Bytes that it takes besides for each work-item of a group, to emulate subgroups.
        #[serde(default)]
        pub local_memory_per_item: u32,
        /// The largest buffer, in bytes, that the kernel can address.
        pub max_buffer_size: u32,
        /// What WebGPU lacks and this kernel had to have emulated, in plain words.
        pub emulated: Vec<String>,
        /// The WebGPU features that the code needs. It has none unless the options offer them.
        #[serde(default)]
        pub features: Vec<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub trace: Option<Trace>,
    }

    #[serde(rename_all = "camelCase")]
    pub struct WgslArgument {
        pub name: String,
        pub ordinal: u32,
        pub kind: WgslArgumentKind,
        /// For a buffer or image that the kernel uses.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub binding: Option<u32>,
        /// The place of `size` bytes in the uniform block. A value has its own bytes there, and a sampler
        /// a u32 of `CLK_*` bits. An image has six u32: width, height, depth (a missing one is 1, and
        /// an array's layers take the first unused one), bytes per row, channel order and channel type.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub offset: Option<u32>,
        /// Bytes in the uniform block (12 for a `float3`). For local memory, one element's.
        pub size: u32,
        /// For a packed argument, the place in the uniform block of a u32: where the argument starts in
        /// its binding, in units of 16 bytes.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub buffer_offset: Option<u32>,
        /// For local memory that the kernel uses, the id of the override that takes the number of elements.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub length_override: Option<u32>,
        /// Whether the kernel may write to this buffer or image.
        pub written: bool,
        /// Whether the kernel compares this pointer with others, so that aliases matter even if none is written.
        pub compared: bool,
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
    }

    #[derive(Copy, Eq)]
    #[serde(rename_all = "camelCase")]
    pub enum WgslArgumentKind {
        Buffer,
        Local,
        /// Plain data.
        Value,
        /// Texels in a storage buffer, row by row in their own format, so that every format works.
        Image,
        Sampler,
    }

    #[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
    pub enum WgslBinding {
        /// A uniform buffer of `size` bytes, with launch values and plain-data arguments.
        Uniform { binding: u32, size: u32 },
        /// The storage buffer of the arguments that name this binding: a whole number of elements, at least one.
        Argument { binding: u32, writable: bool, element_size: u32 },
        /// A read-only storage buffer of constant tables.
        Constants {
            binding: u32,
            #[serde(serialize_with = "super::as_bytes")]
            data: Vec<u8>,
        },
        /// The storage buffer of the program's variables.
        Variables { binding: u32, writable: bool },
        /// A writable storage buffer of any size.
        Printf { binding: u32, strings: Vec<PrintfString> },
        /// A writable storage buffer for large private arrays, with room for each work-item of a dispatch.
        Scratch { binding: u32, bytes_per_item: u32 },
    }
}

fn one() -> u32 {
    1
}
