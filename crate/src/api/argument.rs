//! What both targets say about a kernel's arguments and its launch.

result_data! {
    /// A scalar or vector type, as far as the IR tells it.
    #[derive(Copy, Eq, Hash)]
    pub struct DataType {
        pub scalar: ScalarType,
        pub lanes: u32,
    }

    /// Without `kernel_arg_base_type` metadata, integers are reported as signed.
    #[derive(Copy, Eq, Hash)]
    #[serde(rename_all = "lowercase")]
    pub enum ScalarType {
        I8,
        U8,
        I16,
        U16,
        I32,
        U32,
        I64,
        U64,
        F16,
        F32,
        F64,
    }

    #[derive(Copy, Eq)]
    pub struct ImageType {
        pub kind: ImageKind,
        pub access: ImageAccess,
    }

    #[derive(Copy, Eq)]
    pub enum ImageKind {
        #[serde(rename = "1d")]
        D1,
        #[serde(rename = "2d")]
        D2,
        #[serde(rename = "3d")]
        D3,
        #[serde(rename = "1d_array")]
        D1Array,
        #[serde(rename = "2d_array")]
        D2Array,
        #[serde(rename = "1d_buffer")]
        D1Buffer,
    }

    #[derive(Copy, Eq)]
    #[serde(rename_all = "snake_case")]
    pub enum ImageAccess {
        ReadOnly,
        WriteOnly,
        ReadWrite,
    }

    /// A value that describes the launch. `dimensions` is one u32; the others are three, for x, y and z.
    ///
    /// A launch whose group size does not divide its range, or that has too many groups, runs as several
    /// regions: one dispatch each, with a group size of its own.
    #[derive(Copy, Eq, Hash, PartialOrd, Ord)]
    #[serde(rename_all = "snake_case")]
    pub enum LaunchValue {
        /// How many dimensions the launch has.
        Dimensions,
        GlobalOffset,
        /// The group size that was asked for, which the last groups may fall short of.
        EnqueuedLocalSize,
        /// The size of the whole launch.
        GlobalSize,
        /// The global id of the region's first work-item, so the global offset is included.
        RegionOffset,
        /// The number of groups in the whole launch.
        NumWorkgroups,
        /// The id of the region's first group.
        RegionGroupOffset,
    }

    /// Where a launch value stands in the push constants, or in WebGPU's uniform block.
    #[derive(Copy)]
    pub struct PushConstant {
        pub kind: LaunchValue,
        pub offset: u32,
        pub size: u32,
    }

    /// A string that `printf` records refer to, as their format or as the argument of a `%s`.
    ///
    /// The printf buffer is 32-bit words. Word 0, which the host clears, counts the words that were asked
    /// for after it; more than fit means that output was lost. Each record is a format's id, then its
    /// arguments. A record that does not fit whole has only its id written.
    #[serde(rename_all = "camelCase")]
    pub struct PrintfString {
        pub id: u32,
        pub text: String,
        /// Bytes per argument, each a multiple of 4. A scalar is 4 or 8 bytes whether integer or float. A
        /// vector's lanes are packed at their own width, three taking the room of four. A string is its id.
        pub argument_sizes: Vec<u32>,
    }
}

impl LaunchValue {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Dimensions => "dimensions",
            Self::GlobalOffset => "global_offset",
            Self::EnqueuedLocalSize => "enqueued_local_size",
            Self::GlobalSize => "global_size",
            Self::RegionOffset => "region_offset",
            Self::NumWorkgroups => "num_workgroups",
            Self::RegionGroupOffset => "region_group_offset",
        }
    }
}
