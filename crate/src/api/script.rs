//! What both targets say about a RenderScript module.

use super::DataType;

result_data! {
    /// A script's kernels are ordinary kernels. This says what their arguments mean, and where its globals are.
    #[serde(rename_all = "camelCase")]
    pub struct Script {
        /// The forEach kernels that were compiled, by slot.
        pub for_each: Vec<ForEach>,
        /// The exported globals, by slot.
        pub globals: Vec<ScriptGlobal>,
        /// The names of the global allocations that kernels reach. An index here is an allocation's id.
        pub allocations: Vec<String>,
        /// Whether there is a kernel `init`, which must run once, as one work-item, before any global is set.
        pub has_init: bool,
    }

    /// The kernel of the same name runs one work-item for each cell. Those beyond its `size` do nothing.
    pub struct ForEach {
        pub name: String,
        pub slot: u32,
        /// Bits: 1 input, 2 output, 4 user data, 8 `x`, 16 `y`, 32 by value, 64 `z`, 128 `context`.
        pub signature: u32,
        pub inputs: u32,
        /// By ordinal.
        pub arguments: Vec<ForEachArgument>,
    }

    /// An allocation is a buffer of packed cells, x fastest. Where the kernel fixes the bytes of a cell,
    /// `cellSize` says so.
    #[derive(Copy)]
    #[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
    pub enum ForEachArgument {
        Output {
            #[serde(default, skip_serializing_if = "Option::is_none")]
            cell_size: Option<u32>,
        },
        Input {
            index: u32,
            #[serde(default, skip_serializing_if = "Option::is_none")]
            cell_size: Option<u32>,
        },
        /// Three u32: the dimensions of the inputs and the output, with 0 for an absent one.
        Size,
        /// A u32: the bytes of a cell of the argument with this ordinal.
        Stride { of: u32 },
        /// A buffer of four u32 for each allocation id: the bytes of a cell, then the dimensions as in `size`.
        Metadata,
        Allocation {
            id: u32,
            #[serde(default, skip_serializing_if = "Option::is_none")]
            cell_size: Option<u32>,
        },
    }

    #[serde(rename_all = "camelCase")]
    pub struct ScriptGlobal {
        pub name: String,
        pub kind: ScriptGlobalKind,
        /// For a value, its place in the buffer of variables. No other variable shares its 32-bit words.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub offset: Option<u32>,
        /// In bytes (16 for a `float3`).
        pub size: u32,
        /// The type of a value, or of the elements of an array or matrix. Structs have none.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub data_type: Option<DataType>,
    }

    #[derive(Copy, Eq)]
    #[serde(rename_all = "camelCase")]
    pub enum ScriptGlobalKind {
        Value,
        Constant,
        Allocation,
        /// A bound pointer, which no compiled kernel uses.
        Pointer,
        /// A sampler, a script or another handle, which no compiled kernel uses.
        Object,
    }
}
