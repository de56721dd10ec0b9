//! What both targets say about a RenderScript module.

use super::DataType;

result_data! {
    /// A script's kernels are ordinary kernels. This says what their arguments mean, and where its globals are.
    #[serde(rename_all = "camelCase")]
    pub struct Script {
        /// The forEach kernels that were compiled, by slot. Those that sample or read YUV come last.
        pub for_each: Vec<ForEach>,
        /// The functions that the host invokes.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub functions: Vec<ScriptFunction>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub reductions: Vec<Reduction>,
        /// The exported globals, by slot.
        pub globals: Vec<ScriptGlobal>,
        /// The names of the global allocations that kernels reach, and as `function.parameter` those that
        /// functions are given. An index here is an allocation's id.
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

    /// The kernel of the same name runs as one work-item.
    pub struct ScriptFunction {
        pub name: String,
        /// As in the source. An offset is a place in the argument `parameters`.
        pub parameters: Vec<ScriptGlobal>,
        /// By ordinal.
        pub arguments: Vec<ForEachArgument>,
        /// What the host must do after the launch, all at once.
        pub assignments: Vec<ScriptAssignment>,
    }

    /// The global allocation `to` becomes what `from` was before the call, or is no longer set.
    pub struct ScriptAssignment {
        pub to: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub from: Option<String>,
    }

    /// Two kernels. In `NAME.accumulate`, each of `items` work-items folds its share of the cells into an
    /// accumulator of its own. `NAME.combine` folds `size` accumulators into the first `items`, and once that
    /// is one, writes the output.
    #[serde(rename_all = "camelCase")]
    pub struct Reduction {
        pub name: String,
        pub inputs: u32,
        /// The arguments of each kernel, by ordinal.
        pub accumulate: Vec<ForEachArgument>,
        pub combine: Vec<ForEachArgument>,
        /// The type of the result, or of its elements. Structs have none.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub data_type: Option<DataType>,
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
        /// Two u32 for an allocation that is sampled: its format (0 to 5 for A, L, LA, RGB 565, RGB and RGBA),
        /// and the number of its levels, which follow one another.
        Pixels { id: u32 },
        /// Four u32 for a YUV allocation, in bytes: where U and V start, and the steps from one of their
        /// samples to the next, across and down.
        Planes { id: u32 },
        /// The bytes of a function's parameters.
        Parameters { size: u32 },
        /// A buffer with a cell for each work-item of a reduction.
        Accumulators { cell_size: u32 },
        /// Three u32: the first cell that a reduction takes.
        Start,
        /// Three u32: where it ends, with 1 for an absent dimension.
        End,
        /// Three u32: how many work-items take part in each dimension. Any others do nothing.
        Items,
    }

    #[serde(rename_all = "camelCase")]
    pub struct ScriptGlobal {
        pub name: String,
        pub kind: ScriptGlobalKind,
        /// For a value or a sampler, its place in the buffer of variables. No other variable shares its 32-bit words.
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
        /// A script or another handle, which no compiled kernel uses. As a parameter of 32-bit bitcode, it may
        /// also be a sampler or a struct of four bytes.
        Object,
        /// Four bytes, with Android's numbers: minification, magnification, wrapping in S and in T.
        Sampler,
    }
}
